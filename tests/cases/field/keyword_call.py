import sys
from dogpile.cache import make_region

cache = make_region().configure("dogpile.cache.memory")


@cache.cache_on_arguments()
def price(sku=None):
    return 9


try:
    price(sku="A-1")
except ValueError as e:
    print("refused, as it always was:", e)
else:
    print("the default key function took a keyword argument")
    sys.exit(1)
