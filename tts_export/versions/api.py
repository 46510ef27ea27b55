"""Compare two versions of a game."""

from contextlib import nullcontext
from pathlib import Path

from tts_export.build.api import AnyPath
from tts_export.support.files import destination, failure, reason, write_file
from tts_export.support.problems import InputError, Problem
from tts_export.versions import cards
from tts_export.versions.changes import CardChange, Diff
from tts_export.versions.page import as_page
from tts_export.versions.rules import compare_rules
from tts_export.versions.sheets import stale_sheets
from tts_export.versions.snapshots import game_at
from tts_export.versions.version import Version


def diff_games(
    old: AnyPath, new: AnyPath | None = None, *, since: str | None = None, page: AnyPath | None = None
) -> Diff:
    """Compare two games, or one with itself as it was at `since`: a snapshot or a git revision.

    `page` is an HTML file to write, with the cards before and after. Raises InputError if either has errors.
    """
    if (new is None) == (since is None):
        raise ValueError("give either a second game or since")
    with nullcontext(Path(old)) if since is None else game_at(old, since) as earlier:
        paths = earlier, Path(old if new is None else new)
        folders = [(path.parent if path.is_file() else path).as_posix() + "/" for path in paths]
        versions: list[Version] = []
        problems: list[Problem] = []
        for path, prefix in zip(paths, folders if since is None else (f"{since}:", ""), strict=True):
            try:
                versions.append(Version(path, prefix, is_old=path is earlier))
            except InputError as error:
                problems += error.problems
        if problems:
            raise InputError(problems)
        diff = _compare(*versions)
        if page is not None:
            _write_page(Path(page), as_page(diff, *versions))
    return diff


def _compare(old: Version, new: Version) -> Diff:
    before, after = cards.all_values(old), cards.all_values(new)
    old_cards, new_cards = old.game.cards, new.game.cards

    def compared(was: str, now: str) -> CardChange:
        return cards.compare((old_cards[was], new_cards[now]), (before[was], after[now]), old, new)

    removed = [card for card in old_cards if card not in new_cards]
    added = [card for card in new_cards if card not in old_cards]
    changed = [change for card in new_cards if card in old_cards and (change := compared(card, card)).changes]
    renamed = [
        cards.as_rename(old_cards[each.id], each) for each in changed if old_cards[each.id].name != each.name
    ]
    # Whoever gave a new card an id of its own meant it to be a new card.
    unnamed = [card for card in added if "id" not in new_cards[card].places]
    for was, now in cards.likely_renames(removed, unnamed, before, after):
        renamed.append(cards.as_rename(old_cards[was], compared(was, now)))
    return Diff(
        name=new.game.name,
        added=tuple(cards.added_or_removed(new_cards[card], after[card], new, "new") for card in added),
        removed=tuple(cards.added_or_removed(old_cards[card], before[card], old, "old") for card in removed),
        changed=tuple(changed),
        renamed=tuple(renamed),
        rules=tuple(compare_rules(old, new)),
        sheets=tuple(stale_sheets(old, new)),
    )


def _write_page(path: Path, html: str) -> None:
    if path.suffix.lower() not in (".html", ".htm"):
        raise failure(path, "the page's name must end with .html")
    destination(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, html.encode(errors="replace"))
    except OSError as error:
        raise failure(path, f"cannot be written ({reason(error)}); choose another file") from error
