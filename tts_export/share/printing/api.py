"""Print a game."""

import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tts_export.build.api import AnyPath
from tts_export.build.fingerprint import digest
from tts_export.build.jobs import Job
from tts_export.build.request import Progress
from tts_export.build.workers import drawing_pool
from tts_export.model.card import Card
from tts_export.model.game import Game
from tts_export.share.printing.changes import changed_since
from tts_export.share.printing.cutter import Cutter
from tts_export.share.printing.items import Selection, describe
from tts_export.share.printing.pdf import make_pdf
from tts_export.share.printing.printout import Printout, make_printout, read_game
from tts_export.share.printing.renderer import PrintRenderer, draw_sides
from tts_export.share.printing.sheets import PAPERS, Size, lay_out
from tts_export.share.printing.shop import write_images
from tts_export.support.files import destination, failure, reason, remedy, write_file
from tts_export.support.problems import InputError, Problem, Problems, unknown
from tts_export.support.scratch import scratch_folder
from tts_export.translation.api import chosen_language

# In millimetres. Beyond these a length was surely meant as pixels, and drawing it could fill the memory.
_LARGEST_CARD, _WIDEST_BLEED, _FARTHEST_OFFSET = 600, 25, 10
_MOST_PLAYERS = 10


class OptionError(ValueError):
    """An argument that makes no sense, or that names something which the game doesn't have."""


@dataclass(frozen=True, slots=True)
class PrintResult:
    """`path` is the PDF or the folder of images, or None if no card has changed and nothing was written.

    `cards` counts distinct cards and `copies` all that are to be cut out. A sheet of paper with backs is two
    `pages`. `images` counts the pictures in the PDF or the folder.
    """

    name: str
    path: Path | None
    cards: int
    copies: int
    pages: int
    images: int
    warnings: tuple[Problem, ...]


def print_game(
    game: AnyPath,
    output: AnyPath | None = None,
    *,
    images: bool = False,
    paper: str = "a4",
    bleed: bool | None = None,
    backs: bool = True,
    offset: tuple[float, float] = (0, 0),
    decks: Sequence[str] = (),
    packs: Sequence[str] | None = None,
    players: int | None = None,
    since: str | None = None,
    draft: bool = False,
    progress: Progress | None = None,
    language: str | None = None,
) -> PrintResult:
    """Make a print-and-play PDF or, with `images`, a picture of each card in a folder called print.

    `output` is the folder for those, by default output/<slug>, or the PDF's own name. `bleed` is by default
    on for images only. `offset` moves the backs right and down, in millimetres. `packs` names the only
    packs to print, without the game's own cards; if it is empty, only those are printed.
    `language` is one that the game is translated into.

    Raises InputError, having changed nothing, if the game has errors or the output can't be written, and
    ValueError if an argument doesn't suit it.
    """
    _check_options(output, images, paper, offset, players)
    report = progress or (lambda *_: None)
    report("Reading the game", 0, 0)
    problems = Problems()
    loaded = read_game(Path(game), problems)
    wanted = Selection(decks, packs, players, backs, images if bleed is None else bleed)
    if not problems.has_errors:
        _check_selection(loaded, wanted)
    code = chosen_language(loaded, language) if language and not problems.has_errors else ""
    try:
        with scratch_folder() as scratch:
            cutter = Cutter(scratch, partial(report, "Cutting up sheets"))
            printout = make_printout(loaded, wanted, cutter, problems, draft, code)
            path = _target(printout.game, output, images, is_partial=since is not None)
            _check_cards(printout, problems)
            if since is not None:
                comparing = partial(report, "Comparing cards")
                printout = changed_since(Path(game), since, printout, wanted, cutter, draft, comparing)
            if not printout.entries:
                return PrintResult(printout.game.name, None, 0, 0, 0, 0, tuple(problems))
            if images:
                pages, pictures = 0, write_images(printout, path, problems, partial(report, "Drawing cards"))
            else:
                size = PAPERS[paper.lower()]
                pages, pictures = _write_pdf(printout, path, size, offset, scratch, problems, report)
    except OSError as error:
        message = f"temporary files cannot be written ({reason(error)}); free some space"
        raise failure(Path(tempfile.gettempdir()), message) from error
    items = [entry.item for entry in printout.entries]
    cards, copies = len({item.card.id for item in items}), sum(item.copies for item in items)
    return PrintResult(printout.game.name, path, cards, copies, pages, pictures, tuple(problems))


def _is_pdf(output: AnyPath | None) -> bool:
    return output is not None and Path(output).suffix.lower() == ".pdf"


def _check_options(
    output: AnyPath | None, images: bool, paper: str, offset: Size, players: int | None
) -> None:
    if paper.lower() not in PAPERS:
        raise OptionError(unknown("paper", paper, PAPERS))
    if len(offset) != 2 or not all(abs(length) <= _FARTHEST_OFFSET for length in offset):
        raise OptionError(f"the offset must be two lengths, each within {_FARTHEST_OFFSET} mm of 0")
    if players is not None and not 1 <= players <= _MOST_PLAYERS:
        raise OptionError(f"the number of players must be from 1 to {_MOST_PLAYERS}")
    if images and _is_pdf(output):
        raise OptionError("images go into a folder, so the output can't be a PDF")


def _check_selection(game: Game, wanted: Selection) -> None:
    def check(what: str, names: Iterable[str], known: Iterable[str]) -> None:
        if isinstance(names, str):
            raise OptionError(f"{what}s must be a list of names")
        for name in names:
            if name not in known:
                raise OptionError(unknown(what, name, known, "" if known else "this game has none"))

    check("deck", wanted.decks, game.decks)
    check("pack", wanted.packs or (), game.packs)
    decks = (game.decks[name] for name in wanted.decks or game.decks)
    if not any(wanted.has(card) for deck in decks for card in deck.cards):
        raise OptionError("no card is in both the decks and the packs that were chosen")


def _target(game: Game, output: AnyPath | None, images: bool, is_partial: bool) -> Path:
    """A PDF of changes has a name of its own, so that it doesn't replace the whole game's."""
    given = destination(Path("output", game.stem) if output is None else output)
    if _is_pdf(output):
        return given
    return given / (
        game.with_language("print") if images else f"{game.stem}{'-changes' if is_partial else ''}.pdf"
    )


def _check_cards(printout: Printout, problems: Problems) -> None:
    """If there are errors, raise them together with those that drawing would have found."""
    for item, _ in printout.entries:
        format, kind = item.front.format, printout.game.card_types[item.card.type]
        if max(format.width, format.height) > _LARGEST_CARD or format.bleed > _WIDEST_BLEED:
            message = (
                f"{describe(format)} with {format.bleed:g} mm of bleed is too large to print; "
                f"keep the template's size within {_LARGEST_CARD} mm and its bleed within {_WIDEST_BLEED}"
            )
            problems.error(kind.place_of("template"), message, kind.name)
    if problems.has_errors:
        faces = (side.subject for side in printout.sides().values())
        with drawing_pool() as workers:
            for done in workers.map(
                printout.renderer.do, [Job(face) for face in faces if isinstance(face, Card)]
            ):
                problems.extend(done.problems)
        raise InputError(problems)


def _write_pdf(
    printout: Printout,
    path: Path,
    paper: Size,
    offset: Size,
    scratch: Path,
    problems: Problems,
    report: Progress,
) -> tuple[int, int]:
    """Give the numbers of pages and of pictures."""
    sheets = lay_out(printout.entries, paper)
    for sheet in sheets:
        if sheet.part:
            kind = printout.game.card_types[sheet.slots[0].entry.item.card.type]
            message = (
                f"a card of {describe(sheet.format)} doesn't fit the paper, so it is printed in parts to join"
            )
            problems.warning(kind.place_of("template"), message, kind.name)
    pictures: dict[str, Path] = {}
    drawing = partial(report, "Drawing cards")
    for key, data in draw_sides(
        printout.sides(), PrintRenderer(printout.renderer, "jpeg"), problems, drawing
    ):
        pictures[key] = scratch / f"{digest(data)}.jpg"
        pictures[key].write_bytes(data)
    problems.raise_errors()
    document = make_pdf(printout.game, sheets, pictures, paper, offset, partial(report, "Writing the PDF"))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, document.pieces())
    except OSError as error:
        advice = remedy(error, "close any program that has it open, or choose another place with -o")
        raise failure(path, f"cannot be written ({reason(error)}); {advice}") from error
    return len(sheets) * len(printout.entries[0].keys), len(set(pictures.values()))
