"""What a game's `submissions` section keeps out: people, words, stats and kinds of face."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from tts_export.model.card import Card, CardType, Field, faces
from tts_export.model.game import Game
from tts_export.model.load import GAME_FILE
from tts_export.packs import limits
from tts_export.packs.picture_keys import PictureKeys
from tts_export.packs.submission import Submission, author_key
from tts_export.source.grid import fold
from tts_export.support.problems import Place, Problems, unknown


def _normalized(text: str) -> str:
    """Without the capitals, accents, wide forms and invisible marks that would disguise a word."""
    letters = unicodedata.normalize("NFKD", text.replace("\\n", " ")).casefold()
    if not letters.isascii():
        letters = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(letters.replace("_", " ").split())


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)


def ranges(game: Game) -> dict[str, dict[str, float]]:
    return {"copies": {"max": limits.COPIES}, **game.submissions.get("limits", {})}


def bounds(field: Field, game: Game) -> tuple[float | None, float | None]:
    """The least and the most that may be sent: the tighter of the field's own limits and the game's."""
    allowed = ranges(game).get(field.name, {})
    least, most = (
        [limit for limit in (allowed.get(short), field.schema.get(f"{short}imum")) if limit is not None]
        for short in ("min", "max")
    )
    return max(least, default=None), min(most, default=None)


def required_of_submissions(kind: CardType, game: Game) -> list[str]:
    """The keys that a submission must give, though the game's own cards of its type need not."""
    required = game.submissions.get("required", {})
    return [key for key, types in required.items() if kind.name in types and key not in kind.required]


def check_settings(game: Game, problems: Problems) -> None:
    """A misspelt limit would let everything through."""
    kinds = game.card_types
    known = {fold(name) for name in kinds} | {fold(kind.label) for kind in kinds.values()}
    for name in game.submissions.get("types", ()):
        if fold(name) not in known:
            problems.error(Place(GAME_FILE), unknown("type", name, kinds), "submissions")
    fields = ["copies", *(name for kind in kinds.values() for name in kind.fields)]
    for name in ranges(game).keys() - set(fields):
        problems.error(Place(GAME_FILE), unknown("field", name, fields), "submissions")
    for key, types in game.submissions.get("required", {}).items():
        for name in types:
            if name not in kinds:
                problems.error(Place(GAME_FILE), unknown("type", name, kinds), "submissions")
            elif key not in (keys := [*kinds[name].fields, "text", "flavor", "art"]):
                message = unknown("field", key, keys, f"a {name} card doesn't have it")
                problems.error(Place(GAME_FILE), message, "submissions")


class Screening:
    def __init__(self, game: Game, pictures: PictureKeys) -> None:
        self._game, self._pictures = game, pictures
        self._authors = {
            _normalized(author_key(name)) for name in game.submissions.get("blocked_authors", ())
        }
        words = (_normalized(word) for word in game.submissions.get("blocked_words", ()))
        forms = [re.escape(word).replace(r"\*", r"\w*") for word in words if word.strip("* ")]
        # Chinese, Japanese and Thai put no spaces between words.
        letter = r"[^\W\u0e00-\u0eff\u2e80-\ud7ff]"
        self._words = re.compile(rf"(?<!{letter})({'|'.join(forms)})(?!{letter})") if forms else None
        self._ranges, self._settings = ranges(game), game.submissions

    def check_words(self, submission: Submission) -> None:
        if _normalized(author_key(submission.text("author"))) in self._authors:
            submission.errors[:] = ["cards by this author are not being accepted"]
            submission.is_blocked = True
            return
        pictures = self._pictures.of(submission.text("type"))
        for key, value in submission.values.items():
            if self._words and key not in pictures:
                text = _normalized(" ".join(_texts(value)))
                if found := self._words.search(text.replace("*", "")) or self._words.search(text):
                    submission.errors.append(
                        f'{key} has "{found[0]}", which this game does not allow; reword it'
                    )

    def check_required(self, submission: Submission, card: Card) -> None:
        kind = self._game.card_types[card.type]
        for key in required_of_submissions(kind, self._game):
            if submission.values.get(key) in (None, "", []):
                submission.errors.append(f"{key} is missing; every {kind.label} card must have it")

    def check_faces(self, submission: Submission, card: Card) -> None:
        if card.reverse and not self._settings.get("second_face", True):
            submission.errors.append("reverse gives a second face, which this game does not take; remove it")
        if any(face.image for face in faces(card)) and not self._settings.get("finished_picture", True):
            message = "image is a finished card, which this game does not take; send its text and art"
            submission.errors.append(message)

    def check_stats(self, submission: Submission, card: Card) -> None:
        values, found = {"copies": card.copies, **card.fields}, Problems()
        for key, allowed in self._ranges.items():
            value = values.get(key)
            number = float("inf") if value == "∞" else value
            if not isinstance(number, int | float):
                continue
            if number > allowed.get("max", number):
                found.error(card.place_of(key), f"{key} is {value}, but may be at most {allowed['max']:g}")
            elif number < allowed.get("min", number):
                found.error(card.place_of(key), f"{key} is {value}, but must be at least {allowed['min']:g}")
        submission.note(found)
        if card.reverse:
            self.check_stats(submission, card.reverse)
