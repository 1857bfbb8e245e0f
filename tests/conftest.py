import os

import pytest
from hypothesis import HealthCheck, settings

from support.index import Index
from support.tool import Tool

collect_ignore = ["cases"]

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")


@pytest.fixture
def index():
    served = Index()
    yield served
    served.close()


@pytest.fixture
def tool(tmp_path, index):
    return Tool(tmp_path, index)


@pytest.fixture
def real_tool(request, tool, tmp_path_factory):
    """With the real index and conda-forge, and one cache for all such tests."""
    assert request.node.get_closest_marker("network"), "mark tests that reach out with `network`"
    cache = os.environ.get("WHEELBISECT_TEST_CACHE") or tmp_path_factory.getbasetemp() / "real-cache"
    tool.env = {**os.environ, "WHEELBISECT_CACHE_DIR": str(cache)}
    tool.python = None
    return tool
