"""Cut cards out of the sheets that were made elsewhere."""

from collections.abc import Callable
from pathlib import Path

from tts_export.build.fingerprint import digest
from tts_export.render.art.fetch import is_url
from tts_export.render.files import AssetError
from tts_export.share.printing.items import Cut, Item, Side
from tts_export.support.problems import Problems
from tts_export.tts.cells import Cell


class Cutter:
    """Keeps the cells in `scratch`, where all versions of a game share those that came from the web."""

    def __init__(self, scratch: Path, progress: Callable[[int, int], None]) -> None:
        self._scratch, self._progress = scratch, progress
        self._files: dict[Cell, Path] = {}

    def cut(self, items: list[Item], root: Path, problems: Problems, draft: bool) -> list[Item]:
        """The items with their cuts' files. A sheet that can't be had is reported once, at its first card."""
        cuts = [side.subject for item in items for side in item.sides if isinstance(side.subject, Cut)]
        if not cuts:
            return items
        from tts_export.tts.sheet_files import cut_cells

        self._files = {cell: file for cell, file in self._files.items() if is_url(cell.url)}
        wanted = {cut.cell: cut for cut in reversed(cuts) if cut.cell not in self._files}
        failed: dict[str, str] = {}
        # Only game.yaml can name a sheet, so its addresses are trusted as those of the game's art are.
        found = cut_cells(wanted, root, is_trusted=True, allow_private=True)
        for number, (cell, image) in enumerate(found, 1):
            self._progress(number, len(wanted))
            if isinstance(image, AssetError):
                failed[cell.url] = str(image)
                continue
            self._files[cell] = self._scratch / f"cell-{digest(image.tobytes())}-{image.width}.png"
            image.save(self._files[cell], compress_level=0, icc_profile=None)
        for cut in cuts:
            if message := failed.pop(cut.cell.url, ""):
                (problems.warning if draft else problems.error)(
                    cut.card.place_of("face"), message, cut.card.name
                )
        return [
            item._replace(front=self._with_file(item.front), back=item.back and self._with_file(item.back))
            for item in items
        ]

    def _with_file(self, side: Side) -> Side:
        if not isinstance(side.subject, Cut):
            return side
        return side._replace(subject=side.subject._replace(file=self._files.get(side.subject.cell)))
