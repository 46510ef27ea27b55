"""The game as it is now, with its pictures drawn, for putting into a table that already exists.

No build is made, since that would replace the build's own save and delete the pictures that the table shows.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from tts_export.build.cache import Cache
from tts_export.build.fingerprint import Inputs, program_digest
from tts_export.build.hosted import HostedImages
from tts_export.build.mod import describe_cards, sheet_entries
from tts_export.build.output import open_output
from tts_export.build.pipeline import fonts_digest
from tts_export.build.plan import ModPlan
from tts_export.build.request import Progress
from tts_export.build.sheets import draw_versions, start_sheets
from tts_export.build.workers import drawing_pool
from tts_export.support.files import destination
from tts_export.support.problems import Problems
from tts_export.support.processes import ProcessPool
from tts_export.tts.card_definitions import card_definitions
from tts_export.tts.cards import PileMaker, Position
from tts_export.tts.objects import Guids, Json
from tts_export.tts.packs import fill_bag
from tts_export.tts.table_objects import make_table_objects
from tts_export.tts.values import mappings, text
from tts_export.update.edition import Edition
from tts_export.update.mod import Mod
from tts_export.update.pictures import Pictures
from tts_export.update.script import seats_in


def for_table(plan: ModPlan, save: Json) -> ModPlan:
    """The plan with the size of table that a save has: by its script, or else by its hands."""
    if not plan.layout.larger:
        return plan
    hands = {
        text(each, "FogColor")
        for each in mappings(save, "ObjectStates")
        if text(each, "Name") == "HandTrigger"
    }
    return replace(plan, layout=plan.layout.seating(seats_in(text(save, "LuaScript")) or len(hands)))


@contextmanager
def fresh_edition(
    plan: ModPlan,
    build_folder: Path | None,
    base_url: str,
    progress: Progress,
    problems: Problems,
    save: Path | None = None,
) -> Iterator[tuple[Edition, Pictures]]:
    """Draw a game that has no errors. The pictures can be read, or kept, only inside the block.

    `build_folder` is by default output/<slug>, and `base_url` is its tidied address, or empty.
    `save` is the table's file, if it has one, which tells whether its TTS runs under Proton.
    """
    top = destination("output" if build_folder is None else build_folder)
    folder = top / plan.game.stem if build_folder is None else top
    previous, inputs = Cache(plan.game.root, top, program_digest(), plan.game.translated_to).load(), Inputs()
    with (
        drawing_pool() as workers,
        open_output(folder, partial(progress, "Waiting for a build", 0, 0)) as staged,
    ):
        hosted = HostedImages() if base_url else plan.hosted
        store = Pictures(staged, previous, base_url, hosted, fonts_digest(plan, inputs), save or folder)
        yield _edition(plan, store, workers, inputs, problems, progress), store


def _edition(
    plan: ModPlan, store: Pictures, workers: ProcessPool, inputs: Inputs, problems: Problems, tell: Progress
) -> Edition:
    game, guids = plan.game, Guids(plan.game.slug)
    progress = partial(tell, "Drawing cards")
    finish_sheets = start_sheets(
        plan.packing.sheets, plan.renderer, workers, inputs, store, problems, progress
    )
    table_objects = make_table_objects(
        game, plan.rules, plan.layout, guids, store, plan.renderer.painter, problems
    )
    drawn = finish_sheets()
    versions = draw_versions(plan, workers, inputs, store, problems, progress)
    problems.raise_errors()
    maker = PileMaker(
        game,
        plan.formats,
        sheet_entries(plan, drawn.paths, store, versions),
        plan.packing.card_ids,
        guids,
        describe_cards(plan),
    )
    cards: dict[str, dict[str, Json]] = {card: {} for card in game.cards}
    definitions = card_definitions(game, plan.rules.program)
    for deck in game.decks.values():
        for card in deck.cards:
            if card.pack:
                alone = {deck.name: replace(deck, cards=(replace(card, copies=1),))}
                (made,) = fill_bag({}, card.pack, alone, game.slug, maker, definitions)["ContainedObjects"]
            else:
                made = maker.pile(deck.name, deck, [(card, 1)], Position(0, 0, 0, 180))
            cards[card.id][deck.name] = made
    return Edition(
        game,
        plan.rules,
        plan.layout,
        table_objects,
        cards,
        Mod(plan, store, store.save.resolve().parent),
        store.is_same,
        store.is_same_cell,
        store.name_of,
        store.is_lost,
        store.respelled,
        store.hosted.url,
    )
