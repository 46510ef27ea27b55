"""A picture of each face, the right way up. Only those whose keys are new are drawn."""

import io
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from PIL import Image

from tts_export.build.cache import OutputFile
from tts_export.build.compiled import CompiledGame
from tts_export.build.fingerprint import Inputs, digest
from tts_export.build.jobs import CardRenderer
from tts_export.build.output import Output
from tts_export.build.workers import drawing_pool
from tts_export.model.card import Card, faces
from tts_export.model.game import Game
from tts_export.render.art.fetch import is_url
from tts_export.render.files import AssetError
from tts_export.render.formats import Format
from tts_export.support.problems import Problem, Problems
from tts_export.tts.cells import Cell
from tts_export.web.site.names import lasting_name

# Sharp on a card's own page, and light enough for a screenful of them.
_LONGEST_SIDE, _QUALITY = 744, 80


class Picture(NamedTuple):
    """`shape` is a format's."""

    file: OutputFile
    width: int
    height: int
    shape: int


class Pictures(NamedTuple):
    """By the ids of the faces, and by the keys under which the next run may reuse them."""

    of_faces: dict[str, Picture]
    by_key: dict[str, Picture]
    drawn: int


class _Drawn(NamedTuple):
    jpeg: bytes
    size: tuple[int, int]
    problems: tuple[Problem, ...] = ()


class _Drawer(NamedTuple):
    """It can be sent to a worker."""

    renderer: CardRenderer

    def draw(self, face: Card) -> _Drawn:
        painter, problems = self.renderer.painter, Problems()
        format = painter.format(face)
        image = painter.face(face, _size(format), problems)
        return _encoded(image, painter.face_is_turned(face))._replace(problems=tuple(problems))


def draw_faces(
    compiled: CompiledGame,
    earlier: Mapping[str, Picture],
    output: Output,
    inputs: Inputs,
    problems: Problems,
    progress: Callable[[int, int], None],
) -> Pictures:
    """A face on an existing sheet that can't be had gets no picture."""
    game = compiled.game
    all_faces = [face for card in game.cards.values() for face in faces(card)]
    keys = {face.id: _key(face, compiled, inputs) for face in all_faces}
    made = {
        key: earlier[key] for key in keys.values() if key in earlier and output.still_has(earlier[key].file)
    }
    for picture in made.values():
        output.keep(picture.file)
    wanted = [*{keys[face.id]: face for face in all_faces if keys[face.id] not in made}.values()]
    for number, (face, drawn) in enumerate(_draw(wanted, compiled, problems), 1):
        progress(number, len(wanted))
        file = output.write(lasting_name("images/card", ".jpg", drawn.jpeg), drawn.jpeg)
        made[keys[face.id]] = Picture(file, *drawn.size, compiled.formats[face.id].shape)
    return Pictures({id: made[key] for id, key in keys.items() if key in made}, made, len(wanted))


def _key(face: Card, compiled: CompiledGame, inputs: Inputs) -> str:
    if not face.face:
        return compiled.renderer.key(face, inputs)
    cell = _cell(face, compiled.game)
    return digest(repr((cell, is_url(cell.url) or inputs.digest(compiled.game.root / cell.url))))


def _cell(face: Card, game: Game) -> Cell:
    assert face.face
    sheet = game.sheets[face.face.sheet]
    return Cell(sheet.face_url, sheet.columns, sheet.rows, face.face.cell, sheet.sideways)


def _draw(wanted: list[Card], compiled: CompiledGame, problems: Problems) -> Iterator[tuple[Card, _Drawn]]:
    ours = sorted((face for face in wanted if not face.face), key=_kind)
    with drawing_pool() as workers:
        for face, drawn in zip(ours, workers.map(_Drawer(compiled.renderer).draw, ours, _kind), strict=True):
            problems.extend(drawn.problems)
            yield face, drawn
    if cells := {_cell(face, compiled.game): face for face in wanted if face.face}:
        yield from _cut(cells, compiled.game, problems)


def _kind(face: Card) -> str:
    return face.type


def _cut(cells: Mapping[Cell, Card], game: Game, problems: Problems) -> Iterator[tuple[Card, _Drawn]]:
    from tts_export.tts.sheet_files import cut_cells

    failed: dict[str, Card] = {}
    # Only game.yaml can name a sheet, so its addresses are trusted as those of the game's art are.
    for cell, image in cut_cells(cells, game.root, is_trusted=True, allow_private=True):
        if isinstance(image, AssetError):
            failed.setdefault(str(image), cells[cell])
        else:
            image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
            yield cells[cell], _encoded(image.convert("RGB"), False)
    for message, face in failed.items():
        problems.warning(face.place_of("face"), message, face.name)


def _size(format: Format) -> tuple[int, int]:
    scale = _LONGEST_SIDE / max(format.width, format.height)
    return max(1, round(format.width * scale)), max(1, round(format.height * scale))


def _encoded(image: Image.Image, is_turned: bool) -> _Drawn:
    upright = image.transpose(Image.Transpose.ROTATE_270) if is_turned else image
    upright.info.clear()  # Art can bring its comments along.
    upright.save(buffer := io.BytesIO(), "JPEG", quality=_QUALITY, subsampling=0, optimize=True)
    return _Drawn(buffer.getvalue(), upright.size)
