"""A retry policy limited to some verbs, spelled the old way, should build. Nothing is sent."""

from requests.adapters import HTTPAdapter, Retry

adapter = HTTPAdapter(max_retries=Retry(total=2, method_whitelist=["GET"]))
assert adapter.max_retries.total == 2
