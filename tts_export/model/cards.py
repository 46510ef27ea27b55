"""Check each card against its type."""

import difflib
from collections.abc import Iterable, Mapping
from typing import Any

from tts_export.model import markup
from tts_export.model.card import Card, CardType, SheetCell, Value, faces
from tts_export.model.columns import BUILT_IN, FRONT_ONLY, STRUCTURED, SYNONYMS, translatable_keys
from tts_export.model.copies import MOST_COPIES
from tts_export.model.game import ExistingSheet
from tts_export.model.html_text import first_html, from_html
from tts_export.model.languages import in_language, split_language
from tts_export.model.names import slug
from tts_export.model.reading_memory import ReadingMemory
from tts_export.model.records import as_text
from tts_export.source.formatted import Formatted, date_warning, plain
from tts_export.source.grid import FORMULA_ERROR, NOT_CALCULATED, fold
from tts_export.source.node import Node, entries
from tts_export.source.scalars import prints_as_typed
from tts_export.source.schema import convert, unknown_key
from tts_export.source.yaml_file import parse_yaml
from tts_export.support.problems import Place, Problems, count, unknown

MOST_CHARACTERS = 100_000  # In one value.
_PLAIN_TEXT = ("name", "type", "text", "flavor", "art", "image", "back", "author")


class CardReader:
    """`sheets` has None for a sheet that is declared but unsound, so that cards are not blamed for it.

    Nor are they blamed for unknown fields unless `all_fields` could be read.
    """

    def __init__(
        self,
        types: Mapping[str, CardType],
        sheets: Mapping[str, ExistingSheet | None],
        all_fields: bool,
        problems: Problems,
        convert_html: bool = False,
        memory: ReadingMemory | None = None,
    ) -> None:
        self._memory = memory
        self._convert_html = convert_html
        self._types = types
        self._sheets = sheets
        self._all_fields = all_fields
        self._problems = problems
        self._by_folded = {fold(kind.label): kind for kind in types.values()}
        self._by_folded |= {fold(name): kind for name, kind in types.items()}

    def read_all(self, nodes: Iterable[Node]) -> dict[str, Card]:
        """The cards by id. One that has no name, no type or another's id is reported and left out."""
        cards: dict[str, Card] = {}
        for number, node in enumerate(nodes):
            if number == MOST_COPIES:
                message = f"a game may have at most {MOST_COPIES:,} cards; remove those from here on"
                self._problems.error(node.place, message)
                break
            card = self._recall_or_read(node, self._memory) if self._memory else self._read(node, None)
            if card is None:
                continue
            # Ids become file names, which differ by more than case on Windows and macOS.
            first = cards.setdefault(card.id.lower(), card)
            if first is not card:
                remedy = "change one of them" if "id" in card.places else "give one of them an id of its own"
                message = f'the id "{card.id}" is already used by {first.name} ({first.place}); {remedy}'
                self._problems.error(card.place_of("id"), message, card.name)
        return {card.id: card for card in cards.values()}

    def _recall_or_read(self, node: Node, memory: ReadingMemory) -> Card | None:
        if card := memory.card(node):
            return card
        everything, self._problems = self._problems, Problems()
        card = self._read(node, None)
        if card and not list(self._problems):
            memory.keep(node, card)
        everything.extend(self._problems)
        self._problems = everything
        return card

    def _read(self, node: Node, front: Mapping[str, Any] | None) -> Card | None:
        """A card or, given the values of its `front`, its second face."""
        if not isinstance(node.value, dict):
            what = "reverse" if front else "a card"
            self._problems.error(node.place, f'{what} must be a set of keys, such as "name: Lantern"')
            return None
        if self._convert_html:
            node = Node({key: _without_html(key, item) for key, item in node.value.items()}, node.place)
        given = {key: item for key, item in entries(node).items() if not _is_blank(item)}
        typed_name = given["name"].value if "name" in given else front and front["name"]
        name = " ".join(typed_name.split()) if isinstance(typed_name, str) else ""
        name = "" if FORMULA_ERROR.fullmatch(name) or len(name) > MOST_CHARACTERS else name
        kind = self._type_of(node, given, name, front)
        values, fields, strays = self._values(entries(node), kind, name, front)
        if not front:
            self._check_required(node, kind, name, strays)
        if kind is None:
            return None
        values |= {"name": name, "type": kind.name}
        values["id"] = (
            f"{front['id']}~reverse" if front else values.get("id") or slug(_unformatted(given, name))
        )
        if front:
            values = {key: front[key] for key in ("author", "tags", "copies") if key in front} | values
        if "reverse" in values:
            values["reverse"] = self._read(values["reverse"], values)
        self._check_faces(values, given, name)
        places = {key: item.place for key, item in given.items()}
        if "translations" in values:
            places |= {in_language(*split_language(key)): at for key, at in places.items() if ")" in key}
        values["shown"] = self._shown(given, fields, name)
        return Card(place=node.place, fields=fields, places=places, **values) if name else None

    def _shown(self, given: dict[str, Node], fields: dict[str, Value], name: str) -> dict[str, str]:
        shown = {}
        for key, (typed, place) in given.items():
            if warning := date_warning(key, typed):
                self._problems.warning(place, warning, name)
            is_number = type(fields.get(key)) in (int, float) and isinstance(typed, str)
            if (is_number and prints_as_typed(str(typed))) or (
                isinstance(typed, Formatted) and (is_number or key == "id")
            ):
                shown[key] = str(typed).strip()
        return shown

    def _type_of(
        self, node: Node, given: dict[str, Node], name: str, front: Mapping[str, Any] | None
    ) -> CardType | None:
        if "type" not in given:
            if front or len(self._types) == 1:
                return self._types[front["type"] if front else next(iter(self._types))]
            if self._types:
                self._problems.error(
                    node.place, f"type is missing; use one of: {', '.join(self._types)}", name
                )
            return None
        typed, place = given["type"]
        if not isinstance(typed, str):
            return None
        kind = self._types.get(typed) or self._by_folded.get(fold(typed)) or self._types.get(plain(typed))
        if kind is None and self._types:
            remedy = "add it to card_types in game.yaml"
            self._problems.error(place, unknown("type", typed, self._types, remedy), name)
        return kind

    def _values(
        self, typed: dict[str, Node], kind: CardType | None, name: str, front: Mapping[str, Any] | None
    ) -> tuple[dict[str, Any], dict[str, Value], list[str]]:
        """The built-in values, those of the type's fields, and the keys that are neither."""
        declared = kind.fields if kind else {}
        values: dict[str, Any] = {}
        own, strays = {}, []
        for key, item in typed.items():
            if key not in declared and key not in BUILT_IN:
                if self._add_translation(key, item, values, name):
                    continue
                strays.append(key)
                if kind and self._all_fields and (item.value is not None or not self._owners(key)):
                    self._problems.error(item.place, self._unknown_field(key, item, kind), name)
            elif _is_blank(item):
                continue
            elif isinstance(item.value, str) and len(item.value) > MOST_CHARACTERS:
                limit = f"but may have at most {MOST_CHARACTERS:,}; shorten it"
                self._problems.error(item.place, f"{key} has {len(item.value):,} characters, {limit}", name)
            elif isinstance(item.value, str) and FORMULA_ERROR.fullmatch(item.value):
                self._problems.error(item.place, _failed_formula(key, item.value), name)
            elif key in declared:
                own[key] = convert(item, declared[key].schema, self._problems, name, name=key)
            elif front and key in FRONT_ONLY:
                self._problems.error(
                    item.place, f"{key} belongs to the whole card; move it out of reverse", name
                )
            elif (value := self._built_in(key, item, name)) is not None:
                values[key] = value
        given = ((key, own.get(key, field.schema.get("default"))) for key, field in declared.items())
        return values, {key: _frozen(value) for key, value in given if value is not None}, strays

    def _add_translation(self, typed: str, item: Node, values: dict[str, Any], name: str) -> bool:
        """Whether this is a key such as "name (de)"."""
        key, language = split_language(typed)
        fields = (field for kind in self._types.values() for field in kind.fields.values())
        if not language or key not in translatable_keys(fields):
            return False
        text = "" if _is_blank(item) else as_text(item)
        if isinstance(item.value, dict) or len(text) > MOST_CHARACTERS:
            self._problems.error(
                item.place, f"{typed} must be one text; put it in quotes, or shorten it", name
            )
        elif FORMULA_ERROR.fullmatch(text):
            self._problems.warning(item.place, _failed_formula(typed, text), name)
        elif text:
            values.setdefault("translations", {})[in_language(key, language)] = self._text(
                key, text, item.place, name
            )
        return True

    def _built_in(self, key: str, item: Node, name: str) -> Any:
        if key == "id" and isinstance(item.value, str):
            item = Node(plain(item.value), item.place)  # A change of format must not make it another card.
        if key in _PLAIN_TEXT and isinstance(item.value, str):
            return self._text(key, item.value, item.place, name)
        if key in STRUCTURED and isinstance(item.value, str):
            parsed = parse_yaml(item.value, item.place, self._problems)
            if parsed is None or parsed.value is None:
                return None
            item = parsed
        if key in ("effects", "reverse"):
            return item
        value = convert(item, BUILT_IN[key], self._problems, name, name=key)
        if key == "face":
            return self._face(value or {}, item.place, name)
        return tuple(dict.fromkeys(value)) if isinstance(value, list) else value

    def _text(self, key: str, text: str, place: Place, name: str) -> str:
        if key in ("text", "flavor"):
            text = text.replace("\\n", "\n")
            if markup.has_unclosed_bold(text):
                message = f"{key} has a ** with no partner, so it prints as typed; write bold as **this**"
                self._problems.warning(place, message, name)
        return text.strip()

    def _face(self, face: dict[str, Any], place: Place, name: str) -> SheetCell | None:
        if "sheet" in face and face["sheet"] not in self._sheets:
            message = unknown("sheet", face["sheet"], self._sheets, "add it to sheets in game.yaml")
            self._problems.error(place, message, name)
        elif "sheet" in face and "cell" in face and (sheet := self._sheets[face["sheet"]]):
            if face["cell"] < sheet.columns * sheet.rows:
                return SheetCell(**face)
            cells = f"0 to {sheet.columns * sheet.rows - 1}"
            self._problems.error(
                place, f'cell is {face["cell"]}, but "{face["sheet"]}" has cells {cells}', name
            )
        return None

    def _owners(self, key: str) -> list[str]:
        return [name for name, kind in self._types.items() if key in kind.fields]

    def _unknown_field(self, key: str, item: Node, kind: CardType) -> str:
        if owners := self._owners(key):
            return (
                f"{key} is a field of {', '.join(owners)}, but this card's type is {kind.name}; "
                "leave it blank, or add it to that type's fields"
            )
        if meant := SYNONYMS.get(fold(key)):
            return f'unknown field "{key}"; did you mean "{meant}"?'
        remedy = f"add it to the fields of {kind.name} in game.yaml"
        return unknown_key("field", key, item, [*kind.fields, *BUILT_IN], remedy)

    def _check_required(self, node: Node, kind: CardType | None, name: str, strays: list[str]) -> None:
        typed = entries(node)
        if _is_blank(typed.get("name")) and not _meant("name", strays):
            self._problems.error(node.place, "this card has no name; give it one")
        if kind is None:
            return
        for key in kind.required:
            if _is_blank(typed.get(key)) and not _meant(key, strays):
                self._problems.error(
                    node.place, f"{key} is missing; every {kind.name} card must have it", name
                )

    def _check_faces(self, values: dict[str, Any], given: dict[str, Node], name: str) -> None:
        if values.get("image") and values.get("face"):
            message = "image and face each give the card's whole face; remove one"
            self._problems.error(given["image"].place, message, name)


def _without_html(key: str, node: Node) -> Node:
    key = split_language(key)[0]
    if key in BUILT_IN and key not in ("name", "text", "flavor"):
        return node
    if isinstance(node.value, list):
        return Node([_without_html(key, item) for item in node.value], node.place)
    return Node(from_html(node.value, key != "name"), node.place) if isinstance(node.value, str) else node


def warn_of_html(cards: Iterable[Card], problems: Problems) -> None:
    """Once for the whole game."""
    having = [
        (face.place_of(key), face.name, tag)
        for card in cards
        for face in faces(card)
        for key, value in (("text", face.text), ("flavor", face.flavor), *face.fields.items())
        if isinstance(value, str) and (tag := first_html(value))
    ]
    if having:
        place, name, tag = having[0]
        others = f", here and in {count(len(having) - 1, 'more text')}" if having[1:] else ""
        remedy = 'to read it as bold, italics and line breaks, put "convert_html: true" in game.yaml'
        problems.warning(place, f"HTML such as {tag} prints as typed{others}; {remedy}", name)


def _unformatted(given: dict[str, Node], name: str) -> str:
    typed = given["name"].value if "name" in given else None
    return typed.plain if isinstance(typed, Formatted) else name


def _failed_formula(key: str, shown: str) -> str:
    if shown == NOT_CALCULATED:
        return f"{key} is a formula with no saved result; open the file in a spreadsheet program and save it"
    return f"{key} is the spreadsheet error {shown}; mend its formula"


def _is_blank(node: Node | None) -> bool:
    return node is None or node.value is None or (isinstance(node.value, str) and not node.value.strip())


def _meant(key: str, strays: list[str]) -> bool:
    """Whether an unknown key, which is already reported, is a misspelling of this one."""
    return any(difflib.get_close_matches(stray.casefold(), [key.casefold()]) for stray in strays)


def _frozen(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(value)
    return value.strip() if isinstance(value, str) else value
