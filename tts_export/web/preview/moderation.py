"""The cards that await review. They are read apart, so that the other views stay true to a build."""

from dataclasses import replace
from pathlib import Path

from tts_export.build.fingerprint import digest, stamp
from tts_export.build.plan import plan_mod
from tts_export.model import packs
from tts_export.packs import review
from tts_export.source.node import Node, items
from tts_export.support.problems import InputError, Problems
from tts_export.web.preview.contents import GalleryCard, GalleryContents, Json, Picture
from tts_export.web.preview.problems import cards_of_problems

_CHANGED = "This card has changed since it was shown; look at it again."


class Moderation:
    """One reading of the queue. A verdict names a `ticket`, which stands for a card just as it was shown."""

    def __init__(self, root: Path, salt: str) -> None:
        self.pictures: dict[str, Picture] = {}
        self.shown: list[Json] = []
        self.unreadable: list[str] = []
        self._root, self._salt = root, salt
        self._tickets: dict[str, str] = {}
        self._stamps = {name: stamp(self._file(name)) for name in packs.pack_names(root)}
        if any(self._stamps.values()):
            self._read()

    def _file(self, pack: str) -> Path:
        return self._root / packs.FOLDER / pack / packs.PENDING

    def _read(self) -> None:
        problems = Problems()
        plan = plan_mod(self._root, problems, draft=False, pending=True)
        if plan is None:
            return
        waiting = {card.id: card for card in review.pending(plan.game)}
        contents = GalleryContents(replace(plan, game=replace(plan.game, cards=waiting)), self._salt)
        self.pictures = contents.pictures()
        found = [problem for problem in problems if problem.place.file.endswith(f"/{packs.PENDING}")]
        of_cards: dict[str, list[Json]] = {}
        for problem, ids in cards_of_problems(found, contents.entries).items():
            if ids:
                shown = {
                    "severity": problem.severity,
                    "place": str(problem.place),
                    "message": problem.message,
                }
                of_cards.setdefault(ids[0], []).append(shown)
            else:
                self.unreadable.append(str(problem))
        self.shown = [self._shown(entry, of_cards.get(entry.card.id, [])) for entry in contents.entries]

    def _shown(self, entry: GalleryCard, problems: list[Json]) -> Json:
        card = entry.card
        faces = [face for face in (card, card.reverse) if face]
        effects = [_as_one_line(step) for face in faces if face.effects for step in items(face.effects)]
        # Not its line, which every verdict on a card above it changes.
        content = [
            replace(face, place=card.place._replace(line=0), places={}, effects=None, reverse=None)
            for face in faces
        ]
        ticket = digest(f"{self._salt}{content!a}{effects!a}{[face.check for face in entry.faces]}")
        self._tickets[ticket] = card.id
        return entry.shown | {"ticket": ticket, "effects": "\n".join(effects), "problems": problems}

    def review(self, ticket: str, approved: bool) -> str:
        """Carry out a verdict, or else say why not."""
        card_id = self._tickets.get(ticket, "")
        pack = card_id.partition("/")[0]
        if not card_id or stamp(self._file(pack)) != self._stamps[pack]:
            return _CHANGED
        problems = next(card["problems"] for card in self.shown if card["ticket"] == ticket)
        if approved and any(problem["severity"] == "error" for problem in problems):
            return "This card has an error, which would stop the build; mend it, or reject it."
        try:
            (review.approve if approved else review.reject)(self._root, card_id)
        except InputError as error:
            return str(error)
        self._stamps[pack] = stamp(self._file(pack))
        del self._tickets[ticket]
        return ""


def _as_one_line(node: Node) -> str:
    """On one line, much as YAML has it."""
    if isinstance(node.value, dict):
        return "{" + ", ".join(f"{key}: {_as_one_line(item)}" for key, item in node.value.items()) + "}"
    return (
        f"[{', '.join(map(_as_one_line, node.value))}]" if isinstance(node.value, list) else node.value or ""
    )
