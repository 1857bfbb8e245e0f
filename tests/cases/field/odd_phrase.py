import inflect

p = inflect.engine()
# product titles typed by users, don't care much what comes out as long as it doesn't raise
for title in ["tripod", "cap for a lens", "case with a strap ()."]:
    print(p.plural(title))
