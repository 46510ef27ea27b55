"""Turn spreadsheets, YAML and JSON into submissions."""

import bisect
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tts_export.model import rows
from tts_export.model.game import Game
from tts_export.packs import limits, rejects
from tts_export.packs.card_list import to_node
from tts_export.packs.contacts import without_contacts
from tts_export.packs.mapping import PRIVATE, SENDER, Column, ColumnMatcher, is_doubtful
from tts_export.packs.submission import Submission
from tts_export.source.csv_writing import unescape_formula
from tts_export.source.grid import Grid, GridRow, column_letters, known_headers
from tts_export.source.node import Node, entries
from tts_export.source.schema import as_typed
from tts_export.source.spreadsheet import read_spreadsheet
from tts_export.source.text_file import read_text
from tts_export.source.yaml_file import parse_yaml
from tts_export.support.problems import Place, Problems

_ROWS_SEARCHED = 50
_SCRIPT = re.compile(r"lua|xml|^script$", re.IGNORECASE)
_TOO_LARGE = f"this card is too large; keep it within {limits.CARD_CHARACTERS:,} characters"
_NO_NAMES = 'no column holds the cards\' names; head it "name", or give --map "HEADER=name"'


class SubmissionReader:
    """`columns` gathers what each header was read as, and `problems` the warnings about whole files."""

    def __init__(self, game: Game, matcher: ColumnMatcher, problems: Problems) -> None:
        self._game, self._matcher, self._problems = game, matcher, problems
        self.columns: dict[Column, None] = {}

    def sheet(self, path: Path, name: str) -> Iterator[Submission]:
        found = Problems()
        grids = [
            grid for grid in read_spreadsheet(path, name, self._matcher.key_of, found) or () if grid.rows
        ]
        headed = [(grid, header) for grid in grids if (header := self._header(grid))]
        yield from self._unread(found)
        if not headed and not found.has_errors:
            yield Submission(Place(name), errors=[_NO_NAMES if grids else "this file is empty"])
        most = max((len(known_headers(header, self._matcher.key_of)) for _, header in headed), default=0)
        # A tab with names and nothing else, beside fuller ones, lists something other than cards.
        chosen = {
            g.place: h for g, h in headed if most == 1 or len(known_headers(h, self._matcher.key_of)) > 1
        }
        for grid in grids if headed else ():
            if grid.place in chosen:
                yield from self._rows(grid, chosen[grid.place])
            else:
                self._problems.warning(grid.place, "this tab has no columns of cards, so it is not read")

    def _unread(self, found: Problems) -> Iterator[Submission]:
        for problem in found:
            if problem.severity == "error":
                yield Submission(problem.place, errors=[problem.message])
            else:
                self._problems.extend([problem])

    def _header(self, grid: Grid) -> GridRow | None:
        """The first row that names about as many columns as any does, since an answer may read like one."""
        counts = []
        for row in grid.rows[:_ROWS_SEARCHED]:
            keys = known_headers(row, self._matcher.key_of) if len(row.cells) <= limits.COLUMNS else set()
            is_sure = len(keys) > 1 or row is grid.rows[0]
            if "name" in keys and (is_sure or any(map(self._matcher.is_plain, row.cells))):
                counts.append((len(keys), row))
        most = max((count for count, _ in counts), default=0)
        return next((row for count, row in counts if count * 2 > most), None)

    def _match(self, headers: list[str], table: list[list[bool]], place: Place) -> list[Column]:
        """`table` says which cells are filled."""
        columns = self._matcher.match(headers, lambda a, b: any(row[a] and row[b] for row in table))
        for index, column in enumerate(columns):
            header = without_contacts(" ".join(column.header.split()))
            if header and not header.startswith("# "):
                self.columns[column._replace(header=header)] = None
            if header and is_doubtful(column) and any(row[index] for row in table):
                remedy = f'give --map "{header}=FIELD", or --map "{header}=ignore"'
                why = "a pack brings no Lua or XML" if _SCRIPT.search(header) else remedy
                self._problems.warning(place, f'"{header}" is not read; {why}')
        return columns

    def _rows(self, grid: Grid, header: GridRow) -> Iterator[Submission]:
        body = list(rows.card_rows(grid, header))
        width = len(header.cells)
        if len(body) > limits.CARDS:
            yield Submission(grid.place, errors=[limits.too_many()])
            return
        table = [[bool(row.cell(index)) for index in range(width)] for row in body]
        columns = self._match(header.cells, table, grid.place_of(header))
        read = [(index, column) for index, column in enumerate(columns) if column.key]
        tab_type = rows.type_of_tab(grid, self._game.card_types)
        private = [index for index, column in enumerate(columns) if column.note in (PRIVATE, SENDER)]
        for row in body:
            stray = [index for index in range(width, len(row.cells)) if row.cells[index]]
            # Cells that have slipped to the right may hold what a private column did.
            slip = stray[-1] + 1 - width if stray else 0
            safe = ((at, column) for at, column in read if not any(0 < at - it <= slip for it in private))
            filled = [(column, cell) for index, column in safe if (cell := row.cell(index))]
            values = {column.key: unescape_formula(cell) for column, cell in filled}
            if "name" not in values and all(map(rows.is_filler, values.values())) and not (slip and private):
                continue
            submission = Submission(grid.place_of(row), ({"type": tab_type} if tab_type else {}) | values)
            submission.headers = {column.key: column.header for column, _ in filled}
            if header.cells[: len(rejects.OWN_COLUMNS)] == rejects.OWN_COLUMNS:
                submission.origin = unescape_formula(row.cell(0)), row.cell(1)
            if stray:
                start = f"column {column_letters(stray[0])} is filled but has no header"
                submission.errors.append(f"{start}; if a cell has a separator in its text, put it in quotes")
            if sum(map(len, values.values())) > limits.CARD_CHARACTERS:
                submission.values = {key: value[: limits.NAME_CHARACTERS] for key, value in values.items()}
                submission.errors.append(_TOO_LARGE)
            yield submission

    def document(self, path: Path, name: str) -> Iterator[Submission]:
        """In JSON, a card's place is its position in the list."""
        found = Problems()
        text = read_text(path, name, found)
        is_json = path.suffix.lower() == ".json"
        node = None if text is None else (_json if is_json else parse_yaml)(text, Place(name), found)
        cards = self._cards(node) if node else []
        if not cards or len(cards) > limits.CARDS:
            yield from self._unread(found)
            if not found.has_errors:
                message = 'this file must be a list of cards, each starting like "- name: Lantern"'
                yield Submission(Place(name), errors=[limits.too_many() if cards else message])
            return
        starts = [card.place.line for card in cards]
        of_card: dict[int, Problems] = {}
        for problem in found:
            index = max(bisect.bisect_right(starts, problem.place.line) - 1, 0)
            of_card.setdefault(index, Problems()).extend([problem])
        for index, card in enumerate(cards):
            submission = self._entry(card, Place(name, index + 1) if is_json else card.place)
            submission.note(of_card.get(index, Problems()))
            yield submission

    def _cards(self, node: Node) -> list[Node]:
        """A list, one card, a list under "cards", or cards under their names."""
        if isinstance(node.value, list):
            return [item for item in node.value if item.value is not None]
        given = entries(node)
        lists = [item for key, item in given.items() if key.casefold() in ("cards", "data", "responses")]
        if lists and not isinstance(lists[0].value, str):
            return self._cards(lists[0])
        if given and all(entries(item) for item in given.values()):
            return [
                Node({"name": Node(key, item.place)} | entries(item), item.place)
                for key, item in given.items()
            ]
        return (
            [node]
            if any(self._matcher.key_of(key) == "name" for key in list(given)[: limits.COLUMNS])
            else []
        )

    def _entry(self, card: Node, place: Place) -> Submission:
        given = {key: item for key, item in entries(card).items() if item.value is not None}
        if not given:
            return Submission(place, errors=['a card must be a set of keys, such as "name: Lantern"'])
        if len(given) > limits.COLUMNS or not limits.is_small(card):
            name = given.get("name", card).value
            values = {"name": name[: limits.NAME_CHARACTERS]} if isinstance(name, str) else {}
            return Submission(place, values, errors=[_TOO_LARGE])
        columns = self._match(list(given), [[True] * len(given)], Place(place.file))
        filled = [(column, item) for column, item in zip(columns, given.values(), strict=True) if column.key]
        values = {column.key: as_typed(item) for column, item in filled}
        return Submission(place, values, headers={column.key: column.header for column, _ in filled})


def _json_mistake(error: json.JSONDecodeError) -> str:
    # Python points at the comma or at what follows it, depending on its version.
    rest = error.doc[len(error.doc[: error.pos].rstrip().removesuffix(",")) :].lstrip()
    if not error.doc.strip():
        return "this file is empty"
    if re.match(r",\s*[\]}]", rest):
        return "JSON allows no comma after the last item; remove it"
    if error.doc.startswith(("//", "/*", "#"), error.pos):
        return "JSON allows no comments; remove this one"
    return f"this is not well-formed JSON ({error.msg.lower()}); mend it"


def _json(text: str, place: Place, problems: Problems) -> Node | None:
    try:
        value: Any = json.loads(text, strict=False, parse_int=str, parse_float=str, parse_constant=str)
        return to_node(value, place)
    except json.JSONDecodeError as error:
        problems.error(Place(place.file, error.lineno), _json_mistake(error))
    except RecursionError:
        problems.error(place, "this nests too deeply to be a list of cards")
    return None
