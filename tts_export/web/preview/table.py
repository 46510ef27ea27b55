"""Draw table.png as a build does, but only those cards that lie on top."""

from dataclasses import replace
from pathlib import Path

from tts_export.build.cache import BuildRecord
from tts_export.build.jobs import Back
from tts_export.build.mod import table_stem, write_mod
from tts_export.build.output import open_output
from tts_export.build.packing import CardSheet
from tts_export.build.plan import ModPlan
from tts_export.build.sheets import start_sheets
from tts_export.build.store import Store
from tts_export.build.workers import drawing_pool
from tts_export.render.formats import Format
from tts_export.support.file_urls import file_url
from tts_export.support.problems import Problems
from tts_export.tts.objects import Guids
from tts_export.tts.table_objects import make_table_objects
from tts_export.web.preview.contents import FileStamps


class TableDrawer:
    """It builds into a scratch `folder`, from which the next drawing reuses what has not changed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._previous = BuildRecord()

    def draw(self, plan: ModPlan) -> bytes:
        """The plan must have no errors."""
        game, record, stamps, ignored = plan.game, BuildRecord(), FileStamps(), Problems()
        face_up = (deck for name, deck in game.decks.items() if plan.rules.zones[name].face_up)
        seen = {card.id for deck in face_up for card in (*deck.cards[:1], *deck.cards[-1:])}
        sheets = [_only_visible(sheet, seen) for sheet in plan.packing.sheets]
        fonts = plan.renderer.key(Back("", Format(), ""), stamps)
        with open_output(self._folder, lambda: None) as output, drawing_pool() as workers:
            store = Store(output, self._previous, record, file_url(self._folder), fonts)
            guids = Guids(game.slug)
            table_objects = make_table_objects(
                game, plan.rules, plan.layout, guids, store, plan.renderer.painter, ignored
            )
            drawn = start_sheets(sheets, plan.renderer, workers, stamps, store, ignored, lambda *_: None)()
            write_mod(plan, drawn.paths, table_objects, guids, store)
            output.commit("preview")
        self._previous = record
        return (self._folder / f"{table_stem(game)}.png").read_bytes()


def _only_visible(sheet: CardSheet, seen: set[str]) -> CardSheet:
    return replace(sheet, faces=tuple(face if face and face.id in seen else None for face in sheet.faces))
