"""Make a new game's folder: whole or not at all, and never over anything."""

import contextlib
import os
import re
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from tts_export.build.editor_schemas import set_up_editor
from tts_export.model.columns import IGNORE, Columns
from tts_export.model.load import GAME_FILE, load_game
from tts_export.model.names import label
from tts_export.new import infer
from tts_export.new.game_text import game_text, yaml_text
from tts_export.source import spreadsheet
from tts_export.source.constraints import quoted
from tts_export.source.text_file import tidy
from tts_export.support import resources
from tts_export.support.file_names import safe_name, windows_fault
from tts_export.support.files import destination, readable, reason, remedy
from tts_export.support.problems import InputError, Place, Problem, Problems, unknown

STARTER = "skyport"
_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg")


@dataclass(frozen=True, slots=True)
class NewGame:
    """`columns` says what each header of the spreadsheet is read as; `problems` are left to mend in it."""

    root: Path
    name: str
    cards: int
    columns: Mapping[str, str]
    problems: tuple[Problem, ...]


def bundled_games() -> list[str]:
    return sorted(path.parent.name for path in resources.GAMES.glob(f"*/{GAME_FILE}"))


def new_game(
    directory: str | os.PathLike[str],
    *,
    bundled: str | None = None,
    cards: str | os.PathLike[str] | None = None,
) -> NewGame:
    """Start a game named after `directory`: a copy of a `bundled` one, or one around the `cards` spreadsheet.

    Raises InputError, having written nothing, if the folder is in use or the spreadsheet gives no cards.
    """
    if bundled is not None and cards is not None:
        raise ValueError("give bundled or cards, not both")
    shown = Path(directory)
    sheet = None if cards is None else Path(cards)
    try:
        root = destination(shown)
        check_free(root, shown, sheet)
        name = label(tidy(readable(root.name).encode(errors="replace").decode())) or "My Game"
        with staged(root) as draft:
            columns = _around_cards(sheet, draft, name) if sheet else _copy(bundled or STARTER, draft, name)
            problems = Problems()
            game = load_game(draft, problems)
            if game is None or not game.cards:
                raise InputError(problems)
            set_up_editor(game)
    except OSError as error:
        raise write_error(shown, error) from error
    warn_of_name(root, shown, problems)
    return NewGame(root, name, len(game.cards), columns, tuple(problems))


def _refusal(path: Path | str, message: str) -> InputError:
    return InputError([Problem(Place(Path(path).as_posix()), message)])


def write_error(shown: Path, error: OSError) -> InputError:
    advice = remedy(error, "choose another folder")
    return _refusal(shown, f"the game could not be written here ({reason(error)}); {advice}")


def warn_of_name(root: Path, shown: Path, problems: Problems) -> None:
    """Linux and macOS allow names with which the game could not be copied to Windows."""
    if fault := windows_fault(root.name):
        problems.warning(Place(shown.as_posix()), f"{fault}; rename this folder before you share it")


def check_free(root: Path, shown: Path, sheet: Path | None) -> None:
    if root.is_dir():
        # A folder that has only version control, or the spreadsheet and its lock file, is as good as empty.
        others = (path for path in root.iterdir() if not sheet or path != sheet.resolve())
        if any(not re.match(r"\.(?!vscode$|schemas$)|~\$|desktop\.ini$", path.name) for path in others):
            raise _refusal(shown, "this folder already has files in it; choose a new or empty folder")
    elif root.exists():
        raise _refusal(shown, "this is a file; choose a new or empty folder")


@contextlib.contextmanager
def staged(root: Path) -> Iterator[Path]:
    """A folder to fill, on the same disk as `root`, that becomes `root` only if all goes well."""
    nearest = next(path for path in (root, *root.parents) if path.exists())
    with tempfile.TemporaryDirectory(
        prefix=".tts-export-", dir=nearest, ignore_cleanup_errors=True
    ) as scratch:
        # The scratch folder is private to its owner; one made inside it has the usual permissions.
        draft = Path(scratch, "game")
        draft.mkdir()
        yield draft
        if nearest != root:
            root.parent.mkdir(parents=True, exist_ok=True)
            draft.rename(root)
            return
        # A folder that exists may be a shell's working directory, so it is filled and not replaced.
        with contextlib.ExitStack() as undo:
            for path in sorted(draft.iterdir(), key=lambda path: path.name == GAME_FILE):
                undo.callback(path.rename(root / path.name).rename, path)
            undo.pop_all()


def _copy(bundled: str, draft: Path, name: str) -> dict[str, str]:
    if bundled not in bundled_games():
        raise _refusal("--from", unknown("bundled game", bundled, bundled_games()))
    source = resources.GAMES / bundled
    for path in source.rglob("*"):
        inner = path.relative_to(source)
        if path.is_file() and path.name != "game.lock" and not any(part[0] == "." for part in inner.parts):
            _copy_file(path, draft / inner)
    text = (draft / GAME_FILE).read_text(encoding="utf-8")
    text = re.sub(r"^name:.*", lambda _: f"name: {yaml_text(name)}", text, count=1, flags=re.MULTILINE)
    (draft / GAME_FILE).write_text(text, encoding="utf-8", newline="\n")
    return {}


def _copy_file(source: Path, target: Path) -> None:
    """Copy the content alone: an installed file may be read-only."""
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def _around_cards(sheet: Path, draft: Path, name: str) -> dict[str, str]:
    if sheet.suffix.lower() not in spreadsheet.SUFFIXES:
        raise _refusal(sheet, "this must be a spreadsheet: .csv, .tsv, .xlsx or .ods")
    problems = Problems()
    grids = spreadsheet.read_spreadsheet(sheet, sheet.as_posix(), Columns().key_of, problems)
    problems.raise_errors()
    columns, records = infer.read_records(grids or [])
    if not records:
        raise _refusal(sheet, "there are no cards here; give it a row of headers, and a row for each card")
    infer.assign_keys(columns, records)
    if not any(column.key == "name" for column in columns):
        raise _refusal(sheet, 'no column seems to hold the cards\' names; put "name" above the one that does')
    file = sheet.name.lstrip(".~") if sheet.stem.strip(".~") else f"cards{sheet.suffix}"
    _copy_file(sheet, draft / "cards" / safe_name(file))
    for column in columns:
        if column.key in infer.PICTURE_KEYS:
            _copy_pictures(column.values, sheet.parent, draft)
    (draft / GAME_FILE).write_text(game_text(name, columns, records), encoding="utf-8", newline="\n")
    return {column.header: _meaning(column) for column in columns}


def _copy_pictures(names: list[str], folder: Path, draft: Path) -> None:
    """Bring along the pictures that the spreadsheet names, from its own folder and below."""
    for name in names:
        inner = PurePosixPath(name.replace("\\", "/"))
        if inner.suffix.lower() in _PICTURES and not re.search(r"^/|:|\.\./", str(inner)):
            found = (path for path in (folder / inner, folder / "art" / inner) if os.path.isfile(path))  # noqa: PTH113
            if source := next(found, None):
                _copy_file(source, draft / inner)


def _meaning(column: infer.InferredColumn) -> str:
    if column.key == IGNORE:
        return "ignored" if column.values else "empty"
    if column.odd_one_out:
        return f"{column.key} (string, since {quoted(column.odd_one_out)} is not plainly a number)"
    return f"{column.key} ({column.kind})" if column.kind else column.key
