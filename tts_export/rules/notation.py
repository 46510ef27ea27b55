"""An expression for a notebook that is not in English.

Sentences would need each language's cases and genders. So this writes a formula, as in
"Summe(Hand; Punkte) ≥ 3".
"""

from dataclasses import dataclass

from tts_export.model.names import label as label_of
from tts_export.rules.english import English
from tts_export.rules.scope import Scope
from tts_export.rules.syntax import BINDING, Tree, parse

# The code under which `terms` are translated.
TERM = "term"
_SIGNS = {"==": "=", "!=": "≠", "<=": "≤", ">=": "≥", "*": "×", "//": "÷", "-": "−", "%": "mod"}
# Besides the functions' names.
TERMS = (
    *("player", "players", "everyone", "others", "active", "next", "previous", "actor"),
    *("team", "teams", "partners", "opponents", "card", "subject", "target", "it", "copies", "lap", "phase"),
    *(
        "refused",
        "vote",
        "nothing",
        "true",
        "false",
        "name",
        "id",
        "type",
        "tags",
        "owner",
        "played_by",
        "zone",
        "slot",
        "host",
        "attachments",
        "turn",
    ),
    *("amount", "and", "or", "not", "in"),
)


def describer(scope: Scope, you: str = "you") -> English:
    return (English if scope.names.game.words.is_english else Notation)(scope, you)


@dataclass(frozen=True)
class Notation(English):
    def holds(self, source: str, wanted: bool = True) -> str:
        return self._value(parse(source) if wanted else Tree("not", parts=(parse(source),)))

    def cards(self, source: str) -> str:
        number = self._value(parse(source))
        if number.isdecimal():
            return self.language.count("{count} card", "{count} cards", int(number))
        return self.language("as many cards as {number}", number=number)

    def each(self, source: str) -> str:
        return self._value(parse(source))

    def label(self, name: str) -> str:
        names = self.scope.names
        fields = (each.fields[name].label for each in names.game.card_types.values() if name in each.fields)
        if given := names.labels.get(name) or next(fields, ""):
            return self.language.text(given)
        is_ours = name in TERMS and name not in names.labels
        return self.language.coded(TERM, name) if is_ours else self.language.text(label_of(name))

    def _value(self, tree: Tree) -> str:
        words = self.language
        match tree:
            case Tree("number", text):
                return text
            case Tree("text", text):
                return self._word(text) or words.coded(TERM, "nothing")
            case Tree("name", text):
                return self._name(text, "")
            case Tree("member", text, (owner,)):
                return self._member(owner, text)
            case Tree("call"):
                return self._call(tree)
            case Tree("list", _, parts):
                return ", ".join(map(self._value, parts)) or words.coded(TERM, "nothing")
            case Tree("if", _, (condition, yes, no)):
                said = {"yes": self._value(yes), "condition": self._value(condition), "no": self._value(no)}
                return words("{yes} if {condition}, or else {no}", **said)
            case Tree("where", _, (items, condition)):
                said = {"items": self._value(items), "condition": self._value(condition)}
                return words("{items} (where {condition})", **said)
        return self._operation(tree)

    def _operation(self, tree: Tree) -> str:
        def operand(part: Tree, is_last: bool) -> str:
            inner, outer = BINDING.get(part.kind), BINDING[tree.kind]
            is_weaker = inner is not None and (inner < outer or (inner == outer and is_last and outer > 4))
            return (
                f"({self._value(part)})"
                if is_weaker and part.kind not in ("where", "not")
                else self._value(part)
            )

        sign = (
            self.language.coded(TERM, tree.kind) if tree.kind in TERMS else _SIGNS.get(tree.kind, tree.kind)
        )
        last = operand(tree.parts[-1], True)
        if tree.kind == "not" or (tree.kind == "-" and tree.parts[0] == Tree("number", "0")):
            return f"{sign} {last}" if tree.kind == "not" else sign + last
        return f"{operand(tree.parts[0], False)} {sign} {last}"

    def _name(self, name: str, kind: str) -> str:
        names = self.scope.names
        if name in names.constants and type(code := names.constants[name].code) is int:
            return str(code)
        is_declared = any(
            name in each for each in (names.labels, names.zones, names.formulas, names.constants)
        )
        return (
            self.label(name)
            if is_declared or name in TERMS or name in self.scope.variables
            else self._word(name)
        )

    def _word(self, word: str) -> str:
        kind = self.scope.names.game.card_types.get(word)
        return self.language.text(kind.label) if kind else super()._word(word)

    def _member(self, owner: Tree, name: str) -> str:
        if owner == Tree("name", "options"):
            return self.language.text(self.scope.names.labels.get(f"options.{name}") or label_of(name))
        return self.label(name) + ("" if owner == Tree("name", "it") else f" ({self._value(owner)})")

    def _call(self, tree: Tree) -> str:
        if tree.text == "text" and not self._is_own(tree):
            return self.words(tree.parts[0].text)
        name = self.label(tree.text) if self._is_own(tree) else self.language.coded(TERM, tree.text)
        return f"{name}({'; '.join(map(self._value, tree.parts))})"
