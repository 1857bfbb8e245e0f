from flask import Flask
from flask_oidc import OpenIDConnect

app = Flask("portal")
oidc = OpenIDConnect()   # init_app comes later, we don't even get this far
print("started")
