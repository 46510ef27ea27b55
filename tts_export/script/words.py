"""The languages of a script, as lua/engine/words/translated.lua reads them."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from tts_export.script.bundle import module_source
from tts_export.words import Words
from tts_export.words.labels import DEFAULT_ACTIONS, DEFAULT_LABELS, DEFAULT_SENTENCES, SEATS
from tts_export.words.own import OwnEntry, Translation, context_of

# The messages that a rule can read as text: a list of names, or the label of what was refused.
_READ_BY_RULES = ("list.", "word.", "name.", "offer.", "attempt.", "deck.line")
# These are for the designer, and the commands that test a game look for them.
STAY_IN_ENGLISH = ("table.script_error", "table.rule_fault")
_VALUE = re.compile(r"\{([^{}]*)\}")


class ScriptWords(NamedTuple):
    """What `bundle` is to add to its `data` and `stand_ins`. For a game in English, nothing."""

    data: dict[str, Any]
    stand_ins: dict[str, str]


@cache
def engine_entries() -> Mapping[str, OwnEntry]:
    """The engine's catalogue, by code."""
    from lupa.lua52 import LuaRuntime  # An English build starts no Lua for this.

    catalogue = LuaRuntime().execute(module_source("engine.words.english"))
    return {
        code: OwnEntry(context_of(code), *([each] if isinstance(each, str) else [each.one, each.other]))
        for code, each in sorted(catalogue.items())
    }


def for_table(program: Mapping[str, Any], words: Words) -> ScriptWords:
    """Only this language."""
    if words.changes_nothing:
        return ScriptWords({}, {})
    data, stand_ins = for_memory(program, words, ())
    translated, texts = (data["words"]["shown"][key] for key in ("catalogue", "texts"))
    # A tooltip has no pictures, and names each icon.
    for text in _card_texts(program) & texts.keys():
        texts[text] = _VALUE.sub(lambda icon: f"{{{words.texts.get(icon[1], icon[1])}}}", texts[text])
    data["words"]["english"] = {
        code: {"one": entry.msgid, "other": entry.plural} if entry.plural else entry.msgid
        for code, entry in engine_entries().items()
        if code.startswith(_READ_BY_RULES) or code not in translated
    }
    return ScriptWords(data, {**stand_ins, "engine.words.english": "engine.words.for_rules"})


def for_memory(program: Mapping[str, Any], words: Words, others: Sequence[Words]) -> ScriptWords:
    """`words` is for whoever asks for none of the `others`."""
    wanted = {each.language: _language(program, each) for each in others if each != words}
    if words.changes_nothing and not wanted:
        return ScriptWords({}, {})
    shown = {} if words.changes_nothing else {"shown": _language(program, words)}
    stand_ins = {"engine.words.speakers": "engine.words.translated"}
    return ScriptWords({"words": {**shown, "others": wanted}}, stand_ins)


def _language(program: Mapping[str, Any], words: Words) -> dict[str, Any]:
    found = {code: (entry, words.find(entry[:2])) for code, entry in engine_entries().items()}
    seats = _changed({seat: words.seat(seat) for seat in SEATS})
    actions = {label: words.action(label) for label in (*DEFAULT_ACTIONS, *words.actions)}
    own = {label: words.text(label) for label in (*DEFAULT_LABELS, *_default_sentences(program))}
    texts = {**seats, **actions, **words.card_names, **own, **_counters(program, words), **words.texts}
    return {
        "catalogue": {
            code: _plural(translation) if entry.plural else translation.forms[0]
            for code, (entry, translation) in found.items()
            if translation
        },
        "texts": _changed(texts),
        "seats": seats,
        # In many languages a counter starts its sentence, and so is called by its label.
        "counters": {
            each["many"]: words.text(each["label"]) for each in program["counters"] if not words.is_english
        },
        "cards": _unlike(words.card_names, texts),
        "actions": _unlike(actions, texts),
        "plurals": {
            **{
                each["many"]: {"forms": each["forms"], "rule": each["rule"]}
                for each in program["counters"]
                if "rule" in each
            },
            **{key: _plural(Translation(forms, words.rule)) for key, forms in words.plurals.items()},
        },
        "sentences": dict(sentences(words.texts, _card_texts(program))),
    }


def _changed(texts: Mapping[str, str]) -> dict[str, str]:
    return {original: text for original, text in texts.items() if text != original}


def _unlike(special: Mapping[str, str], texts: Mapping[str, str]) -> dict[str, str]:
    return {original: text for original, text in special.items() if text != texts[original]}


def _plural(translation: Translation) -> dict[str, Any]:
    return {"forms": translation.forms, "rule": translation.rule}


def _counters(program: Mapping[str, Any], words: Words) -> dict[str, str]:
    """Their names with no number, as in "Red's coins"."""
    return {
        each["many"]: words.texts.get(each["label"]) or words.unit(each["one"], each["many"], 2)
        for each in program["counters"]
    }


def _default_sentences(program: Mapping[str, Any]) -> Iterator[str]:
    actions = [*(each for phase in program["phases"] for each in phase["actions"]), *program["responses"]]
    options = (each.get(key) for each in program["options"] for key in ("label", "help"))
    for text in (*options, *(each.get("refusal") for each in actions)):
        if isinstance(text, str) and any(
            text.startswith(each.partition("{")[0]) for each in DEFAULT_SENTENCES
        ):
            yield text


def _card_texts(program: Mapping[str, Any]) -> set[str]:
    """With the parts of them that are left as reminders. Braces in these are icons."""
    faces = (face for card in program["cards"].values() for face in (card, card.get("reverse", {})))
    reminders = (
        step["args"] for block in program["blocks"].values() for step in block if step["op"] == "remind"
    )
    return {text for each in (*faces, *reminders) if isinstance(text := each.get("text"), str)}


def sentences(
    texts: Mapping[str, str], passed_over: Container[str] = ()
) -> Iterator[tuple[str, list[str | int]]]:
    """The texts that have values in them. A translation may put those in another order."""
    for original, text in texts.items():
        values = [each.strip() for each in _VALUE.findall(original)]
        if values and original not in passed_over:
            pieces = _VALUE.split(text)
            if all(each.strip() in values for each in pieces[1::2]):
                numbered = [
                    values.index(each.strip()) + 1 if at % 2 else each for at, each in enumerate(pieces)
                ]
                yield _VALUE.sub("{}", original), numbered
