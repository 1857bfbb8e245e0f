from flask import Flask
from flask_login import LoginManager

app = Flask(__name__)
app.secret_key = "dev"
lm = LoginManager(app)
lm.login_view = "signin"
print("ok")
