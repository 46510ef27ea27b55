"""Turn the cards of a TTS save into submissions. Only their faces and words are taken."""

import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from tts_export.extract.saves import read_contents
from tts_export.packs import limits
from tts_export.packs.bundle import Bundle, BundleError
from tts_export.packs.submission import Submission, digest
from tts_export.render.files import AssetError
from tts_export.support.problems import Place, Problems
from tts_export.tts.cells import Cell
from tts_export.tts.decode import SaveError
from tts_export.tts.sheet_files import cut_cells


def cards_of_save(
    content: bytes, name: str, folder: Path, scratch: Path, allow_private: bool, problems: Problems
) -> Iterator[Submission]:
    """`folder` is where the save lies. The faces are cut out into `scratch`."""
    try:
        save = read_contents(content, name)
    except SaveError as error:
        raise BundleError(f"this file {error}") from error
    for reason, count in save.lost.items():
        problems.warning(Place(name), f"cards {reason} are left out ({count:,})")
    if save.scripts:
        problems.warning(Place(name), "a pack brings no Lua or XML, so this save's scripts are left out")
    cards, bundle, failures = save.cards, Bundle(), {}
    if len(cards) > limits.CARDS:
        raise BundleError(limits.too_many())
    cut = Path(tempfile.mkdtemp(dir=scratch))
    cells = (face.face for card in cards for face in (card, *card.states[:1]))
    for cell, image in cut_cells(cells, folder, allow_private=allow_private):
        if isinstance(image, AssetError):
            failures[cell] = str(image)
        else:
            path = bundle.files[_cell_name(cell)] = cut / _cell_name(cell)
            image.convert("RGB").save(path, quality=92)
    counts = Counter(card.name.casefold() for card in cards)
    for number, card in enumerate(cards, 1):
        faces = (card, *card.states[:1])
        front, *others = (
            {"name": face.name or f"Card {number}", "text": face.description}
            | ({} if face.face in failures else {"image": _cell_name(face.face)})
            for face in faces
        )
        values = {**front, "copies": str(card.copies), "reverse": others[0] if others else None}
        if not card.name or counts[card.name.casefold()] > 1:
            values["id"] = f"{card.name or 'card'}-{digest([_cell_name(card.face), card.description])[:6]}"
        errors = [failures[face.face] for face in faces if face.face in failures]
        warnings = ["only its first two states are kept"] if card.states[1:] else []
        yield Submission(Place(name, number), values, bundle, errors=errors, warnings=warnings)


def _cell_name(cell: Cell) -> str:
    return f"{digest([cell.url, cell.columns, cell.rows, cell.index, cell.sideways])}.jpg"
