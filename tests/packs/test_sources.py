"""Each kind of source, as people save it and as strangers abuse it."""

import io
import json
import zipfile

import pytest
from PIL import Image, PngImagePlugin

from tests.model.workbooks import ods, xlsx
from tests.packs.importer import color_of, names, picture, reasons, zipped
from tests.support.net.server import serving
from tts_export import InputError, check_game
from tts_export.packs import limits
from tts_export.source import workbook_xml

TABLE = [["Name", "Cost", "Qty", "Text"], ["Crème", 2, None, "Costs 2 €; rich."], ["007", 0, 3, "Shaken."]]
CSV = "Name,Cost,Qty,Text\nCrème,2,,Costs 2 €; rich.\n007,0,3,Shaken.\n"
YAML = "- name: Crème\n  cost: 2\n  text: Costs 2 €; rich.\n"
YAML += "- name: 007\n  cost: 0\n  copies: 3\n  text: Shaken.\n"
RECORDS = [dict(zip(TABLE[0], row, strict=True)) for row in TABLE[1:]]
VARIANTS = {
    "plain.csv": CSV,
    "marked.csv": CSV.replace("\n", "\r\n").encode("utf-8-sig"),
    "mac.csv": CSV.replace("\n", "\r"),
    "decomposed.csv": CSV.replace("è", "e\u0300"),
    "europe.csv": "Marché – été;;;\r\n;;;\r\nNAME ;Cost;Qty;Text\r\n"
    'Crème;2,0;;"Costs 2 €; rich."\r\n007;0;3;Shaken.\r\n;;;\r\n'.encode("cp1252"),
    "stated.csv": "sep=|\n" + CSV.replace(",", "|").replace("007", '="007"'),
    "unicode.txt": CSV.replace(",", "\t").encode("utf-16"),
    "tabs.tsv": CSV.replace(",", "\t"),
    "book.xlsx": xlsx({"Read me": [["Thanks for playing"]], "Cards": TABLE}),
    "book.ods": ods({"Cards": TABLE}),
    "misnamed.csv": xlsx({"Cards": TABLE}),
    "plain.yaml": YAML,
    "notepad.yml": YAML.replace("\n", "\r\n").encode("utf-16"),
    "chat.yaml": f"```yaml\n{YAML}```\n",
    "by-name.yaml": "Crème: {Cost: 2, Text: Costs 2 €; rich.}\n007: {Cost: 0, Qty: 3, Text: Shaken.}\n",
    "list.json": json.dumps(RECORDS, indent="\t"),
    "wrapped.json": json.dumps({"version": 1, "cards": RECORDS}),
    "mac.zip": zipped(
        {"p/a.csv": CSV, "__MACOSX/p/._a.csv": "\0", "p/.DS_Store": "\0", "p/README.txt": "Hi"}
    ),
    "nested.zip": zipped({"inner.zip": zipped({"a.yaml": YAML})}),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_every_variant_gives_the_same_cards(importer, name):
    assert importer.import_text(VARIANTS[name], name).rejected == ()
    assert [
        (card.name, card.fields["cost"], card.copies, card.text) for card in importer.cards().values()
    ] == [
        ("Crème", 2, 1, "Costs 2 €; rich."),
        ("007", 0, 3, "Shaken."),
    ]


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(20))
UNUSABLE = {
    "page.csv": ("<!DOCTYPE html><html>Sign in", "this is a web page, not a list of cards"),
    "empty.csv": ("", "this file is empty"),
    "headless.csv": ("Fan,2\nRug,3", "no column holds the cards' names"),
    "cut.xlsx": (xlsx({"Cards": TABLE})[:900], "this is damaged, or is not a workbook"),
    "cut.zip": (zipped({"a.csv": CSV})[:40], "this zip is damaged"),
    "cut.json": ('[{"name": "Fan"', "this is not well-formed JSON"),
    "deep.json": ("[" * 100_000, "this nests too deeply"),
    "laughs.yaml": (LAUGHS, "aliases repeat more than 1,000,000 values"),
    "cards.docx": ("x", "this kind of file is not read"),
    "deep.zip": (zipped({"a.zip": zipped({"b.zip": zipped({"c.zip": zipped({"a.csv": CSV})})})}), "3 deep"),
}


@pytest.mark.parametrize("name", UNUSABLE)
def test_a_source_of_no_use_names_the_cause_and_writes_nothing(importer, name):
    content, cause = UNUSABLE[name]
    with pytest.raises(InputError, match=cause):
        importer.import_text(content, name)
    assert not (importer.root / "packs").exists()


def test_a_zip_that_swells_is_refused_before_it_is_unpacked(importer, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", limits.MB)
    with pytest.raises(InputError, match="this zip unpacks to 3 MB, too much for its size"):
        importer.import_text(zipped({"a.csv": "," * 3 * limits.MB}), "a.zip")


def test_a_workbook_that_repeats_itself_is_refused(importer, monkeypatch):
    def repeat(cells):
        cells[-1].setAttribute("numbercolumnsrepeated", 1000)
        cells[-1].parentNode.setAttribute("numberrowsrepeated", 30_000)

    with pytest.raises(InputError, match='the tab "Cards" has 1003 columns and 30002 rows'):
        importer.import_text(ods({"Cards": TABLE}, repeat), "a.ods")
    monkeypatch.setattr(workbook_xml, "MOST_BYTES", 10**6)
    with zipfile.ZipFile(io.BytesIO(xlsx({"Cards": [["name"]] * 200}))) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    rows = "".join(f'<row><c r="A{n}" t="s"><v>0</v></c></row>' for n in range(1, 200))
    parts["xl/worksheets/sheet1.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    parts["xl/sharedStrings.xml"] = f"<sst><si><t>{'x' * 10_000}</t></si></sst>"
    with pytest.raises(InputError, match="this workbook holds more than 1 MB of cells"):
        importer.import_text(zipped(parts), "a.xlsx")


def test_a_bad_file_row_or_card_does_not_sink_the_rest(importer):
    importer.write("a.csv", f'name,cost\n"Fan,1\nRug,2\nPot,1,3\n{"x" * 11_000},1\n')
    importer.write("b.json", "{")
    importer.write(
        "c.yaml",
        f"- {{name: Urn, cost: 1, text: &t {'x ' * 50}}}\n- {{name: Big, tags: [{'*t, ' * 200}]}}\n- 7",
    )
    result = importer.import_from(importer.inbox)
    assert names(result.added) == ["Rug", "Urn"]
    assert [reason.split(";")[0].split(" (")[0] for reason in reasons(result)] == [
        "sent/a.csv:2: a cell starts with a quote",
        "sent/a.csv:4: column C is filled but has no header",
        "sent/a.csv:5: this card is too large",
        "sent/b.json:1: this is not well-formed JSON",
        "sent/c.yaml:2: this card is too large",
        'sent/c.yaml:3: a card must be a set of keys, such as "name: Lantern"',
    ]


def test_art_is_matched_by_column_or_by_name(importer):
    importer.write(
        "all.csv",
        "name,author,cost,art\nFan,ann,1,\nFan,bob,1,\nRug,cy,1,C:\\Users\\cy\\R.PNG\nPot,di,1,star",
    )
    for name, color in {
        "art/Fan - Ann.png": "red",
        "fan.jpg": "lime",
        "art/r.png": "blue",
        "x.png": "red",
    }.items():
        importer.write(name, picture(color))
    result = importer.import_from(importer.inbox)
    *drawn, pot = importer.cards().values()
    assert [color_of(importer, card.art) for card in drawn] == [(1, 0, 0), (0, 1, 0), (0, 0, 1)]
    assert pot.art == "icon:star"
    assert [problem.message.split(";")[0] for problem in result.warnings] == ['no card uses "x.png"']
    assert check_game(importer.root).problems == ()
    importer.write("fan.jpg", picture("white"))
    assert names(importer.import_from(importer.inbox).updated) == ["Fan"]
    assert len(list((importer.pack / "art").iterdir())) == 3


def test_no_path_or_picture_reaches_outside(importer, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PIXELS", 10**6)
    secret = tmp_path / "secret.png"
    secret.write_bytes(picture())
    link = zipfile.ZipInfo("link.png")
    link.external_attr = 0o120777 << 16
    arts = ["../secret.png", secret.as_posix(), "link.png", "a.svg", "huge.png", "page.png", "cut.png"]
    files = {
        "a.csv": "name,cost,art\n" + "".join(f"C{n},1,{art}\n" for n, art in enumerate(arts)),
        "../out.csv": "name,cost\nOut,1",
        link: str(secret),
        "a.svg": '<svg viewBox="0 0 1 1"><image href="../secret.png"/></svg>',
        "huge.png": picture(size=(1001, 1000)),
        "page.png": "<html>",
        "cut.png": picture()[:60],
        "mod.lua": "print(1)",
    }
    result = importer.import_text(zipped(files), "a.zip")
    assert [card.reason.split('" ', 1)[1].split(";")[0] for card in result.rejected] == [
        "is outside the pack",
        "was not found",
        "was not found",
        'links to "../secret.png"',
        "has more than 1 million pixels",
        "is a web page, not a picture",
        "is damaged",
    ]
    assert list(map(str, result.warnings)) == [
        "a.zip/../out.csv: warning: this path leads outside the zip, so it is not read",
        "a.zip/link.png: warning: this is a link, which is not followed; send the file itself",
        "a.zip/mod.lua: warning: a pack brings no Lua or XML, so this is not read",
    ]
    assert (result.added, list(importer.pack.glob("art/*"))) == ((), [])


def test_a_link_in_a_folder_is_not_followed(importer, tmp_path, make_link):
    (tmp_path / "secret.png").write_bytes(picture())
    make_link(importer.inbox / "fan.png", tmp_path / "secret.png")
    assert "was not found" in importer.import_text("name,cost,art\nFan,1,fan.png").rejected[0].reason


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_a_picture_loses_its_notes_but_stays_upright(importer, format):
    exif, notes = Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x0112], exif[0x013B] = 6, "ann@example.org"
    notes.add_text("Author", "ann@example.org")
    importer.write("fan.png", picture(format=format, exif=exif, pnginfo=notes, comment="ann@example.org"))
    importer.import_text("name,cost\nFan,1")
    assert not any(b"example.org" in data for data in importer.files().values())
    with Image.open(importer.pack / importer.cards()["fan"].art) as image:
        assert dict(image.getexif()) == {0x0112: 6}


def test_finished_pictures_alone(importer):
    files = {"jade_ring.png": picture("blue"), "Old Map.jpg": picture("lime"), "back.png": picture()}
    result = importer.import_text(zipped(files), "cards.zip")
    assert {card.reason for card in result.rejected} == {"cost is missing; every goods card must have it"}
    importer.import_text(zipped(files), "cards.zip", defaults={"Cost": "2", "author": "ann"})
    assert [
        (c.name, c.author, color_of(importer, c.image), color_of(importer, c.back))
        for c in importer.cards().values()
    ] == [
        ("Jade Ring", "ann", (0, 0, 1), (1, 0, 0)),
        ("Old Map", "ann", (0, 1, 0), (1, 0, 0)),
    ]
    assert check_game(importer.root).errors == ()


def test_a_saved_object(importer):
    sheet = Image.new("RGB", (80, 56), "red")
    sheet.paste("blue", (40, 0, 80, 56))
    sheet.save(importer.inbox / "sheet.png")
    cards = [{"CardID": 100, "Nickname": "[b]Fan[/b]", "Description": "Cool."}] * 2
    cards += [{"CardID": 101, "LuaScript": "print(1)"}, {"CardID": 200, "Nickname": "Lost"}]
    sheets = {
        "1": {"FaceURL": "file:///C:/sheet.png", "NumWidth": 2, "NumHeight": 1},
        "2": {"FaceURL": "no.png"},
    }
    save = {"ObjectStates": [{"Name": "Deck", "CustomDeck": sheets, "ContainedObjects": cards}]}
    result = importer.import_text(json.dumps(save), "deck.json", defaults={"cost": "1"})
    assert [(c.name, c.text, c.copies, color_of(importer, c.image)) for c in importer.cards().values()] == [
        ("Fan", "Cool.", 2, (1, 0, 0)),
        ("Card 2", "", 1, (0, 0, 1)),
    ]
    assert reasons(result) == ['deck.json:3: sheet "no.png" was not found; put the file beside the save']
    assert not any(b"print" in data for data in importer.files().values())


def test_a_sheet_and_its_art_are_downloaded_once(importer):
    with serving() as web:
        rows = "".join(f"{name},1,{web.url}/{name}\n" for name in ("Fan", "Rug", "Pot"))
        web.pages |= {"/export": f"name,cost,art\n{rows}".encode(), "/Fan": picture(), "/Rug": b"<html>"}
        with pytest.raises(InputError, match="--allow-private"):
            importer.import_from(f"{web.url}/export")
        assert (len(importer.import_text(web.pages["/export"], dry_run=True).rejected), web.asked) == (3, [])
        with pytest.raises(InputError, match="this link leads to a web page, not to the sheet"):
            importer.import_from(f"{web.url}/Rug", allow_private=True)
        for _ in range(2):
            result = importer.import_from(f"{web.url}/export", allow_private=True)
    assert (color_of(importer, importer.cards()["fan"].art), web.asked.count("/Fan")) == ((1, 0, 0), 1)
    assert names(result.rejected) == ["Rug", "Pot"]
    assert "leads to a web page, not to the picture" in result.rejected[0].reason


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[{"name": "Kite"},\n]', "JSON allows no comma after the last item; remove it"),
        ('[{"name": "Kite", }]', "JSON allows no comma after the last item; remove it"),
        ('[{"name": "Kite"}, // mine\n]', "JSON allows no comments; remove this one"),
        ("\n", "this file is empty"),
    ],
)
def test_the_usual_mistakes_in_json_are_named(importer, text, message):
    with pytest.raises(InputError) as raised:
        importer.import_text(text, "cards.json")
    assert [problem.message for problem in raised.value.problems] == [message]
