import base64
import contextlib
import hashlib
import json
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

from support.wheels import wheel


class Index:
    """A package index on loopback: PEP 691 or 503 under /simple/, and a find-links page at /links/."""

    def __init__(self, tls=None):
        self.files = {}
        self.links = {}
        self.requests = []
        self.faults = {}  # a pattern for the path -> a status, "login", "truncated", "corrupt" or "drip"
        self.fault_count = None  # how many requests still fail; None for all
        self.login = None
        self.html = False
        self.missing = 404  # the status for what is not there
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.index = self
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        self.root = f"{'https' if tls else 'http'}://127.0.0.1:{self._server.server_port}"
        self.url = f"{self.root}/simple/"

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def add(self, name, version, code="", date="2024-01-01", yanked=False, make=wheel, **details):
        file, data = make(name, version, code, **details)
        self.files[file] = {"project": name, "data": data, "date": date, "yanked": yanked}

    def link(self, name, version, code="", **details):
        file, data = wheel(name, version, code, **details)
        self.links[file] = data

    def answer(self, path):
        name = path.strip("/").rpartition("/")[2]
        if path.startswith("/files/"):
            return "application/octet-stream", self.links.get(name) or self.files.get(name, {}).get("data")
        if path.startswith("/links"):
            return "text/html", "".join(f'<a href="/files/{f}">download</a><br>' for f in self.links).encode()
        listed = [
            {
                "filename": file,
                "url": f"/files/{file}",
                "hashes": {"sha256": hashlib.sha256(about["data"]).hexdigest()},
                "size": len(about["data"]),
                **({"upload-time": f"{about['date']}T12:00:00.500000Z"} if about["date"] else {}),
                "yanked": about["yanked"],
            }
            for file, about in self.files.items()
            if about["project"] == name
        ]
        if not listed:
            return "text/plain", None
        if self.html:
            links = (
                f'<a href="{f["url"]}#sha256={f["hashes"]["sha256"]}">{f["filename"]}</a>' for f in listed
            )
            return "text/html", "".join(links).encode()
        page = {"meta": {"api-version": "1.1"}, "name": name, "files": listed, "versions": []}
        return "application/vnd.pypi.simple.v1+json", json.dumps(page).encode()

    def headers(self, path):
        return {}

    def fault(self, path):
        fault = next((fault for pattern, fault in self.faults.items() if re.search(pattern, path)), None)
        if fault and self.fault_count is not None:
            self.fault_count -= 1
            return fault if self.fault_count >= 0 else None
        return fault


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_HEAD(self):
        self.do_GET()

    def do_GET(self):
        index = self.server.index
        self.path = unquote(urlsplit(self.path).path)  # as a proxy, it is sent whole addresses
        index.requests.append(self.path)
        kind, body = index.answer(self.path)
        fault, status = index.fault(self.path), 200
        wanted = index.login and "Basic " + base64.b64encode(index.login.encode()).decode()
        if wanted and self.headers.get("Authorization") != wanted:
            fault = 401
        if isinstance(fault, int) or body is None:
            status, body = fault if isinstance(fault, int) else index.missing, b"no"
        elif fault == "login":
            kind, body = "text/html", b'<html><form>Sign in <input type="password"></form></html>'
        elif fault == "truncated":
            body = body[: len(body) // 2]
        elif fault == "corrupt":
            body = body.replace(b"Generator: tests", b"Generator: other")
        with contextlib.suppress(OSError):
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            for header in index.headers(self.path).items():
                self.send_header(*header)
            self.end_headers()
            for at in range(min(len(body), 300) if fault == "drip" and self.command == "GET" else 0):
                self.wfile.write(body[at : at + 1])
                time.sleep(0.2)
            if self.command == "GET" and fault != "drip":
                self.wfile.write(body)
