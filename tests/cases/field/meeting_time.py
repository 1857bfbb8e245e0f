from datetime import datetime

from flask import Flask
from flask_babel import Babel, format_datetime

app = Flask(__name__)
Babel(app)

with app.test_request_context():
    shown = format_datetime(datetime(2022, 9, 6, 16, 5))

# these look the same when printed!
assert shown == "Sep 6, 2022, 4:05:00 PM", ascii(shown)
