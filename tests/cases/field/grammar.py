from parsimonious.grammar import Grammar

g = Grammar(r"""
    pair = key "=" num
    key  = ~"[a-z]+"
    num  = ~"[0-9]+"
""")
print(g.parse("width=80").children[2].text)
