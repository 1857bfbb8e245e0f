import jsonpickle

class Game: pass
class Player: pass

# from a save file we wrote last year. "current" is the same object as "winner"
saved = '''{"py/object": "__main__.Game", "a_options": {"level": 3},
 "current": {"py/object": "__main__.Player", "name": "ann"}, "winner": {"py/id": 1}}'''

g = jsonpickle.decode(saved)
print(g.winner)
assert g.winner is g.current
