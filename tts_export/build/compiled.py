"""A game as it is read, checked and laid out, before anything is made for Tabletop Simulator."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from tts_export.build.jobs import CardRenderer
from tts_export.layout import Layout, lay_out
from tts_export.layout.blocks import card_size
from tts_export.model.card import Card, faces
from tts_export.model.game import Game, Translation
from tts_export.model.languages import ALL
from tts_export.model.load import CardEdit
from tts_export.model.packs import Pending
from tts_export.model.reading_memory import ReadingMemory
from tts_export.render.formats import Format
from tts_export.rules.compiled import Rules, Zone
from tts_export.rules.load import load_game
from tts_export.source.text_file import read_text
from tts_export.support.kept import is_keeping, kept
from tts_export.support.problems import Place, Problem, Problems

if TYPE_CHECKING:
    from tts_export.translation.whole_game import Translated

_RULEBOOK = "rules.md"


@dataclass(frozen=True)
class CompiledGame:
    """`formats` has the format of every face, by its id.

    `game` is as it is shown, and `original` in its own language, from which the rules were compiled.
    """

    game: Game
    original: Game
    rules: Rules
    rulebook: str
    renderer: CardRenderer
    formats: dict[str, Format]
    layout: Layout
    layout_is_valid: bool


def compile_game(
    path: Path,
    problems: Problems,
    draft: bool,
    pending: Pending = False,
    memory: ReadingMemory | None = None,
    edit: CardEdit | None = None,
    language: str = "",
) -> CompiledGame | None:
    """As much as the errors allow, so that every stage reports its own; None if there is no game."""
    game = load_game(path, problems, pending, memory, edit)
    if game is None:
        return None
    rulebook = read_rulebook(game, problems)
    if not language:
        return _laid_out(game, game, _rules(game, problems), rulebook, problems, draft)
    from tts_export.translation.api import chosen_language, translated

    rules = _compile_rules(game, problems)
    if language == ALL:  # Only its cards have other versions, which the plan adds.
        marked = replace(game, translation=Translation(ALL, game.for_one_card(), {}))
        return _laid_out(game, marked, rules, rulebook, problems, draft)
    code = game.language if problems.has_errors else chosen_language(game, language)
    return in_language(game, rules, translated(game, rules, rulebook, code, problems), problems, draft)


def in_language(
    original: Game, rules: Rules, shown: "Translated", problems: Problems, draft: bool
) -> CompiledGame:
    """The same game, with the same rules, as it is shown in another language."""
    if rules.summary and shown.game.words != original.words:
        worded = _compile_rules(replace(original, words=shown.game.words), Problems())
        rules = replace(rules, summary=worded.summary)
    return _laid_out(original, shown.game, rules, shown.rulebook, problems, draft)


def _laid_out(
    original: Game, game: Game, rules: Rules, rulebook: str, problems: Problems, draft: bool
) -> CompiledGame:
    renderer = CardRenderer(game, problems, draft)
    formats = {face.id: _format(face, game, renderer) for card in game.cards.values() for face in faces(card)}
    in_layout = Problems()
    layout = lay_out(game, rules, lambda card: card_size(formats[card.id]), in_layout, renderer.painter)
    problems.extend(in_layout)
    return CompiledGame(game, original, rules, rulebook, renderer, formats, layout, not in_layout.has_errors)


def _rules(game: Game, problems: Problems) -> Rules:
    """Those of a build lack their `names`, which only other commands need."""
    # A game with no turns has too few rules to be worth the hashing of its cards.
    if is_keeping() and "turn" in game.sections and not problems.has_errors:
        # A set's order differs from one process to the next, and so would the key.
        rules, found = _rules_alone(_without_looks(game), sorted(game.used_formulas))
        problems.extend(found)
        return rules
    return _compile_rules(game, problems)


def _compile_rules(game: Game, problems: Problems) -> Rules:
    from tts_export.rules.compile import compile_rules  # A build that has kept its rules never loads this.

    return compile_rules(game, problems)


@kept(Rules, Zone, Place, Problem)
def _rules_alone(game: Game, used_formulas: list[str]) -> tuple[Rules, list[Problem]]:
    rules = _compile_rules(replace(game, used_formulas=frozenset(used_formulas)), found := Problems())
    return replace(rules, names=None), list(found)


def _without_looks(game: Game) -> Game:
    """No rule can read these, so an edit of one leaves the rules as they were."""

    def bare(card: Card) -> Card:
        return replace(card, flavor="", art="", author="", reverse=card.reverse and bare(card.reverse))

    decks = {name: replace(deck, cards=tuple(map(bare, deck.cards))) for name, deck in game.decks.items()}
    cards = {name: bare(card) for name, card in game.cards.items()}
    return replace(game, cards=cards, decks=decks, used_formulas=frozenset())


def _format(face: Card, game: Game, renderer: CardRenderer) -> Format:
    if face.face:
        return Format(sideways=game.sheets[face.face.sheet].sideways)
    return renderer.painter.format(face)


def read_rulebook(game: Game, problems: Problems) -> str:
    found = sorted(path for path in game.root.glob("*") if path.name.lower() == _RULEBOOK)
    return (read_text(found[0], found[0].name, problems) or "") if found else ""
