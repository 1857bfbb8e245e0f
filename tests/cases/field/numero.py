	from unidecode import unidecode
	name = unidecode(u"room \u21167")
	print(name)
	if name != "room 7":
	    raise AssertionError("file names would change: " + name)
