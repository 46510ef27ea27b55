"""Give each of a game's messages its entry in a PO file, though the game has changed since that was written.

A build and `translate` both go by this, so a build never shows what `translate` would mark as stale.
"""

import difflib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from tts_export.source.po_file import Entry
from tts_export.translation.message import Key, Message
from tts_export.translation.numbers import carried_over, without_numbers

# One that is only suggested, or that its translator has not finished, is "missing".
# One whose braces can't be filled in is "unusable".
State = Literal["translated", "carried", "stale", "missing", "unusable"]
_LEAST_ALIKE = 0.6
_MOST_COMPARED = 200


class Match(NamedTuple):
    """`entry` is as the file should now have it, and `origin` the one that it was made from."""

    message: Message
    entry: Entry
    state: State
    origin: Entry | None = None
    carried: str = ""  # A column's words with a number carried over. The file keeps them as they were typed.

    @property
    def forms(self) -> tuple[str, ...]:
        return (self.carried,) if self.carried else self.entry.forms

    @property
    def is_usable(self) -> bool:
        return self.state in ("translated", "carried")


def match_all(messages: Mapping[Key, Message], entries: Iterable[Entry]) -> list[Match]:
    matcher = _Matcher(messages, entries)
    return [matcher.match(message) for message in messages.values()]


def _kind(context: str) -> tuple[str, ...]:
    """What a context says besides whose text it is: "card", "flavor" for "card porter flavor"."""
    words = context.split(" ")
    return (words[0], words[-1]) if words[2:] else (context,)


def _translated_from(entry: Entry) -> str:
    """The text that an entry is a finished translation of, or "" if that is unknown."""
    return entry.previous if entry.is_fuzzy else entry.source


class _Matcher:
    def __init__(self, messages: Mapping[Key, Message], entries: Iterable[Entry]) -> None:
        self._by_key: dict[Key, Entry] = {}
        self._orphans: dict[str, list[Entry]] = {}  # By context: the translations of texts that have gone.
        self._by_shape: dict[tuple[object, str], list[Entry]] = {}
        self._messages = messages
        for entry in sorted(entries, key=lambda it: (not any(it.forms), it.is_obsolete, it.is_fuzzy)):
            self._by_key.setdefault(entry.key, entry)
            if any(entry.forms) and entry.key not in messages:
                self._orphans.setdefault(entry.context, []).append(entry)
            if any(entry.forms) and not entry.plural:
                shape = without_numbers(_translated_from(entry))
                self._by_shape.setdefault((_kind(entry.context), shape), []).append(entry)

    def match(self, message: Message) -> Match:
        own = self._by_key.get(message.key)
        blank = replace(own or Entry(*message.key), plural=message.plural, is_obsolete=False)
        if message.column:
            return self._from_column(message, message.column.text, blank, own)
        if own and any(own.forms):
            is_whole = all(own.forms) and own.plural == message.plural
            if is_whole and not own.is_fuzzy:
                return Match(message, blank, "translated", own)
            is_stale = bool(own.previous) or own.plural != message.plural
            marked = replace(blank, is_fuzzy=own.is_fuzzy or is_stale)
            unsure = Match(message, marked, "stale" if is_stale else "missing", own)
            return self._carried(message, own, blank) or unsure
        return next(self._guesses(message, blank), None) or Match(
            message, replace(blank, is_fuzzy=False, previous=""), "missing", own
        )

    def _guesses(self, message: Message, blank: Entry) -> Iterator[Match]:
        """From the best to the worst."""
        alike = self._by_shape.get((_kind(message.context), without_numbers(message.source)), [])
        same_owner = [entry for entry in alike if entry.context == message.context]
        yield from filter(None, (self._carried(message, entry, blank) for entry in same_owner))
        if earlier := self._earlier(message):
            yield self._stale(message, earlier, blank)
        # Another card's text. If that card has gone, it is this one under a new name.
        for entry in sorted(alike, key=lambda it: it.key in self._messages):
            if found := self._carried(message, entry, blank):
                is_renamed = entry.key not in self._messages and entry.source == message.source
                suggested = replace(found.entry, is_fuzzy=True, comments=blank.comments)
                yield found if is_renamed else Match(message, suggested, "missing")

    def _earlier(self, message: Message) -> Entry | None:
        """The entry of the text that this one has most likely replaced."""
        orphans = self._orphans.get(message.context, [])
        if _kind(message.context) != (message.context,) or message.context.startswith("game "):
            return orphans[0] if orphans else None  # Such a context has one text.
        by_source = {
            it.source: it for it in orphans[:_MOST_COMPARED] if bool(it.plural) == bool(message.plural)
        }
        close = difflib.get_close_matches(message.source, by_source, 1, _LEAST_ALIKE)
        return by_source[close[0]] if close else None

    def _from_column(self, message: Message, text: str, blank: Entry, own: Entry | None) -> Match:
        """The file only remembers which text the column's words were written for."""
        earlier = own if own and any(own.forms) else self._earlier(message)
        if not earlier or earlier.forms != (text,):
            fresh = replace(blank, forms=(text,), is_fuzzy=False, previous="")
            return Match(message, fresh, "translated", earlier)
        if earlier is own and not own.is_fuzzy:
            return Match(message, blank, "translated", own)
        stale, found = self._stale(message, earlier, blank), self._carried(message, earlier, blank)
        if found and found.state == "carried":
            return stale._replace(state="carried", carried=found.forms[0])
        return found or stale

    def _carried(self, message: Message, origin: Entry, blank: Entry) -> Match | None:
        old = _translated_from(origin)
        text = None if message.plural or not old else carried_over(old, message.source, origin.forms[0])
        if text is None:
            return None
        entry = replace(_taken_over(origin, blank), forms=(text,), is_fuzzy=False, previous="")
        return Match(message, entry, "translated" if old == message.source else "carried", origin)

    def _stale(self, message: Message, origin: Entry, blank: Entry) -> Match:
        entry = replace(_taken_over(origin, blank), is_fuzzy=True, previous=_translated_from(origin))
        return Match(message, entry, "stale", origin)


def _taken_over(origin: Entry, blank: Entry) -> Entry:
    comments = tuple(dict.fromkeys((*origin.comments, *blank.comments)))
    return replace(blank, forms=origin.forms, comments=comments, flags=origin.flags, line=origin.line)
