"""Load a game's folder."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from tts_export.model import declarations
from tts_export.model.card import Card
from tts_export.model.card_expressions import CardExpressions
from tts_export.model.card_files import read_card_files
from tts_export.model.cards import CardReader, warn_of_html
from tts_export.model.columns import Columns
from tts_export.model.combinations import Combiner
from tts_export.model.copies import check_copies, set_numbers
from tts_export.model.decks import read_decks
from tts_export.model.game import Game
from tts_export.model.hosting import read_hosting
from tts_export.model.languages import CODE_HINT, language_code, translation_files
from tts_export.model.mapping import CardMapping, checked
from tts_export.model.names import game_slug
from tts_export.model.packs import Pending, pack_names, read_packs
from tts_export.model.quotes import Quoter
from tts_export.model.read_table import with_table
from tts_export.model.reading_memory import ReadingMemory
from tts_export.source.formats import is_readable
from tts_export.source.node import Node, entries
from tts_export.source.schema import convert
from tts_export.source.yaml_file import read_yaml
from tts_export.support.files import reason
from tts_export.support.problems import Place, Problems
from tts_export.words import Words

FORMAT = 1
GAME_FILE = "game.yaml"
SECTIONS = (
    "enforcement",
    "constants",
    "counters",
    "variables",
    "formulas",
    "steps",
    "phrases",
    "placeholders",
    "events",
    "teams",
    "responses",
    "by_hand",
    "modifiers",
    "zones",
    "shops",
    "components",
    "setup",
    "turn",
    "round_end",
    "round_name",
    "end",
    "triggers",
    "options",
    "table",
)
_DECLARATIONS = ("card_types", "decks", "keywords", "icons", "fonts", "sheets")

CardEdit = Callable[[Card], Card]


def read_game(
    path: Path,
    problems: Problems,
    pending: Pending,
    expressions_of: Callable[[Game], CardExpressions],
    memory: ReadingMemory | None = None,
    edit: CardEdit | None = None,
) -> Game | None:
    """The work of `load_game`, in rules/load.py."""
    file = _game_file(path, problems)
    node = file and read_yaml(file, file.name, problems)
    if not file or not node or not _is_usable(node, problems):
        return None
    if memory:
        memory.start(node)
    values = _top_level(node, problems)
    types = declarations.read_card_types(node, problems)
    sheets = declarations.read_sheets(node, problems)
    fields = [field for kind in types.values() for field in kind.fields.values()]
    all_fields = declarations.has_all_fields(node)
    mapping = checked(CardMapping.of(values), node, Columns(fields).keys, problems)
    columns = Columns(fields, mapping, all_fields, has_languages=True)

    root = file.parent.resolve()
    in_cards = Problems()
    read = CardReader(types, sheets, all_fields, in_cards, mapping.convert_html, memory).read_all
    combiner = Combiner(types, in_cards)
    cards = read(combiner.expand(read_card_files(root, columns, types, in_cards, memory)))
    found = list(read_packs(root, pack_names(root), read, pending, in_cards))
    for _, of_pack in found:
        cards |= of_pack
    if edit:
        cards = {id: edit(card) for id, card in cards.items()}
    problems.extend(combiner.without_repeats(in_cards))
    if not mapping.convert_html:
        warn_of_html(cards.values(), problems)
    complete = bool(types) and all_fields and not in_cards.has_errors

    name = " ".join(values.get("name", root.name).split())
    least, most = _players(values.get("players", {}), entries(node).get("players", node).place, problems)
    game = Game(
        root=root,
        name=name,
        slug=game_slug(name),
        card_types=types,
        cards=cards,
        decks={},
        description=values.get("description", "").strip(),
        min_players=least,
        max_players=most,
        keywords=declarations.read_keywords(node, problems),
        icons=declarations.read_icons(node, problems),
        fonts=declarations.read_fonts(node, problems),
        sheets={name: sheet for name, sheet in sheets.items() if sheet},
        sections=declarations.only(node, *SECTIONS),
        packs={pack.name: pack for pack, _ in found},
        mapping=mapping,
        submissions=values.get("submissions", {}),
        light_sheets=values.get("pictures", {}).get("quality") == "light",
        varied_emblems=values.get("pictures", {}).get("emblems") == "varied",
        prints_reminders=values.get("pictures", {}).get("reminders", True),
        bleeds=declarations.read_bleeds(node),
        hosting=read_hosting(node, values.get("hosting", {}), problems),
        words=_words(values.get("language", "en"), entries(node).get("language", node).place, root, problems),
    )
    expressions = expressions_of(game)
    quoter, in_text = Quoter(game, expressions), Problems()
    cards = {id: quoter.filled(card, in_text) for id, card in cards.items()}
    problems.extend(combiner.without_repeats(in_text))
    cards, decks = read_decks(node, cards, types, expressions, complete, problems)
    game = replace(
        game, cards=cards, decks=decks, numbers=set_numbers(cards.values()), used_formulas=expressions.used()
    )
    check_copies(game, problems)
    return with_table(game)


def _game_file(path: Path, problems: Problems) -> Path | None:
    try:
        if path.is_file() and path.suffix.lower() in (".yaml", ".yml"):
            return path
        if (path / GAME_FILE).exists():
            return path / GAME_FILE
        if path.is_dir():
            # Notepad adds .txt, and Explorer then hides it.
            near = [name for name in ("game.yml", "game.yaml.txt", "Game.yaml") if (path / name).exists()]
            remedy = f"rename {near[0]} to {GAME_FILE}" if near else 'start a game with "tts-export new"'
            message = f"this folder has no {GAME_FILE}; {remedy}"
        elif path.exists():
            message = f'this is not a game; give the folder that has {GAME_FILE}, or use "tts-export new"'
        else:
            message = "there is no such folder or file; check the spelling"
    except OSError as error:
        message = f"cannot be read ({reason(error)})"
    problems.error(Place(path.as_posix()), message)
    return None


def _is_usable(node: Node, problems: Problems) -> bool:
    if not entries(node):
        message = (
            f'a game must be a set of keys, starting with "format: {FORMAT}", name, card_types and decks'
        )
        problems.error(node.place, message)
        return False
    return is_readable(node, "game", FORMAT, problems)


def _top_level(node: Node, problems: Problems) -> dict[str, Any]:
    schema = declarations.SCHEMA
    shallow = {**schema, "properties": schema["properties"] | dict.fromkeys(_DECLARATIONS, True)}
    values: dict[str, Any] = convert(node, shallow, problems)
    for key, example in (("card_types", "card: {}"), ("decks", "main: {cards: all}")):
        if values.get(key) == {}:
            problems.error(entries(node)[key].place, f'{key} is empty; add one, such as "{example}"')
    return values


def _words(typed: str, place: Place, root: Path, problems: Problems) -> Words:
    """Ours, in the game's own language."""
    if not (language := language_code(typed)):
        problems.error(place, f'language is "{typed}", but must be {CODE_HINT}')
    if language not in translation_files(root):
        return Words(language or "en")
    from tts_export.model.translation_file import own_words, read_translation  # Few games need the reader.

    file = read_translation(root, language, problems)
    return own_words(language, file) if file else Words(language)


def _players(value: int | str | dict[str, int], place: Place, problems: Problems) -> tuple[int, int]:
    if isinstance(value, dict):
        least = value.get("min", 1)
        most = value.get("max", max(least, 4))
    else:
        numbers = re.findall(r"\d+", str(value))
        least, most = int(numbers[0]), int(numbers[-1])
    if 1 <= least <= most <= 10:
        return least, most
    problems.error(place, f"players is {least} to {most}, but must run upwards, within 1 to 10")
    return 1, 10
