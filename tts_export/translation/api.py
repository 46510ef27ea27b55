"""A game in another language, and how much of it is translated."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from tts_export.model.card import faces
from tts_export.model.game import Game
from tts_export.model.languages import (
    CODE_HINT,
    FOLDER,
    common_code,
    file_name,
    language_code,
    split_language,
    translation_files,
)
from tts_export.model.translation_file import own_words, read_translation
from tts_export.rules.compiled import Rules
from tts_export.source.po_file import PoFile
from tts_export.support.problems import Place, Problems, bad_argument, count, first_few
from tts_export.translation import faults
from tts_export.translation.coverage import Coverage
from tts_export.translation.gaps import gaps
from tts_export.translation.matching import Match, match_all
from tts_export.translation.message import Key, Message, Wording
from tts_export.translation.whole_game import Translated, messages_of, translate_game
from tts_export.words import Words
from tts_export.words.labels import ACTION, LABEL
from tts_export.words.own import context_of, fault, is_own, page_context
from tts_export.words.shipped import own_entries

_MOST_NAMED = 3


class Matched(NamedTuple):
    """A game's messages, each with its entry in one language's file. `name` is that file's."""

    name: str
    file: PoFile
    words: Words
    matches: list[Match]

    def coverage(self) -> Coverage:
        states = Counter(match.state for match in self.counted())
        return Coverage(
            self.words.language,
            states.total(),
            states["stale"],
            states["missing"],
            states["carried"],
            self.lacks_ours(),
            states["unusable"],
            gaps(self.counted(), self.name, self.words),
        )

    def counted(self) -> list[Match]:
        """One that needs no translation counts only if it has a faulty one, so filling it in adds nothing."""
        return [
            match
            for match in self.matches
            if not (match.message.is_optional or match.message.default)
            or (any(match.forms) and not match.is_usable)
        ]

    def lacks_ours(self) -> int:
        """How many of the table's own words stay in English. Each page warns of its own."""
        return _in_english(self.words, lambda context: not context.startswith(page_context("")))


def _in_english(words: Words, is_counted: Callable[[str], bool]) -> int:
    return 0 if words.is_english else sum(is_counted(key[0]) and not words.find(key) for key in own_entries())


def warn_of_english(game: Game, page: str, problems: Problems) -> None:
    """If some of a web page's own words are not in the language that the game is shown in."""
    language = game.words.language
    if lacking := _in_english(game.words, lambda context: context == page_context(page)):
        remedy = f'run "tts-export translate GAME {language}", and fill them in'
        message = f"{lacking:,} of the {page} page's own texts will be shown in English; {remedy}"
        problems.warning(Place(file_name(game.root, language)), message)


def languages_of(game: Game) -> list[str]:
    """Its own, and then each that has a PO file, a folder of pictures or a column."""
    keys = {key for card in game.cards.values() for face in faces(card) for key in face.translations}
    folders = (common_code(path.name) for path in (game.root / FOLDER).glob("*") if path.is_dir())
    found = {*translation_files(game.root), *folders, *(split_language(key)[1] for key in keys)}
    return [game.language, *sorted(found - {"", game.language})]


def checked_code(typed: str) -> str:
    if code := language_code(typed):
        return code
    raise bad_argument(typed, f"this must be {CODE_HINT}")


def chosen_language(game: Game, typed: str) -> str:
    """The code of one of the game's languages. Raises ArgumentError for any other."""
    code, known = checked_code(typed), languages_of(game)
    if code not in known:
        remedy = f'start it with "tts-export translate GAME {code}", or use one of: {", ".join(known)}'
        raise bad_argument(typed, f"{game.name} has no such translation; {remedy}")
    return code


def match_file(game: Game, rules: Rules, rulebook: str, language: str, problems: Problems) -> Matched | None:
    """None if the language's file has an error. `rules` must have their `names`."""
    file = read_translation(game.root, language, problems)
    if file is None:
        return None
    words = own_words(language, file)
    messages = {} if language == game.language else messages_of(game, rules, rulebook, language)
    messages = {key: _with_default(message, words) for key, message in messages.items()}
    entries = (entry for entry in file.entries if not is_own(entry.context))
    matches = [*map(_judged, match_all(messages, entries))]
    return Matched(file_name(game.root, language), file, words, matches)


def _judged(match: Match) -> Match:
    is_unusable = match.is_usable and faults.unknown_value(match.message, match.forms)
    return match._replace(state="unusable") if is_unusable else match


def _with_default(message: Message, words: Words) -> Message:
    """A label that we chose, such as Hand, is among our own words."""
    code = {"label": LABEL, "text": LABEL, "action": ACTION}.get(message.context)
    found = words.find((context_of(code), message.source)) if code else None
    return replace(message, default=found.forms[0]) if found else message


def translated(game: Game, rules: Rules, rulebook: str, language: str, problems: Problems) -> Translated:
    """The game as it is shown in a language. What is not translated stays as it is, with one warning."""
    matched = None if language == game.language else match_file(game, rules, rulebook, language, problems)
    if matched is None:
        return Translated(game, rulebook)
    _warn_of_gaps(matched, game, problems)
    return apply(matched, game, rules, rulebook, problems)


def apply(matched: Matched, game: Game, rules: Rules, rulebook: str, problems: Problems) -> Translated:
    """Also reports what is wrong with the translations that there are."""
    wordings: dict[Key, Wording] = {}
    start = f"the {matched.words.language} translation"
    for match in (match for match in matched.matches if match.is_usable or match.state == "unusable"):
        message = match.message
        place = message.column.place if message.column else Place(matched.name, match.entry.line)
        wording = Wording(match.forms, place)
        unusable = faults.unknown_value(message, match.forms)
        for found in [unusable] if unusable else faults.losses(message, wording):
            problems.warning(place, f"{start} {found}", message.subject)
        if not unusable:
            wordings[message.key] = wording
    warn_of_our_words(matched, problems)
    shown = translate_game(game, rules, rulebook, matched.words, lambda it: wordings.get(it.key), problems)
    faults.warn_of_lost_keywords(game, shown.game, problems)
    return shown


def warn_of_our_words(matched: Matched, problems: Problems) -> None:
    for entry in matched.file.entries:
        known = own_entries().get(entry.key) if entry.key in matched.words.overrides else None
        if known and not entry.is_obsolete and (found := fault(known, entry.forms)):
            problems.warning(Place(matched.name, entry.line), f"this is not used, as {found}")


def _warn_of_gaps(matched: Matched, game: Game, problems: Problems) -> None:
    coverage, parts = matched.coverage(), []
    if unused := [match.message for match in matched.counted() if not match.is_usable]:
        kinds = (
            (coverage.missing, "not translated"),
            (coverage.stale, "stale"),
            (coverage.unusable, "unusable"),
        )
        which = " and ".join(f"{number:,} {kind}" for number, kind in kinds if number)
        names = [*dict.fromkeys(it.subject or f'"{it.source[:30]}"' for it in unused)]
        stay = f"{count(len(unused), 'text')} of {coverage.total:,} will be shown in {game.language}"
        parts.append(f"{stay} ({which}): {first_few(names, _MOST_NAMED)}")
    if coverage.ours_missing:
        parts.append(f"{coverage.ours_missing:,} of the table's own texts will be shown in English")
    if parts:
        remedy = f'run "tts-export translate GAME {coverage.language}", and fill them in'
        problems.warning(Place(matched.name), "; ".join((*parts, remedy)))
