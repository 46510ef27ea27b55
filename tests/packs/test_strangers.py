"""Many senders who know nothing of each other: no card or reject is lost, and nobody is given away."""

import pytest

from tests.packs.importer import color_of, names, picture, reasons
from tts_export.packs import rejects


def waiting(importer):
    return [(line.get("name"), line["cost"]) for line in rejects.read(importer.pack / "rejects.csv")]


def costs(importer):
    return [card.fields["cost"] for card in importer.cards().values()]


@pytest.mark.parametrize(
    ("sheet", "secret"),
    [
        ("name,cost,text,Address,author\nFan,1,Hot, really,12 Elm St,ann", "Elm"),
        ("Card name,cost,Discord username (so we can contact you)\nFan,1,jo_private", "jo_private"),
        ("name,cost,art\nFan,1,C:\\Users\\Jo Bloggs\\fan.png", "Bloggs"),
        ("name,cost,text\nFan,1,Write to jo (at) example.org", "example"),
        ("name,cost,text\nFan,1,Ring 07700 900123", "900123"),
    ],
)
def test_contacts_in_odd_places_are_not_stored(importer, sheet, secret):
    result = importer.import_text(sheet)
    assert names(result.added + result.rejected) == ["Fan"]
    assert [name for name, data in importer.files().items() if secret.encode() in data] == []


def test_two_who_sign_with_an_address_keep_their_cards(importer):
    importer.import_text("author,name,cost\na@example.org,Fan,1\nb@example.org,Fan,2\na@example.org,fan,3")
    assert costs(importer) == [3, 2]
    assert not any(b"example" in data for data in importer.files().values())


def test_unsigned_cards_of_one_name_in_two_files_are_both_kept(importer):
    importer.write("bob/cards.csv", "name,cost\nFan,1")
    importer.write("cy/cards.csv", "name,cost\nFan,2")
    assert names(importer.import_from(importer.inbox).duplicates) == ["Fan"]
    importer.write("ann/cards.csv", "name,cost\nFan,3")
    importer.write("cy/cards.csv", "name,cost\nFan,4")
    importer.import_from(importer.inbox)
    assert costs(importer) == [1, 4, 3]
    assert len(importer.import_from(importer.inbox).unchanged) == 3
    assert list(map(str, importer.import_text("name,cost\nFan,5", "later.csv").warnings)) == [
        "later.csv:2: warning: Fan: this replaces the card of the same name from sent/bob/cards.csv; "
        "to keep both, give each an author or an id"
    ]


def test_a_file_of_the_same_name_leaves_another_authors_rejects(importer):
    importer.import_text("author,name,cost\nann,Fan,x", "ann/cards.csv")
    importer.import_text("author,name,cost\nbob,Rug,y", "bob/cards.csv")
    assert waiting(importer) == [("Fan", "x"), ("Rug", "y")]


def test_a_row_that_was_given_a_name_is_not_rejected_again(importer):
    sheet = "author,name,cost\nann,,1"
    importer.import_text(sheet)
    importer.edit("packs/fans/rejects.csv", '"","ann"', '"Fan","ann"')
    assert names(importer.import_from(importer.pack / "rejects.csv").added) == ["Fan"]
    assert (reasons(importer.import_text(sheet)), waiting(importer)) == ([], [])


def test_a_new_mistake_in_a_mended_card_stays_rejected(importer):
    sheet = "author,name,cost\nann,Fan,x"
    importer.import_text(sheet)
    importer.edit("packs/fans/rejects.csv", '"x"', '"1"')
    importer.import_from(importer.pack / "rejects.csv")
    for _ in range(2):
        importer.import_text(f"{sheet}\nann,Fan,y")
        assert waiting(importer) == [("Fan", "y")]


def test_rejects_that_are_mended_in_a_copy_keep_their_art(importer):
    importer.write("fan.png", picture("blue"))
    importer.import_text("author,name,cost\nann,Fan,x")
    importer.import_text(
        (importer.pack / "rejects.csv").read_bytes().replace(b',"x"', b',"2"'), "elsewhere/mended.csv"
    )
    assert (color_of(importer, importer.cards()["fan-ann"].art), waiting(importer)) == ((0, 0, 1), [])
