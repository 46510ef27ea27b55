"""Which of a build's card images are not those of the old version."""

from collections.abc import Iterator

from tts_export.build.jobs import Back
from tts_export.build.lock import LOCK_FILE, LockedSheet
from tts_export.build.names import file_stem
from tts_export.build.packing import CardSheet, describe, pack
from tts_export.model.card import Card
from tts_export.versions.changes import SheetChange
from tts_export.versions.version import Version


def _new_sheets(old: Version, new: Version) -> list[CardSheet]:
    if any((version.game.root / LOCK_FILE).exists() for version in (old, new)):
        return new.plan.packing.sheets
    # Neither has been built, so these are packed as if the old one had been.
    locked = []
    for sheet in old.plan.packing.sheets:
        ids = [face.id for face in sheet.faces if face]
        back = old.game.cards[ids[0].partition("~")[0]].back
        locked.append(LockedSheet(sheet.key, sheet.deck, back, describe(sheet.format), cells=ids))
    return pack(new.game, new.plan.formats, locked).sheets


def stale_sheets(old: Version, new: Version) -> Iterator[SheetChange]:
    def same(was: Card | Back | None, now: Card | Back | None) -> bool:
        if was is None or now is None:
            return was is now
        # A key also covers values that the template never shows.
        return old.key(was) == new.key(now) or old.draw(was).tobytes() == new.draw(now).tobytes()

    before = old.plan.packing.sheets
    backs: dict[Back, None] = {}
    for sheet in _new_sheets(old, new):
        alike = (
            each
            for each in before
            if (each.key, each.deck, each.grid, each.cell_size)
            == (sheet.key, sheet.deck, sheet.grid, sheet.cell_size)
        )
        if not any(all(map(same, each.cells, sheet.cells)) for each in alike):
            yield SheetChange(file_stem(sheet.label), sheet.deck)
        backs[Back(sheet.back, sheet.format, sheet.deck)] = None
    old_backs = {Back(sheet.back, sheet.format, sheet.deck) for sheet in before}
    stale = (back for back in backs if not any(same(was, back) for was in old_backs if was.deck == back.deck))
    yield from dict.fromkeys(SheetChange(file_stem(back.label), back.deck) for back in stale)
