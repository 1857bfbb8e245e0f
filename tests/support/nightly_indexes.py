"""Stand-ins for the two indexes where most nightlies are, on loopback."""

import hashlib
from datetime import UTC, datetime
from email.utils import format_datetime
from urllib.parse import quote

from support.index import Index


class _Hashless(Index):
    """PEP 503 pages without hashes. Its files are in an object store, which gives each a tag and a time."""

    def page(self, project):
        links = [
            self.anchor(file, about) for file, about in self.files.items() if about["project"] == project
        ]
        return "text/html", f"<html><body>{'<br/>'.join(links)}</body></html>".encode() if links else None

    def answer(self, path):
        name = path.strip("/").rpartition("/")[2]
        if name in self.files:
            return "binary/octet-stream", self.files[name]["data"]
        if self.root + path == self.url:
            projects = sorted({about["project"] for about in self.files.values()})
            return "text/html", "".join(f'<a href="{one}/">{one}</a>' for one in projects).encode()
        return self.page(name)

    def headers(self, path):
        about = self.files.get(path.rpartition("/")[2])
        if not about:
            return {"Cache-Control": "no-cache,no-store,must-revalidate"}
        put = datetime.fromisoformat(about["date"]).replace(hour=12, tzinfo=UTC)
        tag = hashlib.md5(about["data"]).hexdigest()
        return {"ETag": f'"{tag}"', "Last-Modified": format_datetime(put, usegmt=True)}


class PyTorchIndex(_Hashless):
    """As s3_management/manage_v2.py in pytorch/test-infra writes it. S3 answers 403 for what it lacks."""

    def __init__(self, upload_times=True):
        super().__init__()
        self.url = f"{self.root}/whl/nightly/"
        self.missing = 403
        self.upload_times = upload_times

    def anchor(self, file, about):
        time = f' data-upload-time="{about["date"]}T12:00:00Z"' if self.upload_times else ""
        return f'<a href="/whl/nightly/{quote(file)}"{time}>{file}</a>'


class ScientificPythonIndex(_Hashless):
    """A folder for each version, and no upload times. Some projects upload one name again and again."""

    def __init__(self):
        super().__init__()
        self.url = f"{self.root}/scientific-python-nightly-wheels/simple/"

    def anchor(self, file, about):
        return f'<a href="{quote(file.split("-")[1])}/{quote(file)}">{file}</a>'
