"""What the gallery shows of one reading of a game, and how to draw each picture when it is asked for."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields, replace
from operator import attrgetter
from typing import Any, NamedTuple

from tts_export.balance.stats.traits import field_labels
from tts_export.build.fingerprint import Inputs, digest, stamp
from tts_export.build.grid import SINGLE, cell_size
from tts_export.build.jobs import Back, CardRenderer, Job
from tts_export.build.plan import ModPlan
from tts_export.model import markup, packs
from tts_export.model.card import Card, faces, show
from tts_export.model.game import Game
from tts_export.model.load import GAME_FILE
from tts_export.render.art.fetch import is_url
from tts_export.render.formats import Format
from tts_export.source.node import Node, entries
from tts_export.support.problems import Place, Problem

Json = dict[str, Any]
_NEVER_DRAWN = ("place", "places", "effects", "reverse")
_content = attrgetter(*(field.name for field in fields(Card) if field.name not in _NEVER_DRAWN))


class FileStamps(Inputs):
    """Knows files by their sizes and times: reading all of a large game's art would take seconds."""

    def refresh(self, path: str) -> None:
        self.digests[path] = repr((path, stamp(path)))


class Picture(NamedTuple):
    """`check` is the key under which its problems are kept. Unlike its name, that ignores its size."""

    name: str
    check: str
    renderer: CardRenderer
    job: Job


@dataclass(frozen=True, slots=True)
class GalleryCard:
    """A card. It is `stale` if its file can't be read just now, and this is how it was before."""

    card: Card
    shown: Json
    faces: tuple[Picture, ...]
    back: Picture | None
    stale: bool = False


class _Described(NamedTuple):
    content: object
    key: str
    side: Json


class GalleryContents:
    """`salt` keeps a browser from using pictures that another run of the program drew.

    `earlier` is a reading since which nothing but the lists of cards has changed.
    """

    def __init__(self, plan: ModPlan, salt: str, earlier: "GalleryContents | None" = None) -> None:
        self._faces: dict[str, _Described] = {}
        self._earlier = earlier._faces if earlier else {}
        self._made: dict[str, tuple[object, GalleryCard]] = {}
        self._made_earlier = earlier._made if earlier else {}
        if earlier:
            plan.renderer.painter.reuse_drawings(earlier.plan.renderer.painter)
        self.plan: ModPlan = plan
        self.backs: dict[Back, Picture] = {}
        self._salt, self._stamps = salt, FileStamps()
        self._cells: dict[str, tuple[tuple[int, int], Picture]] = {}
        for sheet in plan.packing.sheets:
            back = Back(sheet.back, sheet.format, sheet.deck)
            if back not in self.backs:
                key = plan.renderer.key(back, self._stamps)
                self.backs[back] = self._picture(back, key, cell_size(back.format, SINGLE))
            cell = sheet.cell_size, self.backs[back]
            for face in filter(None, sheet.faces):
                self._cells.setdefault(face.id, cell)
        decks: dict[str, list[str]] = {}
        for deck in plan.game.decks.values():
            for card in deck.cards:
                decks.setdefault(card.id, []).append(deck.name)
        self.entries = [self._entry(card, decks.get(card.id, [])) for card in plan.game.cards.values()]

    def keep_unreadable(self, before: "GalleryContents", problems: Iterable[Problem]) -> None:
        """Keep in their places the cards that may be missing only because of an error."""
        errors = [problem for problem in problems if problem.severity == "error"]
        if not errors:
            return
        cards = self.plan.game.cards
        explained = {place for card in cards.values() for place in _places(card)}
        # An error that is on none of the remaining cards may be on any that has gone.
        unsure = tuple({_reach(error.place.file) for error in errors if error.place not in explained})
        named = {(error.place.file, error.subject) for error in errors}
        after: dict[str, list[GalleryCard]] = {}
        last = ""
        for entry in before.entries:
            file = entry.card.place.file
            if entry.card.id in cards:
                last = entry.card.id
            elif not cards or file.startswith(unsure) or (file, entry.card.name) in named:
                after.setdefault(last, []).append(replace(entry, stale=True))
        rest = (each for entry in self.entries for each in (entry, *after.get(entry.card.id, ())))
        self.entries = [*after.get("", ()), *rest]

    def pictures(self) -> dict[str, Picture]:
        found = (picture for entry in self.entries for picture in (*entry.faces, entry.back) if picture)
        return {picture.name: picture for picture in (*self.backs.values(), *found)}

    def backs_shown(self) -> list[Json]:
        cards = self.plan.game.cards
        counts: Counter[Back] = Counter()
        for sheet in self.plan.packing.sheets:
            fronts = sum(face is not None and face.id in cards for face in sheet.faces)
            counts[Back(sheet.back, sheet.format, sheet.deck)] += fronts
        return [_back_shown(picture) | {"cards": counts[back]} for back, picture in self.backs.items()]

    def _picture(self, subject: Card | Back, key: str, size: tuple[int, int], also: str = "") -> Picture:
        # Cards that look alike still have problems of their own.
        check = digest(f"{key}{also}{subject.id if isinstance(subject, Card) else subject.deck}")
        return Picture(digest(f"{self._salt}{key}{size}"), check, self.plan.renderer, Job(subject, size))

    def _described(self, face: Card) -> _Described:
        content = face.place.file, _content(face), self.plan.game.numbers.get(face.id.partition("~")[0])
        found = self._earlier.get(face.id)
        if not found or found.content != content:
            side = _side(face) | shape(self.plan.formats[face.id])
            found = _Described(content, "" if face.face else self._key(face), side)
        self._faces[face.id] = found
        return found

    def _key(self, face: Card) -> str:
        # The build's key would fetch every card's art at once, so the address stands for the picture.
        art, image = ("" if is_url(source) else source for source in (face.art, face.image))
        return self.plan.renderer.key(replace(face, art=art, image=image), self._stamps) + repr(
            (face.art, face.image)
        )

    def _entry(self, card: Card, decks: list[str]) -> GalleryCard:
        back = self._cells[card.id][1] if card.id in self._cells else None
        sizes = [cell[0] for face in faces(card) if (cell := self._cells.get(face.id))]
        around = decks, sizes, back and back.name, back and back.check, self.plan.game.numbers.get(card.id)
        known = self._made_earlier.get(card.id)
        if known and known[1].card is card and known[0] == around:
            self._faces.update((face.id, self._earlier[face.id]) for face in faces(card))
        else:
            known = around, self._new_entry(card, decks, back)
        self._made[card.id] = known
        return known[1]

    def _new_entry(self, card: Card, decks: list[str], back: Picture | None) -> GalleryCard:
        pictures, sides = [], []
        for face in faces(card):
            _, key, side = self._described(face)
            if key:
                cell = self._cells.get(face.id)
                size = cell[0] if cell else cell_size(self.plan.formats[face.id], SINGLE)
                pictures.append(self._picture(face, key, size, back.check if back and card.back else ""))
            sides.append(side | {"image": pictures[-1].name} if key else side)
        shown = {
            "id": card.id,
            "pack": card.pack,
            "decks": decks,
            "copies": card.copies,
            "tags": card.tags,
            "author": card.author,
            "place": str(card.place),
            "faces": sides,
            "back": back and _back_shown(back),
        }
        return GalleryCard(card, shown, tuple(pictures), back)


def _places(card: Card) -> Iterator[Place]:
    def within(node: Node) -> Iterator[Place]:
        yield node.place
        for inner in node.value if isinstance(node.value, list) else entries(node).values():
            yield from within(inner)

    for face in faces(card):
        yield from (face.place, *face.places.values(), *(within(face.effects) if face.effects else ()))


def _reach(file: str) -> str:
    """How the names start of the files whose cards an error in this one can hide."""
    if file.startswith(f"{packs.FOLDER}/"):
        return "/".join(file.split("/")[:2]) + "/"
    return "" if file == GAME_FILE else file


def problem_shown(problem: Problem) -> Json:
    return {
        "severity": problem.severity,
        "place": str(problem.place),
        "subject": problem.subject,
        "message": problem.message,
    }


def shape(format: Format) -> Json:
    return {
        "aspect": round(format.width / format.height, 4),
        "shape": format.shape,
        "sideways": format.sideways,
    }


def _back_shown(picture: Picture) -> Json:
    back = picture.job.subject
    assert isinstance(back, Back)
    return {"image": picture.name, "deck": back.deck, **shape(replace(back.format, sideways=False))}


def _side(face: Card) -> Json:
    return {
        "name": face.name,
        "type": face.type,
        "text": markup.plain(face.text),
        "flavor": markup.plain(face.flavor),
        "fields": {
            name: [*map(show, value)] if isinstance(value, tuple) else [show(value)]
            for name, value in face.fields.items()
        },
    }


def filter_choices(game: Game) -> Json:
    """The names that the filters offer, each with its label."""
    return {
        "name": game.name,
        "decks": [(name, deck.label) for name, deck in game.decks.items()],
        "types": [(name, kind.label) for name, kind in game.card_types.items()],
        "fields": [*field_labels(game).items()],
    }
