import pytest
from yarl import URL


@pytest.mark.parametrize("tail", ["users/", "v2/users/"])
def test_slash_is_kept(tail):
    assert str(URL("https://api.example.org/root") / tail).endswith(tail)
