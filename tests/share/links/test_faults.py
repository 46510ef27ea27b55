"""What a link may lead to, and how much is fetched to find out."""

import socket
import sys
import threading
from dataclasses import replace

import pytest
from PIL import Image

from tests.share.computers import NATIVE, PROTON, tts_folder
from tests.share.links.mods import SITE, broken, deck, picture, said, save, tile
from tts_export.share.links import faults
from tts_export.share.links import web as looking
from tts_export.share.links.api import check_links
from tts_export.support.file_urls import file_url

PAGE = b"<!DOCTYPE html><html><svg></svg></html>"
CUT = "is cut off or damaged; replace it with a whole copy"
CMYK = "is in CMYK, which TTS can't read; save it in RGB"
LARGE = picture(size=(600, 600), compress_level=0)


def unreadable(format):
    return f"is in {format} format, which TTS can't read; save it as PNG or JPEG"


def moving():
    return picture("WEBP", save_all=True, append_images=[Image.new("RGB", (200, 200), "red")])


REPLIES = {
    "png": (picture(), None),
    "jpeg": (picture("JPEG"), None),
    "progressive jpeg with a trailer": (picture("JPEG", progressive=True) + bytes(9000), None),
    "webp": (picture("WEBP"), None),
    "video": (b"\0\0\0\x18ftypmp42" + bytes(40), None),
    "mislabelled": ((200, {"Content-Type": "text/html"}, picture()), None),
    "404": ((404, {}, b""), "can't be fetched (HTTP 404); check the address"),
    "503": ((503, {}, b""), "can't be fetched (HTTP 503); try again later"),
    "page": (PAGE, "leads to a web page, not to a picture; link to the file itself, shared with anyone"),
    "text": (b"Not found", "is not a picture; link to a PNG or JPEG"),
    "empty": (b"", "is an empty file; replace it"),
    "gif": (picture("GIF"), unreadable("GIF")),
    "bmp": (picture("BMP"), unreadable("BMP")),
    "tiff": (picture("TIFF"), unreadable("TIFF")),
    "svg": (b'<?xml version="1.0"?>\n<svg width="1"></svg>', unreadable("SVG")),
    "animated webp": (moving(), unreadable("animated WebP")),
    "cmyk": (picture("JPEG", "CMYK"), CMYK),
    "cmyk with a long profile": (picture("JPEG", "CMYK", icc_profile=bytes(600_000)), CMYK),
    "cut png": (picture()[:-20], CUT),
    "cut jpeg with a whole thumbnail": (picture("JPEG", comment=b"\xff\xd9")[:-100], CUT),
    "cut webp": (picture("WEBP")[:-20], CUT),
    "cut in its header": (picture("JPEG")[:30], CUT),
    "cut on the way": (
        (200, {"Content-Length": "9999"}, picture()[:99]),
        "stops before its end; upload it again",
    ),
}


def test_each_kind_of_reply(web):
    web.pages |= {f"/{at}": reply for at, (reply, _) in enumerate(REPLIES.values())}
    found = broken(*(tile(f"{SITE}/{at}", name) for at, name in enumerate(REPLIES)))
    assert {(*link.used_by, link.message, link.severity) for link in found} == {
        (name, message, "error") for name, (_, message) in REPLIES.items() if message
    }


@pytest.mark.parametrize(
    ("site", "path", "direct"),
    [
        ("imgur.com", "/aB3dE9z", "https://i.imgur.com/aB3dE9z.png"),
        ("www.dropbox.com", "/s/k/a.png?dl=0", "https://www.dropbox.com/s/k/a.png?dl=1"),
        ("drive.google.com", "/file/d/K1/view", "https://drive.usercontent.google.com/download?id=K1&"),
    ],
)
def test_a_share_page_gets_its_direct_link(web, site, path, direct):
    web.sites.add(site)
    web.pages[path] = PAGE
    assert said(f"http://{site}{path}")[0].startswith(f"leads to a web page, not to a picture; use {direct}")


def test_a_picture_that_imgur_removed_may_be_in_the_cache(web, tmp_path):
    web.sites.add("i.imgur.com")
    web.pages |= {"/a.png": (302, {"Location": "/removed.png"}, b""), "/removed.png": picture()}
    copy = tmp_path / "home" / NATIVE / "Mods/Images/httpiimgurcomapng.png"
    copy.parent.mkdir(parents=True)
    copy.touch()
    message = f"was removed from Imgur; upload it again (TTS has kept a copy as {copy})"
    assert said("http://i.imgur.com/a.png") == [message]


def test_grids(web):
    web.pages |= {"/tiny": picture(size=(5, 5)), "/card": picture(size=(750, 1050))}
    remedy = "correct its grid, or link to the full-size sheet"
    found = broken(
        deck(f"{SITE}/tiny", f"{SITE}/tiny", "AB", (10, 7)),
        deck(f"{SITE}/card", f"{SITE}/card", "CD", (10, 7)),
        deck(f"{SITE}/card", f"{SITE}/card", "EFGHI"),
    )
    assert [("".join(link.used_by), link.severity, link.message) for link in found] == [
        ("AB", "error", f"is 5 x 5 pixels, too small to hold 10 by 7 cards; {remedy}"),
        ("CD", "warning", f"is 750 x 1050 pixels, so its 10 by 7 cards get only 75 x 150 each; {remedy}"),
        ("I", "warning", "has 2 by 2 cards, and a card is numbered beyond them; correct its grid"),
    ]


@pytest.mark.parametrize(
    ("content", "messages", "requests"),
    [(LARGE, [], 2), (LARGE[:-5000], [CUT], 3), (LARGE + bytes(9000), [], 3)],
    ids=["whole", "cut", "padded"],
)
def test_of_a_large_picture_just_the_ends_are_asked_for(web, content, messages, requests):
    starts = []

    def ranged(handler):
        starts.append(int(handler.headers.get("Range", "bytes=0-")[6:-1]))
        part = content[starts[-1] :]
        extra = {"Content-Range": f"bytes {starts[-1]}-"} if starts[-1] else {"Accept-Ranges": "bytes"}
        return 206 if starts[-1] else 200, {"Content-Length": len(part), **extra}, part

    web.pages["/a"] = ranged
    assert said(f"{SITE}/a") == messages
    assert starts == [0, len(content) - 4096, 0][:requests]


def test_a_model_is_read_no_further_than_its_start(web):
    web.pages["/m"] = 200, {"Content-Length": 10**10}, b"v 0 0 0\n" * 10_000
    assert broken({"CustomMesh": {"MeshURL": f"{SITE}/m"}}) == ()


def test_each_link_is_fetched_once_and_four_at_a_time_from_a_site(web):
    together, inside, most = threading.Barrier(4, timeout=10), [], []

    def page(_):
        inside.append(1)
        together.wait()
        most.append(len(inside))
        together.wait()
        inside.pop()
        return picture()

    web.pages |= {f"/{number}": page for number in range(8)}
    assert broken(*(tile(f"{mark}{SITE}/{n}") for n in range(8) for mark in ("", "{verifycache}"))) == ()
    assert (sorted(web.asked), max(most)) == (sorted(web.pages), 4)


def test_a_site_that_asks_us_to_slow_down_is_left_alone(web):
    web.pages |= {f"/{number}": (429, {"Retry-After": "999"}, b"") for number in range(50)}
    (problem,) = check_links(save(*(tile(f"{SITE}/{n}") for n in range(50))), allow_private=True).problems
    assert (problem.severity, problem.message.split(", ")[0]) == ("warning", "50 links")
    assert len(web.asked) < 10


def test_a_dead_site_is_told_once_and_soon_given_up(web):
    web.pages["/a"] = picture()
    path = save(tile(f"{SITE}/a"), *(tile(f"http://gone.test/{n}", f"T{n}") for n in range(50)))
    result = check_links(path, allow_private=True)
    (problem,) = result.problems
    assert problem.subject.endswith("T10, T11 and 38 more")
    assert problem.message.startswith(
        '50 links, such as "http://gone.test/0", are on gone.test, a site that was not'
    )
    assert len(result.broken) == 50
    assert len(web.looked_up) < 10


def test_a_silent_site(web, monkeypatch):
    monkeypatch.setattr(looking, "LIMITS", replace(looking.LIMITS, silence=0.05))
    done = threading.Event()
    web.pages["/a"] = lambda _: done.wait(10) and None
    assert said(f"{SITE}/a") == [
        "is on site.test, which does not answer; try again later, or use another host"
    ]
    done.set()


def test_a_server_that_has_stopped_is_dead_and_we_are_not_offline(web):
    web.shutdown()
    web.server_close()
    found = broken(tile(f"{SITE}/a"), tile("http://gone.test/a"))
    assert [link.message.partition(";")[0] for link in found] == [
        "is on site.test, which does not answer",
        "is on gone.test, a site that was not found",
    ]


@pytest.mark.parametrize(("failure", "sites"), [(socket.EAI_AGAIN, 1), (socket.EAI_NONAME, 2)])
def test_being_offline_is_said_once(web, failure, sites):
    web.failure = failure
    result = check_links(save(*(tile(f"http://s{n % sites}.test/{n}") for n in range(200))))
    (problem,) = result.problems
    assert problem.message.startswith("this computer seems to be offline, as no site answered (s0.test")
    assert problem.message.endswith("so 200 links were not checked; connect and check again")
    assert result.broken == ()


def test_local_files_in_every_form(tmp_path):
    folder = tts_folder(tmp_path / "home" / NATIVE) / "Mods/Images"
    folder.mkdir(parents=True)
    (folder / "é 1.png").write_bytes(picture())
    (folder / "100%25.png").write_bytes(picture())
    (folder / "ink.jpg").write_bytes(picture("JPEG", "CMYK"))
    for url in (
        file_url(folder / "100%25.png"),
        f"file:///{folder}/é 1.png",
        f"{folder}/é 1.png",
        "é 1.png",
    ):
        assert said(url) == [faults.LOCAL.message], url
    assert said(f"{file_url(folder)}/%C3%A9%201.png") == [faults.ESCAPED.message, faults.LOCAL.message]
    assert said("ink.jpg") == [CMYK, faults.LOCAL.message]
    for url in (r"file:///C:\Users\player\a.png", file_url(folder), "a\0b", "x" * 5000):
        assert said(url) == [faults.MISSING.message], url
    for url in (r"\\pc\art\a.png", "file://pc/art/a.png", "file://///pc/art/a.png"):
        assert said(url) == [faults.ON_A_SHARE.message], url


@pytest.mark.skipif(sys.platform == "win32", reason="Proton is for Linux")
def test_a_proton_save_names_files_by_drive(tmp_path):
    folder = tts_folder(tmp_path / PROTON)
    (folder / "a.png").write_bytes(picture())
    on_c = r"file:///C:\users\steamuser\Documents\My Games\Tabletop Simulator\a.png"
    found = broken(tile(on_c), tile(f"file:///Z:{folder}/a.png"), path=folder / "Saves/a.json")
    assert [link.message for link in found] == [faults.LOCAL.message] * 2
