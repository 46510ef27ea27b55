"""The words on the rest of the table: components, a game's own templates, and its rules page."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tts_export.model.components.component import Component, Face
from tts_export.model.game import Game
from tts_export.render.files import Files
from tts_export.render.template.layer import BUNDLED
from tts_export.render.template.load import TemplateFinder
from tts_export.support.problems import Place, Problems
from tts_export.translation.message import Lookup, Message, line_of, text_of

RULEBOOK = "rules.md"
_FENCE = re.compile(r"^\s*(```|~~~)", re.MULTILINE)


def translate_component(component: Component, lookup: Lookup) -> Component:
    about = f"the {component.kind or 'component'} {component.label}"

    def label(text: str, note: str) -> str:
        return line_of(Message("label", text, note, component.place, component.name), lookup)

    def words(text: str, note: str) -> str:
        return text_of(Message("text", text, note, component.place, component.name), lookup)

    def face(it: Face) -> Face:
        note = f"Printed on {about}."
        return replace(it, label=label(it.label, note), text=words(it.text, note))

    return replace(
        component,
        label=label(component.label, f"The name of {about}."),
        description=words(component.description, f"The tooltip of {about}."),
        face=face(component.face),
        faces=tuple(map(face, component.faces)),
    )


def translate_templates(game: Game, lookup: Lookup) -> dict[str, str]:
    """The words that templates print on every card, by the original."""
    files = Files(game.root)
    named = [kind.template for kind in game.card_types.values()]
    named += (component.template for component in game.components.values())
    found = {}
    for name in dict.fromkeys((*files.stems("templates", (".yaml", ".yml")), *filter(None, named))):
        # What is wrong with one is reported where it is drawn.
        template = TemplateFinder(files).load(name, Place(name), Problems())
        for layer in template.root.walk() if template else ():
            for key in ("text", "note"):
                text, place = getattr(layer, key), layer.place_of(key)
                if text and not place.file.startswith(BUNDLED):
                    note = f'Printed by the layer "{layer.name}" of a template. Keep what is in braces.'
                    new = text_of(Message("template", text.strip(), note, place, layer.name), lookup)
                    found[text] = text.replace(text.strip(), new)
    return {text: new for text, new in found.items() if new != text}


def translate_rulebook(rulebook: str, lookup: Lookup) -> str:
    """A paragraph at a time, so that an edit leaves the others' translations as they are."""
    parts, heading = [], ""
    for line, paragraph in _paragraphs(rulebook):
        under = f' under "{heading}"' if heading and not paragraph.startswith("#") else ""
        note = f"A paragraph of the rules{under}. Keep its Markdown."
        text = paragraph.strip()
        new = text_of(Message("rules page", text, note, Place(RULEBOOK, line)), lookup)
        parts.append(paragraph.replace(text, new))
        heading = text.partition("\n")[0].strip("# ") if text.startswith("#") else heading
    return "\n\n".join(parts) + "\n" if parts else ""


def _paragraphs(text: str) -> Iterator[tuple[int, str]]:
    """Each with its line. A block of code is one, whatever blank lines it has."""
    lines: list[str] = []
    for number, line in enumerate([*text.split("\n"), ""], 1):
        is_in_code = len(_FENCE.findall("\n".join(lines))) % 2 and number <= text.count("\n") + 1
        if line.strip() or is_in_code:
            lines.append(line)
        elif lines:
            yield number - len(lines), "\n".join(lines)
            lines = []
