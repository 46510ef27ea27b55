"""What every served page can count on."""

import pytest
from starlette.responses import JSONResponse
from starlette.routing import Route, WebSocketRoute
from websockets.exceptions import ConnectionClosedError, InvalidStatus
from websockets.sync.client import connect

from tests.web.client import request
from tts_export.support.problems import InputError
from tts_export.web.kit.app import make_app, read_json
from tts_export.web.kit.rate import RateLimit
from tts_export.web.kit.server import LARGEST_MESSAGE, serving


async def echo(asked):
    return JSONResponse(await read_json(asked, 5000))


async def echo_socket(socket):
    await socket.accept()
    async for text in socket.iter_text():
        await socket.send_text(text)


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    static = tmp_path_factory.mktemp("static")
    for name in ("index.html", "page.js", "notes.txt"):
        (static / name).write_text(name, encoding="utf-8")
    routes = [Route("/echo", echo, methods=["POST"]), WebSocketRoute("/socket", echo_socket)]
    return make_app(routes, static, for_strangers=True)


@pytest.fixture(scope="module")
def address(app):
    with serving(app, 0, 0) as address:
        yield address


def post(address, body):
    return request(address, "/echo", "POST", body, Origin=address[:-1])


def test_only_the_pages_own_files_are_served(address):
    assert request(address, "/").body == b"index.html"
    assert request(address, "/page.js").getheader("Content-Type") == "text/javascript; charset=utf-8"
    assert request(address, "/kit/look.css").status == 200
    for path in ("/notes.txt", "/kit/../app.py", "/kit/", "/%2e%2e/page.js"):
        assert request(address, path).status == 404


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "tunnel.example", "Origin": "https://tunnel.example"}, 200),
        ({"X_Forwarded_Host": "tunnel.example", "Origin": "https://tunnel.example"}, 200),
        ({"Sec_Fetch_Site": "same-origin", "Origin": "https://tunnel.example"}, 200),
        ({"Host": "tunnel.example", "Origin": "https://other.example"}, 403),
        ({"Host": "tunnel.example", "Origin": "https://tunnel.example", "Sec_Fetch_Site": "same-site"}, 403),
        ({"Origin": "http://["}, 403),
        ({}, 403),
    ],
)
def test_only_its_own_pages_can_act_whatever_name_it_is_reached_by(address, headers, status):
    assert request(address, "/echo", "POST", "{}", **headers).status == status


def test_another_site_may_link_to_a_page_but_not_load_it(address):
    for kind, status in (("document", 200), ("iframe", 403), ("image", 403)):
        assert request(address, "/", Sec_Fetch_Site="cross-site", Sec_Fetch_Dest=kind).status == status


def test_a_socket_is_for_its_own_pages_and_takes_no_large_message(address):
    target = f"ws{address[4:]}socket"
    with (
        pytest.raises(InvalidStatus, match="403"),
        connect(target, origin="https://other.example", proxy=None),
    ):
        pass
    with connect(target, origin=address[:-1], proxy=None) as socket:
        socket.send("hello")
        assert socket.recv(30) == "hello"
        socket.send("x" * (LARGEST_MESSAGE + 1))
        with pytest.raises(ConnectionClosedError):
            socket.recv(30)


@pytest.mark.parametrize(
    "body", ["", "[]", "{", '{"a": NaN}', '{"a": "\\ud800"}', "[" * 4000, b"\xff"], ids=len
)
def test_what_is_not_a_json_object_is_refused(address, body):
    assert post(address, body).status == 400


def test_a_large_body_is_refused_with_or_without_its_length(address):
    for body in (b" " * 5001, iter([b" " * 5001])):
        answer = post(address, body)
        assert (answer.status, answer.body) == (413, b"That is too large: the most is 5 kB.")


def test_an_address_that_is_none_is_explained(app):
    with pytest.raises(InputError, match="not an address of this computer"), serving(app, 0, 0, "1::2::3"):
        pass


def test_a_rate_limit_allows_a_burst_and_then_a_steady_rate_for_each_key():
    now = [0.0]
    limit = RateLimit(2, 0.5, lambda: now[0])
    assert [limit.allows("a") for _ in range(3)] + [limit.allows("b")] == [True, True, False, True]
    now[0] = 2.0
    assert [limit.allows("a") for _ in range(2)] == [True, False]
    now[0] = 1000.0
    assert [limit.allows("a") for _ in range(3)] == [True, True, False]
