import tenacity

calls = []

@tenacity.retry(stop=tenacity.stop_after_attempt(5), reraise=True)
def upload():
    calls.append(upload.retry.statistics["attempt_number"])
    if len(calls) < 2:
        raise IOError("try again")

upload()
print(calls)
