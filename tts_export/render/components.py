"""Find the pictures and files that components and the table name, and so the size of each component."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace

from tts_export.model.components.component import Component
from tts_export.model.game import Game
from tts_export.render.art import images
from tts_export.render.art.fetch import is_url
from tts_export.render.art.library import PictureFinder
from tts_export.render.files import AssetError, Files
from tts_export.render.icons import Icons
from tts_export.render.tables import BAG, NOTECARD, PDF
from tts_export.support.problems import Place, Problems

_SIZES = {
    "bag": BAG,
    "token": (1.3, 1.3),
    "tile": (2.2, 2.2),
    "board": (18.0, 12.0),
    "die": (1.0, 1.0),
    "notecard": NOTECARD,
    "pdf": PDF,
    "decal": (1.3, 1.3),
}
# Six fit side by side on a space of a loop.
_PAWN = (0.85, 0.85)


@dataclass(frozen=True, slots=True, kw_only=True)
class SizedComponent(Component):
    """A component that can be made. Its pictures and its file were found, or are ""."""

    size: tuple[float, float]


def library(game: Game) -> PictureFinder:
    files = Files(game.root, game.translated_to)
    return PictureFinder(files, Icons(game, files))


def size_components(game: Game, problems: Problems) -> dict[str, SizedComponent]:
    """The game's components that can be made, and its packs' bags."""
    usable = {name: each for name, each in game.components.items() if each.kind} | game.pack_bags()
    return {name: _sized(component, game, problems) for name, component in usable.items()}


def find_picture(
    game: Game, source: str, key: str, place: Place, subject: str, problems: Problems
) -> tuple[str, float]:
    """A picture's name or "", and its width over its height or 0.

    A URL is not fetched, and has no shape here, so that the layout is the same with or without it.
    """
    if not source or is_url(source):
        return source, 0
    try:
        if picture := library(game).find(source, key, "game.yaml"):
            images.verify(picture)
            return source, picture.aspect
    except AssetError as error:
        problems.error(place, str(error), subject)
    return "", 0


def _sized(component: Component, game: Game, problems: Problems) -> SizedComponent:
    def picture(source: str, key: str) -> tuple[str, float]:
        return find_picture(game, source, key, component.place_of(key), component.name, problems)

    image, aspect = picture(component.face.image, "image")
    found = replace(
        component,
        face=replace(component.face, image=image),
        back=picture(component.back, "back")[0],
        file=_pdf(component, game, problems) if component.kind == "pdf" else "",
    )
    size = _size(component, 1 if component.shape in ("round", "hex") else aspect, game.components)
    return SizedComponent(**{each.name: getattr(found, each.name) for each in fields(found)}, size=size)


def _size(component: Component, aspect: float, components: Mapping[str, Component]) -> tuple[float, float]:
    given, spaces, board = component.given_size, component.spaces, components.get(component.board)
    if isinstance(given, tuple):
        return given
    width, depth = spaces.usual_size if spaces else _SIZES[component.kind]
    if board and board.spaces and board.spaces.form == "loop":
        width, depth = _PAWN
    aspect = aspect or width / depth
    if given is not None:
        return given, round(given / aspect, 4)
    if spaces and aspect == width / depth:
        return width, depth
    # A tall picture is no deeper than a wide one is wide.
    return round(width * min(1, aspect), 4), round(width / max(1, aspect), 4)


def _pdf(component: Component, game: Game, problems: Problems) -> str:
    """Its URL, or its path in the game's folder."""
    text = component.file
    if is_url(text):
        return text
    files = Files(game.root, game.translated_to)
    try:
        if not text:
            raise AssetError("file is missing; add the PDF's file or URL")
        if not (path := files.find(text, ("", "art"), ("", ".pdf"))):
            raise files.missing("file", text, ("", "art"), (".pdf",))
        with path.open("rb") as stream:
            if b"%PDF-" not in stream.read(1024):
                raise AssetError(f'file "{text}" is not a PDF; export it as one')
        return path.relative_to(files.root).as_posix()
    except AssetError as error:
        message = str(error)
    except OSError:
        message = f'file "{text}" can\'t be opened; close any program that is using it'
    problems.error(component.place_of("file"), message, component.name)
    return ""
