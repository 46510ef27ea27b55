"""What `update` and `push` say of the cards that they changed, and of those that they could have."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeAlias

from tts_export.cli import report
from tts_export.support.problems import count, first_few
from tts_export.update.changes import CardCount

if TYPE_CHECKING:
    from tts_export.update.api import UpdateResult
    from tts_export.update.push.api import PushResult

Result: TypeAlias = "UpdateResult | PushResult"
_LISTS = ("updated", "added", "removed", "new", "retired", "miscounted")
_MOST_NAMED = 12


def _named(cards: Sequence[CardCount], in_full: bool, signed: bool = False) -> str:
    names = [
        f"{card.name} ({abs(card.copies)} too {'few' if card.copies > 0 else 'many'})"
        if signed
        else card.name + (f" x{card.copies}" if card.copies > 1 else "")
        for card in cards
    ]
    return first_few(names, len(names) if in_full else _MOST_NAMED)


def say_changes(result: Result, dry_run: bool = False) -> None:
    labels = ("Refresh", "Add", "Remove") if dry_run else ("Refreshed", "Added", "Removed")
    for label, cards in zip(labels, (result.updated, result.added, result.removed), strict=True):
        if cards:
            report.say(f"  {label + ':':<11}{_named(cards, dry_run)}")
    for kind, old, new in result.renamed:
        renamed = f"Renamed:   the {kind} {old} is now {new}{', with its values' * (kind == 'counter')}"
        report.say(f"  Language:  {new}, in place of {old}" if kind == "language" else f"  {renamed}")
    if result.restored:
        pictures = count(result.restored, "picture")
        report.say(f"  Table:     {'would get' if dry_run else 'has'} today's version of {pictures}")
    if result.script:
        report.say(
            f"  Script:    {'would get' if dry_run else 'has'} today's rules; a game in progress goes on"
        )


def say_differences(result: Result, where: str, command: str = "", in_full: bool = False) -> None:
    """`command` comes before each option that is suggested, as in "push --add"."""
    if result.new:
        report.say(f"Not {where} ({command}--add adds them): {_named(result.new, in_full)}")
    if result.retired:
        report.say(
            f"No longer in the game ({command}--remove removes them): {_named(result.retired, in_full)}"
        )
    if result.miscounted:
        named = _named(result.miscounted, in_full, signed=True)
        report.say(f"Copies differ ({command}--copies mends that): {named}")
    if result.new and result.retired:
        report.say(f'If a card was only renamed, give it its old id, such as "id: {result.retired[0].id}".')


def say_images(result: Result, base_url: str | None) -> None:
    if result.images and base_url:
        report.say(f"Upload these so that they are served at {base_url}/images:")
        for image in result.images:
            report.say(f"  {image}")
    elif result.images:
        report.say(
            "The new pictures are on this computer only, so other players won't see them. To share them,"
        )
        report.say(
            'run "tts-export publish" and then this again, or choose Modding > Cloud Manager > Upload All.'
        )


def as_json(result: Result) -> dict[str, object]:
    return {
        "name": result.name,
        **{key: [card._asdict() for card in getattr(result, key)] for key in _LISTS},
        "script": result.script,
        "restored": result.restored,
        "renamed": [each._asdict() for each in result.renamed],
        "images": [*map(str, result.images)],
    }
