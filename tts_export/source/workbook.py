"""Read the tabs of an Excel or OpenDocument workbook."""

import datetime
import io
from typing import Any

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    MergedCellsNotSupported,
    PasswordError,
    SheetVisibleEnum,
)

from tts_export.source.formatted import Formatted
from tts_export.source.grid import FORMULA_ERROR, Grid, GridRow, trim
from tts_export.source.number_formats import Shown
from tts_export.source.text_file import tidy
from tts_export.source.workbook_formats import Cells, shown_cells
from tts_export.source.workbook_xml import MissedCell, TooLargeError, missed_cells
from tts_export.support.problems import Place, Problems


def parse_workbook(data: bytes, name: str, problems: Problems) -> list[Grid] | None:
    try:
        missed = missed_cells(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        tables = {}
        for tab in (tab for tab in book.sheet_names if not tab.startswith("#")):
            sheet, merged = _read_tab(book, tab)
            tables[tab] = sheet.to_python(skip_empty_area=False)
            missed += merged
        shown = shown_cells(data)
    except PasswordError:
        message = "this workbook has a password; save it without one"
    except TooLargeError as error:
        message = str(error)
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException:
        # Damage can surface from zip, zlib or XML, or as a panic of the Rust reader, which is no Exception.
        message = "this is damaged, or is not a workbook; open it and save it again as .xlsx"
    else:
        hidden = {tab.name for tab in book.sheets_metadata if tab.visible != SheetVisibleEnum.Visible}
        grids = (
            _grid(table, shown.get(tab, {}), missed, Place(name, 0, tab)) for tab, table in tables.items()
        )
        return [grid._replace(is_hidden=grid.place.tab in hidden) for grid in grids]
    problems.error(Place(name), message)
    return None


def _read_tab(book: CalamineWorkbook, tab: str) -> tuple[CalamineSheet, list[MissedCell]]:
    """With its merged cells, unless it is OpenDocument's: `missed_cells` has found those."""
    try:
        sheet = book.get_sheet_by_name(tab, load_merged_cells=True)
    except MergedCellsNotSupported:
        return book.get_sheet_by_name(tab, load_merged_cells=False), []
    return sheet, [
        MissedCell(tab, top, left, bottom=bottom) for (top, left), (bottom, _) in sheet.merged_cell_ranges
    ]


def _grid(table: list[list[Any]], shown: Cells, missed: list[MissedCell], place: Place) -> Grid:
    rows = {
        number: [_cell(value, shown.get((number, column))) for column, value in enumerate(row)]
        for number, row in enumerate(table)
        if row.count("") < len(row)
    }
    for tab, top, column, error, bottom in missed:
        if tab == place.tab and error:
            cells = rows.setdefault(top, [])
            cells += [""] * (column + 1 - len(cells))
            cells[column] = error if FORMULA_ERROR.fullmatch(error) else "#ERROR!"
        elif tab == place.tab and column < len(rows.get(top, ())):
            # A cell that is merged down several rows speaks for each of them.
            for number in range(top + 1, min(bottom + 1, len(table))):
                if column < len(rows.get(number, ())):
                    rows[number][column] = rows[top][column]
    return Grid(place, [GridRow(number + 1, cells) for number, cells in sorted(rows.items()) if any(cells)])


def _cell(value: object, shown: Shown | None) -> str:
    plain = _text(value)
    is_date = (
        shown.is_date if shown else isinstance(value, datetime.date | datetime.time | datetime.timedelta)
    )
    # A number that its format hides, or that is too wide for its column, is still the card's.
    text = " ".join(tidy(shown.text).split()) if shown and shown.text.strip("# ") else plain
    return Formatted(text, plain, is_date) if plain and (is_date or text != plain) else plain


def _text(cell: object) -> str:
    """A cell's value, without its format."""
    if isinstance(cell, str):
        return cell and trim(tidy(cell))
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime.time):
        return str(cell).removesuffix(":00").removeprefix("0")
    if isinstance(cell, datetime.timedelta):
        minutes, seconds = divmod(round(cell.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}".removesuffix(":00")
    return str(cell).removesuffix(" 00:00:00")
