import gzip
import socket
import threading
import time

import pytest

from tests.support.net.server import serving
from tts_export.support.net import Download, DownloadError, Limits, address, download, download_all

QUICK = Limits(most_bytes=2**20, pause=0.001)


@pytest.fixture
def web(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with serving() as server:
        yield server


def failure(url, limits=QUICK, allow_private=True):
    with pytest.raises(DownloadError) as caught:
        download(url, "sheet", allow_private=allow_private, limits=limits)
    return str(caught.value)


def test_a_file_comes_with_its_name_after_redirects(web):
    web.pages["/a"] = 302, {"Location": "/my%20cards.csv"}, b""
    web.pages["/my%20cards.csv"] = b"name"
    web.pages["/b"] = 200, {"Content-Disposition": 'attachment; filename="../set.xlsx"'}, b"PK"
    assert download(f"{web.url}/a", allow_private=True) == Download(b"name", "my cards.csv")
    assert download(f"{web.url}/b", allow_private=True) == Download(b"PK", "set.xlsx")


def test_loopback_is_refused_unless_allowed(web):
    web.pages["/a"] = b"name"
    assert failure(f"{web.url}/a", allow_private=False) == "leads to this computer; link to a public address"
    assert web.asked == []
    assert download(f"{web.url}/a", allow_private=True).content == b"name"


def test_a_redirect_is_checked_too(web, monkeypatch):
    verdicts = [None, "a private network"]
    monkeypatch.setattr(address, "refusal", lambda _: verdicts.pop(0))
    with serving() as other:
        web.pages["/a"] = 302, {"Location": f"{other.url}/b"}, b""
        message = failure(f"{web.url}/a", allow_private=False)
    assert message == "leads to a private network; link to a public address"
    assert (web.asked, other.asked) == (["/a"], [])


def test_the_address_that_was_checked_is_the_one_connected_to(web, monkeypatch):
    looked_up, checked = [], []

    def look_up(host, port, **_):
        looked_up.append(host)
        return [(socket.AF_INET, socket.SOCK_STREAM, 0, "", web.server_address)]

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    monkeypatch.setattr(address, "refusal", checked.append)
    web.pages["/a"] = lambda handler: handler.headers["Host"].encode()
    assert download("http://cards.test/a").content == b"cards.test"
    assert (looked_up, checked) == (["cards.test"], ["127.0.0.1"])


LARGE = "is larger than 1 MB; link to a smaller copy"


@pytest.mark.parametrize(
    ("page", "message", "requests"),
    [
        ((404, {}, b""), "can't be fetched (HTTP 404); check the address", 1),
        ((403, {}, b""), "can't be fetched (HTTP 403); share it with anyone who has the link", 1),
        ((503, {}, b""), "can't be fetched (HTTP 503); try again later", 3),
        ((429, {"Retry-After": "9999"}, b""), "can't be fetched (HTTP 429); try again later", 1),
        (
            (200, {"Content-Length": "9"}, b"cut"),
            "can't be fetched; check the address and your connection",
            3,
        ),
        ((302, {"Location": "/a"}, b""), "redirects too many times; link to the file itself", 11),
        (
            (302, {"Location": "file:a"}, b""),
            "doesn't lead to a web address; use a link that starts with https://",
            1,
        ),
        ((200, {"Content-Length": "9999999"}, b""), LARGE, 1),
        ((200, {"Content-Encoding": "gzip"}, gzip.compress(bytes(2**21))), LARGE, 1),
        ((200, {}, b""), "leads to an empty file; upload it again", 1),
        (
            (200, {"Content-Type": "text/csv"}, b"<!doctype html><p>Sign in"),
            "leads to a web page, not to the sheet; link to the sheet itself, "
            "and share it with anyone who has the link",
            1,
        ),
    ],
)
def test_failures(web, page, message, requests):
    web.pages["/a"] = page
    assert (failure(f"{web.url}/a"), len(web.asked)) == (message, requests)


def test_retries_wait_longer_each_time_or_as_asked(web, monkeypatch):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    web.pages["/a"] = [(503, {}, b""), (500, {}, b""), (429, {"Retry-After": "30"}, b""), b"name"]
    assert download(f"{web.url}/a", allow_private=True, limits=Limits(tries=4)).content == b"name"
    assert waits == [1, 2, 30]


@pytest.mark.parametrize("start", [b"HTTP/1.0 200 OK\r\nSlow: ", b"HTTP/1.0 200 OK\r\n\r\n"])
def test_a_server_that_drips_is_cut_off(web, start):
    def drip(handler):
        handler.wfile.write(start)
        while True:
            handler.wfile.write(b"x")
            time.sleep(0.02)

    web.pages["/a"] = drip
    message = failure(f"{web.url}/a", Limits(seconds=0.2))
    assert message == "took more than 0.2 seconds to fetch; link to a smaller copy"


def test_downloads_run_together_and_fail_alone(web):
    together = threading.Barrier(4, timeout=10)

    def page(handler):
        together.wait()
        return handler.path.encode()

    web.pages = {f"/{number}": page for number in range(12)}
    urls = [f"{web.url}/{name}" for name in [*range(12), 0, "gone"]]
    results = dict(download_all(urls, allow_private=True))
    assert str(results.pop(urls[-1])) == "can't be fetched (HTTP 404); check the address"
    assert results == {f"{web.url}/{n}": Download(b"/%d" % n, str(n)) for n in range(12)}
    assert len(web.asked) == 13


def test_a_site_that_throttles_some_downloads_is_still_asked_for_the_rest(web):
    web.pages = {f"/{number}": (429, {"Retry-After": "999"}, b"") for number in range(12)} | {"/12": b"file"}
    results = dict(download_all((f"{web.url}/{number}" for number in range(13)), allow_private=True))
    assert results[f"{web.url}/12"] == Download(b"file", "12")
