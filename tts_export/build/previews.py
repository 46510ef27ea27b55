"""table.png and the thumbnails."""

import io
from functools import cache

from PIL import Image

from tts_export.build import jpeg
from tts_export.build.store import Keyed, Store
from tts_export.render import cloth
from tts_export.tts.objects import Json
from tts_export.tts.table_picture import draw_table
from tts_export.tts.table_picture.sprites import write

TABLE_PICTURE = "table.png"
_THUMBNAIL = 256
_FINE = 2  # A thumbnail is drawn this much larger, to smooth its edges.
_FELT = (54, 104, 84), (22, 44, 36)


def table_picture(save: Json, store: Store) -> Keyed:
    # Only what can be seen is kept, so that editing a face-down card doesn't redraw the table.
    seen: Json = {key: save[key] for key in ("Table", "TableURL", "Decals") if key in save}
    seen["ObjectStates"] = [_from_above(thing) for thing in save["ObjectStates"]]
    return Keyed(repr(seen), lambda: draw_table(seen, locate=store.locate))


def _cards(pile: Json) -> list[Json]:
    return pile.get("ContainedObjects") or [pile]


def _side(card: Json, back: bool) -> Json:
    """A card that shows nothing but one side."""
    key, cell = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(key)]
    if back and not sheet["UniqueBack"]:
        sheet, cell = sheet | {"FaceURL": sheet["BackURL"], "NumWidth": 1, "NumHeight": 1}, 0
    name = "" if back else card["Nickname"]
    return {"Name": "Card", "Nickname": name, "CardID": 100 + cell, "CustomDeck": {"1": sheet}}


def _from_above(thing: Json) -> Json:
    if thing["Name"] not in ("Deck", "Card"):
        return thing
    cards, face_down = _cards(thing), thing["Transform"]["rotZ"] == 180
    top = _side(cards[0 if face_down else -1], face_down)
    return top | {"Transform": thing["Transform"], "DeckIDs": [top["CardID"]] * len(cards)}


def thumbnail(piles: list[Json], store: Store) -> Keyed:
    """A back and up to two faces, fanned: of one pile, or of the first few."""
    cards = [_cards(pile)[0] for pile in piles]
    if len(piles) == 1:
        cards += [card for card in _cards(piles[0]) if card["CardID"] != cards[0]["CardID"]][:1]
    sides = [_side(cards[0], back=True), *(_side(card, back=False) for card in cards[1::-1])]
    return Keyed(repr(sides), lambda: _fan([_cut_out(side, store) for side in sides]))


def _cut_out(side: Json, store: Store) -> Image.Image:
    sheet, span = side["CustomDeck"]["1"], round(_THUMBNAIL * _FINE * 0.74)
    if path := store.locate(sheet["FaceURL"]):
        cell = jpeg.split(path.read_bytes(), sheet["NumWidth"], sheet["NumHeight"])(side["CardID"] % 100)
        image: Image.Image = Image.open(io.BytesIO(cell))
        image.thumbnail((span * 0.8, span), Image.Resampling.BILINEAR, reducing_gap=1)
    else:  # A sheet that was made elsewhere is never fetched.
        image = Image.new("RGB", (span * 5 // 7, span), "#f0ebde" if side["Nickname"] else "#3a4a70")
        write(image, side["Nickname"], (34, 32, 36), span / 9)
    image.putalpha(cloth.card(image.size, sheet["Type"]))
    return image


@cache
def _felt() -> Image.Image:
    return cloth.glow((_THUMBNAIL * _FINE, _THUMBNAIL * _FINE), *_FELT)


def _fan(cards: list[Image.Image]) -> Image.Image:
    image = _felt().copy()
    for number, card in enumerate(cards):
        offset = number - (len(cards) - 1) / 2
        turned = card.rotate(-9 * offset, Image.Resampling.BILINEAR, expand=True)
        mask = turned.getchannel("A")
        x, y = image.width * (0.5 + 0.15 * offset), image.height * (0.49 + 0.02 * abs(offset))
        cloth.stamp(image, cloth.BLACK, cloth.faded(mask, 0.4), x - 3, y + 4)
        cloth.stamp(image, turned, mask, x, y)
    return image.reduce(_FINE).convert("RGBA")
