"""Read and check all of a game that can be checked without drawing its cards."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tts_export.build.hosted import Hosted, read_hosted
from tts_export.build.jobs import CardRenderer, Job
from tts_export.build.lock import last_built, read_lock
from tts_export.build.mixed_piles import warn_of_mixed_piles
from tts_export.build.packing import Packing, faces, pack
from tts_export.build.workers import Workers
from tts_export.layout import Layout, lay_out
from tts_export.layout.components.pictures import NoStore
from tts_export.model.card import Card
from tts_export.model.game import Game
from tts_export.model.load import load_game
from tts_export.model.renames import warn_of_renames
from tts_export.render.formats import Format
from tts_export.rules.compile import compile_rules
from tts_export.rules.compiled import Rules
from tts_export.source.text_file import read_text
from tts_export.support.problems import Problems
from tts_export.tts.cards import card_size
from tts_export.tts.furniture import furnish
from tts_export.tts.objects import Guids

_RULEBOOK = "rules.md"


@dataclass(frozen=True, slots=True)
class Plan:
    """`formats` has the format of every face, by its id."""

    game: Game
    rules: Rules
    rulebook: str
    renderer: CardRenderer
    formats: dict[str, Format]
    layout: Layout
    layout_is_sound: bool
    packing: Packing
    hosted: Hosted


def make_plan(
    path: Path, problems: Problems, draft: bool, repack: bool = False, pending: bool = False
) -> Plan | None:
    """As good a plan as the errors allow, so that every stage reports its own; None if there is no game."""
    game = load_game(path, problems, pending)
    if game is None:
        return None
    rules = compile_rules(game, problems)
    renderer = CardRenderer(game, problems, draft)
    formats = {face.id: _format(face, game, renderer) for card in game.cards.values() for face in faces(card)}
    warn_of_mixed_piles(game, rules, formats, problems)
    in_layout = Problems()
    layout = lay_out(game, rules, lambda card: card_size(formats[card.id]), in_layout, renderer.painter)
    problems.extend(in_layout)
    locked = [] if repack else read_lock(game.root, problems)
    if not problems.has_errors:
        warn_of_renames(game, last_built(game.root, locked), problems)
    packing = pack(game, formats, locked)
    rulebook, hosted = _rulebook(game, problems), read_hosted(game.root, problems)
    return Plan(game, rules, rulebook, renderer, formats, layout, not in_layout.has_errors, packing, hosted)


def check_pictures(
    plan: Plan, workers: Workers, problems: Problems, is_sound: Callable[[Card], bool] = lambda face: False
) -> None:
    """Report what drawing the cards and components would, but for faces already known to be sound."""
    drawn = (face for card in plan.game.cards.values() for face in faces(card) if not face.face)
    jobs = [Job(face) for face in drawn if face.back or not is_sound(face)]
    workers.prepare(len(jobs))
    if plan.layout_is_sound:
        furnish(plan.game, plan.rules, plan.layout, Guids(), NoStore(), plan.renderer.painter, problems)
    for done in workers.run(plan.renderer, jobs):
        problems.extend(done.problems)


def _format(face: Card, game: Game, renderer: CardRenderer) -> Format:
    if face.face:
        return Format(sideways=game.sheets[face.face.sheet].sideways)
    return renderer.painter.format(face)


def _rulebook(game: Game, problems: Problems) -> str:
    found = sorted(path for path in game.root.glob("*") if path.name.lower() == _RULEBOOK)
    return (read_text(found[0], found[0].name, problems) or "") if found else ""
