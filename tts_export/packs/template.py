"""Write a sheet for people to fill in, and the questions for a form, from a game's card types."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tts_export.model.card import Field
from tts_export.model.game import Game
from tts_export.packs.importing import open_game
from tts_export.packs.mapping import ColumnMatcher
from tts_export.packs.picture_keys import PictureKeys
from tts_export.packs.screening import bounds
from tts_export.packs.values import choices_of, open_types
from tts_export.source.csv_writing import as_csv
from tts_export.source.grid import GridRow
from tts_export.source.spreadsheet import read_spreadsheet
from tts_export.support.files import destination, failure, reason, write_file
from tts_export.support.problems import InputError, Place, Problem, Problems

SHEET, QUESTIONS = "submissions.csv", "form-questions.md"
_PICTURE = "A link to a picture that anyone can open, on Drive, Dropbox or Imgur"
_KINDS = {
    "integer": "A whole number",
    "number": "A number",
    "stat": "A whole number, or ?, X or ∞",
    "array": "Any number of them, with commas between",
}


class _Question(NamedTuple):
    title: str
    control: str
    help: str
    required: bool = False
    choices: tuple[str, ...] = ()


def write_template(game: str | os.PathLike[str], output: str | os.PathLike[str] | None = None) -> list[Path]:
    """Write the two files into `output`, by default output/<slug>. Their headers import with no mapping."""
    loaded = open_game(Path(game))
    questions = list(_questions(loaded))
    hints = [f"{q.help} Choose from: {', '.join(q.choices)}." if q.choices else q.help for q in questions]
    sheet = as_csv([[question.title for question in questions], [f"# {hints[0]}", *hints[1:]]])
    folder = Path("output", loaded.slug) if output is None else Path(output)
    destination(folder)
    files = {folder / SHEET: sheet, folder / QUESTIONS: _form(loaded, questions).encode()}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if (folder / SHEET).exists() and len(_rows(folder / SHEET)) > 2:
            raise InputError(
                [Problem(Place((folder / SHEET).as_posix()), "this has cards in it; move it away first")]
            )
        for path, content in files.items():
            write_file(path, content)
    except OSError as error:
        message = f"cannot be written ({reason(error)}); choose another folder"
        raise failure(folder.as_posix(), message) from error
    return list(files)


def _rows(path: Path) -> list[GridRow]:
    grids = read_spreadsheet(path, path.name, lambda _: None, Problems())
    return [row for grid in grids or () for row in grid.rows]


def _questions(game: Game) -> Iterator[_Question]:
    kinds, pictures = list(open_types(game).values()), PictureKeys(game)
    matcher = ColumnMatcher.of_game(game, pictures=pictures.fields)
    yield _Question(
        "Card name", "Short answer", "To correct a card, send it again under the same name.", True
    )
    yield _Question("Author", "Short answer", "The name to credit you by. It is printed on the card.", True)
    if len(kinds) > 1:
        yield _Question(
            "Card type", "Dropdown", "What kind of card it is.", True, tuple(k.label for k in kinds)
        )
    for name in dict.fromkeys(name for kind in kinds for name in kind.fields):
        owners = [kind for kind in kinds if name in kind.fields]
        field = owners[0].fields[name]
        only = f" Only for: {', '.join(kind.label for kind in owners)}." if len(owners) < len(kinds) else ""
        choices = ("Yes", "No") if field.kind == "boolean" else tuple(choices_of(field, game))
        control = ("Checkboxes" if field.kind == "array" else "Dropdown") if choices else "Short answer"
        title = field.label if matcher.key_of(field.label) == name else name
        required = all(name in kind.required for kind in kinds)
        yield _Question(title, control, _help(field, game, name in pictures.fields) + only, required, choices)
    icons = f" Icons: {', '.join(f'{{{name}}}' for name in game.icons)}." if game.icons else ""
    keywords = f" Keywords: {', '.join(game.keywords)}." if game.keywords else ""
    yield _Question(
        "Card text", "Paragraph", f"What the card does. Write **bold** and *italic*.{keywords}{icons}"
    )
    yield _Question("Flavor text", "Paragraph", "A line that is no part of the rules.")
    if any(pictures.main(kind.name) == "art" and "art" not in kind.fields for kind in kinds):
        yield _Question("Art", "Short answer", f"{_PICTURE}.")


def _help(field: Field, game: Game, is_picture: bool) -> str:
    least, most = bounds(field, game)
    limits = [
        f"{word} {value:g}" for word, value in (("at least", least), ("at most", most)) if value is not None
    ]
    kind = _PICTURE if is_picture else _KINDS.get(field.kind, "")
    kind += f" ({' and '.join(limits)})" if limits else ""
    return (
        " ".join(filter(None, (field.schema.get("description"), kind and f"{kind}.")))
        or f"Its {field.label}."
    )


def _form(game: Game, questions: list[_Question]) -> str:
    lines = [
        f"# Send in a card for {game.name}",
        "",
        "Keep the titles as they are, and the answers import as they come.",
    ]
    for question in questions:
        lines += [
            "",
            f"## {question.title}",
            "",
            f"{question.control}, {'required' if question.required else 'optional'}.",
        ]
        lines += [
            "",
            question.help,
            *([""] if question.choices else []),
            *(f"- {c}" for c in question.choices),
        ]
    return "\n".join(lines) + "\n"
