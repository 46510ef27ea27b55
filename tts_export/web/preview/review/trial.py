"""Read the game as it would be if some cards were approved."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from tts_export.build.jobs import CardRenderer, Job
from tts_export.build.packing import pack
from tts_export.build.plan import ModPlan, plan_mod
from tts_export.model import packs
from tts_export.model.card import Card, faces
from tts_export.model.reading_memory import ReadingMemory
from tts_export.packs.card_list import Values, to_node
from tts_export.render.formats import Format
from tts_export.rules.compile import compile_rules
from tts_export.rules.load import load_game
from tts_export.source.node import Node
from tts_export.support.problems import Place, Problem, Problems


@dataclass(frozen=True)
class Trial:
    """`cards` lacks those that can't be read at all. `others` are the problems of none of them."""

    plan: ModPlan
    cards: dict[str, Card]
    problems: dict[str, list[Problem]]
    others: list[Problem]


def try_cards(
    live: ModPlan, cards: Mapping[str, Values], memory: ReadingMemory, thorough: bool
) -> Trial | None:
    """None if game.yaml can't be read.

    Only a `thorough` trial finds all that the cards would break elsewhere, and it takes a few times as long.
    """
    nodes: dict[str, list[Node]] = {}
    ids: dict[Place, str] = {}
    for line, (id, values) in enumerate(cards.items(), 1):
        name = id.partition("/")[0]
        # Each card is placed on a line of its own, so that problems lead back to it.
        ids[place := Place(f"{packs.FOLDER}/{name}/{packs.PENDING}", line)] = id
        nodes.setdefault(name, []).append(to_node(values, place))
    found = Problems()
    if thorough:
        plan = plan_mod(live.game.root, found, draft=False, pending=nodes, memory=memory)
    else:
        plan = _quick_plan(live, nodes, memory, found)
    if plan is None:
        return None
    read = {id: card for id in cards if (card := plan.game.cards.get(id)) and card.pending}
    trial = Trial(plan, read, {id: [] for id in cards}, [])
    for problem in found:
        (trial.problems[ids[problem.place]] if problem.place in ids else trial.others).append(problem)
    return trial


def _quick_plan(
    live: ModPlan, nodes: dict[str, list[Node]], memory: ReadingMemory, problems: Problems
) -> ModPlan | None:
    game = load_game(live.game.root, problems, nodes, memory)
    if game is None:
        return None
    if any(face.effects for card in game.cards.values() if card.pending for face in faces(card)):
        compile_rules(game, problems)
    # Cards of earlier trials are drawn by this one's renderer too.
    game = replace(game, numbers={**live.game.numbers, **game.numbers})
    renderer = CardRenderer(game, problems, draft=False)
    formats = {
        face.id: live.formats.get(face.id, Format()) if face.face else renderer.painter.format(face)
        for card in game.cards.values()
        for face in faces(card)
    }
    return replace(live, game=game, renderer=renderer, formats=formats, packing=pack(game, formats, []))


def check_faces(card: Card, renderer: CardRenderer) -> list[Problem]:
    """The problems of its art, its icons and the fit of its text."""
    return own_problems(problem for face in faces(card) for problem in renderer.do(Job(face)).problems)


def own_problems(problems: Iterable[Problem]) -> list[Problem]:
    """A warning about a template is not the fault of a card's author."""
    return [each for each in problems if each.severity == "error" or each.place.file.endswith(packs.PENDING)]
