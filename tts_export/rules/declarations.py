"""Counters, zones, shops and options: first their names, then their keys."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from tts_export.model.names import label as label_of
from tts_export.rules.compiled import Zone
from tts_export.rules.constants import check_range
from tts_export.rules.lookup import RESERVED
from tts_export.rules.scope import PLAYER, Scope, Typed
from tts_export.rules.sections import COUNTER_KEYS, DECK_KEYS, OPTION_KEYS, SHOP_KEYS, ZONE_KEYS
from tts_export.rules.shapes import FLAG, NAME, OneOf, Whole, entries, items, typed_text
from tts_export.source.node import Node
from tts_export.source.scalars import whole_number
from tts_export.support.problems import Place, unknown

Compiled = dict[str, Any]
_GAME_FILE = Place("game.yaml")


def section(name: str, scope: Scope) -> Node:
    return scope.names.game.sections.get(name, Node(None, _GAME_FILE))


def _members(name: str, scope: Scope) -> Iterator[tuple[str, Node, Scope]]:
    for member, node in entries(section(name, scope), name, scope).items():
        yield member, node, scope.inside(name).inside(member).about(member)


def _decks(scope: Scope) -> Iterator[tuple[str, Node, Scope]]:
    for name, deck in scope.names.game.decks.items():
        yield name, Node(dict(deck.rules), deck.place), scope.inside("decks").inside(name).about(name)


def declare_names(scope: Scope) -> None:
    """Fill `scope.names`, so that any rule can refer to any other, whatever their order in the file."""
    names = scope.names
    taken = {"hand": "zones"}
    names.zones["hand"] = True
    for group in ("decks", "zones", "shops", "counters"):
        for name, node, inner in _decks(scope) if group == "decks" else _members(group, scope):
            _check_name(name, node, group, taken, inner)
            per = typed_text(node, "per", "game")
            if group == "counters":
                names.counters[name] = per
            elif name != "hand":
                names.zones[name] = per == "player"
                if group == "decks" or (group == "zones" and not typed_text(node, "slots")):
                    names.piles.add(name)
                else:
                    names.slots[name] = whole_number(typed_text(node, "slots"))
            if group == "shops":
                names.shops[name] = per == "player"
    stock = {typed_text(node, "deck") for _, node, _ in _members("shops", scope)}
    spare = [name for name in names.game.decks if name not in stock] or list(names.game.decks)
    names.usual_deck = spare[0] if len(spare) == 1 else ""
    for name, node, inner in _members("options", scope):
        NAME.compile(Node(name, node.place), "its name", inner)
        names.options[name] = _option_type(name, node)
    names.phases = [typed_text(phase, "phase") for phase in items(section("turn", scope))]


def _check_name(name: str, node: Node, group: str, taken: dict[str, str], scope: Scope) -> None:
    if taken.setdefault(name, group) != group:
        scope.error(node.place, f'"{taken[name]}" has this name too; give each its own')
    elif name in RESERVED and group != "decks":
        scope.error(node.place, "expressions already use this word; choose another name")
    elif group != "decks" or is_scripted(scope):
        NAME.compile(Node(name, node.place), "its name", scope)


def is_scripted(scope: Scope) -> bool:
    sections = scope.names.game.sections
    return any(sections[name].value for name in sections.keys() - {"zones", "components", "table"})


def _option_type(name: str, node: Node) -> Typed:
    given = node.value if isinstance(node.value, dict) else {}
    if "choices" in given:
        choices = frozenset(str(choice.value).strip() for choice in items(given["choices"]))
        return Typed("text", ["option", name], choices)
    counted = given.keys() & {"min", "max"} or whole_number(typed_text(node, "default")) is not None
    return Typed("number" if counted else "boolean", ["option", name])


def compile_options(scope: Scope) -> list[Compiled]:
    options = []
    for name, node, inner in _members("options", scope):
        option = {"name": name, "label": label_of(name), **OPTION_KEYS.compile(node, name, inner)}
        kind = option["kind"] = scope.names.options[name].kind
        if kind == "number":
            option = {"min": 0, "max": 999, **option}
            shape, first = Whole(option["min"], option["max"]), str(option["min"])
            option["default"] = shape.compile(
                Node(option.get("default", first), node.place), "default", inner
            )
        elif kind == "boolean":
            option["default"] = FLAG.compile(Node(option.get("default", "no"), node.place), "default", inner)
        elif choices := option["choices"]:
            typed = Node(option.get("default", choices[0]), node.place)
            option["default"] = OneOf(*choices).compile(typed, "default", inner)
        else:
            inner.error(node.place, "choices is empty; list the words to choose among")
        options.append(option)
    return options


def compile_counters(scope: Scope) -> list[Compiled]:
    counters = []
    for name, node, inner in _members("counters", scope):
        per = scope.names.counters[name]
        owner = {per: per} if per in ("player", "card") else {}
        counter = {
            "name": name,
            "label": label_of(name),
            **COUNTER_KEYS.compile(node, name, inner.knowing(owner)),
        }
        check_range(counter, entries(node, name, inner), inner)
        if counter.get("show") == "sideways" and per != "card":
            inner.error(node.place, 'only a card can lie sideways; write "per: card"')
        many = typed_text(node, "label") or name.replace("_", " ")
        counters.append({**counter, "many": many, "one": re.sub(r"(?<=[^isu])s$", "", many)})
    for counter in counters:
        if counter["name"] in _counters_behind(counter, {other["name"]: other for other in counters}):
            place = entries(section("counters", scope), "counters", scope)[counter["name"]].place
            scope.about(counter["name"]).error(place, "its start, min or max depends on itself; use a number")
    return counters


def _counters_behind(counter: Compiled, counters: Mapping[str, Compiled]) -> set[str]:
    found: set[str] = set()
    pending = [counter.get(key) for key in ("start", "min", "max")]
    while pending:
        code = pending.pop()
        if isinstance(code, list):
            pending += code[1:]
            if code[0] == "counter" and code[1] not in found:
                found.add(code[1])
                pending += [counters[code[1]].get(key) for key in ("start", "min", "max")]
    return found


def compile_shops(scope: Scope) -> list[Compiled]:
    shops = []
    for name, node, inner in _members("shops", scope):
        own = scope.names.shops[name]
        shop = SHOP_KEYS.compile(node, name, inner.knowing(PLAYER if own else {}))
        given = node.value if isinstance(node.value, dict) else {}
        if "currency" not in given and any(shop.get(key, {}).get("amount") for key in ("price", "blind")):
            inner.error(node.place, 'it has a price but no "currency"; name the counter that pays')
        if type(shop.get("open")) is int and shop["open"] > shop.get("slots", shop["open"]):
            inner.error(given["open"].place, f"open is {shop['open']}, but slots is only {shop['slots']}")
        if scope.names.zones.get(shop.get("deck", "")) and not own:
            inner.error(node.place, 'each player has their own copy of its deck; give it "per: player" too')
        if shop.get("to", [None, None])[:2] == ["zone", name]:
            inner.error(given["to"].place, "a purchase cannot go back into its shop; name another zone")
        for currency in shop.get("currency", []):
            if scope.names.counters[currency] == "card":
                inner.error(given["currency"].place, f'"{currency}" belongs to a card, and cannot pay')
        shops.append({"name": name, "label": label_of(name), "currency": [], "place": node.place, **shop})
    return shops


def compile_zones(shops: list[Compiled], scope: Scope) -> list[Compiled]:
    """Every place for cards: decks, shops, declared zones and the hand."""
    zones: dict[str, Compiled] = {}
    for name, node, inner in _decks(scope):
        deck = DECK_KEYS.compile(node, name, inner.knowing(PLAYER if scope.names.zones[name] else {}))
        label = scope.names.game.decks[name].label
        zones[name] = {**deck, "label": label, "kind": "pile", "deck": True, "place": node.place}
    for shop in shops:
        row: Compiled = {key: shop[key] for key in ("per", "label", "slots", "place") if key in shop}
        zones[shop["name"]] = {**row, "kind": "row", "face": "up", "beside": shop.get("deck", "")}
    for name, node, inner in _members("zones", scope):
        zone = ZONE_KEYS.compile(node, name, inner)
        if name == "hand" and (keys := entries(node, name, inner).keys() - {"capacity", "label", "in_play"}):
            inner.error(node.place, unknown("key", min(keys), ["capacity", "label", "in_play"]))
        if "slots" in zone and "capacity" in zone:
            inner.error(node.place, 'a row holds one card in each slot; remove "capacity"')
        kind = "row" if "slots" in zone else "pile"
        zones[name] = {"label": label_of(name), **zone, "kind": kind, "place": node.place}
    hand = {"label": "Hand", "place": _GAME_FILE, **zones.get("hand", {})}
    zones["hand"] = {**hand, "kind": "hand", "per": "player", "face": "up"}
    for name in scope.names.game.decks:
        _link_discards(name, zones, scope.about(name))
    return [{**zone, "name": name} for name, zone in zones.items()]


def _link_discards(name: str, zones: Mapping[str, Compiled], scope: Scope) -> None:
    deck = zones[name]
    pile = deck.get("when_empty", {}).get("reshuffle")
    if pile is None:
        return
    if pile == name or zones[pile]["kind"] != "pile":
        scope.error(deck["place"], f'reshuffle is "{pile}", but must be another pile')
    elif scope.names.zones[pile] and not scope.names.zones[name]:
        scope.error(deck["place"], f'each player has their own "{pile}"; give the deck "per: player" too')
    elif scope.names.zones[pile] == scope.names.zones[name]:
        zones[pile].setdefault("beside", name)


def as_zone(zone: Compiled) -> Zone:
    return Zone(
        name=zone["name"],
        label=zone["label"],
        place=zone["place"],
        kind=zone["kind"],
        per_player=zone.get("per") == "player",
        slots=zone.get("slots", 1),
        face_up=zone.get("face") != "down",
        is_deck=zone.get("deck", False),
        beside=zone.get("beside", ""),
    )
