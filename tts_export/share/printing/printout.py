"""One version of a game, read for print."""

from pathlib import Path
from typing import NamedTuple

from tts_export.build.compiled import read_rulebook
from tts_export.build.fingerprint import Inputs
from tts_export.build.jobs import CardRenderer
from tts_export.model.game import Game
from tts_export.rules.compile import compile_rules
from tts_export.rules.load import load_game
from tts_export.share.printing.cutter import Cutter
from tts_export.share.printing.items import Item, Selection, Side, list_items
from tts_export.share.printing.renderer import side_key
from tts_export.support.problems import InputError, Problems


class PrintedItem(NamedTuple):
    """An item, with the key of each of its sides."""

    item: Item
    keys: tuple[str, ...]


class Printout(NamedTuple):
    game: Game
    renderer: CardRenderer
    entries: list[PrintedItem]

    def sides(self) -> dict[str, Side]:
        """Each distinct side, by its key."""
        return {key: side for item, keys in self.entries for key, side in zip(keys, item.sides, strict=True)}


def read_game(path: Path, problems: Problems) -> Game:
    game = load_game(path, problems)
    if game is None:
        raise InputError(problems)
    return game


def make_printout(
    game: Game, wanted: Selection, cutter: Cutter, problems: Problems, draft: bool, language: str = ""
) -> Printout:
    """As good a printout as the errors allow. The table's layout is not needed, and so is not checked."""
    rules = compile_rules(game, problems)
    if language:
        from tts_export.translation.api import translated

        game = translated(game, rules, read_rulebook(game, problems), language, problems).game
    renderer, inputs = CardRenderer(game, problems, draft), Inputs()
    items = cutter.cut(list_items(game, rules, renderer, wanted, problems), game.root, problems, draft)
    entries = [
        PrintedItem(item, tuple(side_key(side, renderer, inputs) for side in item.sides)) for item in items
    ]
    return Printout(game, renderer, entries)
