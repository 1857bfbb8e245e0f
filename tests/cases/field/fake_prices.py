from faker import Faker

Faker.seed(11)
f = Faker()
vals = [f.pydecimal(left_digits=1, right_digits=1, min_value=0.1, max_value=0.7) for _ in range(200)]
long_ones = sorted({str(v) for v in vals if len(str(v)) > 3})
if long_ones:
    raise SystemExit("more than one decimal place: %s" % long_ones)
