from cachetools import cachedmethod


class Prices:
    def __init__(self, currency):
        self.currency = currency
        self.memo = {}

    @cachedmethod(lambda self: self.memo, key=lambda self, item: (self.currency, item))
    def lookup(self, item):
        return len(item)


p = Prices("EUR")
print(p.lookup("teapot"))
print(p.memo)
