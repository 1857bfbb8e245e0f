import markdown2
import pygments

print(markdown2.__version__, pygments.__version__)

post = "Try this:\n\n```ruby\nputs 1 + 1\n```\n"
html = markdown2.markdown(post, extras=["fenced-code-blocks"])
assert "codehilite" in html, html
