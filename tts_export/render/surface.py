"""The cloth of a table that we cover or bring."""

from PIL import Image

from tts_export.render import raster
from tts_export.render.raster import BLACK

_MOST_PIXELS = 4096


def surface_px(width: float, depth: float, detailed: bool = False) -> tuple[int, int]:
    scale = (_MOST_PIXELS if detailed else 1024) / max(width, depth)
    return round(width * scale), round(depth * scale)


def draw_surface(width: float, depth: float, color: str, rim: float = 0) -> Image.Image:
    """Draw a table's cloth, inside a wooden rim of that width. It has no detail, so it can be small."""
    size = surface_px(width, depth)
    felt = raster.rgb(color)
    edge = round(rim * size[0] / width)
    inner = raster.radial_gradient(
        (size[0] - 2 * edge, size[1] - 2 * edge), felt, raster.mix(felt, BLACK, 0.4)
    )
    if not edge:
        inner.paste(raster.mix(felt, BLACK, 0.65), mask=raster.outline(size, 0, 3))
        return inner
    image = raster.radial_gradient(size, (132, 88, 54), (78, 49, 30))
    image.paste(inner, (edge, edge), raster.rounded(inner.size, edge))
    image.paste((38, 24, 15), (edge, edge), raster.outline(inner.size, edge, 2))
    return image
