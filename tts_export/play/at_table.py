"""A game played through a built save's own panel, by clicks, on the headless table."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from tts_export.headless import Player, RefusedError, Table, Thing
from tts_export.play.driver import Button, Driver, PlayError, RunawayError, Said, Sight
from tts_export.script.bundle import module_source
from tts_export.script.lua_literal import literal
from tts_export.support.budget import BudgetError
from tts_export.tts.panel import REFUSED_COLORS

_HOST_BUTTONS = {"allow": "Host_allow", "skip": "Host_skip", "undo": "Host_back", "mode": "Host_mode"}
BETWEEN_CLICKS = 0.45  # Any quicker is a double click.
_LONGEST_STEP = 600
_FAULT = "Rule fault: "
# The line of the game's own Lua that the engine is working for, as "rules/shop.lua:12: ", if there is one.
_BUSY_LINE = (
    'local faults = ttsExportModule("engine.state.faults") return faults.locate(faults.with_line(""))'
)
# The table's own ticks and bots are ignored. A recorded command is given by `obey_recorded`.
_HOLD_STILL = """(function()
  local engine = ttsExportModule("engine.main")
  local obey = engine.obey
  engine.obey_recorded, engine.bot_turn = obey, function() end
  engine.obey = function(command)
    return command.name ~= "tick" and command.name ~= "sit" and obey(command) or nil
  end
end)()"""
_COMMAND = """ttsExportModule("table.worker").add(function()
  local engine = ttsExportModule("engine.main")
  local obey = engine.obey_recorded or engine.obey
  for _ = 1, %d do obey(%s) end
end)"""


def _loading(*modules: str) -> str:
    """Lua that runs modules which are no part of a mod beside its own, and gives the last."""
    bodies = "".join(f"own[{literal(name)}] = (function() {module_source(name)} end)()\n" for name in modules)
    require = "local own = {} local function require(name) return own[name] or ttsExportModule(name) end"
    return f"(function() {require}\n{bodies} return own[{literal(modules[-1])}] end)()"


class TableDriver(Driver):
    def __init__(self, table: Table, seats: Sequence[str], seed: int) -> None:
        """`seed` is for the dice, which a real table seeds by chance."""
        self.table = table
        self.seats = seats
        # Paging through every seat's menu for each move costs more than the move itself.
        self.reads_menus = True
        self._lines_checked = 0
        self._fault = ""
        self._is_held = False
        self._host = table.player(table.seats[0])
        self.settle()
        table.evaluate(f'ttsExportModule("engine.main").connect({{ seed = function() return {seed} end }})')

    def _call(self, name: str, modules: Sequence[str], function: str, arguments: Sequence[object]) -> Any:
        """A load clears the global `name`, which holds the module."""
        if not self.table.evaluate(f"{name} ~= nil"):
            self.table.evaluate(f"{name} = {_loading(*modules)}")
        return self.table.evaluate(f"{name}.{function}({', '.join(map(literal, arguments))})")

    def probe(self, function: str, *arguments: object) -> Any:
        return self._call("ttsExportProbe", ("check.probe", "check.at_table"), function, arguments)

    def read(self, function: str, *arguments: object) -> Any:
        return self._call("ttsExportSight", ("play.sight",), function, arguments)

    def settle(self) -> None:
        if not self.table.settle(patience=60, limit=_LONGEST_STEP):
            if place := self.table.evaluate(_BUSY_LINE):
                raise RunawayError(f"Script error: {place}{BudgetError('loop').words('this rule')}")
            raise RunawayError("The script never came to rest.")
        chat = self.table.chat
        lines, self._lines_checked = chat[self._lines_checked :], len(chat)
        for line in lines:
            if line.startswith("Script error: "):
                raise PlayError(line)
            if line.startswith(_FAULT):
                self._fault = self._fault or line.removeprefix(_FAULT)

    @property
    def fault(self) -> str:
        return self._fault

    def person(self, seat: str) -> Player:
        """Who acts for a seat: its player, or the host if it is empty."""
        return self.table.player(seat) if seat in self.table.seats else self._host

    def click(self, person: Player, id: str) -> None:
        self.table.wait(BETWEEN_CLICKS)
        person.click(id)
        self.settle()

    def turn_option(self, name: str, step: int) -> None:
        self.click(self._host, f"Game_{'up' if step > 0 else 'down'}_{name}")

    def paste(self, seat: str, key: str, typed: str) -> None:
        keys = [offer["key"] for offer in self.read("view", seat, ["offers"])["offers"]]
        person, id = self.reach(seat, keys.index(key))
        self.click(person, id)
        person.answer(typed)
        self.settle()

    def press_start(self) -> None:
        self.click(self._host, "Game_start")

    def menu(self, seat: str) -> str | None:
        """The owner of the menu that shows a seat's offers, once the host has stood in for an empty one."""
        ui = self.table.ui
        if seat in self.table.seats:
            return seat if ui.visible(f"{seat}_menu", seat) else None
        if ui.visible("Host_stand") and ui.text("Host_stand") == self._words("panel.stand_in", seat=seat):
            self.click(self._host, "Host_stand")
        return "Host" if ui.visible("Host_menu") and self._menu_state("Host", "seat") == seat else None

    def _words(self, code: str, **values: str) -> str:
        """In the save's language."""
        engine = 'ttsExportModule("engine.main")'
        return str(
            self.table.evaluate(f"{engine}.words({engine}.message({literal(code)}, {literal(values)}))")
        )

    def _pages(self, owner: str) -> tuple[int, int]:
        # A translation may put the number of pages first.
        numbers = [*map(int, re.findall(r"\d+", self.table.ui.text(f"{owner}_page")))]
        return min(numbers), max(numbers)

    def _turn_to(self, seat: str, owner: str, page: int) -> list[str]:
        """The ids of the rows on that page."""
        while self._pages(owner)[0] != page:
            self.person(seat).click(f"{owner}_next")
            self.settle()
        return [id for id in self.table.ui.clickable() if id.startswith(f"{owner}_offer_")]

    def _menu_state(self, owner: str, field: str) -> Any:
        return self.table.evaluate(f'ttsExportModule("table.menus").of.{owner}.{field}')

    def _full_pages(self, seat: str, owner: str) -> range:
        """The pages that list every offer. In a long menu they follow the one with the groups."""
        if self._menu_state(owner, "group"):
            self.click(self.person(seat), self._turn_to(seat, owner, 1)[-1])
        return range(self._menu_state(owner, "folds") + 1, self._pages(owner)[1] + 1)

    def _hidden_ending(self, seat: str, owner: str) -> list[dict[str, Any]]:
        """A phase that can't be ended has no button for it, but a scenario may still try."""
        if self.table.ui.visible(f"{owner}_end") or not self._menu_state(owner, "ending ~= nil"):
            return []
        return [each for each in self.read("view", seat, ["offers"])["offers"] if each["action"] == "end"]

    def buttons(self, seat: str) -> list[Button]:
        ui, owner = self.table.ui, self.menu(seat)
        if owner is None:
            return []

        def read(id: str) -> Button:
            element = ui[id]
            typed = ui.visible(f"{owner}_input") and element.text == self._words("offer.typed")
            refused = element.attributes["colors"] == REFUSED_COLORS
            return Button(
                element.text, element.attributes["tooltip"] if refused else "", id.endswith("_end"), typed
            )

        pages = self._full_pages(seat, owner)
        listed = [read(id) for page in pages for id in self._turn_to(seat, owner, page)]
        if pages[0] > 1:
            self._turn_to(seat, owner, 1)
        listed += [read(f"{owner}_end")] if ui.visible(f"{owner}_end") else []
        hidden = self._hidden_ending(seat, owner)
        return [*listed, *(Button(each["label"], each.get("refusal", ""), True, False) for each in hidden)]

    def sight(self, seat: str) -> Sight:
        # The host can stand in for an empty seat only when the game waits for it.
        if self.reads_menus or (seat not in self.table.seats and self.menu(seat) is None):
            return super().sight(seat)
        return self._viewed_sight(seat)

    def reach(self, seat: str, index: int) -> tuple[Player, str]:
        """Turn to the page of one of `buttons`, and give its id and who can click it."""
        owner = self.menu(seat)
        if owner is None:
            raise PlayError(f"{seat} has no menu.")
        for page in self._full_pages(seat, owner):
            ids = self._turn_to(seat, owner, page)
            if index < len(ids):
                return self.person(seat), ids[index]
            index -= len(ids)
        return self.person(seat), f"{owner}_end"

    def press(self, seat: str, index: int, typed: str = "") -> None:
        person, id = self.reach(seat, index)
        owner = id.partition("_")[0]
        if id.endswith("_end") and (hidden := self._hidden_ending(seat, owner)):
            # As TTS's own End Turn button would, though that serves only the seat whose turn it is.
            command = {"name": "offer", "by": person.colour, "seat": seat, "key": hidden[0]["key"]}
            self.table.evaluate(f'ttsExportModule("table.clicks").give({literal(command)})')
            self.settle()
            return
        if typed:
            person.type(f"{owner}_input", typed)
        self.click(person, id)

    def _pointer(self, function: str, subject: str = "") -> Any:
        found = self._call("ttsExportPointer", ("check.pointer",), function, [subject])
        if found is None:
            raise RefusedError(f"{subject} is not on the table")
        return found

    def thing(self, card: str) -> Thing:
        """A card, or the deck that it is in."""
        return self.table.object(self._pointer("guid", card))

    def top(self, spot: str) -> Thing:
        return self.table.object(self._pointer("top", spot))

    def full_slots(self) -> list[str]:
        return list(self._pointer("full_slots"))

    def point(self, to: str) -> Sequence[float] | str:
        """Where to drop a card: in a spot, a zone's first empty slot, or on a seat's side of the table."""
        return to.removeprefix("hand@") if to.startswith("hand@") else tuple(self._pointer("point", to))

    def drag(self, seat: str, card: str, to: str) -> None:
        self.person(seat).drag(self.thing(card), self.point(to), top=True)
        self.settle()

    def flip(self, seat: str, card: str) -> None:
        self.person(seat).flip(self.thing(card))
        self.settle()

    def undo(self, seat: str) -> None:
        self.click(self.person(seat), f"{self.menu(seat)}_undo")

    def host(self, tool: str) -> None:
        for id in ["Host_new", "Host_new"] if tool == "new_game" else [_HOST_BUTTONS[tool]]:
            if not self.table.ui.visible(id):
                raise PlayError(f"The host has no {tool} button now.")
            self.click(self._host, id)

    def command(self, command: Mapping[str, Any], times: int = 1) -> None:
        self.table.evaluate(_COMMAND % (times, literal(command)))
        self.settle()

    def hold_still(self) -> None:
        self._is_held = True
        self.table.evaluate(_HOLD_STILL)

    def wait(self, seconds: int) -> None:
        if self._is_held:
            self.command({"name": "tick"}, seconds)
        else:
            self.table.wait(seconds)
            self.settle()

    def reload(self) -> None:
        self.table.reload()
        if self._is_held:
            self.hold_still()
        self.settle()

    def arrange(self, items: Sequence[Mapping[str, Any]]) -> None:
        self.probe("arrange_now", items)
        self.settle()

    @property
    def said(self) -> list[Said]:
        # The chat shows brackets with a space inside, so that TTS does not read them as BBCode.
        heard = (m for m in self.table.messages if not m.text.startswith(_FAULT))
        return [Said(m.text.replace("[ ", "[").replace(" ]", "]"), m.to) for m in heard]
