"""Check and draw one viewer's card, by an import's own checks. This runs in the workers."""

import io
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from tts_export.model.card import Card, faces, show
from tts_export.model.game import Game
from tts_export.model.quotes import Quoter
from tts_export.packs import validation
from tts_export.packs.card_list import Values, to_node, values_of
from tts_export.packs.merge import new_id
from tts_export.packs.picture_keys import PictureKeys
from tts_export.packs.screening import Screening
from tts_export.packs.submission import Submission
from tts_export.packs.values import ValueReader
from tts_export.render.painter import Painter
from tts_export.rules.cards import card_compiler
from tts_export.rules.compile import compile_rules
from tts_export.rules.phrases.outcome import CardSentence
from tts_export.rules.printed import PrintedExpressions
from tts_export.rules.scope import Scope
from tts_export.source.node import Node
from tts_export.support.problems import Place, Problems
from tts_export.web.inbox.answers import REVERSE, pictures_in
from tts_export.web.inbox.form import Form, Json, Question
from tts_export.web.inbox.language import as_shown

# No pack can have this name, so a card that is being checked finds no pack's pictures.
_NO_PACK = ".inbox"
_NO_NAME = "…"
# The reasons for a reminder that lie in the sentence itself, and not in those round it.
_NOT_KNOWN = ("no phrase", "it can be read", "its steps")
_PIXELS_PER_MM, _LONGEST_SIDE, _QUALITY = 8, 900, 82
# What a message says that only the game's designer could act on.
_FOR_THE_DESIGNER = (
    (
        re.compile(r', even at [\d.]+ pt; shorten it, or give layer ".*" more room$'),
        " on the card; shorten it",
    ),
    (re.compile(r"; [^;]* in game\.yaml$"), ""),
    (re.compile(r", but must match .*"), ", which is not in the form that this game asks for"),
)


class Draft(NamedTuple):
    values: Values
    pictures: Mapping[str, Path]  # Those of the card's that its author may use, by name.
    face: int | None = None  # The one to draw.
    id: str = ""  # If it is in the pack already.


class Checked(NamedTuple):
    values: Values | None  # As the pack is to keep them. None if there is an error.
    problems: list[Json]
    sentences: dict[str, list[Json]]  # By the key of their text.
    jpeg: bytes = b""
    shape: Json | None = None


class Checker:
    """`game` has none of the packs' cards. What is slow to make is made in each worker, once."""

    def __init__(self, game: Game, form: Form, pack: str, shown: Game | None = None) -> None:
        self._game, self._form, self._pack, self._shown = game, form, pack, shown or game

    @cached_property
    def _tools(self) -> tuple[ValueReader, Screening, Quoter]:
        game, pictures = self._game, PictureKeys(self._game)
        return (
            ValueReader(game, {}, pictures),
            Screening(game, pictures),
            Quoter(game, PrintedExpressions(game)),
        )

    @cached_property
    def _painter(self) -> Painter:
        return Painter(self._game.without_cards(), Problems())

    @cached_property
    def _shown_painter(self) -> Painter:
        return Painter(self._shown.without_cards(), Problems()) if self._shown.translation else self._painter

    @cached_property
    def _sentences_of(self) -> Callable[[Card], list[CardSentence]]:
        rules = compile_rules(self._game, Problems()) if "phrases" in self._game.sections else None
        if not (rules and rules.program and (names := rules.names)):
            return lambda _: []
        compiled = card_compiler(rules.program["phases"], Scope(names, Problems()))

        def sentences_of(face: Card) -> list[CardSentence]:
            names.sentences.clear()
            compiled(replace(face, reverse=None), 0)
            return names.sentences

        return sentences_of

    def check(self, draft: Draft) -> Checked:
        questions = self._form.questions[draft.values["type"]]
        submission, problems = self._read(draft, questions)
        sentences, jpeg, shape, found = {}, b"", None, Problems()
        if card := submission.card:
            if not submission.errors and validation.in_no_deck({card.id: card}, self._game):
                problems.append(_error("tags" if "tags" in questions else "type", validation.NO_DECK))
            for painter in {self._painter, self._shown_painter}:
                painter.use_extra_files(draft.pictures)
            id = f"{self._pack}/{draft.id or new_id(submission, set())}"  # An emblem is drawn from it.
            for number, face in enumerate(faces(self._tools[2].filled(card, found))):
                face = replace(face, id=id + "~reverse" * number)
                face = self._without_picking(face, questions, found)
                sentences[f"{REVERSE}.text" if number else "text"] = [
                    {
                        "text": each.text,
                        "runs": bool(each.phrase),
                        "isKnown": not each.reason.startswith(_NOT_KNOWN),
                    }
                    for each in self._sentences_of(face)
                ]
                if number == draft.face:
                    jpeg, shape = self._draw(face, found)
                else:
                    self._painter.check(face, found)
            # What is wrong with a template is not the fault of a card's author.
            own = Problems()
            own.extend(problem for problem in found if problem.place.file == card.place.file)
            submission.note(own)
        problems += _problems_of(submission, questions)
        is_sound = card and all(problem["severity"] != "error" for problem in problems)
        return Checked(
            values_of(card, self._game) if card and is_sound else None, problems, sentences, jpeg, shape
        )

    def _read(self, draft: Draft, questions: Mapping[str, Question]) -> tuple[Submission, list[Json]]:
        """As much of the card as is sound, since one that is half written is drawn too."""
        value_reader, screening, _ = self._tools
        problems, submission = [], Submission(Place(_NO_PACK), draft.values)
        for key, name in pictures_in(draft.values, self._form).items():
            if name not in draft.pictures:
                problems.append(
                    _error(key, "This picture is not here any more; choose it again.") | {"lost": name}
                )
                start, _, own = key.rpartition(".")
                del (draft.values[start] if start else draft.values)[own]
        has_reverse = REVERSE in draft.values
        value_reader.tidy(submission)
        screening.check_words(submission)
        for key in ("name", "author"):
            if not submission.text(key):
                problems.append(_error(key, f"{key} is missing") | {"missing": True})
        submission.values.pop("id", None)
        submission.values.setdefault("name", _NO_NAME)
        if has_reverse:  # Even if it is still blank.
            submission.values.setdefault(REVERSE, {"name": submission.values["name"]})
        tags = questions.get("tags")
        if (
            tags
            and not tags.open
            and any(tag not in tags.choices for tag in submission.values.get("tags", ()))
        ):
            problems.append(_error("tags", f"use only: {', '.join(tags.choices)}"))
        validation.read_cards([submission], self._game, _NO_PACK, screening, _keyed_node)
        return submission, problems

    def _without_picking(self, face: Card, questions: Mapping[str, Question], found: Problems) -> Card:
        """A template's "art/{name}.png" must not let free text reach a file or a link. A choice may."""
        for key, question in questions.items():
            value = (
                face.fields.get(key) if key in self._game.card_types[face.type].fields else getattr(face, key)
            )
            words = value if isinstance(value, tuple) else (value,)
            is_offered = all(
                not isinstance(word, str) or word in (*question.choices, question.default) for word in words
            )
            if question.kind in ("picture", "stat") or not value or is_offered:
                continue
            before = self._painter.picture_sources(face)
            after = self._painter.picture_sources(_with(face, key, f"{show(value)}x"))
            if any(
                after.get(at, name) != name and not name.startswith("icon:") for at, name in before.items()
            ):
                remedy = f"use one of: {', '.join(question.choices)}" if question.choices else "add your own"
                found.error(face.place_of(key), f"{key} picks one of the game's pictures; {remedy}")
                face = _with(face, key, "")
        return face

    def _draw(self, face: Card, found: Problems) -> tuple[bytes, Json]:
        if self._shown.translation:  # What counts is whether the game's own build can draw it.
            self._painter.check(face, found)
            face, found = as_shown(face, self._game, self._shown), Problems()
        painter = self._shown_painter
        format = painter.format(face)
        scale = min(_PIXELS_PER_MM, _LONGEST_SIDE / max(format.width, format.height))
        image = painter.face(face, (round(format.width * scale), round(format.height * scale)), found)
        if painter.face_is_turned(face):
            image = image.transpose(Image.Transpose.ROTATE_270)
        image.save(data := io.BytesIO(), "JPEG", quality=_QUALITY, subsampling=0, comment=b"")
        return data.getvalue(), {"aspect": image.width / image.height, "shape": format.shape}


def _with(face: Card, key: str, text: str) -> Card:
    if key in face.fields:
        return replace(
            face, fields={**face.fields, key: (text,) if isinstance(face.fields[key], tuple) else text}
        )
    return replace(face, **{key: (text,) if key == "tags" else text})  # type: ignore[arg-type]


def _keyed_node(values: Values, place: Place, start: str = "") -> Node:
    """Each value's place holds its key, so that a problem leads back to its field."""
    return Node(
        {
            key: _keyed_node(value, place._replace(tab=f"{key}."), f"{key}.")
            if key == REVERSE
            else to_node(value, place._replace(tab=start + key))
            for key, value in values.items()
        },
        place,
    )


def _error(key: str, message: str) -> Json:
    return {"key": key, "severity": "error", "message": message}


def _problems_of(submission: Submission, questions: Mapping[str, Question]) -> Iterator[Json]:
    """A message that has no field in its place names one as its first word, or is about the whole card."""
    keys: dict[str, list[str]] = {}
    for problem in submission.placed:
        keys.setdefault(problem.message, []).append(problem.place.tab)
    for severity, messages in (("error", submission.errors), ("warning", submission.warnings)):
        for message in dict.fromkeys(messages):
            first, worded = message.removeprefix("an item of ").partition(" ")[0], message
            for pattern, rest in _FOR_THE_DESIGNER:
                worded = pattern.sub(rest, worded)
            named = "author" if submission.is_blocked else first if first in (*questions, REVERSE) else ""
            for key in dict.fromkeys(keys.get(message, [""])):
                key = key + named if key[-1:] in ("", ".") else key
                problem_json = {"key": key.removesuffix("."), "severity": severity, "message": worded}
                yield problem_json | ({"missing": True} if message.startswith(f"{first} is missing") else {})
