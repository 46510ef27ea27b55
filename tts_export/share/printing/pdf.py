"""Write sheets of cards as a PDF, with their crop marks and labels."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from tts_export.model.game import Game
from tts_export.render.formats import SHAPES
from tts_export.render.icons import CREDIT
from tts_export.render.marks import Rect
from tts_export.render.shapes import OUTLINES
from tts_export.share.printing.document import Document, Page, text_width
from tts_export.share.printing.items import describe
from tts_export.share.printing.sheets import MARGIN, Sheet, Size, Slot, behind

_LINE = 0.15
_GAP, _MARK, _CROSS = 0.4, 3.6, 1.0
# It shows on dark borders and on light ones.
_GRAY = 140
_LABEL_POINTS, _LABEL_HEIGHT, _LABEL_GRAY = 5.5, 2.0, 90
_LONGEST_SLUG = 30


def make_pdf(
    game: Game,
    sheets: Sequence[Sheet],
    pictures: Mapping[str, Path],
    paper: Size,
    offset: Size,
    progress: Callable[[int, int], None],
) -> Document:
    """`pictures` has a JPEG for each side's key; each file is embedded once, as it is."""
    has_backs = sheets[0].slots[0].entry.item.back is not None
    about = {"Title": game.name, "Subject": CREDIT, "Creator": "tts-export"}
    document = Document(about, is_two_sided=has_backs)
    for number, sheet in enumerate(sheets, 1):
        name = f"{game.with_language(game.slug[:_LONGEST_SLUG])}, sheet {number} of {len(sheets)}"
        short = ", ".join(filter(None, (name, describe(sheet.format), sheet.part)))
        page = _page(sheet, pictures, paper, is_back=False)
        _label(page, sheet, f"{short}. Print at actual size. {CREDIT}", short)
        document.add(page)
        if has_backs:
            back = behind(sheet, paper, offset)
            page = _page(back, pictures, paper, is_back=True)
            _label(page, back, f"{name}, back. Flip on the long edge.", f"{name}, back")
            document.add(page)
        progress(number, len(sheets))
    return document


def _page(sheet: Sheet, pictures: Mapping[str, Path], paper: Size, is_back: bool) -> Page:
    page = Page(paper, _LINE)
    for slot in sheet.slots:
        with ExitStack() as stack:
            if sheet.part:
                stack.enter_context(page.clipped(slot.cut.grown(sheet.format.bleed)))
            # The edge that is on the right from the front is on the left from the back.
            turn = (90 if is_back else -90) if slot.is_turned else 0
            page.picture(pictures[slot.entry.keys[is_back]], slot.card.grown(sheet.format.bleed), turn)
            if not is_back:
                _outline(page, slot)
    _crop_marks(page, sheet)
    # The fronts are cut by; on a back that is a little off, these would be left on the cards.
    if not is_back:
        _crosses(page, sheet)
    return page


def _outline(page: Page, slot: Slot) -> None:
    """A line to cut along, for shapes that crop marks can't give. It lies just outside the card."""
    shape = slot.entry.item.front.format.shape
    x, y, width, height = box = slot.card.grown(_LINE / 2)
    page.set_gray(_GRAY)
    if shape == SHAPES["round"]:
        page.ellipse(box)
    elif shape in (SHAPES["hex"], SHAPES["rounded_hex"]):
        corners = OUTLINES["hexagon"](*((height, width) if slot.is_turned else (width, height)))
        page.polygon([(x + b, y + a) if slot.is_turned else (x + a, y + b) for a, b in corners])


def _crop_marks(page: Page, sheet: Sheet) -> None:
    """Both ends of every cut, in the margins."""
    cuts = [slot.cut for slot in sheet.slots]
    left, top, width, height = _extent(cuts).grown(sheet.format.bleed + _GAP)
    page.set_gray(0)
    for x in sorted({round(x, 4) for cut in cuts for x in (cut.x, cut.x + cut.width)}):
        page.line(x, top - _MARK, x, top)
        page.line(x, top + height, x, top + height + _MARK)
    for y in sorted({round(y, 4) for cut in cuts for y in (cut.y, cut.y + cut.height)}):
        page.line(left - _MARK, y, left, y)
        page.line(left + width, y, left + width + _MARK, y)


def _crosses(page: Page, sheet: Sheet) -> None:
    """The first cuts take the margins away, so each corner is marked too, from outside its card."""
    gap, reach = (_GAP, sheet.format.bleed) if sheet.format.bleed > _CROSS else (0.0, _CROSS)
    page.set_gray(_GRAY)
    for slot in sheet.slots:
        left, top, width, height = slot.cut
        for x, across in ((left, -1), (left + width, 1)):
            for y, down in ((top, -1), (top + height, 1)):
                page.line(x + across * gap, y, x + across * reach, y)
                page.line(x, y + down * gap, x, y + down * reach)


def _label(page: Page, sheet: Sheet, text: str, short: str) -> None:
    """Above the cards or beside them, where a printer can reach; or else `short`, between two crop marks."""
    left, top, _, _ = _extent([slot.cut.grown(sheet.format.bleed + _GAP + _MARK) for slot in sheet.slots])
    baseline = MARGIN + _LABEL_HEIGHT
    write = partial(page.text, points=_LABEL_POINTS, gray=_LABEL_GRAY)
    width, first = text_width(text, _LABEL_POINTS), sheet.slots[0].cut
    if top > baseline + _GAP:
        write((page.width - width) / 2, baseline, text)
    elif left > baseline + _GAP:
        write(baseline, (page.height + width) / 2, text, upwards=True)
    elif top + _MARK > baseline and text_width(short, _LABEL_POINTS) < first.width - 2 * _CROSS:
        write(first.x + _CROSS, baseline, short)


def _extent(boxes: Sequence[Rect]) -> Rect:
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right, bottom = max(box.x + box.width for box in boxes), max(box.y + box.height for box in boxes)
    return Rect(left, top, right - left, bottom - top)
