"""The panel's XML. It never changes at the table: lua/table/panel.lua only sets its attributes.

Each stack is transparent and its rows bring their own background, so it is as tall as what it shows.
An id is an owner, a part and any detail, which lua/table/clicks.lua reads back.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from tts_export.render.tables import SEAT_COLORS
from tts_export.rules.program import CompiledCounter, CompiledOption, Program
from tts_export.support.kept import kept
from tts_export.tts.bbcode import defuse
from tts_export.tts.panel_looks import ACCENT, FAINT, INK, LOOKS, PAPER, SEAT_LOOKS, action_looks
from tts_export.words import ENGLISH, Words

_BUTTONS, _PICTURES = 16, 10
_LOG_LINES = 6
_BOTS_IN_A_ROW = 3
_COUNTERS_IN_A_ROW, _WIDE_COUNTERS = 8, 4
_BOARD_WIDTH, _MENU_WIDTH, _NAME_WIDTH, _ROW = 340, 310, 64, 26
_REST: dict[str, Any] = {"flexibleWidth": 1, "preferredWidth": 1}  # Takes the width that others leave.
# A translation has these in place of the signs that XML would write as entities.
_LOOKALIKES = str.maketrans('&<>"\n', "＆‹›” ")
REFUSED_COLORS = LOOKS["refused"]["colors"]


def facts(program: Program, seats: Sequence[str], words: Words = ENGLISH) -> dict[str, Any]:
    """What the script must know of the panel."""
    rows = {
        "row": {"active": True, "color": "#00000000"},
        "awaited_row": {"active": True, "color": "#e0b04f55"},
        "no_row": {"active": False},
    }
    return {
        "buttons": _BUTTONS,
        "pictures": _PICTURES,
        "log_lines": _LOG_LINES,
        "counter_rows": [_row_id("", index) for index in range(len(_counter_tables(program)))],
        "bot_rows": bot_rows(seats),
        "look": {**LOOKS, **SEAT_LOOKS, **rows, "accent": ACCENT, "seats": dict(SEAT_COLORS)},
        "action_looks": action_looks(program),
        # XML entities have been seen shown as they are written, so users' words are set at run time.
        "labels": [
            *(
                [f"Game_name_{c['name']}", words.text(c["label"])]
                for per in ("game", "player")
                for c in _shown(program, per)
            ),
            *(
                [f"Game_label_{o['name']}", words.text(o["label"]), o.get("help", "")]
                for o in program["options"]
            ),
        ],
    }


@kept()
def xml(program: Program, seats: Sequence[str], words: Words = ENGLISH) -> str:
    roots = [_board(program, seats, words), *(_menu(seat, seat, 20, words) for seat in seats)]
    roots.append(_menu("Host", "Admin", _MENU_WIDTH + 30, words))
    for root in roots:
        ElementTree.indent(root)
    return "\n".join(ElementTree.tostring(root, encoding="unicode") for root in roots)


def _safe(words: str) -> str:
    return defuse(words).translate(_LOOKALIKES)


def _element(tag: str, *children: Element, **attributes: object) -> Element:
    if "preferredHeight" in attributes:
        attributes["minHeight"] = attributes["preferredHeight"]  # Or a long stack is squeezed.
    element = Element(tag, {name: str(value) for name, value in attributes.items()})
    element.extend(children)
    return element


def _stack(*children: Element, **attributes: object) -> Element:
    return _element("VerticalLayout", *children, childForceExpandHeight="false", **attributes)


def _row(*children: Element, **attributes: object) -> Element:
    settings = {"spacing": 3, "childForceExpandWidth": "false", "preferredHeight": _ROW, **attributes}
    return _element("HorizontalLayout", *children, flexibleHeight=0, **settings)


def _box(*children: Element, **attributes: object) -> Element:
    return _stack(*children, **{"color": PAPER, "padding": "10 10 4 6", "spacing": 3, **attributes})


def _text(words: str = "", size: int = 14, **attributes: object) -> Element:
    settings = {"color": INK, "alignment": "MiddleLeft", "horizontalOverflow": "Wrap", **attributes}
    fit = {"resizeTextForBestFit": "true", "resizeTextMinSize": 9, "resizeTextMaxSize": size}
    return _element("Text", text=words, fontSize=size, **fit, **settings)


def _button(name: str, words: str = "", look: str = "quiet", size: int = 14, **attributes: object) -> Element:
    colors = {"colors": LOOKS[look]["colors"], "textColor": LOOKS[look]["text"]}
    fit = {"resizeTextForBestFit": "true", "resizeTextMinSize": 9, "resizeTextMaxSize": size}
    return _element(
        "Button", id=name, text=words, onClick="ttsExportClick", fontSize=size, **colors, **fit, **attributes
    )


def _input(name: str, **attributes: object) -> Element:
    colors = {"colors": "#0c0f14|#1d2430|#1d2430|#0c0f14", "textColor": INK}
    return _element("InputField", id=name, onEndEdit="ttsExportType", fontSize=14, **colors, **attributes)


def _floating(*children: Element, **attributes: object) -> Element:
    dragging = {"allowDragging": "true", "returnToOriginalPositionWhenReleased": "false"}
    return _stack(*children, raycastTarget="false", **dragging, **attributes)


def _shown(program: Program, per: str) -> list[CompiledCounter]:
    return [c for c in program["counters"] if c["per"] == per and c["show"] != "hidden"]


def _variables(program: Program) -> list[Element]:
    count = sum("label" in variable for variable in program["variables"])
    text = _text(
        size=16, id="variables", active="false", color=ACCENT, preferredHeight=42 if count > 2 else 24
    )
    return [text] if count else []


def _board(program: Program, seats: Sequence[str], words: Words) -> Element:
    columns = _columns(program)
    return _floating(
        _element("Panel", id="stripe", color=ACCENT, preferredHeight=5),
        _box(
            _text(size=21, id="headline", fontStyle="Bold", preferredHeight=28),
            _text(id="detail", color=FAINT, preferredHeight=18),
            _text(size=13, id="bots", active="false", color=FAINT, preferredHeight=18),
            *_variables(program),
            spacing=0,
        ),
        _box(
            *map(_option, program["options"]),
            _button("Game_start", _safe(words("Start")), "ending", 18, preferredHeight=38, fontStyle="Bold"),
            id="lobby",
        ),
        _box(
            *_game_counters(program),
            *_player_counters(program, seats, words),
            id="counters",
            active="false",
            spacing=2,
        ),
        _box(
            _text(size=15, id="log", alignment="LowerLeft", preferredHeight=19 * _LOG_LINES),
            id="log_box",
            active="false",
        ),
        _host_tools(seats, words),
        id="board",
        rectAlignment="UpperLeft",
        offsetXY="80 -80",  # Clear of TTS's own toolbars.
        width=max(_BOARD_WIDTH, 20 + _NAME_WIDTH + columns * (_counter_width(columns) + 3)),
        height=300,
        childAlignment="UpperCenter",
    )


def _option(option: CompiledOption) -> Element:
    name = option["name"]
    return _row(
        _text(id=f"Game_label_{name}", **_REST),
        _button(f"Game_down_{name}", "<", preferredWidth=24),
        _text(id=f"Game_option_{name}", alignment="MiddleCenter", fontStyle="Bold", preferredWidth=80),
        _button(f"Game_up_{name}", ">", preferredWidth=24),
        preferredHeight=24,
    )


def _counter_tables(program: Program) -> list[list[str]]:
    """The players' counters, in tables of about the same width. A player has one row in each."""
    names = [counter["name"] for counter in _shown(program, "player")]
    size = math.ceil(len(names) / math.ceil(len(names) / _COUNTERS_IN_A_ROW)) if names else 1
    return [names[start : start + size] for start in range(0, len(names), size)]


def _row_id(seat: str, table: int) -> str:
    return f"{seat}_counters_{table + 1}" if table else f"{seat}_counters"


def _columns(program: Program) -> int:
    return max(map(len, _counter_tables(program)), default=0)


def _counter_width(columns: int) -> int:
    return 92 if columns <= _WIDE_COUNTERS else 66


def _counter(owner: str, name: str, width: int) -> Element:
    side = (width - 6) // 4
    return _row(
        _button(f"{owner}_less_{name}", "-", "nudge", preferredWidth=side),
        _button(
            f"{owner}_value_{name}", "", "value", 17, preferredWidth=width - 6 - 2 * side, fontStyle="Bold"
        ),
        _button(f"{owner}_more_{name}", "+", "nudge", preferredWidth=side),
        id=f"{owner}_counter_{name}",
        spacing=1,
        padding="2 2 0 0",
        preferredWidth=width,
        preferredHeight=22,
    )


def _game_counters(program: Program) -> list[Element]:
    cells = [
        _row(
            _text(id=f"Game_name_{name}", **_REST),
            _counter("Game", name, _counter_width(1)),
            id=f"Game_heading_{name}",
            preferredHeight=22,
            **_REST,
        )
        for name in (counter["name"] for counter in _shown(program, "game"))
    ]
    if len(cells) < 3 or _columns(program) < _WIDE_COUNTERS:
        return cells
    cells += [_row(_text(), _text(), preferredHeight=22, **_REST)] * (len(cells) % 2)
    return [
        _row(*cells[start : start + 2], spacing=16, preferredHeight=22) for start in range(0, len(cells), 2)
    ]


def _player_counters(program: Program, seats: Sequence[str], words: Words) -> Iterator[Element]:
    width = _counter_width(_columns(program))
    height = 16 if _columns(program) <= _WIDE_COUNTERS else 30  # A narrow heading may need two lines.
    heading: dict[str, Any] = {"color": FAINT, "alignment": "LowerCenter", "preferredWidth": width}
    for index, names in enumerate(_counter_tables(program)):
        titles = (
            _row(
                _text(size=13, id=f"Game_name_{name}", **heading),
                id=f"Game_heading_{name}",
                preferredHeight=height,
            )
            for name in names
        )
        yield _row(_text(preferredWidth=_NAME_WIDTH), *titles, preferredHeight=height)
        for seat in seats:
            yield _row(
                _text(
                    _safe(words.seat(seat)),
                    color=_readable(SEAT_COLORS[seat]),
                    fontStyle="Bold",
                    preferredWidth=_NAME_WIDTH - 3,
                ),
                *(_counter(seat, name, width) for name in names),
                id=_row_id(seat, index),
                padding="3 0 1 1",
                preferredHeight=24,
            )


def _readable(color: str) -> str:
    """Lighten a seat's colour enough to read on the panel."""
    channels = bytes.fromhex(color[1:7])
    tenths = 3 if max(channels) > 160 else 6  # Brown is as dark as the row of an awaited seat.
    return "#" + "".join(f"{channel + (255 - channel) * tenths // 10:02x}" for channel in channels)


def bot_rows(seats: Sequence[str]) -> list[list[str]]:
    """A table of four has one row, since someone sits at it."""
    size = len(seats) if len(seats) <= _BOTS_IN_A_ROW + 1 else _BOTS_IN_A_ROW
    return [list(seats[start : start + size]) for start in range(0, len(seats), size)]


def _host_tools(seats: Sequence[str], words: Words) -> Element:
    even: dict[str, Any] = {**_REST, "size": 12}
    short: dict[str, Any] = even | {"flexibleWidth": 0.55}
    bots = (
        _row(
            *(_button(f"Host_bot_{seat}", active="false", **even) for seat in row),
            id=f"bot_row_{number}",
            active="false",
            preferredHeight=22,
        )
        for number, row in enumerate(bot_rows(seats), 1)
    )
    return _box(
        _button("Host_allow", size=12, preferredHeight=_ROW, active="false"),
        _button("Host_stand", size=12, preferredHeight=_ROW, active="false"),
        _row(
            _button(
                "Host_skip",
                _safe(words("Skip")),
                tooltip=_safe(words("End the phase or the question for whoever is awaited")),
                **short,
            ),
            _button("Host_back", _safe(words.coded("panel.undo", "Undo")), **short),
            _button("Host_mode", _safe(words("Rules")), **even),
            _button("Host_new", _safe(words.coded("panel.new_game", "New game")), **even),
            _button(
                "Host_overlay",
                _safe(words.coded("overlay.off", "Overlay: off")),
                tooltip=_safe(
                    words.coded("overlay.help", "Show this game on your stream, with tts-export overlay")
                ),
                **even,
            ),
            preferredHeight=22,
        ),
        *bots,
        id="host_tools",
        visibility="Admin",
    )


def _pictures(owner: str) -> Element:
    """Windows on cards' sheets, to the left of the menu. A scroll view is what clips its contents."""
    windows = [
        _element(
            "VerticalScrollView",
            _element("Panel", _element("Image", id=id, onClick="ttsExportClick"), id=f"{id}_frame"),
            id=f"{id}_window",
            active="false",
            vertical="false",
            noScrollbars="true",
            color=PAPER,
        )
        for id in (f"{owner}_picture_{number}" for number in range(1, _PICTURES + 1))
    ]
    tight = {"spacing": 8, "childAlignment": "LowerRight", "raycastTarget": "false"}
    tight |= {"childForceExpandWidth": "false", "childForceExpandHeight": "false"}
    half = _PICTURES // 2
    return _element(
        "VerticalLayout",
        *(_element("HorizontalLayout", *part, **tight) for part in (windows[:half], windows[half:])),
        id=f"{owner}_pictures",
        active="false",
        ignoreLayout="true",
        rectAlignment="LowerRight",
        offsetXY=f"-{_MENU_WIDTH + 12} 150",  # Above the hand that TTS shows on the screen.
        width=1400,
        height=600,
        **tight,
    )


def _menu(owner: str, visibility: str, margin: int, words: Words) -> Element:
    offers = (
        _button(f"{owner}_offer_{number}", look="legal", preferredHeight=28, active="false")
        for number in range(1, _BUTTONS + 1)
    )
    menu = _stack(
        _element("Panel", color=SEAT_COLORS.get(owner, ACCENT), preferredHeight=5),
        _box(
            _text(size=16, id=f"{owner}_title", fontStyle="Bold", preferredHeight=38),
            _input(f"{owner}_input", preferredHeight=36, characterLimit=200, active="false"),
            *offers,
            _row(
                _button(f"{owner}_previous", "<", preferredWidth=60),
                _text(id=f"{owner}_page", alignment="MiddleCenter", flexibleWidth=1),
                _text(size=12, id=f"{owner}_all", color=FAINT, alignment="MiddleRight", flexibleWidth=1),
                _button(f"{owner}_next", ">", preferredWidth=60),
                id=f"{owner}_pages",
                preferredHeight=22,
                active="false",
            ),
            _row(
                _button(f"{owner}_undo", _safe(words.coded("panel.undo", "Undo")), preferredWidth=70),
                _button(f"{owner}_end", look="ending", size=16, flexibleWidth=1, fontStyle="Bold"),
                id=f"{owner}_turn",
                preferredHeight=34,
            ),
            padding="10 10 2 10",
        ),
        id=f"{owner}_menu",
        active="false",
        flexibleHeight=0,
    )
    # Setting `active` may show an element whatever its `visibility`, so no element has both.
    return _floating(
        menu,
        _pictures(owner),
        id=f"{owner}_private",
        visibility=visibility,
        rectAlignment="LowerRight",
        offsetXY=f"-{margin} 20",
        width=_MENU_WIDTH,
        height=660,
        childAlignment="LowerCenter",
    )
