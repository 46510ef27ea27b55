"""table.png: the save from above."""

from tts_export.build.store import PendingPicture, Store
from tts_export.tts.bbcode import split_languages
from tts_export.tts.objects import Json
from tts_export.tts.table_picture import draw_table
from tts_export.words import Words
from tts_export.words.labels import SEATS

TABLE_PICTURE = "table.png"


def table_picture(save: Json, store: Store, words: Words) -> PendingPicture:
    # Only what can be seen is kept, so that editing a face-down card doesn't redraw the table.
    seen: Json = {key: save[key] for key in ("Table", "TableURL", "Decals") if key in save}
    seen["ObjectStates"] = [_from_above(thing, store) for thing in save["ObjectStates"]]
    key = repr((seen, [*map(words.seat, SEATS)]))
    return PendingPicture(key, lambda: draw_table(seen, locate=store.locate, seat_name=words.seat))


def cards_in(pile: Json) -> list[Json]:
    return pile.get("ContainedObjects") or [pile]


def one_side(card: Json, back: bool, store: Store) -> Json:
    """A card that shows nothing but one side, and that an edit of another card leaves the same."""
    key, cell = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(key)]
    # Of several languages, a picture shows the first.
    sheet = sheet | {side: split_languages(sheet[side])[0] for side in ("FaceURL", "BackURL")}
    if back and not sheet["UniqueBack"]:
        sheet, cell = sheet | {"FaceURL": sheet["BackURL"], "NumWidth": 1, "NumHeight": 1}, 0
    elif alone := store.cell(sheet["FaceURL"], sheet["NumWidth"], sheet["NumHeight"], cell):
        sheet, cell = sheet | {"FaceURL": alone, "NumWidth": 1, "NumHeight": 1}, 0
    name = "" if back else split_languages(card["Nickname"])[0]
    return {"Name": "Card", "Nickname": name, "CardID": 100 + cell, "CustomDeck": {"1": sheet}}


def _from_above(thing: Json, store: Store) -> Json:
    if thing["Name"].endswith("Bag"):
        return thing | {"ContainedObjects": [{}] * len(thing.get("ContainedObjects", ()))}
    if thing["Name"] not in ("Deck", "Card"):
        return thing
    cards, face_down = cards_in(thing), thing["Transform"]["rotZ"] == 180
    top = one_side(cards[0 if face_down else -1], face_down, store)
    return top | {"Transform": thing["Transform"], "DeckIDs": [top["CardID"]] * len(cards)}
