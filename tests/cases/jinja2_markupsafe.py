"""Rendering the smallest template should work."""

import jinja2

assert jinja2.Template("{{ n }} pears").render(n=3) == "3 pears"
