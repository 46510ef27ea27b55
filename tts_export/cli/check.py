"""tts-export check"""

from collections.abc import Sequence
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from typing import Any

import click

from tts_export.build.api import check_game
from tts_export.cli import options, report
from tts_export.cli.progress import progress_bar
from tts_export.rules.phrases.outcome import CardSentence
from tts_export.support.problems import Place, Problems, count


@click.command("check")
@options.game
@click.option("--links", is_flag=True, help="Fetch its links too, and report the dead and wrong ones.")
@click.option("--allow-private", is_flag=True, help="Let links lead to this computer or its network.")
@click.option(
    "--phrases", is_flag=True, help="List which sentences are carried out, and which are reminders."
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@options.as_json
def command(game: Path, links: bool, allow_private: bool, phrases: bool, strict: bool, as_json: bool) -> None:
    """List the problems in GAME, and write nothing.

    GAME is a game's folder, or its game.yaml. With --links it may be any save or Saved Object.
    """
    if allow_private and not links:
        raise click.UsageError("--allow-private is for --links, without which nothing is fetched.")
    found = Problems()
    facts, sizes = _check_with_links(game, allow_private, found) if links else _check_game(game, found)
    problems = tuple(found)
    sentences = facts.pop("sentences", ())
    if phrases:
        facts["sentences"] = [{**each._asdict(), "place": str(each.place)} for each in sentences]
        if facts["name"]:
            _list_sentences(sentences)
    languages = facts.pop("languages", ())
    ok = not (problems if strict else found.has_errors)
    report.print_problems(problems)
    for coverage in languages:
        report.say(f"{coverage}.")
        report.list_gaps(coverage.gaps)
        facts.setdefault("languages", []).append(coverage._asdict())
    checked = f"Checked {facts['name']}: {', and '.join(sizes)}. " if facts["name"] else ""
    report.say(f"{checked}{report.tally(problems)}.")
    if as_json:
        report.print_json({"ok": ok, **facts, "problems": report.problems_json(problems)})
    if not ok:
        raise click.exceptions.Exit(1)


def _check_game(game: Path, problems: Problems) -> tuple[dict[str, Any], list[str]]:
    """Give the facts for JSON, and the words for how much was checked."""
    result = check_game(game)
    if not result.name and game.suffix.lower() == ".json" and game.is_file():
        problems.error(Place(game.as_posix()), "this is not a game; to check a save's links, add --links")
    else:
        problems.extend(result.problems)
    size = f"{count(result.cards, 'card')} in {count(result.decks, 'deck')}"
    facts = {"name": result.name, "cards": result.cards, "decks": result.decks}
    return facts | {"sentences": result.sentences, "languages": result.languages}, [size]


def _list_sentences(sentences: Sequence[CardSentence]) -> None:
    if not sentences:
        report.say('Nothing to list: that needs "phrases" in game.yaml, and a card with text and no effects.')
        return
    for _, group in groupby(sentences, lambda each: each.card):
        of_card = list(group)
        report.say(f"{of_card[0].place}: {of_card[0].name}")
        for each in of_card:
            report.say(
                f"  reminder  {each.text}  ({each.reason})" if each.reason else f"  runs      {each.text}"
            )
    reminders = sum(bool(each.reason) for each in sentences)
    carried_out = count(len(sentences) - reminders, "sentence")
    report.say(f"Phrases carry out {carried_out}, and leave {count(reminders, 'reminder')}.")


def _check_with_links(
    source: Path, allow_private: bool, problems: Problems
) -> tuple[dict[str, Any], list[str]]:
    from tts_export.share.links.api import check_links, is_save

    facts, sizes = ({}, []) if is_save(source) else _check_game(source, problems)
    with progress_bar() as progress:
        result = check_links(source, allow_private=allow_private, progress=progress)
    problems.extend(result.problems)
    facts |= {"name": result.name, "links": result.links, "broken": [*map(asdict, result.broken)]}
    return facts, [*sizes, count(result.links, "link")]
