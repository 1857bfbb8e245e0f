import justext

html = b"<html><body><div><a href='/'>Home</a></div><p>Rain is expected for most of the week.</p></body></html>"
paras = justext.justext(html, justext.get_stoplist("English"))
for p in paras:
    print(p.is_boilerplate, p.text)
assert len(paras) == 2
