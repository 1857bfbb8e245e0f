import tablib

d = tablib.Dataset(headers=["city", "zip"])
d.append(["Graz", 8010])
d.append(["Linz", 4020])

text = d.export("yaml")
print(text)
# one row per line is what our diff job expects
assert text.splitlines() == ["- {city: Graz, zip: 8010}", "- {city: Linz, zip: 4020}"]
