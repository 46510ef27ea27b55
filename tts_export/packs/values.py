"""Read a submission's values as people type them. What is only close gets a suggestion, not a guess."""

import difflib
import re
from collections import Counter
from collections.abc import Container, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from tts_export.model.card import CardType, Field
from tts_export.model.columns import BUILT_IN, JOINABLE
from tts_export.model.game import Game
from tts_export.model.html_text import from_html
from tts_export.packs import limits
from tts_export.packs.card_list import map_texts
from tts_export.packs.contacts import REMOVED, without_contacts
from tts_export.packs.mapping import words
from tts_export.packs.picture_keys import PictureKeys
from tts_export.packs.screening import required_of_submissions
from tts_export.packs.submission import Submission, author_key, digest
from tts_export.source.formatted import Formatted, date_warning
from tts_export.source.grid import fold, trim
from tts_export.source.scalars import number, whole_number
from tts_export.source.schema import as_typed
from tts_export.source.text_file import tidy
from tts_export.source.yaml_file import parse_yaml
from tts_export.support.problems import Place, Problems

NOTHING = re.compile(r"n/?a|n\.a\.|none|[-–—/]+", re.IGNORECASE)
_WITH_UNIT = re.compile(r"([+-]?\d+(?:[.,]\d+)?|[?Xx∞]) ?([^\W\d]{2,}.*)")
_PLAIN_SEPARATOR = re.compile(r"[,;\n]")
_SEPARATOR = re.compile(r"[,;\n]| [/&+] | and ")
_BIDI_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def choices_of(field: Field, game: Game) -> list[str]:
    """What a list's items usually are: its choices, the cards of a type of its name, or what cards have."""
    if listed := field.schema.get("items", field.schema).get("enum"):
        return [str(choice) for choice in listed]
    if field.kind != "array":
        return []
    own = [card for card in game.cards.values() if not card.pack]
    named = [card.name for card in own if field.name in (f"{card.type}s", f"{card.type}es")]
    values = (card.fields.get(field.name) for card in own)
    return list(dict.fromkeys(named or (str(item) for v in values if isinstance(v, tuple) for item in v)))


def open_types(game: Game) -> dict[str, CardType]:
    """The types that may be sent, each with all that a submission must give as its `required`."""
    wanted = {fold(name) for name in game.submissions.get("types", game.card_types)}
    return {
        name: replace(kind, required=(*kind.required, *required_of_submissions(kind, game)))
        for name, kind in game.card_types.items()
        if wanted & {fold(name), fold(kind.label)}
    }


class ValueReader:
    """`defaults` stand in for the values that a submission lacks."""

    def __init__(self, game: Game, defaults: Mapping[str, str], pictures: PictureKeys) -> None:
        self._pictures = pictures
        self._game, self._defaults, self._types = game, defaults, open_types(game)
        self._by_folded = {fold(kind.label): kind for kind in game.card_types.values()}
        self._by_folded |= {fold(name): kind for name, kind in game.card_types.items()}
        self.unknown_types: Counter[str] = Counter()
        self._choices: dict[tuple[str, str], dict[str, str]] = {}

    def tidy(self, submission: Submission) -> None:
        values = submission.values
        submission.warnings += filter(None, map(date_warning, values, values.values()))
        values |= {
            key: self._unformatted(key, cell) for key, cell in values.items() if isinstance(cell, Formatted)
        }
        for key in ("effects", "reverse"):
            if isinstance(values.get(key), str):
                values[key] = _structure(key, values[key], submission)
        sender, pictures = submission.text("author"), self._pictures.of(submission.text("type"))
        for key, value in list(values.items()):
            values[key] = value = _clean(_without_html(key, value, pictures))
            # A picture's name is private until it is known not to be found.
            scrub = partial(without_contacts, has_amounts=key != "author")
            if key not in pictures and (safe := map_texts(value, scrub)) != value:
                values[key] = (
                    safe.replace(REMOVED, "").strip(" <>()[],")
                    if key == "author" and isinstance(safe, str)
                    else safe
                )
                submission.warnings.append(f"{key} had contact details, which were removed")
            is_blank = not values[key] and (key, value) != ("effects", [])  # That one means "no reminder".
            if is_blank or (key != "name" and isinstance(value, str) and self._is_nothing(key, value)):
                del values[key]
        for key in ("name", "author"):
            if text := submission.text(key):
                values[key] = " ".join(text.split())
                if len(text) > limits.NAME_CHARACTERS:
                    submission.errors.append(
                        f"{key} is longer than {limits.NAME_CHARACTERS} characters; shorten it"
                    )
        is_unsigned = "author" not in values and without_contacts(sender) != sender
        if is_unsigned and submission.text("name") and "id" not in values:
            # Enough to tell two senders of one name apart, and too little to tell who they are.
            values["id"] = f"{values['name'].casefold()}-{digest(author_key(sender))[:4]}"
        values |= {
            key: value for key, value in self._defaults.items() if key not in values and key in BUILT_IN
        }
        if kind := self._type(submission):
            self._fields(submission, kind)

    def _unformatted(self, key: str, cell: Formatted) -> str:
        """A pack keeps one text for a value: what the sheet shows, unless that would lose a number."""
        shown = str(cell)
        kinds = {kind.fields[key].kind for kind in self._types.values() if key in kind.fields}
        if key in ("id", "copies") or "boolean" in kinds:
            return cell.plain
        read = whole_number if kinds & {"integer", "stat"} else number if "number" in kinds else str
        return cell.plain if read(shown) is None and not cell.is_date else shown

    def _is_nothing(self, key: str, text: str) -> bool:
        """ "N/A" is no answer, unless it is one of the choices."""
        if not NOTHING.fullmatch(text) or (key == "author" and text.isalpha()):
            return False
        fields = (kind.fields[key] for kind in self._types.values() if key in kind.fields)
        return not any(
            fold(text) == fold(choice) for field in fields for choice in choices_of(field, self._game)
        )

    def _type(self, submission: Submission) -> CardType | None:
        typed = submission.values.get("type")
        kind = self._by_folded.get(fold(str(typed))) if typed else None
        if not typed and len(self._types) == 1:
            kind = next(iter(self._types.values()))
        if kind and kind.name in self._types:
            submission.values["type"] = kind.name
            return kind
        labels = {fold(each.label): each.label for each in self._types.values()}
        remedy = f"use one of: {', '.join(labels.values())}"
        if not typed:
            submission.errors.append(f"type is missing; {remedy}")
        elif not isinstance(typed, str):
            submission.errors.append(f"type must be a word, not a set of keys; {remedy}")
        elif kind:
            submission.errors.append(f"{kind.label} cards can't be sent in; {remedy}")
        else:
            near = _nearest(typed, labels)
            hint = f'did you mean "{near}"?' if near else remedy
            submission.errors.append(f'unknown type "{typed[:60]}"; {hint}')
            self.unknown_types[typed[:60]] += 1
        return None

    def _fields(self, submission: Submission, kind: CardType) -> None:
        values = submission.values
        values |= {
            key: value for key, value in self._defaults.items() if key in kind.fields and key not in values
        }
        for key, value in list(values.items()):
            field = kind.fields.get(key)
            if field is None and key not in BUILT_IN:
                # One form asks about every type, and some of its questions must be answered.
                del values[key]
                if value not in ("0", "FALSE", "No", "no"):
                    submission.warnings.append(f"{kind.label} cards have no {key}, so it is left out")
            elif field and field.kind == "array":
                values[key] = self._items(submission, kind, field, value)
            elif isinstance(value, str) and (
                key == "copies" or (field and field.kind in ("integer", "number", "stat"))
            ):
                asked = f"{key} {field.label if field else ''} {submission.headers.get(key, '')}"
                values[key] = _number(value, asked)

    def _items(self, submission: Submission, kind: CardType, field: Field, value: Any) -> Any:
        if (kind.name, field.name) not in self._choices:
            self._choices[kind.name, field.name] = {
                fold(each): each for each in choices_of(field, self._game)
            }
        known = self._choices[kind.name, field.name]
        if isinstance(value, str):
            separator = _SEPARATOR if known else _PLAIN_SEPARATOR
            parts = [value] if fold(value) in known else separator.split(value)
            value = [part.strip() for part in parts if part.strip()]
        if not isinstance(value, list) or not known or not all(isinstance(item, str) for item in value):
            return value
        for item in value:
            is_open = "enum" not in field.schema.get("items", {})  # Otherwise the schema rejects it.
            if is_open and fold(item) not in known and (near := _nearest(item, known)):
                message = f'{field.name} has "{item}", which the game does not know; did you mean "{near}"?'
                submission.warnings.append(message)
        return [known.get(fold(item), item) for item in value]


def _nearest(typed: str, by_folded: Mapping[str, str]) -> str:
    close = difflib.get_close_matches(fold(typed[:60]), by_folded, n=1)
    within = [folded for folded in by_folded if folded in words(typed).split()]
    return next((by_folded[folded] for folded in (*within, *close)), "")


def _number(text: str, asked: str) -> str:
    """Without a unit that the question itself names, as in "3 coins"."""
    found = _WITH_UNIT.fullmatch(text)
    if found and f" {words(found[2]).removesuffix('s')}" in f" {words(asked)}":
        return found[1]
    return "?" if re.fullmatch(r"[?？]+", text) else text


def _structure(key: str, text: str, submission: Submission) -> Any:
    found = Problems()
    node = parse_yaml(text, Place(key, 1), found)
    submission.errors += [f"{key}: {problem.message}" for problem in found if problem.severity == "error"]
    if node and not limits.is_small(node):
        submission.errors.append(f"{key} is too large; keep it within {limits.CARD_CHARACTERS:,} characters")
        return text
    return as_typed(node) if node and not found.has_errors else text


def _without_html(key: str, value: Any, pictures: Container[str]) -> Any:
    """Names and authors print as typed."""
    if key == "reverse" and isinstance(value, dict):
        return {inner: _without_html(inner, item, pictures) for inner, item in value.items()}
    has_markup = key in JOINABLE or (key not in BUILT_IN and key not in pictures)
    return map_texts(value, from_html) if has_markup else value


def _clean(value: Any) -> Any:
    return map_texts(
        value, lambda text: trim(_BIDI_CONTROLS.sub("", tidy(text.encode("utf-8", "replace").decode())))
    )
