"""Replays and scenarios of recorded games. They have a thread of their own, so live play never waits."""

from collections.abc import Sequence
from dataclasses import replace

from tts_export.play.engine import Engine
from tts_export.play.live import SPECTATOR
from tts_export.play.moment import save_moment
from tts_export.play.record import Record
from tts_export.play.replay import Replay, step_ends
from tts_export.web.kit.words import Sentence
from tts_export.web.play.edition import Edition, edition_of
from tts_export.web.play.files import GameFiles
from tts_export.web.play.pictures import Pictures
from tts_export.web.play.requests import RefusedError
from tts_export.web.play.screens import Screens, encode
from tts_export.web.play.sitting import option_values
from tts_export.web.play.tab import Watched

_MOST_KEPT = 3


class Replays:
    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures
        self._kept: dict[int, tuple[Edition, Replay]] = {}

    def watch(
        self,
        record: Record,
        step: int,
        seat: str | None,
        seats: Sequence[str],
        is_open: bool,
        latest: Edition | None,
        language: str,
    ) -> Watched:
        """`seats` are those that may be watched. Raises InputError or PlayError if it can't be replayed."""
        edition, replay = self._replay(record, latest)
        ends = step_ends(record)
        step = min(step, len(ends) - 1)
        screens = Screens(edition, replay.after(ends[step]), edition.language_for(language))
        screens.forget(option_values(edition, record))
        notes = [
            {"step": sum(end <= index for end in ends), **{key: entry.get(key) for key in ("seat", "name")}}
            | {"text": entry["note"]}
            for index, entry in enumerate(record.entries)
            if "note" in entry and (is_open or entry["by"] == "host")
        ]
        about = {"game": record.number, "step": step, "steps": len(ends) - 1, "seats": seats, "notes": notes}
        scope, players = ("replay", record.number), len(record.status["players"])
        screen = screens.screen(scope, seat or SPECTATOR, False, players, ())
        return Watched(record.number, seat, replace(screen, parts=screen.parts | {"replay": encode(about)}))

    def save_scenario(self, record: Record, step: int, name: str, files: GameFiles) -> str:
        """Gives its file's path in the game's folder."""
        reading = files.now()
        if reading.problems or not (plan := reading.plan):
            raise RefusedError(Sentence("The game's files have errors. Put those right first."))
        return save_moment(plan, record, step, name)

    def _replay(self, record: Record, latest: Edition | None) -> tuple[Edition, Replay]:
        if not (found := self._kept.pop(record.number, None)):
            edition = edition_of(record, latest, *(each for each, _ in self._kept.values()))
            self._pictures.add(edition)
            found = edition, Replay(Engine(edition.setting.script), record, edition.languages)
        self._kept = dict([*self._kept.items(), (record.number, found)][-_MOST_KEPT:])
        return found
