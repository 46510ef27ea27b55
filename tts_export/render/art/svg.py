"""SVG, made to stand alone and then drawn."""

import base64
import io
import re
import warnings
from pathlib import Path
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree

from PIL import Image

from tts_export.render.art.picture import TOO_MANY_PIXELS, is_too_large
from tts_export.render.files import AssetError
from tts_export.render.formats import millimetres
from tts_export.render.text import bundled
from tts_export.support.cache import CacheEntry, digest
from tts_export.support.picture_files import FORMATS

NAMESPACE = "http://www.w3.org/2000/svg"
_SELF_CONTAINED = re.compile(r"\s*data:image/(png|jpe?g|gif|webp)[;,]", re.IGNORECASE)
_PIXELS_IN_A_MILLIMETRE = 96 / 25.4
MOST_DEPTH = 60  # The renderer recurses, and would crash the whole process.
_PIXELS_KEPT, _LONGEST_KEPT, _FILES_KEPT = range(150_000, 2_000_000), 10_000, 256
_REFERENCE = re.compile(r"""^\s*#(.+)|url\(\s*["']?#([^)"']+)""")


def clean(source: str | bytes, label: str) -> tuple[str, float]:
    """The SVG with no size of its own, so that it fills any box, and its width over its height."""
    try:
        root = ElementTree.fromstring(source)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise AssetError(f"{label} is not a well-formed SVG: {error}") from error
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{NAMESPACE}}}")
        for key, target in element.attrib.items():
            # The renderer takes even "#name" for a file when an image links to it.
            inside = target.strip().startswith("#") and element.tag != "image"
            linked = key.rpartition("}")[2] == "href" and element.tag != "a"
            if linked and not inside and not _SELF_CONTAINED.match(target):
                raise AssetError(f'{label} links to "{target[:60]}"; embed that in the SVG as a PNG or JPEG')
            if linked and not inside and _holds_too_many_pixels(target):
                raise AssetError(f"{label} holds a picture that {TOO_MANY_PIXELS}")
        if element.tag == "feImage":
            _keep_inside(element, root)
    if _depth(root) > MOST_DEPTH:
        raise AssetError(f"{label} nests more than {MOST_DEPTH} deep; ungroup its parts, or save it as PNG")
    if root.tag != "svg":
        raise AssetError(f"{label} is not an SVG; save it as PNG, JPEG, WebP, GIF or SVG")
    box = _view_box(root)
    if box is None:
        raise AssetError(f"{label} has no size; give its <svg> a viewBox")
    for key in ("width", "height", "color"):
        root.attrib.pop(key, None)
    root.attrib |= {"viewBox": " ".join(map(str, box)), "preserveAspectRatio": "none", "xmlns": NAMESPACE}
    return ElementTree.tostring(root, encoding="unicode"), box[2] / box[3]


def _holds_too_many_pixels(address: str) -> bool:
    kind, _, text = address.partition(",")
    content = unquote_to_bytes(text)
    try:
        content = base64.b64decode(content + b"==") if "base64" in kind.lower() else content
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(content), formats=FORMATS) as image,
        ):
            return is_too_large(image.size)
    except Image.DecompressionBombError:
        return True
    except (OSError, SyntaxError, ValueError):
        return False  # The renderer leaves it out.


def _depth(root: ElementTree.Element) -> int:
    """Through groups and through links to other parts. It is not followed beyond the limit."""
    by_id = {element.get("id"): element for element in root.iter()}
    heights: dict[ElementTree.Element, int] = {}

    def height(element: ElementTree.Element, above: int) -> int:
        if above > MOST_DEPTH:
            return above
        if element not in heights:
            heights[element] = 0  # The renderer cuts a circle of links.
            links = (link for value in element.attrib.values() for link in _REFERENCE.findall(value))
            below = [*element, *(by_id[id] for id in map("".join, links) if id in by_id)]
            heights[element] = 1 + max((height(each, above + 1) for each in below), default=0)
        return heights[element]

    return height(root, 0)


def _keep_inside(element: ElementTree.Element, root: ElementTree.Element) -> None:
    """A filter's link to an id that isn't there would be tried as a file."""
    ids = {f"#{other.get('id')}" for other in root.iter()}
    for key, target in list(element.attrib.items()):
        if key.endswith("href") and target.strip().startswith("#") and (target not in ids or "/" in target):
            del element.attrib[key]


def _view_box(root: ElementTree.Element) -> list[float] | None:
    try:
        box = [float(part) for part in root.get("viewBox", "").replace(",", " ").split()]
    except ValueError:
        return None
    if not box:
        box = [0.0, 0.0]
        for side in (root.get("width", ""), root.get("height", "")):
            bare = side.strip().removesuffix("px")
            box.append((millimetres(bare) or 0) * (_PIXELS_IN_A_MILLIMETRE if bare[-1:].isalpha() else 1))
    return box if len(box) == 4 and all(0 < side < 1e9 for side in box[2:]) else None


def draw(
    svg: str, size: tuple[int, int], color: str = "black", label: str = "the SVG", cover: bool = False
) -> Image.Image:
    """Draw a cleaned SVG, in RGBA; `color` is its `currentColor`.

    It is stretched to the size. With `cover` it keeps its shape, and only its middle is drawn.
    """
    if cover:
        svg = svg.replace('preserveAspectRatio="none"', 'preserveAspectRatio="xMidYMid slice"', 1)
    sized = svg.replace("<svg", f'<svg width="{size[0]}" height="{size[1]}" color="{color}"', 1)
    is_worth_keeping = size[0] * size[1] in _PIXELS_KEPT and len(svg) < _LONGEST_KEPT and "<text" not in svg
    with Image.open(io.BytesIO((_kept_png if is_worth_keeping else _png)(sized, label))) as image:
        return image.convert("RGBA")


def _kept_png(svg: str, label: str) -> bytes:
    """A template's ornament is slow to draw, and every process of every build needs it."""
    import resvg_py

    # A card's own art comes here too, so pictures share a fixed number of files.
    name = str(int(digest(svg), 16) % _FILES_KEPT)
    entry = CacheEntry("svg", name, f"{resvg_py.__version__} {digest(Path(__file__).read_bytes())} {svg}", ())
    png: bytes | None = entry.load()
    if png is None:
        entry.save(png := _png(svg, label))
    return png


def _png(svg: str, label: str) -> bytes:
    import resvg_py

    families = bundled.FAMILIES if "<text" in svg else ()
    try:
        return resvg_py.svg_to_bytes(
            svg_string=svg,
            dpi=96,
            skip_system_fonts=True,
            font_dirs=[str(bundled.folder(family)) for family in families],
            font_family="Fira Sans",
            sans_serif_family="Fira Sans",
            serif_family="Vollkorn",
        )
    except ValueError as error:
        raise AssetError(f"{label} can't be drawn: {error}") from error
