# was fine this morning, blows up in a freshly built container
import dateparser

for s in ["3 weeks ago", "14 March 2020"]:
    d = dateparser.parse(s)
    print(s, "->", d)
    assert d is not None
