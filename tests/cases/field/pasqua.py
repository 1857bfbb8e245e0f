from datetime import date
from dateutil.easter import easter
import holidays

it = holidays.country_holidays("IT", years=2026)
for d, name in sorted(it.items()):
    if d < date(2026, 5, 1):
        print(d, name)

if easter(2026) not in it:
    raise SystemExit("easter sunday is gone")
