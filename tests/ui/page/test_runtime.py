"""Fetching Pyodide, from a local server that also fails, stalls and sends the wrong bytes."""

import hashlib
import io
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import workbench as wb
from workbench.ui.sharing import runtime

FILES = {name: name.encode() * 50 for name in runtime.PINNED}


def archive(files):
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:bz2") as tar:
        for name, data in files.items():
            member = tarfile.TarInfo(f"pyodide/{name}")
            member.size = len(data)
            tar.addfile(member, io.BytesIO(data))
    return packed.getvalue()


WHOLE = archive(FILES)
BODIES = {
    "/good": WHOLE,
    "/cut": WHOLE,
    "/stalls": WHOLE,
    "/tampered": archive(FILES | {"pyodide.mjs": b"alert(1)"}),
    "/portal": b"<html>Please log in",
    "/huge": bytes(200_000),
    **{f"/folder/{name}": data for name, data in FILES.items()},
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.path not in BODIES:
            return self.send_error(503)
        body = BODIES[self.path]
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[:40] if self.path in ("/cut", "/stalls") else body)
        return self.path == "/stalls" and self.server.over.wait(30)

    def log_message(self, *_):
        pass


@pytest.fixture
def offer(monkeypatch, tmp_path):
    """It names the paths to try, and returns those that have been asked for."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.asked, server.over = [], threading.Event()
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    monkeypatch.setattr(runtime, "PINNED", {name: hashlib.sha256(data).hexdigest() for name, data in FILES.items()})
    monkeypatch.setattr(runtime, "MOST_BYTES", 100_000)
    monkeypatch.setenv("WORKBENCH_PYODIDE", str(tmp_path))
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def offer(*paths):
        monkeypatch.setattr(runtime, "SILENCE", 2 if "/stalls" in paths else 60)
        addresses = (f"http://127.0.0.1:{server.server_port}{path}" for path in paths)
        monkeypatch.setenv("WORKBENCH_PYODIDE_FROM", " ".join(addresses))
        return server.asked

    yield offer
    server.over.set()
    server.shutdown()
    server.server_close()


@pytest.mark.parametrize("path", ["/good", "/folder/"])
def test_it_is_fetched_once_from_the_first_source_that_has_it(offer, path):
    asked = offer("/down", "/tampered", path, "/never")
    assert runtime.runtime() == FILES and "/never" not in asked
    asked.clear()
    assert runtime.runtime() == FILES and not asked


@pytest.mark.parametrize(
    ("path", "why"),
    [
        ("/down", "Service Unavailable"),
        ("/stalls", "it took too long"),
        ("/cut", "not what was expected"),
        ("/tampered", "not what was expected"),
        ("/portal", "not what was expected"),
        ("/huge", "far too much"),
    ],
)
def test_a_bad_source_is_named_and_nothing_is_kept(offer, tmp_path, path, why):
    offer(path)
    with pytest.raises(wb.WorkbenchError, match=f"(?s){path}: [^\n]*{why}.*Try again when you are online"):
        runtime.runtime()
    assert not list(tmp_path.iterdir())


def test_a_kept_file_that_has_been_spoilt_is_fetched_again(offer):
    asked = offer("/good")
    runtime.runtime()
    (runtime.folder() / "pyodide.mjs").write_bytes(b"alert(1)")
    assert runtime.runtime() == FILES and asked == ["/good"] * 2
