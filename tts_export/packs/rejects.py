"""The rejects file: a spreadsheet of the rows that were not taken, which can be mended and imported."""

from collections.abc import Iterator
from pathlib import Path

from tts_export.model.game import Game
from tts_export.packs.card_list import to_yaml
from tts_export.packs.contacts import without_contacts
from tts_export.packs.submission import Submission
from tts_export.source.csv_writing import as_csv, unescape_formula
from tts_export.source.grid import Grid, column_letters, trim
from tts_export.source.spreadsheet import read_spreadsheet
from tts_export.support.problems import Place, Problems

SOURCE, ROW, REASON = OWN_COLUMNS = ["# source", "# row", "# reason"]
Line = dict[str, str]


def source_of(place: Place) -> str:
    return without_contacts(str(place._replace(line=0)))


def origin(line: Line) -> tuple[str, str]:
    return line.get(SOURCE, ""), line.get(ROW, "")


def line_of(submission: Submission) -> Line:
    source, row = submission.origin or (source_of(submission.place), str(submission.place.line or ""))
    own = (without_contacts(text) for text in (source, row, submission.reason))
    return dict(zip(OWN_COLUMNS, own, strict=True)) | {
        key: _cell(key, value) for key, value in submission.values.items()
    }


def with_notes(line: Line, submission: Submission, earlier: Line) -> Line:
    """With the cells that a maintainer added to the row, in columns that an import does not read."""
    read = submission.headers.values()
    return {key: cell for key, cell in earlier.items() if key.startswith("#") or key not in read} | line


def _cell(key: str, value: object) -> str:
    if isinstance(value, list) and key != "effects" and all(isinstance(item, str) for item in value):
        return trim(", ".join(value))  # As it will be when the file is read again.
    return value if isinstance(value, str) else to_yaml(value, flow=True).strip()


def read(path: Path) -> list[Line]:
    """The lines of an earlier rejects file, however a spreadsheet program has saved it since.

    Raises InputError if any of it can't be read, since writing the file again would lose that.
    """
    if not path.exists():
        return []
    problems, name = Problems(), "/".join(path.parts[-3:])
    grids = read_spreadsheet(path, name, lambda cell: cell if cell in OWN_COLUMNS else None, problems)
    lines = [line for grid in grids or () if grid.rows for line in _lines(grid, problems)]
    problems.raise_errors()
    return lines


def _lines(grid: Grid, problems: Problems) -> Iterator[Line]:
    header, *rows = grid.rows
    known = (*OWN_COLUMNS, "name", "author")
    header = header._replace(cells=[cell.lower() if cell.lower() in known else cell for cell in header.cells])
    if set(known).isdisjoint(header.cells):
        problems.error(grid.place_of(header), "this row is not the header; move the header back to the top")
        return
    for row in rows:
        line: Line = {}
        for column, cell in enumerate(row.cells):
            key, start = header.cell(column), f"column {column_letters(column)} is filled"
            if cell and not key:
                remedy = "give it one, or if a cell has a separator in its text, put that cell in quotes"
                problems.error(grid.place_of(row), f"{start} but has no header; {remedy}")
            elif cell and key in line:
                problems.error(grid.place_of(row), f'{start}, and so is another "{key}"; rename one')
            elif cell:
                line[key] = without_contacts(unescape_formula(cell))
        yield line


def write(lines: list[Line], game: Game) -> bytes | None:
    """There is a column for each value that a card must have, so that it can be filled in."""
    kinds = game.card_types.values()
    needed = ["name", "author", *(["type"] if len(kinds) > 1 else [])]
    needed += [key for kind in kinds for key in kind.required]
    needed += game.submissions.get("required", ())
    keys = list(dict.fromkeys([*OWN_COLUMNS, *needed, *sorted({key for line in lines for key in line})]))
    return as_csv([keys, *([line.get(key, "") for key in keys] for line in lines)]) if lines else None
