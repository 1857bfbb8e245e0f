from datetime import datetime
from croniter import croniter

now = datetime(2018, 2, 6, 14, 15, 20)
nxt = croniter("*/15 * * * *", now).get_next(datetime)
print("now ", now)
print("next", nxt)
exit(0 if nxt > now else 1)
