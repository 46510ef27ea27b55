import io
import re
from pathlib import Path

import pytest
from PIL import Image

from tests.layout.tables import EPIC, MARKET, Laid, row
from tts_export.layout.geometry import Frame
from tts_export.model.components.read import KEYS
from tts_export.source.schema import load_schema
from tts_export.tts.table_picture import draw_table, local_file, view_of

DOCS = Path(__file__).parents[2] / "docs" / "mod/table-layout.md"


def named(objects, name):
    return [each for each in objects if each["Name"] == name]


def picture(url):
    with Image.open(local_file(url)) as image:
        return image.copy()


def tile_size(tile):
    image, scale = picture(tile["CustomImage"]["ImageURL"]), tile["Transform"]
    return 2 * scale["scaleX"] * image.width / image.height, 2 * scale["scaleZ"]


def png(size, color):
    data = io.BytesIO()
    Image.new("RGBA", size, color).save(data, "PNG")
    return data.getvalue()


def close(pixel, color):
    return all(abs(a - b) < 24 for a, b in zip(pixel, color, strict=False))


def components(tmp_path, yaml, root=Path("missing")):
    laid = Laid(players=2, yaml=f"components: {{{yaml}}}", root=root)
    made = laid.table_objects(tmp_path / "images")
    assert laid.messages == []
    return [each for each in made.objects if each["Nickname"]], made.keys


def test_each_spot_has_a_trigger_and_a_snap_point(tmp_path):
    laid = Laid([*MARKET, row("play", 2, per_player=True)], 2)
    made = laid.table_objects(tmp_path)
    triggers = {each["GUID"]: each for each in named(made.objects, "ScriptingTrigger")}
    assert len(triggers) == len(laid.spots) == 10
    for spot, snap in zip(laid.spots.values(), made.keys["SnapPoints"], strict=True):
        trigger = triggers[made.spots[spot.key]["guid"]]
        box = trigger["Transform"]
        assert "Tags" not in trigger
        assert (box["posX"], box["posZ"], box["scaleX"], box["scaleZ"]) == (
            spot.x,
            spot.z,
            spot.width,
            spot.depth,
        )
        assert box["posY"] - box["scaleY"] / 2 < 0.96
        assert box["posY"] + box["scaleY"] / 2 == pytest.approx(spot.y + 4)
        assert snap["Position"] == {"x": spot.x, "y": spot.y, "z": spot.z}
        assert ("Rotation" in snap) == (spot.zone != "play")


def test_a_table_of_decks_has_seats_and_no_triggers(tmp_path):
    made = Laid(scripted=False, yaml="table: {sky: forest}").table_objects(tmp_path)
    assert [hand["FogColor"] for hand in named(made.objects, "HandTrigger")] == [
        "White",
        "Red",
        "Green",
        "Blue",
    ]
    assert (named(made.objects, "ScriptingTrigger"), made.spots) == ([], {})
    assert made.keys["Sky"] == "Sky_Forest"


def test_a_mat_is_its_true_size_and_cards_lie_on_its_top(tmp_path):
    laid = Laid()
    tiles = named(laid.table_objects(tmp_path).objects, "Custom_Tile")
    for mat, tile in zip(laid.layout.mats, tiles, strict=True):
        assert tile["Locked"]
        assert tile_size(tile) == pytest.approx((mat.box.width, mat.box.depth), abs=0.01)
        top = tile["Transform"]["posY"] + tile["CustomImage"]["CustomTile"]["Thickness"]
        assert top == pytest.approx(laid.spots["market"].y)


def test_each_slot_is_printed_under_its_spot(tmp_path):
    yaml = "table: {places: {play: {position: [3, 9], rotation: 30}}}"
    laid = Laid([*MARKET, row("play", 2, per_player=True)], 3, yaml)
    save = laid.save(tmp_path)
    image, view = draw_table(save, 2400).convert("L"), view_of(save, 2400)

    def brightest(spot, right):
        x, y = view.pixel(*Frame(spot.x, spot.z, spot.rot_y).point(right, 0.9))
        return image.crop((round(x) - 1, round(y) - 1, round(x) + 2, round(y) + 2)).getextrema()[1]

    for spot in laid.spots.values():
        assert min(brightest(spot, -1.16), brightest(spot, 1.16)) > brightest(spot, 0.7) + 15, spot.key


def test_a_place_can_have_its_own_colour(tmp_path):
    laid = Laid(yaml="table: {places: {discard: {color: red}}}")
    save = laid.save(tmp_path)
    image, view = draw_table(save), view_of(save)
    pixels = {key: image.getpixel(view.pixel(spot.x + 0.7, spot.z + 1)) for key, spot in laid.spots.items()}
    assert [key for key, (red, _, blue) in pixels.items() if red > blue + 50] == ["discard"]


def test_a_mats_key_changes_just_when_its_picture_does(tmp_path):
    def keys(zones, yaml=""):
        laid = Laid(zones, 2, yaml)
        laid.table_objects(tmp_path)
        return laid.store.keys

    usual = keys(MARKET)
    assert keys(MARKET, "table: {sky: forest}") == usual
    for changed in (
        keys(MARKET[:2]),
        keys(MARKET, "table: {title: Fair}"),
        keys(MARKET, "table: {accent: red}"),
    ):
        assert [a == b for a, b in zip(usual, changed, strict=True)] == [False, True, True]


def test_our_own_surface_lies_under_every_hand(tmp_path):
    laid = Laid(EPIC, 5, "table: {mats: no}")
    (surface,) = named(laid.table_objects(tmp_path).objects, "Custom_Tile")
    width, depth = tile_size(surface)
    assert surface["Transform"]["posY"] + surface["CustomImage"]["CustomTile"]["Thickness"] == pytest.approx(
        0.96
    )
    for seat in laid.layout.seats:
        assert abs(seat.x) + seat.depth / 2 < width / 2
        assert abs(seat.z) + seat.depth / 2 < depth / 2


def test_an_image_covers_a_table_that_can_show_one(tmp_path, write_game):
    root = write_game({"art/felt.png": png((20, 20), "red")})
    keys = Laid(yaml="table: {image: Felt.png}", root=root).table_objects(tmp_path).keys
    assert keys["Table"] == "Table_Custom_Square"
    assert close(picture(keys["TableURL"]).getpixel((9, 9)), (255, 0, 0))


def test_bags_hold_what_is_otherwise_off_the_table(tmp_path):
    (pouch, bank), _ = components(
        tmp_path,
        "coin: {kind: token}, d8: {kind: die, sides: 8}, pouch: {kind: bag, contents: {coin: 3, d8: 1}},"
        "bank: {kind: bag, infinite: yes, contents: {coin: 9}}",
    )
    assert (pouch["Name"], pouch["Bag"], bank["Name"]) == ("Bag", {"Order": 2}, "Infinite_Bag")
    assert [each["Name"] for each in pouch["ContainedObjects"]] == ["Custom_Tile"] * 3 + ["Die_8"]
    assert [each["Nickname"] for each in bank["ContainedObjects"]] == ["Coin"]
    assert len({each["GUID"] for each in pouch["ContainedObjects"] + bank["ContainedObjects"]}) == 5


def test_tokens_stack_but_not_too_high(tmp_path):
    stacks, _ = components(tmp_path, "coin: {kind: token, count: 31, size: 2}")
    assert [(each["Name"], each.get("Number")) for each in stacks] == [
        ("Custom_Tile_Stack", 15),
        ("Custom_Tile_Stack", 15),
        ("Custom_Tile", None),
    ]
    assert tile_size(stacks[0]) == (2, 2)


def test_a_players_pieces_take_their_colour_and_face_them(tmp_path):
    (white, red), _ = components(tmp_path, "marker: {kind: token, per: player}")
    assert (white["Transform"]["rotY"], red["Transform"]["rotY"]) == (180, 0)
    assert red["ColorDiffuse"] == {"r": 0.8549, "g": 0.098, "b": 0.0941}


def test_a_custom_die_has_each_face_in_its_square(tmp_path):
    colors = {"red": (255, 0, 0), "lime": (0, 255, 0), "blue": (0, 0, 255)}
    faces = ", ".join(f"{{label: {name}, color: {name}}}" for name in colors)
    (die,), _ = components(tmp_path, f"fate: {{kind: die, faces: [{faces}]}}")
    assert [side["Value"] for side in die["RotationValues"]] == [*colors] * 2
    sheet = picture(die["CustomImage"]["ImageURL"])
    centres = [(0.162, 0.838), (0.162, 0.5), (0.5, 0.838), (0.5, 0.5), (0.838, 0.5), (0.838, 0.838)]
    for (x, y), color in zip(centres, [*colors.values()] * 2, strict=True):
        pixel = sheet.getpixel((round(x * sheet.width), round((y - 0.11) * sheet.height)))
        assert pixel.index(max(pixel)) == color.index(255)


def test_a_board_keeps_its_images_proportions_and_is_locked(tmp_path, write_game):
    root = write_game({"map.png": png((30, 10), "red"), "night.png": png((30, 10), "blue")})
    (board,), _ = components(tmp_path, "map: {kind: board, image: map.png, back: night.png, size: 12}", root)
    assert board["Locked"]
    assert tile_size(board) == pytest.approx((12, 4), abs=0.01)
    assert close(picture(board["CustomImage"]["ImageSecondaryURL"]).getpixel((5, 5)), (0, 0, 255))


def test_a_cutout_has_a_clear_border(tmp_path, write_game):
    root = write_game({"ship.png": png((10, 10), "red")})
    (ship,), _ = components(tmp_path, "ship: {kind: token, shape: cutout, image: ship.png}", root)
    image = picture(ship["CustomImage"]["ImageURL"])
    assert (ship["Name"], image.getpixel((0, 99))[3], image.getpixel((99, 99))[3]) == ("Custom_Token", 0, 255)


def test_notecards_pdfs_and_decals(tmp_path, write_game):
    root = write_game({"rules.pdf": "%PDF-1.4"})
    (note, book), keys = components(
        tmp_path,
        "help: {kind: notecard, text: 'Roll [b]'}, rules: {kind: pdf, file: rules.pdf},"
        "seal: {kind: decal, position: [9, 0]}, mark: {kind: decal, per: player}",
        root,
    )
    assert (note["Name"], note["Nickname"], note["Description"]) == ("Notecard", "Help", "Roll [ b ]")
    assert local_file(book["CustomPDF"]["PDFUrl"]) == root / "rules.pdf"
    assert [each["Name"] for each in keys["DecalPallet"]] == ["Seal", "Mark (White)", "Mark (Red)"]
    assert [(each["CustomDecal"]["Name"], each["Transform"]["posX"]) for each in keys["Decals"]] == [
        ("Seal", 9)
    ]


def words(schema):
    """Every key and choice in a schema."""
    if isinstance(schema, list):
        return {word for item in schema for word in words(item)}
    if not isinstance(schema, dict):
        return set()
    return {*schema.get("properties", ()), *map(str, schema.get("enum", ())), *words(list(schema.values()))}


@pytest.mark.parametrize("name", ["table", "components"])
def test_the_manual_has_every_key_and_choice(name):
    documented = set(re.findall(r"`([^`\n]+)`", DOCS.read_text(encoding="utf-8")))
    assert words(load_schema(name)) - documented == set()


def test_the_manual_lists_the_keys_of_each_kind():
    text = DOCS.read_text(encoding="utf-8")
    assert set(KEYS) == set(load_schema("components")["additionalProperties"]["properties"]["kind"]["enum"])
    for kind, keys in KEYS.items():
        (line,) = [line for line in text.splitlines() if line.startswith(f"| `{kind}` |")]
        assert set(re.findall(r"`(\w+)`", line.split("|")[-2])) == set(keys)


def test_the_manuals_examples_have_no_problems(tmp_path, write_game):
    root = write_game({"art/map.png": png((30, 20), "green"), "rules.pdf": "%PDF-1.4"})
    examples = re.findall(r"```yaml\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)
    zones = [*MARKET, row("field", 3, per_player=True), row("terrain", 3, per_player=True)]
    assert len(examples) > 1
    for example in examples:
        most = re.search(r"^players: \d+-(\d+)", example)
        picks = [row(name, 1, per_player=True) for name in re.findall(r"\w+_picks", example)]
        players, phase = int(most[1]) if most else 4, "Draft" if picks else ""
        laid = Laid([*zones, *picks], players, yaml=example, root=root, phase=phase)
        laid.table_objects(tmp_path / "images")
        assert laid.messages == []
