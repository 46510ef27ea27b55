"""Work out a new game's card types and decks, and write its game.yaml."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from tts_export.model.html_text import from_html
from tts_export.model.languages import split_language
from tts_export.model.load import FORMAT, GAME_FILE
from tts_export.model.mapping import IGNORE
from tts_export.model.names import identifier, label
from tts_export.model.records import as_text
from tts_export.new.draft import Draft, DraftCard, DraftField
from tts_export.new.infer import MOST_TYPES
from tts_export.new.tabs import Tab
from tts_export.source.grid import fold
from tts_export.source.scalars import whole_number
from tts_export.support.problems import first_few

_MOST_DECKS = 12
_LONG_TEXT = "long_text"
_LONG_TEXT_TEMPLATE = """\
# The standard card, but its art gives way to a very long text.
extends: standard
layers:
  art: {min_height: 5}
  text: {max_height: 66, min_size: 5}
"""
_MOST_IN_STANDARD, _LINE = 600, 30  # In characters, with what a line break or a badge takes.
_NOT_TEXT_TO_EDITORS = ("true", "false", "null", "yes", "no", "on", "off", "y", "n")
_COMMENTS = {
    "columns": "How to read the columns, where their headers don't say.",
    "join_columns": "Keys that are made from columns.",
    "rename_values": 'Values to read as others. "" is a blank.',
    "skip_rows": "The rows that are no cards.",
    "skip_tabs": "The tabs that are not read.",
    "mapped_files": "The YAML and JSON in cards/ that is read as a spreadsheet is.",
    "convert_html": "Read <b>, <i>, <br> and the like as markup.",
}


@dataclass(slots=True, eq=False)
class _Group:
    """The cards that have one value, such as one type."""

    key: str
    value: str
    cards: list[DraftCard] = field(default_factory=list)

    def label_line(self) -> list[str]:
        """A label, unless the key gives the same one and still matches the value."""
        title = label(self.value) if self.value.islower() else " ".join(self.value.split())
        is_needed = title != label(self.key) or fold(self.key) != fold(self.value)
        return [f"    label: {yaml_text(title)}"] if is_needed else []


def yaml_text(text: str) -> str:
    """Text as YAML, in quotes unless it is plain words."""
    is_plain = re.fullmatch(r"[^\W\d]\w*([ .-]\w+)*", text) and text.lower() not in _NOT_TEXT_TO_EDITORS
    return text if is_plain else json.dumps(text, ensure_ascii=False)


def game_files(name: str, draft: Draft, cards: list[DraftCard]) -> dict[str, str]:
    """game.yaml, and any template that it names."""
    fronts = _type_of_each(draft, cards)
    backs = [(card, str(face["type"].value)) for card in cards for face in card.faces[1:] if "type" in face]
    types = _grouped([*fronts, *backs])
    long = [kind for kind in types if _has_long_text(kind, draft)]
    lines = [f"format: {FORMAT}", f"name: {yaml_text(name)}", "players: {min: 1, max: 4}", "", "card_types:"]
    for kind in types:
        lines += [
            f"  {yaml_text(kind.key)}:",
            *kind.label_line(),
            f"    template: {_LONG_TEXT if kind in long else 'standard'}",
        ]
        used = {key for card in kind.cards for face in card.faces for key in face}
        if fields := [_field_line(key, each) for key, each in draft.fields.items() if key in used]:
            lines += ["    fields:", *fields]
    declared = {key for card in cards for face in card.faces for key in face}
    _drop_fields(draft, draft.fields.keys() - declared)
    lines += ["", "decks:", *(_decks_by_column(draft, cards) or _decks_by_type(_grouped(fronts)))]
    settings = {"columns": _stated_columns(draft), **draft.settings}
    for key in filter(settings.get, _COMMENTS):
        lines += ["", f"# {_COMMENTS[key]}", *_setting(key, settings[key])]
    templates = {f"templates/{_LONG_TEXT}.yaml": _LONG_TEXT_TEMPLATE} if long else {}
    return {GAME_FILE: "\n".join(lines) + "\n", **templates}


def _has_long_text(kind: _Group, draft: Draft) -> bool:
    keys = ["text", "flavor", *(key for key, each in draft.fields.items() if each.show == "card")]
    faces = (face for card in kind.cards for face in card.faces)
    texts = ("\n".join(as_text(face[key]) for key in keys if key in face) for face in faces)
    return any(len(text) + _LINE * text.count("\n") > _MOST_IN_STANDARD for text in texts)


def _drop_fields(draft: Draft, unused: set[str]) -> None:
    """A column that holds only placeholders, or only rows that are skipped, is no field of any type."""
    for key in unused:
        column = draft.fields.pop(key).column
        column.key, column.is_field, column.note = IGNORE, False, "no card has a value"
        draft.settings.get("rename_values", {}).pop(key, None)


def _grouped(cards: list[tuple[DraftCard, str]]) -> list[_Group]:
    groups: dict[str, _Group] = {}
    for card, value in cards:
        if fold(value) not in groups:
            groups[fold(value)] = _Group(identifier(value, [group.key for group in groups.values()]), value)
        groups[fold(value)].cards.append(card)
    return list(groups.values())


def _type_of_each(draft: Draft, cards: list[DraftCard]) -> list[tuple[DraftCard, str]]:
    """By the type column, or else by the tab, the file or the folder, if the cards are in several."""

    def title(tab: Tab) -> str:
        path = PurePosixPath(tab.file)
        if tab.place.tab and any(other.file == tab.file for other in draft.tabs if other is not tab):
            return tab.place.tab
        is_one_card = tab.is_document and not tab.records[1:] and (path.parent.name or singles[1:])
        return path.parent.name if is_one_card else path.stem

    singles = [tab for tab in draft.tabs if tab.is_document and not tab.records[1:]]
    titles = {tab: title(tab) for tab in draft.tabs}
    if not 1 < len(set(map(fold, titles.values()))) <= MOST_TYPES:
        given = {fold(card.text("type")): card.text("type") for card in cards if card.text("type")}
        titles = {tab: _type_named_like(tab, given) for tab in titles}
    typed = [(card, card.text("type") or titles[card.tab] or "card") for card in cards]
    untyped = [card for card in cards if not card.text("type") and not titles[card.tab]]
    if untyped and len(untyped) < len(cards):
        draft.rename("type", "", "card")
        message = f'no type is given for {_names(untyped)}, so it is "card"; to change that, give one'
        draft.problems.warning(untyped[0].record.place, message)
    return typed


def _type_named_like(tab: Tab, given: dict[str, str]) -> str:
    """The type that the game will give a blank one in this tab."""
    path = PurePosixPath(tab.file)
    names = (fold(title) for title in (tab.place.tab, path.stem, path.parent.name))
    return next((given[it] for name in names for it in (name, name.removesuffix("s")) if it in given), "")


def _names(cards: list[DraftCard]) -> str:
    return first_few([card.text("name") for card in cards], 4)


def _field_line(key: str, field: DraftField) -> str:
    title = "" if field.column.title == label(key) else f", title: {yaml_text(field.column.title)}"
    show = "" if field.show == "card" else f", show: {field.show}"
    return f"      {yaml_text(key)}: {{type: {field.kind}{title}{show}}}"


def _deck(group: _Group, match: str) -> list[str]:
    if all(whole_number(card.text("copies")) == 0 for card in group.cards):
        return []
    key = f"{group.key}_deck" if group.key == "hand" else group.key  # Every player has a `hand`.
    return [f"  {yaml_text(key)}:", *group.label_line(), f"    cards: {{{match}}}"]


def _decks_by_column(draft: Draft, cards: list[DraftCard]) -> list[str]:
    """Nothing, unless a column called deck names the decks of most cards. The rest get one of their own."""
    key = next((key for key in ("deck", "deck_name", "pile") if key in draft.fields), "")
    named = [(card, from_html(card.text(key))) for card in cards if card.text(key)]
    if not named or len(named) * 2 < len(cards) or draft.fields[key].kind in ("boolean", "array"):
        return []
    groups = _grouped(named)
    spellings = {group.key: dict[str, str]() for group in groups}
    keys = {fold(group.value): group.key for group in groups}
    for _, value in named:
        spellings[keys[fold(value)]].setdefault(value.casefold(), value)
    lines = [
        line
        for group in groups
        for line in _deck(group, f"{key}: {_flow(list(spellings[group.key].values()))}")
    ]
    if rest := [card for card in cards if not card.text(key)]:
        group = _Group(identifier("no deck", [group.key for group in groups]), "no deck", rest)
        others = [value for each in spellings.values() for value in each.values()]
        lines += _deck(group, f"not: {{{key}: {_flow(others)}}}")
        blank = f"{draft.fields[key].column.header} is blank for {_names(rest)}"
        message = f'{blank}, so there is a deck called "No Deck"'
        remedy = f"to do without it, fill that in, and remove {group.key} from game.yaml"
        draft.problems.warning(rest[0].record.place, f"{message}; {remedy}")
    return lines


def _decks_by_type(types: list[_Group]) -> list[str]:
    if not 1 < len(types) <= _MOST_DECKS:
        return ["  main:", "    cards: all"]
    return [line for group in types for line in _deck(group, f"type: {yaml_text(group.key)}")]


def _stated_columns(draft: Draft) -> dict[str, str]:
    """The headers that would not be read rightly by themselves. A stand-in counts only if it is stated."""
    # A translation's column follows its original's.
    filled = [column for column in draft.columns if column.cells and not split_language(column.key)[1]]
    stated = {it.header: it.key for it in filled if any(it.header in tab.stand_ins for tab in it.tabs)}
    stated |= {
        it.header: it.key for it in filled if it.key in ("text", "flavor") and draft.columns_for(it.key)[1:]
    }
    while True:
        # Stating one header can change the meaning of a similar one.
        reader = draft.reader(stated)
        wrong = {
            column.header: column.key
            for column in filled
            if column.header not in stated
            and (IGNORE if reader.ignores(column.header) else reader.key_of(column.header)) != column.key
        }
        if not wrong:
            return {column.header: stated[column.header] for column in filled if column.header in stated}
        stated |= wrong


def _setting(key: str, value: Any) -> Iterator[str]:
    if not isinstance(value, dict):
        yield f"{key}: {_flow(value)}"
        return
    yield f"{key}:"
    yield from (f"  {yaml_text(name)}: {_flow(inner)}" for name, inner in value.items())


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{yaml_text(name)}: {_flow(inner)}" for name, inner in value.items()) + "}"
    if isinstance(value, list):
        return _flow(value[0]) if len(value) == 1 else f"[{', '.join(map(_flow, value))}]"
    return "true" if value is True else yaml_text(value)
