"""Write sheets of cards as a PDF, with their crop marks and labels."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path

from fpdf import FPDF, ViewerPreferences

from tts_export.model.game import Game
from tts_export.render.formats import SHAPES
from tts_export.render.icons import CREDIT
from tts_export.render.marks import Rect
from tts_export.render.shapes import OUTLINES
from tts_export.share.printing.items import describe
from tts_export.share.printing.sheets import MARGIN, Sheet, Size, Slot, behind

_LINE = 0.15
_GAP, _MARK, _CROSS = 0.4, 3.6, 1.0
# It shows on dark borders and on light ones.
_GRAY = 140
_LABEL_POINTS, _LABEL_HEIGHT = 5.5, 2.0
_LONGEST_SLUG = 30


def make_pdf(
    game: Game,
    sheets: Sequence[Sheet],
    pictures: Mapping[str, Path],
    paper: Size,
    offset: Size,
    progress: Callable[[int, int], None],
) -> bytearray:
    """`pictures` has a JPEG for each side's key; each file is embedded once, as it is."""
    has_backs = sheets[0].slots[0].entry.item.back is not None
    pdf = FPDF(unit="mm", format=paper)
    pdf.set_creation_date(datetime.fromtimestamp(0, UTC))  # So that the same game gives the same bytes.
    pdf.set_title(game.name.encode(errors="replace").decode())
    pdf.set_subject(CREDIT)
    pdf.set_creator("tts-export")
    pdf.viewer_preferences = ViewerPreferences(
        print_scaling="None", duplex="DuplexFlipLongEdge" if has_backs else "Simplex"
    )
    pdf.set_auto_page_break(False)
    pdf.set_font("Helvetica", size=_LABEL_POINTS)
    pdf.set_text_color(90)
    pdf.set_line_width(_LINE)
    for number, sheet in enumerate(sheets, 1):
        name = f"{game.slug[:_LONGEST_SLUG]}, sheet {number} of {len(sheets)}"
        about = ", ".join(filter(None, (name, describe(sheet.format), sheet.part)))
        _page(pdf, sheet, pictures, is_back=False)
        _label(pdf, sheet, f"{about}. Print at actual size. {CREDIT}", about)
        if has_backs:
            back = behind(sheet, paper, offset)
            _page(pdf, back, pictures, is_back=True)
            _label(pdf, back, f"{name}, back. Flip on the long edge.", f"{name}, back")
        progress(number, len(sheets))
    return pdf.output()


def _page(pdf: FPDF, sheet: Sheet, pictures: Mapping[str, Path], is_back: bool) -> None:
    pdf.add_page()
    for slot in sheet.slots:
        with ExitStack() as stack:
            if sheet.part:
                stack.enter_context(pdf.rect_clip(*slot.cut.grown(sheet.format.bleed)))
            _picture(pdf, slot, pictures[slot.entry.keys[is_back]], sheet.format.bleed, is_back)
            if not is_back:
                _outline(pdf, slot)
    _crop_marks(pdf, sheet)
    # The fronts are cut by; on a back that is a little off, these would be left on the cards.
    if not is_back:
        _crosses(pdf, sheet)


def _picture(pdf: FPDF, slot: Slot, file: Path, bleed: float, is_back: bool) -> None:
    x, y, width, height = slot.card.grown(bleed)
    if not slot.is_turned:
        pdf.image(file, x, y, width, height)
        return
    # The edge that is on the right from the front is on the left from the back.
    across, down = x + width / 2, y + height / 2
    with pdf.rotation(90 if is_back else -90, across, down):
        pdf.image(file, across - height / 2, down - width / 2, height, width)


def _outline(pdf: FPDF, slot: Slot) -> None:
    """A line to cut along, for shapes that crop marks can't give. It lies just outside the card."""
    shape = slot.entry.item.front.format.shape
    x, y, width, height = slot.card.grown(_LINE / 2)
    pdf.set_draw_color(_GRAY)
    if shape == SHAPES["round"]:
        pdf.ellipse(x, y, width, height)
    elif shape in (SHAPES["hex"], SHAPES["rounded_hex"]):
        corners = OUTLINES["hexagon"](*((height, width) if slot.is_turned else (width, height)))
        pdf.polygon([(x + b, y + a) if slot.is_turned else (x + a, y + b) for a, b in corners])


def _crop_marks(pdf: FPDF, sheet: Sheet) -> None:
    """Both ends of every cut, in the margins."""
    cuts = [slot.cut for slot in sheet.slots]
    left, top, width, height = _extent(cuts).grown(sheet.format.bleed + _GAP)
    pdf.set_draw_color(0)
    for x in sorted({round(x, 4) for cut in cuts for x in (cut.x, cut.x + cut.width)}):
        pdf.line(x, top - _MARK, x, top)
        pdf.line(x, top + height, x, top + height + _MARK)
    for y in sorted({round(y, 4) for cut in cuts for y in (cut.y, cut.y + cut.height)}):
        pdf.line(left - _MARK, y, left, y)
        pdf.line(left + width, y, left + width + _MARK, y)


def _crosses(pdf: FPDF, sheet: Sheet) -> None:
    """The first cuts take the margins away, so each corner is marked too, from outside its card."""
    gap, reach = (_GAP, sheet.format.bleed) if sheet.format.bleed > _CROSS else (0.0, _CROSS)
    pdf.set_draw_color(_GRAY)
    for slot in sheet.slots:
        left, top, width, height = slot.cut
        for x, across in ((left, -1), (left + width, 1)):
            for y, down in ((top, -1), (top + height, 1)):
                pdf.line(x + across * gap, y, x + across * reach, y)
                pdf.line(x, y + down * gap, x, y + down * reach)


def _label(pdf: FPDF, sheet: Sheet, text: str, short: str) -> None:
    """Above the cards or beside them, where a printer can reach; or else `short`, between two crop marks."""
    left, top, _, _ = _extent([slot.cut.grown(sheet.format.bleed + _GAP + _MARK) for slot in sheet.slots])
    baseline = MARGIN + _LABEL_HEIGHT
    if top > baseline + _GAP:
        pdf.text((pdf.w - pdf.get_string_width(text)) / 2, baseline, text)
    elif left > baseline + _GAP:
        start = (pdf.h + pdf.get_string_width(text)) / 2
        with pdf.rotation(90, baseline, start):
            pdf.text(baseline, start, text)
    elif top + _MARK > baseline and pdf.get_string_width(short) < sheet.slots[0].cut.width - 2 * _CROSS:
        pdf.text(sheet.slots[0].cut.x + _CROSS, baseline, short)


def _extent(boxes: Sequence[Rect]) -> Rect:
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right, bottom = max(box.x + box.width for box in boxes), max(box.y + box.height for box in boxes)
    return Rect(left, top, right - left, bottom - top)
