"""For a print shop: a picture of each front and each back, and a list of how many to make."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from tts_export.build.jobs import Back
from tts_export.build.names import file_stem
from tts_export.build.output import open_output
from tts_export.share.printing.items import Cut, Item
from tts_export.share.printing.printout import Printout
from tts_export.share.printing.renderer import PrintRenderer, draw_sides
from tts_export.source.csv_writing import as_csv
from tts_export.support.problems import Problems

LIST = "cards.csv"
_HEADER = ("deck", "id", "name", "copies", "front", "back", "width_mm", "height_mm", "bleed_mm")


def write_images(
    printout: Printout, folder: Path, problems: Problems, progress: Callable[[int, int], None]
) -> int:
    """Replace what an earlier print wrote there, all at once, and give the number of pictures."""
    names: dict[tuple[str, str], str] = {}
    taken: set[str] = set()
    files: dict[str, list[str]] = defaultdict(list)

    def name(wish: str, key: str, owner: str = "") -> str:
        if (key, owner) not in names:
            stem = file_stem(wish, taken)
            taken.add(stem)
            names[key, owner] = f"{stem}.png"
            files[key].append(f"{stem}.png")
        return names[key, owner]

    rows: list[tuple[str, ...]] = [_HEADER]
    for item, keys in printout.entries:
        card, format = item.card, item.front.format
        front = name(f"front-{card.id}", keys[0], card.id)
        back = name(f"back-{_back_name(item)}", keys[1]) if item.back else ""
        sizes = (f"{length:g}" for length in (format.width, format.height, format.bleed))
        rows.append((item.deck, card.id, card.name, str(item.copies), front, back, *sizes))
    with open_output(folder, lambda: None) as output:
        for key, data in draw_sides(
            printout.sides(), PrintRenderer(printout.renderer, "png"), problems, progress
        ):
            for file in files[key]:
                output.write(file, data)
        problems.raise_errors()
        output.write(LIST, as_csv(rows))
        output.commit(f"{printout.game.slug} print")
    return len(names)


def _back_name(item: Item) -> str:
    """After the deck, unless the back is the card's own."""
    subject = item.back and item.back.subject
    if isinstance(subject, Cut):
        is_shared = not subject.is_face and subject.cell.columns * subject.cell.rows == 1
    else:
        is_shared = isinstance(subject, Back) and not item.card.back
    return item.deck if is_shared else item.card.id
