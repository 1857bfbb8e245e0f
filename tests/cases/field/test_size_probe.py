import requests
import responses

URL = "https://files.invalid/dump.tar"


def remote_size(url):
    return int(requests.head(url).headers["Content-Length"])


@responses.activate
def test_size_comes_from_head():
    responses.add(responses.HEAD, URL, headers={"Content-Length": "2048"})
    assert remote_size(URL) == 2048
