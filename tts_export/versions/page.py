"""Patch notes as one self-contained page, with the cards before and after."""

import base64
import difflib
import io
import re
from pathlib import Path

from tts_export.model.card import faces
from tts_export.support.pages import render_page
from tts_export.versions.changes import Change, Diff
from tts_export.versions.notes import NOTHING, before_and_after, outline
from tts_export.versions.version import Version


def as_page(diff: Diff, old: Version, new: Version) -> str:
    sections = outline(diff)
    counts = [f"{len(entries)} {name.lower()}" for name, entries in sections.items() if name != "Rules"]
    return render_page(
        Path(__file__).parent / "templates/notes.html",
        {"marked_words": _marked_words, "pictures": _pictures},
        diff=diff,
        old=old,
        new=new,
        sections=sections,
        summary=" · ".join([*counts, *(["rules changed"] if diff.rules else [])]) or NOTHING,
    )


def _marked_words(change: Change) -> list[tuple[str, str]]:
    """Runs of text, each after its tag: "del", "ins" or none."""
    if change.note:
        return [("", change.note)]
    old, new = before_and_after(change)
    before, after = (re.findall(r"\s+|\w+|.", text) for text in (old, new))
    matcher = difflib.SequenceMatcher(None, before, after, autojunk=False)
    if len(after) < 6 or matcher.ratio() < 0.6:
        return [("del", old), ("", " → "), ("ins", new)]
    runs = []
    for kind, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        removed, added = "".join(before[old_start:old_end]), "".join(after[new_start:new_end])
        runs += [("", added)] if kind == "equal" else [("del", removed), ("ins", added)]
    return [(tag, text) for tag, text in runs if text]


def _pictures(version: Version, card_id: str) -> list[tuple[str, str]]:
    """The name of each face that we draw, and its JPEG in Base64."""
    pictures = []
    for face in faces(version.game.cards[card_id]) if card_id else ():
        if not face.face:
            buffer = io.BytesIO()
            version.draw(face).save(buffer, "JPEG", quality=85)
            pictures.append((face.name, base64.b64encode(buffer.getvalue()).decode()))
    return pictures
