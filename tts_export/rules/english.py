"""An expression in English, for the notebook."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from tts_export.model.names import label as label_of
from tts_export.rules.expression import PLACEHOLDER, check_tree
from tts_export.rules.kinds import ITEM_OF
from tts_export.rules.scope import Scope
from tts_export.rules.syntax import ExpressionError, Tree, parse
from tts_export.words import ENGLISH, Words

_ARITHMETIC = {"+": "plus", "-": "minus", "*": "times", "//": "divided by", "%": "modulo"}
_COMPARISONS = {
    "==": "",
    "!=": "not ",
    "<": "less than ",
    "<=": "at most ",
    ">": "more than ",
    ">=": "at least ",
}
_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<", "and": "or", "or": "and"}
_NAMES = {
    "lap": "the lap number",
    "phase": "the phase",
    "active": "the active player",
    "next": "the next player",
    "previous": "the previous player",
    "refused": "the action that was last refused",
    "actor": "the acting player",
    "subject": "the other card",
    "copies": "the number of copies",
    "nothing": "nothing",
    "true": "true",
    "false": "false",
}
_PLAYERS = {"players": "player", "everyone": "player", "others": "other player", "teams": "team"}
_OF_A_PLAYER = {
    "next": "the player after {}",
    "previous": "the player before {}",
    "others": "everyone but {}",
}
_SOMEBODY = {"card": "a card", "player": "somebody"}
_NOBODY = {"card": "no card", "player": "nobody"}
_CLAUSE = re.compile(" (whose|for which|for whom) ")
_NOUNS = {"cards": "group", "players": "group", "text": "word", "any": "item"}
# Each is given the function's list, and then its other values.
_FUNCTIONS = {
    "abs": "the size of {0}",
    "range": "the numbers from {0} to {1}",
    "item": "the one in place ({1}) among {0}",
    "position": "the place of {0} among {1}",
    "reversed": "{0}, in reverse",
    "combinations": "the ways to pick {1} of {0}",
    "votes": "the votes for {0}",
    "printed": "{0} as printed",
}
# The same, but the second value is what is measured of each item.
_MEASURES = {
    "sum": "the total {1} of {0}",
    "max": "the highest {1} among {0}",
    "min": "the lowest {1} among {0}",
    "each": "the {1} of each of {0}",
    "sorted": "{0}, in order of {1}",
    "distinct": "{0}, one for each {1}",
}
# These narrow a list, or make groups of it.
_QUALIFIERS = {"most": " with the highest {}", "least": " with the lowest {}"}
_GROUPS = {
    "group": ("group", " of {0} with the same {1}"),
    "sets": ("set", " of {2} with the same {1} among {0}"),
    "runs": ("run", " of {2} or more by {1} among {0}"),
    "sums": ("combination", " of {0} whose {1} adds up to {2}"),
}


class _Items(NamedTuple):
    """A list as a noun and what follows it: "card" and " in your hand"."""

    noun: str
    rest: str = ""

    @property
    def one(self) -> str:
        return self.noun + self.rest

    @property
    def many(self) -> str:
        return f"{self.noun}s{self.rest}"


@dataclass(frozen=True)
class English:
    """`you` is what the acting player is called: "you", or "they" in a rule about each of several."""

    scope: Scope
    you: str = "you"

    @property
    def language(self) -> Words:
        return self.scope.names.game.words

    def __call__(self, source: str) -> str:
        # Where a step takes ids, they need no quotes, and a hyphen is no minus.
        ids = [each.strip() for each in source.strip("[]").split(",")]
        if "-" in source and all(each in self.scope.names.game.cards for each in ids):
            return listed([*map(self._word, ids)], words=self.language)
        try:
            return self._value(parse(source))
        except ExpressionError:
            return ""

    def holds(self, source: str, wanted: bool = True) -> str:
        return self._condition(parse(source), wanted)

    def words(self, source: str) -> str:
        """Words for the players, in quotes, with each value described where it would be shown."""
        other, text = replace(self, you="the player"), self.language.text(source)
        return self.language('"{text}"', text=PLACEHOLDER.sub(lambda match: f"({other(match[1])})", text))

    def cards(self, source: str) -> str:
        """A number of cards."""
        tree = parse(source)
        if tree.kind == "number" or tree.text in self.scope.names.constants:
            return "a card" if self._value(tree) == "1" else f"{self._value(tree)} cards"
        return f"as many cards as {self._value(tree)}"

    def each(self, source: str) -> str:
        return self._items(parse(source)).one

    def label(self, name: str) -> str:
        names = self.scope.names
        given = names.labels.get(name) if name in names.labels else self._field_title(name)
        label = self.language.texts.get(given or label_of(name)) or given or name.replace("_", " ")
        if name in names.piles and name not in names.game.decks and "pile" not in label.lower():
            label += " pile"
        elif self._is_a_list(name):
            label += " list"
        return label.lower() if label[1:] == label[1:].lower() else label

    def _field_title(self, name: str) -> str:
        """What the cards call a field, if they agree and it is not just the field's name."""
        types = self.scope.names.game.card_types.values()
        titles = {each.fields[name].label for each in types if name in each.fields}
        return titles.pop() if len(titles) == 1 and label_of(name) not in titles else ""

    def _is_a_list(self, name: str) -> bool:
        """Whether it is a variable that holds several things, and whose name doesn't say so: "passed"."""
        variable, label = self.scope.names.variables.get(name), self.scope.names.labels.get(name) or name
        return variable is not None and variable.kind in ITEM_OF and label.endswith(("ed", "out"))

    def _kind(self, tree: Tree) -> str:
        try:
            return check_tree(tree, self.scope).kind
        except ExpressionError:
            return "any"

    def _value(self, tree: Tree) -> str:
        kind = self._kind(tree)
        match tree:
            case Tree("number" | "text", text):
                return (self._word(text) if "-" in text else text.replace("_", " ")) or "nothing"
            case Tree("name", text):
                return self._name(text, kind)
            case Tree("member", text, (owner,)):
                return self._member(owner, text)
            case Tree("call") if kind != "boolean":
                return self._call(tree)
            case Tree("list", _, parts):
                return listed([self._value(part) for part in parts]) or "nothing"
            case Tree("if", _, (condition, yes, no)):
                return f"{self._value(yes)} if {self._condition(condition)}, or else {self._value(no)}"
            case Tree("where"):
                return f"the {self._items(tree).many}"
            case Tree(operator, _, (left, right)) if operator in _ARITHMETIC:
                return self._arithmetic(operator, left, right, kind)
        return f"whether {self._condition(tree)}"

    def _arithmetic(self, operator: str, left: Tree, right: Tree, kind: str) -> str:
        if kind in ITEM_OF:
            return f"{self._value(left)} {'and' if operator == '+' else 'except'} {self._value(right)}"
        if operator == "-" and left == Tree("number", "0"):
            return f"minus {self._value(right)}"

        def operand(tree: Tree, is_right: bool) -> str:
            is_sum = tree.kind in "+-" and tree.parts[0] != Tree("number", "0")
            words = self._value(tree)
            has_clause = not is_right and not is_sum and _CLAUSE.search(words)
            is_grouped = tree.kind == "if" or has_clause or (is_sum and (operator not in "+-" or is_right))
            return f"({words})" if is_grouped else words

        return f"{operand(left, False)} {_ARITHMETIC[operator]} {operand(right, True)}"

    def _name(self, name: str, kind: str) -> str:
        names = self.scope.names
        if name in self.scope.variables:
            pronouns = {"player": self.you, "it": "they" if kind == "player" else "it"}
            return pronouns.get(name) or _NAMES.get(name) or f"the {name.replace('_', ' ')}"
        if name in names.constants and not isinstance(code := names.constants[name].code, list):
            return str(code).lower() if isinstance(code, bool) else str(code)
        if name == "round":
            return f"the {self.label(name)} number"
        if name in names.labels or name in names.formulas or name in names.constants or name in names.zones:
            owner = names.owner_of(name)
            has_owner = owner in ("player", "card") and owner in self.scope.variables
            return f"{self._owners(Tree('name', owner)) if has_owner else 'the'} {self.label(name)}"
        if name in _PLAYERS:
            return f"the {_PLAYERS[name]}s"
        if name in ("team", "partners", "opponents", "vote"):
            return f"{self._owners(Tree('name', 'player'))} {name}"
        return _NAMES.get(name) or self._word(name)

    def _word(self, word: str) -> str:
        card = self.scope.names.game.cards.get(word)
        return (
            self.language.card(card.name) if card else self.language.texts.get(word, word.replace("_", " "))
        )

    def _owners(self, owner: Tree) -> str:
        words = self._value(owner)
        return {"you": "your", "they": "their", "it": "its"}.get(words, f"{words}'s")

    def _member(self, owner: Tree, name: str) -> str:
        if owner == Tree("name", "options"):
            return f'the option "{self.scope.names.labels.get(f"options.{name}") or label_of(name)}"'
        whom = {"they": "them"}.get(self._value(owner), self._value(owner))
        if name in _OF_A_PLAYER or name == "played_by":
            return _OF_A_PLAYER.get(name, "the player who played {}").format(whom)
        label = "name" if name == "id" else self.label(name)
        return f"the {label} of {whom}" if whom.count(" ") > 2 else f"{self._owners(owner)} {label}"

    def _inner(self, listed: Tree) -> "English":
        kind = self._kind(listed)
        return replace(self, scope=self.scope.knowing({"it": ITEM_OF.get(kind, kind)}))

    def _measure(self, tree: Tree) -> str:
        """What is measured of each item, with no owner: "cost"."""
        words = self._inner(tree.parts[0])._value(tree.parts[1]) if tree.parts[1:] else "value"
        return re.sub(r"^(its|their|the) |(?<= )(its|their) | in it$", "", words)

    def _qualified(self, listed: Tree, condition: Tree, wanted: bool = True) -> _Items:
        items, words = self._items(listed), self._inner(listed)._condition(condition, wanted)
        if re.match(r"(its|their) ", words):
            clause = re.sub(r"(^| and | or )(its|their) ", r"\1whose ", words)
        else:
            clause = f"{'for whom' if 'player' in items.noun else 'for which'} {words}"
        return items._replace(rest=f"{items.rest} {clause}")

    def _items(self, tree: Tree) -> _Items:
        kind, is_own = self._kind(tree), self._is_own(tree)
        match tree:
            case Tree("name", text) if text in _PLAYERS and not is_own:
                return _Items(_PLAYERS[text])
            case Tree("where", _, (items, condition)):
                return self._qualified(items, condition)
            case Tree("call", "range", (first, last)) if not is_own:
                return _Items("number", f" from {self._value(first)} to {self._value(last)}")
            case Tree("call", "sold_out", (shop,)) if not is_own:
                return _Items("empty pile", f" in {self._value(shop)}")
            case Tree("call", name, (items, _)) if name in _QUALIFIERS:
                found = self._items(items)
                return found._replace(rest=found.rest + _QUALIFIERS[name].format(self._measure(tree)))
            case Tree("call", name, (items, _, *more)) if name in _GROUPS and not is_own:
                noun, rest = _GROUPS[name]
                return _Items(
                    noun, rest.format(self._value(items), self._measure(tree), *map(self._value, more))
                )
        item = ITEM_OF.get(kind, kind)
        among = "in" if item == "card" or self._is_a_list(tree.text) else "among"
        return _Items(_NOUNS.get(item, item), f" {among} {self._value(tree)}")

    def _is_own(self, tree: Tree) -> bool:
        names = self.scope.names
        return any(tree.text in own for own in (names.formulas, names.tables, names.queries, names.labels))

    def _counted(self, tree: Tree, wanted: bool = True) -> _Items:
        """The items that `count`, `any` or `all` looks at."""
        return (
            self._qualified(tree.parts[0], tree.parts[1], wanted)
            if tree.parts[1:]
            else self._items(tree.parts[0])
        )

    def _call(self, tree: Tree) -> str:
        name, parts = tree.text, tree.parts
        if self._is_own(tree):
            return f"the {self.label(name)}" + (f" for {listed([*map(self._value, parts)])}" if parts else "")
        if name == "text":
            return self.words(parts[0].text)
        if name == "quantity":
            return f"{self._value(parts[0])}, in {self.label(parts[1].text)}"
        if name == "count" and len(parts) == 1 and parts[0].text == "distinct" and parts[0].parts[1:]:
            return f"the number of kinds of {self._measure(parts[0])} in {self._value(parts[0].parts[0])}"
        if name == "count":
            return f"the number of {self._counted(tree).many}"
        if name in ("top", "first", "last"):
            return self._end_of(name, parts)
        if name in ("min", "max") and self._kind(parts[0]) not in ITEM_OF:
            return f"the {'smaller' if name == 'min' else 'larger'} of {listed([*map(self._value, parts)])}"
        if name in _MEASURES:
            return _MEASURES[name].format(f"the {self._items(parts[0]).many}", self._measure(tree))
        if name in _FUNCTIONS:
            return _FUNCTIONS[name].format(*map(self._value, parts))
        return f"the {self._items(tree).many}"

    def _end_of(self, end: str, parts: tuple[Tree, ...]) -> str:
        items = self._items(parts[0])
        if not parts[1:]:
            return f"the {items.one}" if parts[0].text in _QUALIFIERS else f"the {end} {items.one}"
        many = self._value(parts[1])
        return (
            f"the {end} {many} {items.many}"
            if many.isdigit()
            else f"the {end} {items.many}, as many as {many},"
        )

    def _is(self, subject: Tree, rest: str) -> str:
        words = self._value(subject)
        return f"{words} {'are' if words in ('you', 'they') else 'is'} {rest}"

    def _condition(self, tree: Tree, wanted: bool = True) -> str:
        negation = "" if wanted else "not "
        match tree:
            case Tree("not", _, (inner,)):
                return self._condition(inner, not wanted)
            case Tree("and" | "or", _, parts):
                return self._joined(tree.kind, parts, wanted)
            case Tree("==" | "!=", _, (left, Tree("name", "nothing"))) if self._kind(left) in _NOBODY:
                return self._plain_condition(left, wanted == (tree.kind == "!="))
            case Tree(operator, _, (left, right)) if operator in _COMPARISONS:
                comparison = _COMPARISONS[operator if wanted else _OPPOSITES[operator]]
                is_id = left.text == "id" and right.kind == "text"
                return self._is(left, comparison + (self._word(right.text) if is_id else self._value(right)))
            case Tree("in", _, (item, items)):
                among = "in" if self._kind(items) == "zone" or self._is_a_list(items.text) else "among"
                return self._is(item, f"{negation}{among} {self._value(items)}")
            case Tree("call", "any" | "all") if not self._is_own(tree):
                is_any = tree.text == "any"
                return _there_is(self._counted(tree, is_any).one, is_any == wanted)
            case Tree("if", _, (condition, yes, no)):
                first, second = self._condition(yes, wanted), self._condition(no, wanted)
                return f"({first} if {self._condition(condition)}, or else {second})"
        return self._plain_condition(tree, wanted)

    def _joined(self, operator: str, parts: tuple[Tree, ...], wanted: bool) -> str:
        def part(tree: Tree) -> str:
            words = self._condition(tree, wanted)
            return f"({words})" if tree.kind in ("and", "or") and tree.kind != operator else words

        first, second = map(part, parts)
        # A comma ends a clause such as "whose cost is 2", so that what follows is not read as part of it.
        comma = "," if _CLAUSE.search(first) else ""
        return f"{first}{comma} {operator if wanted else _OPPOSITES[operator]} {second}"

    def _plain_condition(self, tree: Tree, wanted: bool) -> str:
        """A card, a player, or a name that is true or false."""
        if (kind := self._kind(tree)) in _NOBODY:
            words = self._value(tree)
            # A name that a step has given is often no noun: "picked", "from".
            is_given = tree.kind == "name" and tree.text in self.scope.variables.keys() - {"card", "target"}
            if words.startswith("the ") and "'s " not in words and not is_given:
                return _there_is(words.removeprefix("the "), wanted)
            return self._is(tree, _SOMEBODY[kind] if wanted else _NOBODY[kind])
        if tree.text in ("true", "false"):
            return "always" if (tree.text == "true") == wanted else "never"
        if tree.parts and tree.parts[0] == Tree("name", "options"):
            return self._is(tree, "on" if wanted else "off")
        # The clause that `it` stands in has already said for whom.
        values = [self._value(part) for part in tree.parts if (tree.kind, part.text) != ("member", "it")]
        subjects = f" for {listed(values)}" if values else ""
        return f'"{self.label(tree.text)}" {"holds" if wanted else "does not hold"}{subjects}'


def _there_is(noun: str, is_one: bool) -> str:
    return f"there is {('an' if noun[0] in 'aeiou' else 'a') if is_one else 'no'} {noun}"


def listed(items: list[str], last: str = "and", words: Words = ENGLISH) -> str:
    if not items[1:]:
        return "".join(items)
    parts = {"items": ", ".join(items[:-1]), "item": items[-1]}
    if last == "or":
        return words("{items} or {item}", **parts)
    return words.coded("list.last", "{items} and {item}", **parts)
