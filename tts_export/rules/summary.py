"""The declared rules in words, for the mod's notebook."""

from collections.abc import Iterable, Iterator, Mapping

from tts_export.model.names import label as label_of
from tts_export.rules.english import English, listed
from tts_export.rules.names import section
from tts_export.rules.notation import describer
from tts_export.rules.program import CompiledAction, CompiledPhase, CompiledShop, Part, Program
from tts_export.rules.scope import PLAYER, PLAYER_AND_CARD, Scope
from tts_export.rules.shapes import entries, items, typed_text
from tts_export.rules.step_words import block_lines, indented, sentence, source_of
from tts_export.source.node import Node
from tts_export.words import later, plurals

_TAKEN = {"together": later("{phase} (everyone at once)"), "once": later("{phase} (done by the table)")}
_OWNER = {
    "player": later("each player has their own"),
    "card": later("kept on each card"),
    "game": later("shared"),
}
_BOUNDS = {
    "start": later("starts at {value}"),
    "min": later("at least {value}"),
    "max": later("at most {value}"),
}
_OFTEN = {"1": later("{action} (once)"), "2": later("{action} (twice)")}
_MEASURES = {"most": later("the highest {measure}"), "least": later("the lowest {measure}")}
_OF_A_PHASE = {
    "only": later("you have a turn only if {condition}"),
    "until": later("turns go round until {condition}"),
    "when": later("it is played only if {condition}"),
    "done_when": later("it ends once {condition}"),
}
_KINDS = {
    "play": later("play a card from {from} to {to}"),
    "discard": later("discard a card from {from} to {to}"),
    "activate": later("use a card in {from}"),
    "draw": later("draw from {from}"),
    "buy": later("buy a card from {shop}"),
}
_USUAL = {"from": "hand", "to": "discard"}
_EVENTS = {
    "play": later("you play a card"),
    "buy": later("you buy a card"),
    "draw": later("you draw a card"),
    "discard": later("you discard a card"),
    "activate": later("you activate a card"),
    "turn_start": later("your turn starts"),
    "turn_end": later("your turn ends"),
    "phase_start": later("a phase starts"),
    "phase_end": later("a phase ends"),
    "round_start": later("a round starts"),
    "round_end": later("a round ends"),
    "moved": later("cards are moved by hand"),
    "violation": later("you break a rule"),
    "change": later("{counter} changes"),
    "enter": later("a card enters {zone}"),
    "leave": later("a card leaves {zone}"),
}
_MOMENTS = {
    "once": later("The game ends as soon as {condition}."),
    "turn_end": later("The game ends after a turn if {condition}."),
    "round_end": later("The game ends after a {round} if {condition}."),
}


def summarise(program: Program, scope: Scope) -> dict[str, str]:
    """The rules must have no errors."""
    writer, words = _Writer(program, scope), scope.names.game.words
    round_name = writer.in_a_sentence(program["round_name"])
    parts = {
        words("At the table"): [writer.at_the_table()],
        words("Your deck"): writer.own_decks(),
        words("Set-up"): writer.set_up(),
        words("Counters"): writer.counters(),
        words("Shops"): (line for shop in program["shops"] for line in writer.shop(shop)),
        words("Each {round}", round=round_name): writer.parts(program["parts"]),
        words("After each {round}", round=round_name): block_lines(program["round_end"], scope),
        words("Responses"): (line for response in program["responses"] for line in writer.action(response)),
        words("At any time"): writer.triggers(),
        words("The end"): writer.endings(),
        words("Terms"): writer.terms(),
    }
    texts = {heading: "\n".join(lines) for heading, lines in parts.items()}
    return {heading: text for heading, text in texts.items() if text}


class _Writer:
    def __init__(self, program: Program, scope: Scope) -> None:
        self._program, self._scope = program, scope
        self._english = describer(scope.knowing(PLAYER_AND_CARD))
        self._words = scope.names.game.words

    def in_a_sentence(self, name: str) -> str:
        return self._words.text(name).lower() if self._words.is_english else self._words.text(name)

    def _listed(self, items: Iterable[str], last: str = "and") -> str:
        return listed([*items], last, self._words)

    def _one_or_other(self, ways: list[str]) -> str:
        return self._words("{one}, or {other}", one=ways[0], other=ways[1]) if ways[1:] else "".join(ways)

    def at_the_table(self) -> str:
        words = self._words
        dragging = (
            words(
                "Use its buttons, or drag the cards: out of a shop to buy, "
                "from your hand onto their place to play."
            )
            if self._program["shops"]
            else words("Use its buttons, or drag the cards: from your hand onto their place to play.")
        )
        starting = words(
            "Sit down, then press Start on the panel. The panel shows whose turn it is and what you can do."
        )
        mending = words(
            "Every counter can be changed by hand, and the host can allow, skip or undo anything."
        )
        return f"{starting} {dragging} {mending}"

    def _keys(self, node: Node | None) -> Mapping[str, Node]:
        return entries(node, "", self._scope) if node and isinstance(node.value, dict) else {}

    def _declared(self, group: str, name: str) -> Mapping[str, Node]:
        return self._keys(self._keys(section(group, self._scope)).get(name))

    def _steps(self, block: str | None) -> Iterator[str]:
        return block_lines(block, self._scope)

    def own_decks(self) -> Iterator[str]:
        words = self._words
        for deck in (each for each in self._scope.names.game.decks.values() if each.built_from):
            english = describer(
                self._scope.knowing({**PLAYER_AND_CARD, deck.name: "cards", "copies": "number"})
            )
            said = {"deck": words.text(deck.label), "pool": english(deck.built_from)}
            if lists := self._listed(map(words.text, deck.lists), "or"):
                yield words(
                    "{deck}: before Start, choose {lists}, or paste a list of cards from {pool}.",
                    lists=lists,
                    **said,
                )
            else:
                yield words("{deck}: before Start, paste a list of cards from {pool}.", **said)
            rules = self._keys(deck.rules.get("requires")).values()
            yield from indented(
                [words("Required: {condition}.", condition=english.holds(source_of(rule))) for rule in rules]
            )

    def set_up(self) -> Iterator[str]:
        words = self._words
        if "teams" in self._program:
            teams = self._english(source_of(section("teams", self._scope)))
            yield words("Partners sit apart. The number of teams is {teams}.", teams=teams)
        yield (
            words("The decks are shuffled, and the shops filled.")
            if self._program["shops"]
            else words("The decks are shuffled.")
        )
        yield from self._steps(self._program["setup"])

    def counters(self) -> Iterator[str]:
        words = self._words
        for counter in (each for each in self._program["counters"] if each["show"] != "hidden"):
            given = self._declared("counters", counter["name"])
            facts = [words("each team has one") if "team" in counter else words(_OWNER[counter["per"]])]
            for key, bound in _BOUNDS.items():
                facts += [words(bound, value=self._english(source_of(given[key])))] if key in given else []
            if "resets" in counter:
                facts.append(
                    words("starts afresh each {round}", round=self._english.label(counter["resets"]))
                )
            if paid := [*map(self._english.label, counter.get("pays_for", ()))]:
                facts.append(words("can be spent as {counters}", counters=self._listed(paid, "or")))
            yield words("{name}: {facts}.", name=words.text(counter["label"]), facts=", ".join(facts))

    def _cost(self, node: Node, english: English, currency: list[str]) -> str:
        words, counters = self._words, {counter["name"]: counter for counter in self._program["counters"]}

        def unit(name: str, amount: str) -> str:
            one, many = counters[name]["one"], counters[name]["many"]
            if amount.isdecimal() and "rule" in counters[name] and many not in words.plurals:
                return counters[name]["forms"][plurals.form(counters[name]["rule"], int(amount))]
            is_counted = amount == "1" or (amount.isdecimal() and many in words.plurals)
            return words.unit(one, many, int(amount)) if is_counted else english.label(name)

        def price(names: list[str], amount: str) -> str:
            labels = self._listed((unit(name, amount) for name in names), "or")
            if amount.isdecimal():
                return f"{amount} {labels}"
            return words("{amount} in {counters}", amount=amount, counters=labels)

        each = [([name], amount) for name, amount in self._keys(node).items()] or [(currency, node)]
        return self._listed(price(names, english(source_of(amount))) for names, amount in each)

    def shop(self, shop: CompiledShop) -> Iterator[str]:
        words = self._words
        given, english = self._declared("shops", shop["name"]), self._english
        price = (
            self._cost(given["price"], english, shop["currency"])
            if shop["price"] != {"amount": 0}
            else words("nothing")
        )
        stock = (
            words.count("{count} pile", "{count} piles", shop["slots"])
            if "pile_size" in shop
            else words.count("{count} card", "{count} cards", shop["slots"])
        )
        said = {
            "shop": words.text(shop["label"]),
            "stock": stock,
            "deck": english(shop["deck"]),
            "price": price,
        }
        yield words("{shop}: {stock} from {deck}. You pay {price}.", **said)
        if "pile_size" in given:
            size = describer(self._scope.knowing({**PLAYER_AND_CARD, "copies": "number"}))
            lines = [words("The size of a card's pile is {size}.", size=size(source_of(given["pile_size"])))]
            if "always" in given:
                lines.append(
                    words(
                        "A card always has a pile if {condition}.",
                        condition=english.holds(source_of(given["always"])),
                    )
                )
            yield from indented(lines)
        if wild := shop.get("wild"):
            yield from indented(
                [
                    sentence(
                        words(
                            "{counters} can make up what you lack",
                            counters=self._listed(map(english.label, wild)),
                        )
                    )
                ]
            )
        if "blind" in given and shop["blind"] != {"amount": 0}:
            price = self._cost(given["blind"], english, shop["currency"])
            yield from indented([words("The unseen top card costs {price}.", price=price)])
        yield from indented(self._steps(shop.get("after_buy")))

    def parts(self, parts: list[Part]) -> Iterator[str]:
        phases = {phase["name"]: phase for phase in self._program["phases"]}
        for part in parts:
            if "repeat" in part:
                yield from self._repeat(part["repeat"])
            for name in part.get("turn") or filter(None, [part.get("phase")]):
                yield from self._phase(phases[name])

    def _repeat(self, name: str) -> Iterator[str]:
        words = self._words
        repeat = next(each for each in self._program["repeats"] if each["name"] == name)
        given = self._keys(self._scope.declared[f"repeat {name}"][0])
        limits = (
            [words("{times} times", times=self._english(source_of(given["times"])))]
            if "times" in given
            else []
        )
        limits += (
            [words("until {condition}", condition=self._english.holds(source_of(given["until"])))]
            if "until" in given
            else []
        )
        yield words("{name} (repeated {how})", name=words.text(name), how=self._one_or_other(limits))
        yield from indented([*self._steps(repeat.get("steps")), *self.parts(repeat["parts"])])
        if after := indented(self._steps(repeat.get("after"))):
            yield from indented([words("After each {round}", round=self.in_a_sentence(name)) + ":", *after])

    def _phase(self, phase: CompiledPhase) -> Iterator[str]:
        words = self._words
        given, english = (
            self._keys(self._scope.declared.get(f"phase {phase['name']}", (None,))[0]),
            self._english,
        )
        order = {"first": later("{player} goes first"), "last": later("{player} goes last")}
        lines = [
            sentence(words(order[key], player=english(source_of(given[key]))))
            for key in order
            if key in given
        ]
        lines += [
            sentence(words(wording, condition=english.holds(source_of(given[key]))))
            for key, wording in _OF_A_PHASE.items()
            if key in given
        ]
        lines += self._steps(phase.get("steps"))
        if phase["actions"]:
            lines.append(
                words("You must, if you can:") if phase.get("can_end") is False else words("You may:")
            )
        lines += indented([line for action in phase["actions"] for line in self.action(action)])
        yield words(_TAKEN.get(phase["taken"], "{phase}"), phase=words.text(phase["name"]))
        yield from indented([*lines, *self._steps(phase.get("after"))])

    def action(self, action: CompiledAction) -> Iterator[str]:
        words = self._words
        within = f"turn/{action['phase']}/actions" if action["phase"] else "responses"
        node, scope = self._scope.declared[f"{within}/{action['name']}"]
        given, english = self._keys(node), describer(scope)
        places = {**_USUAL, "from": scope.names.usual_deck} if action["kind"] == "draw" else dict(_USUAL)
        places |= {key: source_of(given[key]) for key in ("from", "to", "shop") if key in given}
        does = words(_KINDS.get(action["kind"], ""), **{key: english(name) for key, name in places.items()})
        limit = english(source_of(given["limit"])) if "limit" in given else ""
        name = words.action(action["label"])
        if limit:
            name = words(
                _OFTEN.get(limit, later("{action} (at most {limit} times)")), action=name, limit=limit
            )
        yield words("{name}: {facts}.", name=name, facts=does) if does else f"{name}."
        yield from indented(
            [*map(sentence, self._terms(action, given, english)), *self._steps(action.get("steps"))]
        )

    def _terms(self, action: CompiledAction, given: Mapping[str, Node], english: English) -> Iterator[str]:
        words = self._words
        if "answers" in action:
            yield words(
                "it answers {actions}", actions=self._listed(map(english.label, action["answers"]), "or")
            )
        if action.get("anyone") or action.get("reacts"):
            yield words("you can do this out of turn")
        if "target" in given:
            yield words("the target is any {target}", target=english.each(source_of(given["target"])))
        conditions = [given[key] for key in ("only", "when") if key in given]
        for condition in conditions:
            yield words("only if {condition}", condition=english.holds(source_of(condition)))
        for refusal, condition in self._keys(given.get("requires")).items():
            holds = english.holds(source_of(condition))
            yield words("only if {condition}: {refusal}", condition=holds, refusal=english.words(refusal))
        if self._keys(given.get("cost")):
            yield words("pay {price}", price=self._cost(given["cost"], english, []))

    def triggers(self) -> Iterator[str]:
        words = self._words
        for trigger, node in zip(
            self._program["triggers"], items(section("triggers", self._scope)), strict=True
        ):
            english = describer(self._scope.declared[trigger["steps"]][1])
            zone = english(trigger["zone"]) if "zone" in trigger else words("play")
            said = {
                "counter": english(trigger.get("counter", "")),
                "zone": zone,
                "event": english.label(trigger["on"]),
            }
            event = words(_EVENTS.get(trigger["on"], later('"{event}" happens')), **said)
            yield words("When {event}:", event=self._provided(event, node, english))
            yield from indented(self._steps(trigger["steps"]))
        for modifier, node in zip(
            self._program["modifiers"], items(section("modifiers", self._scope)), strict=True
        ):
            given, english = (
                self._keys(node),
                describer(self._scope.knowing({"subject": "card", "actor": "player"})),
            )
            said = {"field": english.label(modifier["modify"]), "amount": english(source_of(given["by"]))}
            change = self._provided(words("A card's {field} goes up by {amount}", **said), node, english)
            yield f"{change}.".replace("the other card", "that card")

    def _provided(self, clause: str, node: Node, english: English) -> str:
        if not typed_text(node, "when"):
            return clause
        condition = english.holds(source_of(self._keys(node)["when"]))
        return self._words("{clause}, if {condition}", clause=clause, condition=condition)

    def endings(self) -> Iterator[str]:
        words = self._words
        english, of_each = describer(self._scope), describer(self._scope.knowing(PLAYER), "they")
        for ending, node in zip(self._program["endings"], items(section("end", self._scope)), strict=True):
            given = self._keys(node)
            condition = english.holds(source_of(given["when"]))
            yield words(_MOMENTS[ending["at"]], round=english.label("round"), condition=condition)
            yield from indented(self._steps(ending.get("steps")))
            winner = self._keys(given.get("winner")) or (
                {"who": given["winner"]} if "winner" in given else {}
            )
            measures = [
                words(wording, measure=of_each(source_of(item)).removeprefix("their ").removeprefix("the "))
                for key, wording in _MEASURES.items()
                for item in (items(winner[key]) if key in winner else ())
            ]
            who = english(source_of(winner["who"])) if "who" in winner else ""
            best = words(", then ").join(measures)
            if best and who:
                yield words("Among {who}, the winner has {best}. Ties share the win.", who=who, best=best)
            elif best:
                yield words("The winner has {best}. Ties share the win.", best=best)
            elif who == english("nothing"):
                yield words.coded("verdict.nobody", "Nobody wins.")
            elif who:
                yield words("The win goes to {who}.", who=who)

    def terms(self) -> Iterator[str]:
        words = self._words
        names = self._scope.names
        for name, value in self._keys(section("constants", self._scope)).items():
            if not isinstance(value.value, str):
                pairs = [
                    words("{value} for {key}", value=source_of(item), key=words.text(key))
                    for key, item in self._keys(value).items()
                ]
                yield sentence(
                    f"{self._english.label(name)}: {self._listed(pairs or map(source_of, items(value)))}"
                )
        for name, definition in (*names.formulas.items(), *names.named_steps.items()):
            is_formula = name in names.formulas and definition is names.formulas[name]
            if not (used := self._scope.declared.get(f"{'formula' if is_formula else 'step'} {name}")):
                continue
            heading = sentence(self._english.label(name), "")
            if parameters := [
                words("the {name}", name=words.texts.get(label_of(each), each.replace("_", " ")))
                for each in definition.parameters
            ]:
                heading = words("{name}, for {values}", name=heading, values=self._listed(parameters))
            if is_formula:
                yield sentence(f"{heading}: {describer(used[1])(source_of(definition.body))}")
            else:
                yield from [f"{heading}:", *indented(self._steps(used[1].path))]
