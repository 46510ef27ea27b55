"""What someone who has printed an earlier version of a game still lacks."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from tts_export.rules.load import load_game
from tts_export.share.printing.cutter import Cutter
from tts_export.share.printing.items import Selection
from tts_export.share.printing.printout import PrintedItem, Printout, make_printout
from tts_export.share.printing.renderer import PrintRenderer, draw_sides
from tts_export.support.problems import InputError, Problems
from tts_export.versions.snapshots import game_at


def changed_since(
    path: Path,
    revision: str,
    new: Printout,
    wanted: Selection,
    cutter: Cutter,
    draft: bool,
    progress: Callable[[int, int], None],
) -> Printout:
    """The cards that look different on either side, and the further copies of those that don't."""
    with game_at(path, revision) as earlier:
        problems = Problems()
        game = load_game(earlier, problems)
        if game is None or problems.has_errors:
            raise InputError(
                replace(each, place=each.place._replace(file=f"{revision}:{each.place.file}"))
                for each in problems
            )
        # The old version's rules and art need not be sound: what it could not draw has changed.
        old = make_printout(game, wanted, cutter, Problems(), draft, new.game.translated_to)
        looks = _looks(old, new, progress)

    def look(entry: PrintedItem) -> tuple[object, ...]:
        format = entry.item.front.format
        return format.width, format.height, format.shape, *(looks.get(key, key) for key in entry.keys)

    owned: Counter[tuple[object, ...]] = Counter()
    for entry in old.entries:
        owned[look(entry)] += entry.item.copies
    # A deck keeps its own cards before another takes any, so that the copies are printed for the right one.
    had = {(entry.item.deck, look(entry)): entry.item.copies for entry in old.entries}
    lacking = [entry.item.copies for entry in new.entries]
    for is_own_deck in (True, False):
        for index, entry in enumerate(new.entries):
            most = had.get((entry.item.deck, look(entry)), 0) if is_own_deck else lacking[index]
            kept = min(lacking[index], most, owned[look(entry)])
            owned[look(entry)] -= kept
            lacking[index] -= kept
    pairs = zip(new.entries, lacking, strict=True)
    return new._replace(
        entries=[PrintedItem(item._replace(copies=n), keys) for (item, keys), n in pairs if n]
    )


def _looks(old: Printout, new: Printout, progress: Callable[[int, int], None]) -> dict[str, bytes]:
    """A key also covers values that are never shown, so sides that only one version has go by pixels."""
    before, after = old.sides(), new.sides()
    gone = {key: side for key, side in before.items() if key not in after}
    come = {key: side for key, side in after.items() if key not in before}
    if not (gone and come):
        return {}
    total = len(gone) + len(come)
    looks = dict(
        draw_sides(gone, PrintRenderer(old.renderer, "digest"), Problems(), lambda n, _: progress(n, total))
    )
    later = draw_sides(
        come, PrintRenderer(new.renderer, "digest"), Problems(), lambda n, _: progress(len(gone) + n, total)
    )
    return looks | dict(later)
