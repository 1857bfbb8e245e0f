from werkzeug.urls import url_encode

link = "/search?" + url_encode({"q": "green tea", "page": 2}, sort=True)
print(link)
assert link == "/search?page=2&q=green+tea"
