import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from tts_export.tts.table_picture import draw_table, local_file, view_of

RED, GREEN, BLUE, YELLOW, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0), (0, 0, 0)


@pytest.fixture
def sheet(tmp_path):
    """Four cards, red, green, blue and yellow, each black along its top; and a magenta back."""
    faces = Image.new("RGB", (440, 620))
    for cell, color in enumerate((RED, GREEN, BLUE, YELLOW)):
        left, top = cell % 2 * 220, cell // 2 * 310
        faces.paste(color, (left, top + 100, left + 220, top + 310))
    faces.save(tmp_path / "faces.jpg")
    Image.new("RGB", (22, 31), "magenta").save(tmp_path / "back é.png")
    urls = {"FaceURL": (tmp_path / "faces.jpg").as_uri(), "BackURL": (tmp_path / "back é.png").as_uri()}
    return {**urls, "NumWidth": 2, "NumHeight": 2}


def thing(name, x=0, z=0, y=1, turn=180, flip=0, **keys):
    return {"Name": name, "Transform": {"posX": x, "posY": y, "posZ": z, "rotY": turn, "rotZ": flip}, **keys}


def looker(*things, **keys):
    save = {"Table": "Table_Square", "ObjectStates": list(things), **keys}
    image, view = draw_table(save, 900), view_of(save, 900)
    assert image.size == (view.width, view.height)
    return lambda x, z: tuple(round(level / 255) * 255 for level in image.getpixel(view.pixel(x, z)))


def test_a_card_is_cut_from_its_sheet_and_turned(sheet):
    see = looker(
        thing("Card", -5, 4, CardID=701, CustomDeck={"7": sheet}),
        thing("Card", 5, -4, turn=270, CardID=702, CustomDeck={"7": sheet}),
    )
    assert (see(-5, 3.2), see(-5, 5.2)) == (GREEN, BLACK)
    assert (see(4.2, -4), see(6.2, -4)) == (BLUE, BLACK)


def test_a_deck_shows_its_back_or_its_last_card(sheet):
    unique = {**sheet, "UniqueBack": True, "BackURL": sheet["FaceURL"]}
    see = looker(
        thing("Deck", -5, flip=180, DeckIDs=[100, 103], CustomDeck={"1": sheet}),
        thing("Deck", 0, DeckIDs=[100, 103], CustomDeck={"1": sheet}),
        thing("Deck", 5, flip=179.98, DeckIDs=[100, 103], CustomDeck={"1": unique}),
    )
    assert (see(-5, 0), see(0, 0), see(5, 0)) == ((255, 0, 255), YELLOW, RED)


def test_the_higher_card_is_on_top(sheet):
    cards = [thing("Card", y=y, CardID=100 + cell, CustomDeck={"1": sheet}) for cell, y in enumerate((2, 1))]
    assert looker(*cards)(0, 0) == RED


def test_seats_are_marked_in_new_and_old_saves():
    box = {"posZ": -14, "scaleX": 9, "scaleZ": 4}
    new = looker({"Name": "HandTrigger", "FogColor": "Red", "Transform": box})
    old = looker(Hands={"HandTransforms": [{"Color": "Red", "Transform": box}]})
    assert new(-1.2, -14) == old(-1.2, -14) == RED


def test_a_die_shows_the_face_that_is_up(tmp_path):
    faces = Image.new("RGB", (300, 300), "white")
    faces.paste(RED, (100, 100, 200, 200))
    faces.save(tmp_path / "die.png")
    image = {"ImageURL": (tmp_path / "die.png").as_uri(), "CustomDice": {"Type": 1}}
    see = looker(thing("Custom_Dice", flip=90, CustomImage=image), thing("Custom_Dice", 3, CustomImage=image))
    assert (see(0, 0), see(3, 0)) == (RED, (255, 255, 255))


def test_remote_missing_and_broken_pictures_get_stand_ins(sheet, tmp_path):
    (tmp_path / "cut.jpg").write_bytes((tmp_path / "faces.jpg").read_bytes()[:900])
    for url in (
        "https://example.com/a.png",
        (tmp_path / "gone.png").as_uri(),
        (tmp_path / "cut.jpg").as_uri(),
    ):
        assert (
            looker(thing("Card", CardID=100, CustomDeck={"1": {**sheet, "FaceURL": url}}))(0, 0) == (255,) * 3
        )


def test_locate_finds_the_file_behind_a_hosted_picture(sheet, tmp_path):
    hosted = {**sheet, "FaceURL": "https://example.com/faces.jpg"}
    save = {"ObjectStates": [thing("Card", CardID=100, CustomDeck={"1": hosted})]}
    image = draw_table(save, 256, 256, locate=lambda url: tmp_path / url.rpartition("/")[2])
    assert image.size == (256, 256)
    assert image.getpixel((128, 128)) == pytest.approx(RED, abs=4)


@pytest.mark.parametrize(
    ("url", "path"),
    [
        ("file:////Users/a/b.png", "/Users/a/b.png"),
        ("file:///F:/My%20Documents/a.png", "F:/My Documents/a.png"),
        ("{verifycache}file:///home/a.png", "/home/a.png"),
        ("F:\\dir\\a.png", "F:/dir/a.png"),
        ("https://example.com/a.png", None),
    ],
)
def test_local_forms_of_url(url, path):
    assert local_file(url) == (path and Path(path))


ODD = st.sampled_from(
    [None, 0, -1, 3, 1e30, -1e-30, float("nan"), "", "x", "[b]\n[/b]", "file:///\0", [], {}, [1, {}]]
)


def keys(*names, **more):
    return ODD | st.fixed_dictionaries({}, optional=dict.fromkeys(names, ODD) | more)


NAMES = "Card Deck Custom_Tile Custom_Token Custom_Board Die_ Die_8 Custom_Dice Bag 3DText Counter Notecard"
THINGS = st.fixed_dictionaries(
    {"Name": st.sampled_from(NAMES.split(" "))},
    optional={
        **dict.fromkeys(
            ("Nickname", "CardID", "DeckIDs", "ContainedObjects", "Number", "RotationValues"), ODD
        ),
        "Transform": keys("posX", "rotY", "rotZ", "scaleX", "scaleZ"),
        "CustomDeck": keys(**{"0": keys("FaceURL", "NumWidth", "NumHeight", "Type")}),
        "CustomImage": keys("ImageURL", "WidthScale", "CustomDice", "CustomTile"),
        "Text": keys("Text", "fontSize"),
        "ColorDiffuse": keys("r"),
    },
)


@pytest.mark.slow
@settings(max_examples=200, deadline=None, derandomize=True, database=None)
@given(st.lists(THINGS, max_size=4), ODD)
def test_odd_values_never_stop_the_picture(things, odd):
    save = {"ObjectStates": things, "Hands": odd, "Decals": odd, "Table": odd}
    assert draw_table(save, 120, 90).size == (120, 90)


def test_real_saves_are_drawn_with_their_objects(shared):
    paths = sorted((shared / "tts" / "saves").glob("*.json"))
    assert paths
    for path in paths:
        save = json.loads(path.read_text(encoding="utf-8-sig"))
        view = view_of(save, 400)
        bare = draw_table({**save, "ObjectStates": []}, view=view)
        assert draw_table(save, view=view).tobytes() != bare.tobytes(), path.name
