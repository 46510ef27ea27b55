"""A game in each of its languages, and which of them a browser is given."""

from collections.abc import Mapping
from typing import NamedTuple

from starlette.requests import Request

from tts_export.build.compiled import CompiledGame, in_language
from tts_export.model.languages import language_code, language_name
from tts_export.support.problems import Problems
from tts_export.translation.api import chosen_language, languages_of, translated, warn_of_english
from tts_export.web.kit.words import PageWords
from tts_export.words import Words

# static/language.js sets it.
_COOKIE = "tts-export-language"


def in_each_language(plan: CompiledGame, first: str, problems: Problems) -> list[CompiledGame]:
    """`first` is as typed, and empty for the game's own. Raises ArgumentError if the game lacks it."""
    game, plans = plan.game, []
    wanted = chosen_language(game, first) if first else game.language
    for code in sorted(languages_of(game), key=lambda code: code != wanted):
        shown = translated(game, plan.rules, plan.rulebook, code, problems)
        plans.append(plan if shown.game is game else in_language(game, plan.rules, shown, problems, True))
        warn_of_english(shown.game, "play", problems)
    return plans


class Languages(NamedTuple):
    """The first is for whoever has picked none. Unless it `is_chosen`, the browser's own comes before it."""

    words: Mapping[str, Words]
    is_chosen: bool

    def page_words(self, code: str) -> PageWords:
        words = self.words.get(code) or next(iter(self.words.values()))
        return PageWords(
            words, "play", [(each, language_name(each)) for each in self.words if len(self.words) > 1]
        )

    def for_browser(self, request: Request) -> PageWords:
        picked = [request.query_params.get("language", ""), request.cookies.get(_COOKIE, "")]
        accepted = "" if self.is_chosen else request.headers.get("Accept-Language", "")
        for typed in (*picked, *(each.partition(";")[0] for each in accepted.split(","))):
            code = language_code(typed)
            alike = [each for each in self.words if each.partition("_")[0] == code.partition("_")[0]]
            if alike:
                return self.page_words(code if code in alike else alike[0])
        return self.page_words("")
