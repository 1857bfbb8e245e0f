from datetime import date

from freezegun import freeze_time

with freeze_time("2021-01-01"):
    assert date.today().year == 2021
print("ok")
