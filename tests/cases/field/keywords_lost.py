from functools import wraps
from decorator import decorator

seen = {}

def logged(f):
    @wraps(f)
    def inner(*a, **kw):
        return f(*a, **kw)
    return inner

@decorator
def spy(f, *a, **kw):
    seen.update(kw)
    return f(*a, **kw)

@spy
@logged
def resize(img, width):
    return img, width

resize("cat.png", width=640)
assert seen == {"width": 640}, seen
