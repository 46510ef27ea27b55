"""Take from a request only answers to the form's own questions, so that a viewer can name nothing else."""

from typing import Any

from starlette.exceptions import HTTPException

from tts_export.packs.card_list import Values
from tts_export.web.inbox import limits
from tts_export.web.inbox.form import Form, Question
from tts_export.web.kit.words import Sentence

REVERSE = "reverse"
FRONT_ONLY = ("author", "tags")


def read_answers(card: Any, form: Form) -> Values:
    """The card's values, without the blank ones. The page sends nothing that is refused here."""
    if not isinstance(card, dict) or not isinstance(card.get("type"), str):
        raise HTTPException(400, Sentence("That is not a card. Reload the page, and try again."))
    if (questions := form.questions.get(card["type"])) is None:
        raise _not_asked("type")
    values = _face({key: it for key, it in card.items() if key not in ("type", REVERSE)}, questions)
    if REVERSE in card:
        if not form.second_face or not isinstance(card[REVERSE], dict):
            raise _not_asked(REVERSE)
        values[REVERSE] = _face(card[REVERSE], {k: q for k, q in questions.items() if k not in FRONT_ONLY})
    return {"type": card["type"], **values}


def pictures_in(values: Values, form: Form) -> dict[str, str]:
    """The name of each picture, by its key, such as "art" or "reverse.art"."""
    # A pack leaves out the type if the game has only one.
    questions = form.questions.get(values.get("type") or next(iter(form.questions)), {})
    keys = [key for key, question in questions.items() if question.kind == "picture"]
    faces = {"": values, f"{REVERSE}.": values.get(REVERSE, {})}
    return {start + key: face[key] for start, face in faces.items() for key in keys if key in face}


def _face(given: dict[str, Any], questions: dict[str, Question]) -> Values:
    for key, value in given.items():
        if (question := questions.get(key)) is None:
            raise _not_asked(key)
        texts = value if isinstance(value, list) and question.kind == "array" else [value]
        if not all(isinstance(text, str) for text in texts):
            raise HTTPException(
                400, Sentence("The card's {key} must be text. Reload the page, and try again.", key=key)
            )
        if len(texts) > limits.LIST_ITEMS:
            raise HTTPException(
                413,
                Sentence("The card's {key} may have at most {most} items.", key=key, most=limits.LIST_ITEMS),
            )
        if any(len(text) > question.longest and text not in question.choices for text in texts):
            raise HTTPException(
                413,
                Sentence(
                    "The card's {key} may have at most {most} characters.", key=key, most=question.longest
                ),
            )
    return {
        key: value for key, value in given.items() if (value.strip() if isinstance(value, str) else value)
    }


def _not_asked(key: str) -> HTTPException:
    return HTTPException(
        400,
        Sentence('The game does not take this card\'s "{key}". Reload the page to see why.', key=key[:40]),
    )
