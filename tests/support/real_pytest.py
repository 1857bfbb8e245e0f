import functools
import importlib.metadata
from pathlib import Path

from packaging.requirements import Requirement

from support.wheels import wheel


@functools.cache
def _repacked(name):
    """The installed distribution as a wheel, with the names of those that it needs."""
    installed = importlib.metadata.distribution(name)
    needs = [Requirement(text) for text in installed.requires or ()]
    needed = [one.name.lower() for one in needs if not one.marker or one.marker.evaluate({"extra": ""})]
    sources = (file for file in installed.files if file.suffix == ".py")
    files = {str(file): Path(file.locate()).read_text("utf-8") for file in sources}
    return installed.version, wheel(name, installed.version, requires=needed, files=files), needed


def serve_pytest(index, name="pytest"):
    """Put the pytest that runs these tests on a loopback index."""
    version, packed, needed = _repacked(name)
    index.add(name, version, date="2020-01-01", make=lambda *_: packed)
    for one in needed:
        serve_pytest(index, one)
