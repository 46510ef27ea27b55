"""Write or refresh a game's PO file for one language."""

import os
from pathlib import Path
from typing import NamedTuple

from tts_export.build.compiled import read_rulebook
from tts_export.model.languages import FOLDER
from tts_export.render.files import Files
from tts_export.rules.compile import compile_rules
from tts_export.rules.load import load_game
from tts_export.source.po_file import po_text
from tts_export.support.files import reason, remedy, write_file
from tts_export.support.problems import InputError, Place, Problem, Problems
from tts_export.translation.api import checked_code, match_file
from tts_export.translation.coverage import Coverage
from tts_export.translation.refresh import refreshed
from tts_export.translation.table import RULEBOOK


class TranslateResult(NamedTuple):
    file: Path
    coverage: Coverage
    is_new: bool
    is_changed: bool
    needs_rulebook: bool  # Whether the notebook's only rules would be formulas.


def translate(game: str | os.PathLike[str], language: str, *, all_words: bool = False) -> TranslateResult:
    """Raises InputError if the game or that file has errors, and then writes nothing."""
    code, problems = checked_code(language), Problems()
    loaded = load_game(Path(game), problems)
    if loaded is None:
        raise InputError(problems)
    # With an error some texts are left out, and their translations would be put aside as obsolete.
    rules, rulebook = compile_rules(loaded, problems), read_rulebook(loaded, problems)
    problems.extend(loaded.table_problems)
    matched = match_file(loaded, rules, rulebook, code, problems)
    if matched is None or problems.has_errors:
        raise InputError(problems)
    path, content = loaded.root / matched.name, po_text(refreshed(matched, loaded, all_words)).encode()
    try:
        before = path.read_bytes().replace(b"\r\n", b"\n") if path.exists() else None
        if before != content:
            path.parent.mkdir(exist_ok=True)
            write_file(path, content)
    except OSError as error:
        advice = remedy(error, "close any program that has it open")
        raise InputError(
            [Problem(Place(matched.name), f"cannot be written ({reason(error)}); {advice}")]
        ) from error
    coverage = matched.coverage()
    if coverage.gaps and before != content:  # Their lines have moved.
        written = match_file(loaded, rules, rulebook, code, problems) or matched
        coverage = coverage._replace(gaps=written.coverage().gaps)
    has_rulebook = rulebook.strip() or Files(loaded.root).find(f"{FOLDER}/{code}/{RULEBOOK}")
    needs_rulebook = bool(rules.summary) and not (has_rulebook or matched.words.is_english)
    return TranslateResult(path, coverage, before is None, before != content, needs_rulebook)
