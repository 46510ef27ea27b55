"""tts-export translate"""

from pathlib import Path

import click

from tts_export.cli import options, report
from tts_export.support.problems import InputError


@click.command("translate")
@options.game
@click.argument("language")
@click.option(
    "--all-words", is_flag=True, help="List the table's own words too, so that you can reword them."
)
@options.as_json
def command(game: Path, language: str, all_words: bool, as_json: bool) -> None:
    """Write or refresh GAME's file for a translator.

    LANGUAGE is a code, such as de or pt_BR. The file is translations/LANGUAGE.po, which Poedit and Weblate
    can edit. What is already translated in it is kept.
    """
    from tts_export.build.translate import translate
    from tts_export.model.languages import language_name

    try:
        result = translate(game, language, all_words=all_words)
    except InputError as error:
        report.fail(error, "Nothing was written.", as_json)
    coverage, file = result.coverage, report.shown(result.file)
    verb = "Wrote" if result.is_new else "Refreshed"
    report.say(f"{verb} {file}." if result.is_changed else f"{file} is up to date.", "green")
    if coverage.total or coverage.ours_missing:
        report.say(f"  {coverage}.")
    if not result.is_new:
        report.list_gaps(coverage.gaps)
    if result.is_new and language_name(coverage.language) == coverage.language:
        example = "Japanese is ja, not jp"
        report.say(f'No language that we know has the code "{coverage.language}" ({example}).', "yellow")
    if coverage.stale:
        report.say('Poedit shows a stale text as "Needs work", beside what it said before.')
        report.say('In another editor, mend its msgstr, and delete the line "#, fuzzy" above it.')
    if coverage.total and (coverage.missing or coverage.ours_missing):
        chosen = f"GAME --language {coverage.language}"
        report.say(
            f'Fill it in with Poedit or any editor, while "tts-export preview {chosen}" shows the cards.'
        )
        report.say(f'Then run "tts-export build {chosen}".')
    if result.needs_rulebook:
        report.say(
            "This game has no rules.md, and outside English the notebook's own rules read as formulas."
        )
        report.say(
            "Write the rules in a rules.md beside game.yaml, then run this again to list its paragraphs."
        )
    if as_json:
        report.print_json({"ok": True, "file": str(result.file), **coverage._asdict(), "problems": []})
