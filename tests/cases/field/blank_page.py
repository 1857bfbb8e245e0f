import io
import PyPDF2

out = PyPDF2.PdfFileWriter()
out.addBlankPage(595, 842)
buf = io.BytesIO()
out.write(buf)
print(len(buf.getvalue()), "bytes")
