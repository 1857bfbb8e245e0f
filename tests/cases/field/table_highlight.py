import io
from rich.console import Console
from rich.table import Table

out = io.StringIO()
t = Table(highlight=True, show_header=False, box=None)
t.add_row("12345")
Console(file=out, force_terminal=True, color_system="standard").print(t)
print(repr(out.getvalue()))
assert "36m12345" in out.getvalue(), "number is not coloured"
