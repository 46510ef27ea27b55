"""The game that is being played, with its record. A command is on the disk before anyone is shown it."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from tts_export.play.driver import PlayError, placed_fault
from tts_export.play.live import HOST, LiveGame, Pause, Viewer
from tts_export.play.record import Entry, Json, Record, Stage
from tts_export.support.files import reason
from tts_export.web.kit.words import Sentence
from tts_export.web.play.edition import Edition
from tts_export.web.play.requests import RefusedError, option_command
from tts_export.web.play.screens import Screen, Screens

_MOST_ERRORS = 5


def option_values(edition: Edition, record: Record) -> Json:
    given = {each["option"]: each["value"] for each in record.commands if each["name"] == "option"}
    return {name: given.get(name, option["default"]) for name, option in edition.options.items()}


class Sitting:
    """It goes on from where the record ends. Raises PlayError if the record can't be run again."""

    def __init__(self, edition: Edition, record: Record) -> None:
        self.edition, self.record = edition, record
        self.game = LiveGame(edition.engine, record.header["seed"], languages=edition.languages)
        self._screens = {code: Screens(edition, self.game, code) for code in ("", *edition.languages)}
        self.options = option_values(edition, record)
        self.errors: list[str] = []
        self.bots: set[str] = set()
        # Those whose view is wanted if the rules pause, and the pauses that they have yet to be shown.
        self.viewers: Sequence[Viewer] = ()
        self.pauses: list[Pause] = []
        # How many commands there have been, apart from the timer's.
        self.changes = 0
        self._moves: Counter[str] = Counter()
        for command in record.commands:
            self.add_errors(self.game.obey(command).errors)
            self._count(command)
        self._forget()

    def moves_of(self, giver: str) -> int:
        """Setting a counter twice does no harm, so that is not counted."""
        return self._moves[giver]

    def obey(self, by: str, command: Json, id: str | None = None, language: str = "") -> str:
        """Gives the rules' refusal, or "". Raises RefusedError if it could not be run or recorded."""
        before = self.record.status
        try:
            outcome = self.game.obey(command, self.viewers, language)
        except PlayError as error:
            self.add_errors([str(error)])
            raise RefusedError(Sentence("A rule went wrong, so that was taken back.")) from None
        entry, status = Entry(by=by, command=command), self.game.status
        stage = Stage(stage=status.stage, round=status.round, players=status.players, winners=status.winners)
        if stage != before:
            entry["status"], entry["counters"] = stage, outcome.counters
        if outcome.refusal:
            entry["refusal"] = outcome.refusal
        if outcome.is_time_up:
            entry["time_up"] = True
        try:
            self.add(entry, id)
        except RefusedError:
            self.game.take_back()
            raise
        self.add_errors(outcome.errors)
        self.pauses += outcome.pauses
        self._count(command)
        self._forget()
        return outcome.refusal

    def host(self, command: Json, id: str | None = None, language: str = "") -> str:
        return self.obey("host", {"by": HOST, "seat": HOST, "admin": True} | command, id, language)

    def add(self, entry: Entry, id: str | None) -> None:
        if id:
            entry["id"] = id
        try:
            self.record.add(entry)
        except OSError as error:
            raise RefusedError(
                Sentence("The host's computer could not record that ({reason}).", reason=reason(error))
            ) from None

    def set_option(self, name: str, value: object, id: str | None = None) -> None:
        if not (command := option_command(self.edition.options[name], self.options[name], value)):
            raise RefusedError(Sentence("The option can't have that value."))
        if command["step"]:
            self.host(command, id)

    def choose_as_in(self, earlier: "Sitting") -> None:
        """Take over another game's options, enforcement and decks, as far as the rules still have them."""
        for name in filter(earlier.options.__contains__, self.options):
            with suppress(RefusedError):
                self.set_option(name, earlier.options[name])
        for _ in range(sum(command["name"] == "mode" for command in earlier.record.commands) % 3):
            self.host({"name": "mode"})
        for entry in earlier.record.decks().values():
            self.obey(entry["by"], entry["command"])

    def screens_in(self, language: str) -> Screens:
        return self._screens[self.edition.language_for(language)]

    def _forget(self) -> None:
        for screens in self._screens.values():
            screens.forget(self.options)

    def screen(self, viewer: str, language: str, is_host: bool, players: int) -> Screen:
        screens = self.screens_in(language)
        try:
            screen = screens.screen(self.record.number, viewer, is_host, players, self.pauses)
        except PlayError as error:
            screens.errors.append(str(error))
            screen = Screen(parts={"table": "null", "view": "null"})
        self.add_errors(screens.errors)
        screens.errors.clear()
        return screen

    def add_errors(self, errors: Sequence[str]) -> None:
        found = (placed_fault(error.removeprefix("Script error: "), self.edition.places) for error in errors)
        self.errors = [*dict.fromkeys([*self.errors, *found])][-_MOST_ERRORS:]

    def _count(self, command: Json) -> None:
        self.changes += command["name"] != "tick"
        self._moves[command.get("by", "")] += command["name"] != "counter"
        if command["name"] == "bot":
            (self.bots.add if command["on"] else self.bots.discard)(command["target"])
        elif command["name"] == "option":
            self.options = self.options | {command["option"]: command["value"]}
