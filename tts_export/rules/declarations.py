"""Counters, zones, shops and options, compiled from their keys."""

import re
from collections.abc import Mapping
from dataclasses import replace

from tts_export.model.names import label as label_of
from tts_export.rules import attachments
from tts_export.rules.compiled import Zone
from tts_export.rules.constants import check_range
from tts_export.rules.endless import complete_deck, complete_shop
from tts_export.rules.kinds import Typed
from tts_export.rules.names import declared_decks, declared_members, section
from tts_export.rules.program import (
    Code,
    CompiledCounter,
    CompiledOption,
    CompiledShop,
    CompiledVariable,
    CompiledZone,
    UnnamedZone,
    walk,
)
from tts_export.rules.scope import PLAYER, Scope
from tts_export.rules.sections import (
    COUNTER_KEYS,
    DECK_KEYS,
    OPTION_KEYS,
    SHOP_KEYS,
    VARIABLE_KEYS,
    ZONE_KEYS,
)
from tts_export.rules.shapes import FLAG, OneOf, Scalar, Whole, entries, typed_text
from tts_export.source.node import Node
from tts_export.support.problems import Place, count, unknown
from tts_export.words import plurals


def compile_options(scope: Scope) -> list[CompiledOption]:
    options = []
    for name, node, inner in declared_members("options", scope):
        option: CompiledOption = {
            "name": name,
            "label": label_of(name),
            **OPTION_KEYS.compile(node, name, inner),
        }
        kind = option["kind"] = scope.names.options[name].kind
        if kind == "number":
            option = {"min": 0, "max": 999, **option}
            option["default"] = _default(
                option, Whole(option["min"], option["max"]), option["min"], node, inner
            )
        elif kind == "boolean":
            option["default"] = _default(option, FLAG, "no", node, inner)
        elif choices := option["choices"]:
            option["default"] = _default(option, OneOf(*choices), choices[0], node, inner)
        else:
            inner.error(node.place, "choices is empty; list the words to choose among")
        options.append(option)
    return options


def _default(
    option: CompiledOption, shape: Scalar, usual: object, node: Node, scope: Scope
) -> int | bool | str:
    """The default is text until the option's kind is known."""
    value: int | bool | str = shape.compile(
        Node(str(option.get("default", usual)), node.place), "default", scope
    )
    return value


def compile_counters(scope: Scope) -> list[CompiledCounter]:
    counters: list[CompiledCounter] = []
    for name, node, inner in declared_members("counters", scope):
        per = scope.names.counters[name]
        owner = {per: per} if per in ("player", "card") else {}
        counter: CompiledCounter = {
            "name": name,
            "label": label_of(name),
            **COUNTER_KEYS.compile(node, name, inner.knowing(owner)),
        }
        if typed_text(node, "per") == "team":
            counter |= {"per": "player", "team": True}
            if not section("teams", scope).value:
                inner.error(node.place, 'there are no teams; say how many, as in "teams: 2"')
        check_range(counter, entries(node, name, inner), inner)
        if counter.get("show") == "sideways" and per != "card":
            inner.error(node.place, 'only a card can lie sideways; write "per: card"')
        many = typed_text(node, "label") or name.replace("_", " ")
        counter |= {"many": many, "one": re.sub(r"(?<=[^isu])s$", "", many)}
        if "forms" in counter:
            _use_forms(counter, entries(node, name, inner)["forms"].place, inner)
        counters.append(counter)
    for counter in counters:
        if counter["name"] in _counters_behind(counter, {other["name"]: other for other in counters}):
            place = entries(section("counters", scope), "counters", scope)[counter["name"]].place
            scope.about(counter["name"]).error(place, "its start, min or max depends on itself; use a number")
    return counters


def _use_forms(counter: CompiledCounter, place: Place, scope: Scope) -> None:
    forms, rule = counter["forms"], plurals.without_gaps(scope.names.game.words.rule)
    examples = [str(number) for number in plurals.examples(rule)]
    if len(forms) == len(examples):
        counter |= {"rule": rule, "one": forms[plurals.form(rule, 1)], "many": forms[plurals.form(rule, 2)]}
    else:
        wanted = f"give its name after each of these numbers: {', '.join(examples)}"
        scope.error(place, f"forms has {count(len(forms), 'word')}, but needs {len(examples)}; {wanted}")


def _counters_behind(counter: CompiledCounter, counters: Mapping[str, CompiledCounter]) -> set[str]:
    def formulas(of: CompiledCounter) -> list[Code | None]:
        return [of.get("start"), of.get("min"), of.get("max")]

    found: set[str] = set()
    pending = formulas(counter)
    while pending:
        for code in walk(pending.pop()):
            if code[0] == "counter" and (name := str(code[1])) not in found:
                found.add(name)
                pending += formulas(counters[name])
    return found


def compile_variables(scope: Scope) -> list[CompiledVariable]:
    variables: list[CompiledVariable] = []
    for name, node, inner in declared_members("variables", scope):
        per, kind, choices = scope.names.variables[name]
        inner = replace(
            inner.knowing({per: per} if per in ("player", "card") else {}), wanted=Typed(kind, 0, choices)
        )
        variable = VARIABLE_KEYS.compile(node, name, inner)
        if choices and kind not in ("text", "texts"):
            inner.error(node.place, 'only text has choices; remove "choices" or "holds"')
        if "label" in variable and per != "game":
            inner.error(node.place, 'the panel shows only the game\'s own variables; remove "label"')
        if any(code[0] in ("counter", "variable") for code in walk(variable.get("start"))):
            inner.error(node.place, 'its start cannot use a counter or a variable; "set" it under "setup"')
        variables.append({**variable, "name": name})
    return variables


def compile_shops(scope: Scope) -> list[CompiledShop]:
    shops: list[CompiledShop] = []
    for name, node, inner in declared_members("shops", scope):
        own = scope.names.shops[name]
        shop = SHOP_KEYS.compile(node, name, inner.knowing(PLAYER if own else {}))
        given = node.value if isinstance(node.value, dict) else {}
        prices = shop.get("price", {}), shop.get("blind", {})
        if "currency" not in given and any(price.get("amount") for price in prices):
            inner.error(node.place, 'it has a price but no "currency"; name the counter that pays')
        if type(opened := shop.get("open")) is int and opened > shop.get("slots", opened):
            inner.error(given["open"].place, f"open is {opened}, but slots is only {shop['slots']}")
        if scope.names.zones.get(shop.get("deck", "")) and not own:
            inner.error(node.place, 'each player has their own copy of its deck; give it "per: player" too')
        if isinstance(to := shop.get("to"), list) and to[:2] == ["zone", name]:
            inner.error(given["to"].place, "a purchase cannot go back into its shop; name another zone")
        for currency in shop.get("currency", []):
            if scope.names.counters[currency] == "card":
                inner.error(given["currency"].place, f'"{currency}" belongs to a card, and cannot pay')
        complete_shop(shop, node, inner)
        if "currency" in shop and not any(price.get("amount") for price in prices):
            shop["wild"] = shop["currency"]
        shops.append({"name": name, "label": label_of(name), "currency": [], **shop})
    return shops


def compile_zones(shops: list[CompiledShop], scope: Scope) -> list[CompiledZone]:
    """Every place for cards: decks, shops, declared zones and the hand."""
    zones: dict[str, UnnamedZone] = {}
    for name, node, inner in declared_decks(scope):
        deck = _compile_deck(name, node, inner.knowing(PLAYER if scope.names.zones[name] else {}))
        zones[name] = {**deck, "label": scope.names.game.decks[name].label, "kind": "pile", "deck": True}
    for shop in shops:
        zones[shop["name"]] = {
            "per": shop.get("per", "game"),
            "label": shop["label"],
            "slots": shop.get("slots", 1),
            "kind": "row",
            "face": "up",
            "beside": shop.get("deck", ""),
        }
        if "pile_size" in shop:
            zones[shop["name"]]["piles"] = True
    for name, node, inner in declared_members("zones", scope):
        zone = ZONE_KEYS.compile(node, name, inner)
        if name == "hand" and (keys := entries(node, name, inner).keys() - {"capacity", "label", "in_play"}):
            inner.error(node.place, unknown("key", min(keys), ["capacity", "label", "in_play"]))
        if "slots" in zone and "capacity" in zone:
            inner.error(node.place, 'a row holds one card in each slot; remove "capacity"')
        if name != "hand":
            attachments.check_zone(name, zone, node, inner)
        is_row = "slots" in zone or name in scope.names.under
        zones[name] = {"label": label_of(name), **zone, "kind": "row" if is_row else "pile"}
    hand: UnnamedZone = zones.get("hand") or {"label": "Hand", "kind": "hand", "per": "player", "face": "up"}
    zones["hand"] = {**hand, "kind": "hand", "per": "player", "face": "up"}
    for name in scope.names.game.decks:
        _link_discards(name, zones, scope.about(name))
    return [{**zone, "name": name} for name, zone in zones.items()]


def _compile_deck(name: str, node: Node, scope: Scope) -> UnnamedZone:
    # In its building rules, a deck's name stands for the list.
    rules = DECK_KEYS.keys["requires"]
    keys = {**DECK_KEYS.keys, "requires": replace(rules, knows={**rules.knows, name: "cards"})}
    deck = replace(DECK_KEYS, keys=keys).compile(node, name, scope)
    complete_deck(deck, scope.names.game.decks[name], scope)
    return deck


def _link_discards(name: str, zones: Mapping[str, UnnamedZone], scope: Scope) -> None:
    pile = zones[name].get("when_empty", {}).get("reshuffle")
    if pile is None:
        return
    place = _place_of_zone(name, scope)
    if pile == name or zones[pile]["kind"] != "pile":
        scope.error(place, f'reshuffle is "{pile}", but must be another pile')
    elif scope.names.zones[pile] and not scope.names.zones[name]:
        scope.error(place, f'each player has their own "{pile}"; give the deck "per: player" too')
    elif scope.names.zones[pile] == scope.names.zones[name]:
        zones[pile].setdefault("beside", name)


def _place_of_zone(name: str, scope: Scope) -> Place:
    """If a name was declared twice, the zone is the last of them."""
    for group in ("zones", "shops"):
        if node := entries(section(group, scope), group, scope).get(name):
            return node.place
    decks = scope.names.game.decks
    return decks[name].place if name in decks else Place("game.yaml")


def zones_on_table(zones: list[CompiledZone], scope: Scope) -> dict[str, Zone]:
    """Those that have places of their own."""
    placed = (zone for zone in zones if zone["name"] not in scope.names.under)
    return {zone["name"]: _as_zone(zone, attachments.fan_of(zone["name"], zones), scope) for zone in placed}


def _as_zone(zone: CompiledZone, fan: int, scope: Scope) -> Zone:
    return Zone(
        name=zone["name"],
        label=zone["label"],
        place=_place_of_zone(zone["name"], scope),
        kind=zone["kind"],
        per_player=zone.get("per") == "player",
        slots=zone.get("slots", 1),
        face_up=zone.get("face") != "down",
        is_deck=zone.get("deck", False),
        beside=zone.get("beside", ""),
        fan=fan,
    )
