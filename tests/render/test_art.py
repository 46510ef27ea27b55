import base64
import json
import random
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from PIL import Image, ImageChops, ImageCms, ImageStat

from tests.render.renderer import BLACK, BLUE, GREEN, RED, WHITE, encoded, halves, ink, near, solid, where
from tts_export.render import icons
from tts_export.render.art import icon_words, images, svg
from tts_export.render.art.builtin_icons import outlines
from tts_export.render.art.picture import Picture
from tts_export.render.art.scaling import scaled

ART = 'art: {image: "{art}"%s}'
PLAIN = ART % ""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" %s>%s</svg>'


def shown(renderer, content, name="a.png", keys=""):
    made = renderer(f"name: Imp, art: {name}", ART % keys, files={f"art/{name}": content})
    image = made.face()
    assert made.checked() == []
    return image


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP", "GIF"])
def test_each_format(renderer, format):
    image = shown(renderer, encoded(halves(), format), f"a.{format.lower()}")
    assert near(image.getpixel((20, 100)), RED)
    assert near(image.getpixel((180, 100)), BLUE)


@pytest.mark.parametrize(
    "size",
    ['viewBox="0 0 20 10"', 'width="20px" height="10"', 'width="9cm" height="1cm" viewBox="0,0,20,10"'],
)
def test_svg_keeps_its_shape(renderer, size):
    image = shown(
        renderer, SVG % (size, '<rect width="10" height="10" fill="red"/>'), "a.svg", ", fit: contain"
    )
    assert where(image, RED) == (0, 50, 100, 150)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_exif_rotation(renderer, format):
    exif = Image.Exif()
    exif[0x0112] = 6
    image = shown(renderer, encoded(halves((1600, 800)), format, exif=exif), "a.jpg", ", fit: contain")
    assert where(image, RED) == pytest.approx((50, 0, 150, 100), abs=2)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (encoded(Image.new("CMYK", (9, 9), (0, 255, 255, 0)), "JPEG"), RED),
        (encoded(Image.new("I;16", (9, 9), 0x4000)), (64, 64, 64)),
        (encoded(Image.new("I;16", (9, 9), 0x4000), transparency=0x4000), GREEN),
        (encoded(Image.new("1", (9, 9))), BLACK),
        (encoded(Image.new("LA", (9, 9))), GREEN),
        (encoded(Image.new("P", (9, 9)), "GIF", transparency=0), GREEN),
        (encoded(Image.new("RGBA", (9, 9), (255, 0, 0, 128))), (128, 64, 0)),
        (encoded(Image.new("RGB", (9, 9), RED), icc_profile=b"damaged"), RED),
    ],
    ids=["cmyk", "16 bits", "clear 16 bits", "1 bit", "clear grey", "clear gif", "half clear", "bad profile"],
)
def test_colour_modes(renderer, content, expected):
    assert near(shown(renderer, content, keys=", fill: green").getpixel((100, 100)), expected)


def test_a_colour_profile_is_applied(renderer):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"temp").replace(b"bXYZ", b"rXYZ").replace(b"temp", b"bXYZ")
    assert near(
        shown(renderer, encoded(Image.new("RGB", (9, 9), RED), icc_profile=swapped)).getpixel((9, 9)), BLUE
    )


@pytest.mark.parametrize(
    ("keys", "red"),
    [
        ("", (0, 0, 100, 200)),
        (", focus: left", (0, 0, 200, 200)),
        (', focus: "37.5% 50%"', (0, 0, 150, 200)),
        (", fit: contain, focus: top", (0, 0, 100, 100)),
    ],
)
def test_fit_and_focus(renderer, keys, red):
    assert where(shown(renderer, encoded(halves((800, 400))), keys=keys), RED) == pytest.approx(red, abs=1)


@pytest.mark.parametrize("keys", [", radius: 10", ", shape: ellipse"])
def test_a_shape_cuts_the_picture(renderer, keys):
    image = shown(renderer, solid(RED), keys=keys)
    assert [image.getpixel(at) for at in ((4, 4), (195, 195), (100, 2), (2, 100))] == [WHITE, WHITE, RED, RED]


def test_a_mask(renderer):
    mask = Image.new("L", (200, 200))
    mask.paste(255, (0, 0, 100, 50))
    made = renderer(
        "name: Imp, art: a", ART % ", mask: m.png", files={"a.png": solid(RED), "m.png": encoded(mask)}
    )
    assert ink(made.face()) == (0, 0, 100, 50)


@pytest.mark.parametrize("typed", ["art/Café.png", "ART/café.PNG", r"art\Café.png", "Cafe\u0301.png", "café"])
def test_a_name_is_found_alike_on_every_system(renderer, typed):
    made = renderer(f"name: Imp, art: {typed}", PLAIN, files={"art/Café.png": solid(RED)})
    assert made.face().getpixel((9, 9)) == RED
    assert made.checked() == []


BAD = {
    "art/wolf.png": solid(RED),
    "art/cut.jpg": encoded(Image.effect_noise((300, 300), 50), "JPEG")[:9000],
    "art/words.png": b"hello",
    "art/open.svg": b"<svg><g></svg>",
    "art/bare.svg": b"<svg/>",
}


@pytest.mark.parametrize("draft", [False, True])
@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("art/wolff.png", 'art "art/wolff.png" was not found; did you mean "art/wolf.png"?'),
        ("wolf.jpg", 'art "wolf.jpg" was not found; did you mean "art/wolf.png"?'),
        ("zzz.png", 'art "zzz.png" was not found; put the file in the game\'s folder'),
        ("dragno", 'art "dragno" was not found; did you mean "dragon"?'),
        ("'icon:dragno'", 'unknown icon "dragno"; did you mean "dragon"?'),
        ("'icon:shark'", 'unknown icon "shark"; try fish, or declare it under icons in game.yaml'),
        (
            "'icon:castle'",
            'unknown icon "castle"; try chess-rook, or declare it under icons in game.yaml',
        ),
        (
            "'icon:rook'",
            'unknown icon "rook"; try chess-rook, or declare it under icons in game.yaml',
        ),
        ("../a.png", '"../a.png" is outside the game\'s folder; copy it in, and name it from there'),
        ("'C:/a.png'", '"C:/a.png" is outside the game\'s folder; copy it in, and name it from there'),
        ("cut.jpg", 'art "cut.jpg" is damaged; save it again'),
        ("words.png", 'art "words.png" is not a picture; save it as PNG, JPEG, WebP, GIF or SVG'),
        ("open.svg", 'art "open.svg" is not a well-formed SVG: mismatched tag: line 1, column 10'),
        ("bare.svg", 'art "bare.svg" has no size; give its <svg> a viewBox'),
    ],
)
def test_bad_art_is_reported_alike_by_checking_and_drawing(renderer, typed, message, draft):
    made = renderer(f"name: Imp, art: {typed}", PLAIN, files=BAD, draft=draft)
    expected = [f"cards/a.yaml:1: {'warning: ' * draft}Imp: {message}"]
    assert made.checked() == expected
    assert made.reload().face().getpixel((100, 20)) == (200, 200, 204)
    assert made.messages() == expected


@pytest.mark.parametrize("element", ['<image href="%s" width="9" height="9"/>', '<use xlink:href="%s"/>'])
def test_an_svg_loads_nothing_from_outside_itself(renderer, tmp_path, element):
    target = tmp_path / "r.png"
    target.write_bytes(solid(RED))
    made = renderer(
        "name: Imp, art: a.svg", PLAIN, files={"a.svg": SVG % ('viewBox="0 0 9 9"', element % target)}
    )
    assert where(made.face(), RED) is None
    assert made.messages() == [
        f'cards/a.yaml:1: Imp: art "a.svg" links to "{str(target)[:60]}"; '
        "embed that in the SVG as a PNG or JPEG"
    ]


def test_an_svg_may_embed_pictures_and_hold_text(renderer):
    data = base64.b64encode(solid(RED)).decode()
    body = f'<image xlink:href="data:image/png;base64,{data}" width="5" height="5"/>'
    body += '<text y="9" font-size="4" fill="blue" font-family="No Such Font">Hi</text>'
    image = shown(renderer, SVG % ('viewBox="0 0 10 10"', body), "a.svg")
    assert where(image, RED) == (0, 0, 100, 100)
    assert where(image, BLUE)[3] == pytest.approx(180, abs=1)


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            web.asked.append(self.path)
            self.send_response(200 if self.path in web.pages else 404)
            self.end_headers()
            self.wfile.write(web.pages.get(self.path, b""))

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as web:
        web.asked, web.url = [], f"http://127.0.0.1:{web.server_port}"
        web.pages = {"/red": solid(RED), "/page": b"<!doctype html><html>Sign in</html>"}
        threading.Thread(target=web.serve_forever, args=(0.01,)).start()
        yield web
        web.shutdown()


def test_a_url_is_fetched_once_and_never_by_check(renderer, server, tmp_path):
    made = renderer(f"name: Imp, art: '{server.url}/red'", PLAIN)
    assert made.checked() == []
    assert not (tmp_path / "cache").exists()
    first = made.painter.inputs(made.cards[0])
    assert made.reload().face().getpixel((9, 9)) == RED
    assert made.painter.inputs(made.cards[0]) == first
    assert server.asked == ["/red"]


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("/gone", "can't be fetched (HTTP 404); check the address"),
        ("/page", "doesn't lead to a picture; link to the image itself"),
    ],
)
def test_a_failed_fetch_is_reported_and_not_kept(renderer, server, path, message):
    made = renderer(f"name: Imp, art: '{server.url}{path}'", PLAIN)
    made.face()
    assert made.messages() == [f'cards/a.yaml:1: Imp: art "{server.url}{path}" {message}']
    server.pages[path] = solid(RED)
    assert made.reload().face().getpixel((9, 9)) == RED


def test_an_emblem_is_the_same_scene_at_every_resolution(renderer):
    made = renderer([f"name: Imp {number}" for number in range(6)], ART % ", emblem: true, height: 33")
    for index in range(6):
        small, large = made.face(index, (200, 200)), made.face(index, (600, 600)).reduce(3)
        assert max(ImageStat.Stat(ImageChops.difference(small, large)).mean) < 3


def test_a_template_can_colour_the_emblem(renderer):
    template = "extends: standard\ncolors: {emblem: {by: school, values: {fire: red, ice: blue}}}\n"
    cards = ["name: Imp, school: fire", "name: Yeti, school: ice"]
    made = renderer(cards, fields="school: string", files={"templates/own.yaml": template})
    fire, ice = (ImageStat.Stat(made.face(index).crop((20, 35, 50, 90))).mean for index in (0, 1))
    assert (fire[0] > 1.5 * fire[2], ice[2] > 1.5 * ice[0], made.checked()) == (True, True, [])


def test_emblems_vary_by_card_and_are_stable(renderer):
    made = renderer([f"name: Wolf, id: wolf-{number}" for number in range(8)], ART % ", emblem: true")
    faces = [made.face(index, (60, 60)).tobytes() for index in range(8)]
    assert len(set(faces)) == 8
    assert made.reload().face(5, (60, 60)).tobytes() == faces[5]


@pytest.mark.parametrize(
    ("name", "icon"),
    [
        ("Fire Sword", "sword"),
        ("Sword of Fire", "sword"),
        ("Hungry Wolves", "dog"),
        ("Red Berries", "apple-whole"),
    ],
)
def test_an_emblem_shows_what_the_name_is_about(renderer, name, icon):
    cards = (f"name: {name}", f"name: {name}, art: {icon}", f"name: {name}, art: rocket")
    chosen, named, other = (renderer(card, ART % ", emblem: true").face() for card in cards)
    assert chosen == named != other


def test_every_icon_that_can_be_chosen_exists():
    chosen = {
        *icon_words.BY_WORD.values(),
        *icon_words._ABSTRACT,
        *(icon for icon, _ in icon_words.STATS.values()),
    }
    assert chosen - outlines().keys() == set()


ICONIFY = {
    "width": 10,
    "height": 10,
    "icons": {"half": {"body": '<path fill="currentColor" d="M0 0h5v10H0z"/>'}},
    "aliases": {"flipped": {"parent": "half", "hFlip": True}, "turned": {"parent": "flipped", "rotate": 1}},
}


@pytest.mark.parametrize(
    ("name", "color", "box"),
    [
        ("my:half", RED, (0, 0, 100, 200)),
        ("my:flipped", RED, (100, 0, 200, 200)),
        ("my:turned", RED, (0, 100, 200, 200)),
        ("alias", BLUE, (0, 0, 100, 200)),
        ("block", GREEN, (0, 0, 200, 200)),
    ],
)
def test_a_games_own_icons(renderer, name, color, box):
    game = "icons: {my: set.json, alias: 'my:half in blue', block: square-full in green}"
    made = renderer(
        f"name: Imp, art: '{name}'", ART % ", color: red", game=game, files={"set.json": json.dumps(ICONIFY)}
    )
    assert where(made.face(), color) == box
    names = icons.names(made.game)
    assert {name, "fire"} <= set(names)
    assert "my" not in names


def test_bad_icons_are_reported_once_where_they_are_declared(renderer):
    game = "icons:\n  a: icons/fier.png\n  b: droplett\n  c: fire in rde\n  d: set.json\n"
    files = {"icons/fire.png": solid(RED), "set.json": "[]"}
    assert renderer('name: Imp, text: "{a}{b}{c}"', game=game, files=files).checked() == [
        'game.yaml:7: a: icon "icons/fier.png" was not found; did you mean "icons/fire.png"?',
        'game.yaml:8: b: icon "droplett" was not found; did you mean "droplet"?',
        'game.yaml:9: c: "rde" is not a colour; write a name such as crimson, or a code such as #c2300f',
        'game.yaml:10: d: "set.json" is not an Iconify set: a JSON file with "icons" in it',
    ]


def test_a_finished_face_is_used_as_it_is(renderer):
    files = {
        "fits.png": encoded(halves((63, 88))),
        "wide.png": encoded(halves((88, 63))),
        "square.png": solid(RED),
    }
    made = renderer([f"name: {name}, image: {name}" for name in files], files=files)
    assert made.face(0, (63, 88)) == halves((63, 88))
    assert where(made.face(1, (63, 88)), RED) == (0, 44, 63, 88)
    assert where(made.face(2, (63, 88)), RED) == (0, 12, 63, 75)
    assert where(made.face(0, (69, 94), bleed=True), RED) == (0, 0, 34, 94)
    assert made.checked() == [
        'cards/a.yaml:3: warning: square.png: image "square.png" is not the shape of the card (63 x 88 mm), '
        "so it gets margins; crop it, or use a template of its size"
    ]


@pytest.mark.parametrize("size", [(70, 50), (400, 310), (1, 1)])
@pytest.mark.parametrize("pillow_alone", [False, True])
def test_a_photograph_is_scaled_smoothly_and_in_place(size, pillow_alone, monkeypatch):
    if pillow_alone:
        monkeypatch.setattr("tts_export.render.art.scaling._HAS_RESIZER", False)
    photo = Image.frombytes("RGB", (20, 15), random.Random(1).randbytes(900)).resize((200, 150))
    box = (10.5, 20.25, 200, 150)
    difference = ImageChops.difference(scaled(photo, size, box), photo.resize(size, Image.LANCZOS, box))
    assert max(ImageStat.Stat(difference).mean) < 3


@pytest.mark.parametrize(
    ("size", "drawn_at"), [((40, 60), (40, 60)), ((60, 40), (60, 40)), ((41, 60), (60, 60))]
)
def test_only_the_middle_of_a_templates_svg_is_drawn_if_that_changes_no_pixel(monkeypatch, size, drawn_at):
    disc = '<circle cx="20%" cy="2" r="2" fill="#ecd49a" opacity=".3"/>'
    markup, aspect = svg.clean(SVG % ('viewBox="0 0 6 6"', disc), "")
    typed, how = Picture("", aspect, svg=markup), (size, "cover", (0.5, 0.5), (*BLACK, 255))
    cropped = images.draw(typed._replace(icon=True), *how)
    sizes, draw = [], svg.draw
    monkeypatch.setattr(svg, "draw", lambda *given, **named: sizes.append(given[1]) or draw(*given, **named))
    assert (images.draw(typed, *how).tobytes(), sizes) == (cropped.tobytes(), [drawn_at])


def test_a_large_svg_is_drawn_once_for_each_size_and_colour(monkeypatch, tmp_path):
    monkeypatch.setenv("TTS_EXPORT_CACHE", str(tmp_path))
    monkeypatch.setattr(svg, "_FILES_KEPT", 1)
    drawn, png = [], svg._png
    monkeypatch.setattr(svg, "_png", lambda *given: drawn.append(given) or png(*given))
    square, _ = svg.clean(SVG % ('viewBox="0 0 1 1"', '<rect width="1" height="1" fill="currentColor"/>'), "")
    for side, name, color, count in (
        (400, "red", RED, 1),
        (400, "red", RED, 1),
        (400, "blue", BLUE, 2),
        (410, "blue", BLUE, 3),
    ):
        image = svg.draw(square, (side, side), name)
        assert (image.width, image.getpixel((9, 9))[:3], len(drawn)) == (side, color, count)
    [file] = (tmp_path / "svg").iterdir()
    file.write_bytes(file.read_bytes()[:-50])
    assert svg.draw(square, (410, 410), "blue") == image
