"""One of the two versions that are compared, and its pictures."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PIL import Image

from tts_export.build.fingerprint import Inputs
from tts_export.build.jobs import Back
from tts_export.build.plan import ModPlan, plan_mod
from tts_export.model.card import Card
from tts_export.model.load import GAME_FILE
from tts_export.rules.load import load_game
from tts_export.source.node import plain
from tts_export.source.yaml_file import read_yaml
from tts_export.support.problems import InputError, Problems

_HEIGHT = 440


class Version:
    """`prefix` goes before the files that problems name. The rules of an old version need not be sound.

    `plan` is that of `path`, if it has been made already.
    """

    def __init__(self, path: Path, prefix: str, is_old: bool, plan: ModPlan | None = None) -> None:
        problems = Problems()
        plan = plan or plan_mod(path, problems, draft=True)
        if plan and problems.has_errors and is_old:
            problems = Problems()
            load_game(path, problems)
        if plan is None or problems.has_errors:
            prefix = prefix if path.exists() and (plan or (path / GAME_FILE).exists()) else ""
            places = ((each, each.place._replace(file=prefix + each.place.file)) for each in problems)
            raise InputError(replace(each, place=place) for each, place in places)
        self.plan, self.game, self.inputs = plan, plan.game, Inputs()
        file = path if path.is_file() else path / GAME_FILE
        self.typed: dict[str, Any] = plain(read_yaml(file, file.name, Problems()))
        self._shared = set(plan.renderer.painter.back_inputs("").files)

    def art(self, face: Card) -> list[str]:
        """Digests of the pictures on this face."""
        files = (
            () if face.face or not (face.art or face.image) else self.plan.renderer.painter.inputs(face).files
        )
        return [self.inputs.digest(file) for file in files if file not in self._shared]

    def key(self, subject: Card | Back) -> str:
        return self.plan.renderer.key(subject, self.inputs)

    def draw(self, subject: Card | Back) -> Image.Image:
        painter = self.plan.renderer.painter
        format = subject.format if isinstance(subject, Back) else self.plan.formats[subject.id]
        size = round(_HEIGHT * format.width / format.height), _HEIGHT
        if isinstance(subject, Back):
            return painter.back(subject.back, format, size, Problems(), subject.deck)
        image = painter.face(subject, size, Problems())
        return image.transpose(Image.Transpose.ROTATE_270) if format.sideways else image
