"""Patch notes as one self-contained page, with the cards before and after."""

import base64
import io
from pathlib import Path

from tts_export.model.card import faces
from tts_export.render.rich_text import RichText
from tts_export.support.pages import render_page
from tts_export.versions.changes import Diff
from tts_export.versions.notes import NOTHING, marked_words, outline
from tts_export.versions.version import Version


def as_page(diff: Diff, old: Version, new: Version) -> str:
    sections = outline(diff)
    counts = [f"{len(entries)} {name.lower()}" for name, entries in sections.items() if name != "Rules"]
    return render_page(
        Path(__file__).parent / "templates/notes.html",
        {"marked_words": marked_words, "pictures": _pictures},
        words=RichText(new.game),
        diff=diff,
        old=old,
        new=new,
        sections=sections,
        summary=" · ".join([*counts, *(["rules changed"] if diff.rules else [])]) or NOTHING,
    )


def _pictures(version: Version, card_id: str) -> list[tuple[str, str]]:
    """The name of each face that we draw, and its JPEG in Base64."""
    pictures = []
    for face in faces(version.game.cards[card_id]) if card_id else ():
        if not face.face:
            buffer = io.BytesIO()
            version.draw(face).save(buffer, "JPEG", quality=85)
            pictures.append((face.name, base64.b64encode(buffer.getvalue()).decode()))
    return pictures
