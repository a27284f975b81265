"""Downloads, from a server of our own on loopback."""

import hashlib
import io
import tarfile
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest

from xentail.errors import XentailError
from xentail.resources import download
from xentail.resources.catalogue import RemoteFile, files_of_profile
from xentail.resources.download import fetch

WHOLE = b"uno\ndos\n"
MEMBERS = {"corpus/b.es": b"dos\n", "../corpus/a.es": b"uno\n", "corpus/a.en": b"one\n"}


def tar_bytes():
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, data in MEMBERS.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


def zip_bytes():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in MEMBERS.items():
            archive.writestr(name, data)
    return buffer.getvalue()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        pages = {"/1": b"uno\n", "/2": b"dos\n", "/cut": WHOLE[:3], "/altered": b"uno\ntre\n"}
        pages |= {"/tar": tar_bytes(), "/zip": zip_bytes(), "/short-tar": tar_bytes()[:60]}
        self.server.requests.append(self.path)
        if self.path.startswith("/flaky/"):
            self.fail_at_first(*self.path.split("/")[2:])
            return
        if self.path == "/hang-up":
            return
        body = pages.get(self.path, b"")
        self.send_response(200 if self.path in pages else 404)
        self.send_header("Content-Length", str(len(WHOLE if self.path == "/cut" else body)))
        self.end_headers()
        self.wfile.write(body)

    def fail_at_first(self, times, status, retry_after=""):
        fails = len(self.server.requests) <= int(times)
        self.send_response(int(status) if fails else 200)
        if retry_after:
            self.send_header("Retry-After", retry_after)
        self.send_header("Content-Length", str(len(WHOLE)))
        self.end_headers()
        self.wfile.write(WHOLE[:3] if fails else WHOLE)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def waits(monkeypatch):
    seconds = []
    monkeypatch.setattr(download, "time", SimpleNamespace(sleep=seconds.append))
    return seconds


@pytest.fixture
def server(monkeypatch, waits):
    monkeypatch.delenv("XENTAIL_MIRROR", raising=False)
    with HTTPServer(("127.0.0.1", 0), Handler) as httpd:
        httpd.requests = []
        threading.Thread(target=httpd.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{httpd.server_port}"
        httpd.shutdown()


def catalogue(**origin):
    sha256 = hashlib.sha256(WHOLE).hexdigest()
    return {"parallel/text.es": RemoteFile(sha256=sha256, size=len(WHOLE), **origin)}


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }


def test_addresses_are_joined_in_order(server, tmp_path):
    fetch(catalogue(urls=[f"{server}/1", f"{server}/2"]), tmp_path)
    assert files_in(tmp_path) == {"parallel/text.es": WHOLE}


@pytest.mark.parametrize("kind", ["tar", "zip"])
def test_members_are_joined_by_name_and_none_is_written_outside(server, tmp_path, kind):
    fetch(catalogue(archive=f"{server}/{kind}", members="*.es"), tmp_path / "raw")
    assert files_in(tmp_path) == {"raw/parallel/text.es": WHOLE}


@pytest.mark.parametrize("page", ["cut", "altered", "missing", "hang-up", "short-tar"])
def test_a_bad_download_is_refused_and_leaves_nothing(server, tmp_path, page):
    url = f"{server}/{page}"
    with pytest.raises(XentailError) as refusal:
        fetch(catalogue(archive=url) if "tar" in page else catalogue(urls=[url]), tmp_path)
    assert all(part in str(refusal.value) for part in ("parallel/text.es", url, "XENTAIL_MIRROR"))
    assert files_in(tmp_path) == {}


@pytest.mark.parametrize(
    ("page", "expected"),
    [("2/503", [1, 2]), ("1/429/7", [7]), ("1/429/soon", [1]), ("3/200", [1, 2, 4])],
    ids=["busy", "told to wait", "told badly", "cut"],
)
def test_a_passing_fault_is_tried_again(server, waits, tmp_path, page, expected):
    fetch(catalogue(urls=[f"{server}/flaky/{page}"]), tmp_path)
    assert (files_in(tmp_path), waits) == ({"parallel/text.es": WHOLE}, expected)


@pytest.mark.parametrize(
    ("page", "cause", "expected"),
    [
        ("9/503", "status 503", [1, 2, 4]),
        ("9/200", "cut short", [1, 2, 4]),
        ("1/429/3600", "status 429; the server asks to wait 3600 s", []),
        ("1/404", "status 404", []),
    ],
)
def test_retries_are_bounded_and_the_error_names_the_status(
    server, waits, tmp_path, page, cause, expected
):
    with pytest.raises(XentailError, match=cause):
        fetch(catalogue(urls=[f"{server}/flaky/{page}"]), tmp_path)
    assert (files_in(tmp_path), waits) == ({}, expected)


def test_a_filled_mirror_replaces_the_network_and_is_checked(server, tmp_path, monkeypatch):
    fetch(catalogue(urls=[f"{server}/1", f"{server}/2"]), tmp_path / "mirror")
    monkeypatch.setenv("XENTAIL_MIRROR", str(tmp_path / "mirror"))
    unreachable = catalogue(urls=[f"{server}/missing"])
    fetch(unreachable, tmp_path / "raw")
    assert files_in(tmp_path / "raw") == {"parallel/text.es": WHOLE}
    (tmp_path / "mirror/parallel/text.es").write_bytes(b"altered")
    with pytest.raises(XentailError, match="altered"):
        fetch(unreachable, tmp_path / "other")


def test_the_catalogue_describes_the_real_files(shared):
    for name, remote in files_of_profile("paper").items():
        data = (shared / "data" / name).read_bytes()
        assert (len(data), hashlib.sha256(data).hexdigest()) == (remote.size, remote.sha256)
