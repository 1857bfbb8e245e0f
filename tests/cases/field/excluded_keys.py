import sys
from deepdiff import DeepDiff

saved = {}
fetched = {"etag": "x1", "updated": "monday"}

d = DeepDiff(saved, fetched, exclude_paths=["root['etag']", "root['updated']"])
if d:
    print("both keys are excluded but there is still a diff:", d)
    sys.exit(1)
print("no diff")
