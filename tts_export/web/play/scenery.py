"""What a page is told of a game's table and cards. Nothing is drawn until its picture is asked for."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from PIL import Image

from tts_export.build.compiled import CompiledGame
from tts_export.build.fingerprint import Inputs
from tts_export.build.grid import SINGLE, cell_size
from tts_export.build.jobs import Back, Job
from tts_export.layout.blocks import card_size
from tts_export.layout.geometry import Frame
from tts_export.layout.result import Layout, Mat, Piece, Spot
from tts_export.model.card import Card
from tts_export.model.components.component import Face
from tts_export.model.game import Deck
from tts_export.play.record import Json
from tts_export.play.setting import program_of
from tts_export.render import backs
from tts_export.render.component_pictures import ComponentPictures
from tts_export.render.files import AssetError
from tts_export.render.formats import SHAPE_NAMES, Format
from tts_export.render.mat import draw_mat
from tts_export.render.picture_store import DrawComponent
from tts_export.render.rich_text import RichText
from tts_export.render.surface import surface_px
from tts_export.render.tables import SEAT_COLORS
from tts_export.rules.program import Program, walk
from tts_export.support.problems import Problems
from tts_export.tts.cells import Cell
from tts_export.tts.components import settled_face
from tts_export.tts.sheet_files import cut_cells

# It gives an image, or a JPEG.
Draw = Callable[[], Image.Image | bytes]
_FLAT = ("board", "token", "tile", "decal")
_SURFACE = (16, 10)
_OPTION_KEYS = ("name", "kind", "default", "min", "max", "choices", "pack")


class Scenery:
    """`address` gives the address for a picture's key, and `drawings` then has how to draw it."""

    def __init__(self, plan: CompiledGame, address: Callable[[str], str]) -> None:
        self._plan, self._game, self._address = plan, plan.game, address
        self._components = ComponentPictures(plan.game, _Deferring(self), plan.renderer.painter, Problems())
        self._rich = RichText(plan.game)
        self._backs: dict[Back | Cell, str] = {}
        self._backs_shown: dict[str, Json] = {}
        self.drawings: dict[str, Draw] = {}

    def picture(self, key: str, draw: Draw) -> str:
        self.drawings[key] = draw
        return self._address(key)

    def describe(self) -> Json:
        """`layouts` are the smallest first. `backs` has those that differ from their card's usual one."""
        game, layout = self._game, self._plan.layout
        cards = {card.id: self._card(card) for card in game.cards.values()}
        other_backs = {}
        for deck in game.decks.values():
            for card in deck.cards:
                back = self._back(game.cards[card.id], deck)
                if cards[card.id].setdefault("back", back) != back:
                    other_backs[f"{deck.name} {card.id}"] = back
        layouts = [self._layout(each) for each in (layout, *layout.larger)]
        return {"table": self._table(), "layouts": layouts, "cards": cards, "backs": other_backs}

    def _table(self) -> Json:
        game, rules, settings = self._game, self._plan.rules, self._plan.layout.settings
        rulebook = [{"title": game.name, "text": self._plan.rulebook, "markdown": True}]
        # That part is about the panel in TTS.
        summary = {
            title: text for title, text in rules.summary.items() if title != game.words("At the table")
        }
        shops = {shop["name"]: shop["deck"] for shop in rules.shops}
        surface = partial(
            self._components.finished, settings.image, surface_px(*_SURFACE, True), settings.place, "table"
        )
        return {
            "name": game.name,
            "description": self._plain(game.description),
            "color": settings.color,
            "accent": settings.accent,
            "cloth": settings.cloth,
            "surface": self.picture("surface", surface) if settings.image else None,
            "rules": (rulebook if self._plan.rulebook.strip() else [])
            + [{"title": title, "text": text} for title, text in summary.items()],
            "options": [self._option(option) for option in program_of(self._plan)["options"]],
            "zones": {
                name: {"face_up": zone.face_up, "is_deck": zone.is_deck, "shop_of": shops.get(name)}
                for name, zone in rules.zones.items()
            },
            "backs": self._backs_shown,
            "scored": _scored(program_of(self._plan)),
        }

    def _plain(self, text: str) -> str:
        return self._rich.plain(self._rich.spans(text))

    def _option(self, option: Mapping[str, Any]) -> Json:
        text = self._game.words.text
        return {key: option.get(key) for key in _OPTION_KEYS} | {
            "label": text(option["label"]),
            "help": text(option.get("help") or ""),
            "labels": [text(str(choice)) for choice in option.get("choices") or ()],
        }

    def _card(self, card: Card) -> Json:
        reverse = card.reverse and self._face(card.reverse)
        return {**self._face(card), **_shape(self._plan.formats[card.id]), "reverse": reverse}

    def _face(self, face: Card) -> Json:
        format = self._plan.formats[face.id]
        if face.face:
            sheet = self._game.sheets[face.face.sheet]
            draw = self._drawing(Cell(sheet.face_url, sheet.columns, sheet.rows, face.face.cell), format)
        else:
            draw = self._drawing(face, format)
        picture = self.picture(f"face {face.id}", draw)
        return {"name": face.name, "text": self._plain(face.text), "face": picture}

    def _back(self, card: Card, deck: Deck) -> str:
        """Backs that look alike have one key, so that a key says no more than its picture does."""
        format = replace(self._plan.formats[card.id], sideways=False)
        back: Back | Cell = Back(backs.of_pack(card.back, card.pack) or deck.back, format, deck.name)
        if card.face:
            # If each cell has a back of its own, the first stands for all: they may well look alike.
            sheet = self._game.sheets[card.face.sheet]
            back = Cell(sheet.back_url, *((sheet.columns, sheet.rows) if sheet.unique_back else (1, 1)))
        if back not in self._backs:
            looks = self._plan.renderer.key(back, Inputs()) if isinstance(back, Back) else back
            picture = self.picture(f"back {looks}", self._drawing(back, format))
            self._backs[back] = key = picture.rpartition("/")[2]
            self._backs_shown[key] = {"picture": picture, **_shape(format)}
        return self._backs[back]

    def _drawing(self, subject: Card | Back | Cell, format: Format) -> Draw:
        def draw() -> Image.Image | bytes:
            if not isinstance(subject, Cell):
                return self._plan.renderer.do(Job(subject, cell_size(format, SINGLE))).jpeg
            [(_, image)] = cut_cells([subject], self._game.root, is_trusted=True)
            if isinstance(image, AssetError):
                raise image
            return image

        return draw

    def _layout(self, layout: Layout) -> Json:
        seats = [
            {"seat": seat.color, "color": SEAT_COLORS[seat.color]}
            | _box(Frame(seat.x, seat.z, seat.rot_y), seat.width, seat.depth)
            for seat in layout.seats
        ]
        return {
            "seats": seats,
            "spots": {key: _spot(spot) for key, spot in layout.spots.items()},
            "mats": [self._mat(mat) for mat in layout.mats],
            "components": [self._component(piece) for piece in layout.pieces],
        }

    def _mat(self, mat: Mat) -> Json:
        picture = self.picture(repr(mat.art), partial(draw_mat, mat.art, self._plan.renderer.painter))
        return {"seat": mat.seat or None, "picture": picture, **_box(*mat.box)}

    def _component(self, piece: Piece) -> Json:
        component = piece.component
        face = settled_face(component, piece.seat)
        names = [space.name for space in component.spaces.on(component.size)] if component.spaces else []
        return {
            "id": piece.key,
            "kind": component.kind,
            "label": component.label,
            "text": self._plain(face.text if component.kind == "notecard" else component.description),
            "seat": piece.seat or None,
            "count": piece.count,
            "shape": component.shape,
            "color": face.color,
            **_box(piece.frame, *component.size),
            "picture": self._components.flat(component, face) if component.kind in _FLAT else None,
            "board": component.board or None,
            "beside": bool(component.track and component.track.beside),
            "spaces": [
                {"name": name, "x": x, "y": -z, "width": width}
                for name, (x, z, width) in zip(names, piece.spaces, strict=True)
            ],
            "faces": [self._components.flat(component, _colored(each, face)) for each in component.faces],
            "sides": component.sides,
        }


class _Deferring:
    """A `PictureStore` that only notes how to draw each picture."""

    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery

    def image(self, name: str, key: str | None, draw: Callable[[], Image.Image]) -> str:
        return self._scenery.picture(f"{name} {key}", draw)

    def component(self, name: str, key: str, draw: DrawComponent, problems: Problems) -> str:
        return self.image(name, key, lambda: draw(Problems()))

    def file(self, path: Any) -> str:
        return ""


def _scored(program: Program) -> list[str]:
    """The counters that decide who wins."""
    measures = [[*ending.get("winner", {}).values()] for ending in program["endings"]]
    return sorted({str(code[1]) for code in walk(measures) if code[:1] == ["counter"]})


def _colored(face: Face, die: Face) -> Face:
    return replace(face, color=face.color or die.color)


def _shape(format: Format) -> Json:
    width, height = card_size(format)
    shape = SHAPE_NAMES[format.shape]
    return {"width": round(width, 3), "height": round(height, 3), "shape": shape, "sideways": format.sideways}


def _box(frame: Frame, width: float, depth: float) -> Json:
    """As a page has it, with y downwards."""
    return {"x": frame.x, "y": -frame.z, "angle": frame.angle % 360, "width": width, "height": depth}


def _spot(spot: Spot) -> Json:
    return {
        "zone": spot.key.partition("#")[0],
        "seat": spot.seat or None,
        "slot": spot.slot,
        # A card reads upright from the side opposite to the one that its rotY faces.
        **_box(Frame(spot.x, spot.z, spot.rot_y + 180), spot.width, spot.depth),
        "lies_on": spot.lies_on or None,
        "during": spot.during or None,
        "fan": spot.fan,
    }
