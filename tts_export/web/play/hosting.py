"""What the host arranges: who has each seat, and which game is being played, from which of its editions."""

from collections.abc import Sequence

from lupa.lua52 import LuaError

from tts_export.play.driver import PlayError
from tts_export.play.record import Json
from tts_export.support.problems import InputError, Place, Problem
from tts_export.web.kit.words import Sentence
from tts_export.web.play.archive import Archive
from tts_export.web.play.edition import edition_of
from tts_export.web.play.files import GameFiles
from tts_export.web.play.pictures import Pictures
from tts_export.web.play.requests import RefusedError
from tts_export.web.play.seating import BOT, FRIEND, HOST, PLANNER, SPECTATORS, Seat, Seating
from tts_export.web.play.sitting import Sitting

_MOST_PROBLEMS = 100


class Hosting:
    """There is no `sitting` until the game's files have no errors. `first_seed` is for the first new game."""

    def __init__(
        self, files: GameFiles, archive: Archive, seating: Seating, pictures: Pictures, first_seed: int | None
    ) -> None:
        self.files, self.archive, self.seating = files, archive, seating
        self._pictures, self._first_seed = pictures, first_seed
        self.sitting: Sitting | None = None
        self.addresses: list[str] = []
        self._resume()
        if files.latest.edition and not (self.sitting and (self._is_under_way() or not self._is_outdated())):
            self.renew(same_seed=False)

    def _resume(self) -> None:
        if not (record := self.archive.last):
            return
        try:
            self.sitting = Sitting(edition_of(record, self.files.latest.edition), record)
        except InputError as error:
            self.archive.problems += error.problems
        except (PlayError, LuaError, LookupError, TypeError, ValueError):
            self.archive.problems.append(Problem(Place(str(record.path)), "this game can't be resumed"))
        else:
            self.seating.players = len(record.status["players"]) or self.seating.players
            self._pictures.add(self.sitting.edition)
            self.seats_changed()

    def _is_under_way(self) -> bool:
        return self.playing().game.status.stage == "playing"

    def _is_outdated(self) -> bool:
        latest = self.files.latest.edition
        return latest is not None and (not self.sitting or latest.id != self.sitting.edition.id)

    def playing(self) -> Sitting:
        if not self.sitting:
            raise RefusedError(Sentence("There is no game yet."))
        return self.sitting

    def in_lobby(self) -> Sitting:
        if self.playing().game.status.stage != "lobby":
            raise RefusedError(Sentence("The game has started. Go back to the lobby to change that."))
        return self.playing()

    def renew(self, same_seed: bool) -> None:
        """A new game in its lobby, from the files as they are now, with the same choices as the last."""
        reading = self.files.now()
        edition, problems = reading.edition, reading.problems
        if problems or not edition:
            raise RefusedError(Sentence("The game's files have errors. Put those right first."))
        earlier = self.sitting
        seed = earlier.record.header["seed"] if earlier and same_seed else self._first_seed
        self.sitting, self._first_seed = Sitting(edition, self.archive.begin(edition, seed)), None
        self._pictures.add(edition)
        self.seats_changed()
        if earlier:
            self.sitting.choose_as_in(earlier)
        self.archive.discard_unplayed()

    def start(self, id: str | None = None, language: str = "") -> str:
        """Gives the rules' refusal, or ""."""
        return self.in_lobby().host(
            {"name": "start", "seats": self.seats(), "seated": self.people()}, id, language
        )

    def seats(self) -> list[str]:
        return self.sitting.edition.seats[: self.seating.players] if self.sitting else []

    def seat(self, color: str) -> Seat:
        return self.seating.seats[self.seats().index(color)]

    def seats_of(self, *players: str) -> list[str]:
        return [
            color
            for color, seat in zip(self.seats(), self.seating.seats, strict=False)
            if seat.player in players
        ]

    def people(self) -> list[str]:
        return self.seats_of(HOST, FRIEND)

    def holder(self, secret: str) -> str | None:
        """HOST, SPECTATORS or a friend's seat; None if the link does not work."""
        holder = self.seating.holder(secret)
        # Until there is a game, seats have no colours.
        return (self.seats()[holder:] or [SPECTATORS])[0] if isinstance(holder, int) else holder

    def seats_changed(self) -> None:
        """Keep that, and tell the engine which seats are now bots'."""
        sitting, seating = self.playing(), self.seating
        seating.players = max(sitting.edition.min_players, min(seating.players, sitting.edition.max_players))
        seating.save()
        bots = self.seats_of(BOT, PLANNER)
        # In a game with no ready-made decks, a bot plays the list of whoever seated it.
        giver = {"by": own[0]} if (own := self.seats_of(HOST)) else {}
        for seat in (each for each in sitting.edition.seats if (each in bots) != (each in sitting.bots)):
            command = {"name": "bot", "target": seat, "on": seat in bots, "seats": self.seats(), "seated": []}
            sitting.host(command | giver)

    def described(self, present: Sequence[str | None], language: str) -> Json:
        """For everyone. `present` has the holder of each tab's link."""
        edition = self.sitting and self.sitting.edition
        seats = [
            {
                "seat": color,
                "player": seat.player,
                "name": seat.name,
                "present": {HOST: HOST, FRIEND: color}.get(seat.player) in present
                or seat.player in (BOT, PLANNER),
            }
            for color, seat in zip(self.seats(), self.seating.seats, strict=False)
        ]
        return {
            "name": edition.looks(language).name if edition else "",
            "min_players": edition and edition.min_players,
            "max_players": edition and edition.max_players,
            "pace": self.seating.pace,
            "game": self.sitting and self.sitting.record.number,
            "seats": seats,
            "spectators": present.count(SPECTATORS),
        }

    def for_host(self) -> Json:
        links = {color: self.seat(color).secret for color in self.seats()}
        return {
            "links": links | {SPECTATORS: self.seating.spectators},
            "addresses": self.addresses,
            "changed": self._is_outdated(),
            "problems": [
                {
                    "severity": each.severity,
                    "place": str(each.place),
                    "subject": each.subject,
                    "message": each.message,
                }
                for each in self.files.latest.problems[:_MOST_PROBLEMS]
            ],
        }
