"""Write a CSV file that spreadsheets read as plain text."""

import csv
import io
import re
from collections.abc import Iterable

_FORMULA = re.compile(r"'*(?!-\d+$)[=+@\t\r-]")


def escape_formula(cell: str) -> str:
    """With an apostrophe before what a spreadsheet would run."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unescape_formula(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell[1:]) else cell


def as_csv(rows: Iterable[Iterable[str]]) -> bytes:
    """Excel needs the byte order mark to read UTF-8. Quotes keep a cell whole under any separator."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([escape_formula(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")
