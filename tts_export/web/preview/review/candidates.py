"""A pending card as the page shows it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from tts_export.build.jobs import Job
from tts_export.model.card import Card
from tts_export.packs.duplicates import signatures
from tts_export.packs.review import Proposal
from tts_export.render.formats import Format
from tts_export.support.problems import Problem
from tts_export.web.preview.contents import GalleryContents, Json, shape
from tts_export.web.preview.review.flags import Signature, off_the_curve
from tts_export.web.preview.review.form import form_of
from tts_export.web.preview.review.trial import Trial


@dataclass(slots=True, eq=False)
class Candidate:
    """It has no `card` if its values can't be read as one. `jobs` draw its pictures, by their names."""

    proposal: Proposal
    card: Card | None
    shown: Json
    jobs: dict[str, Job]
    signatures: list[Signature]
    problems: list[Problem] = field(default_factory=list)

    @property
    def has_errors(self) -> bool:
        return any(problem.severity == "error" for problem in self.problems)

    def add(self, problems: Iterable[Problem]) -> bool:
        """Say whether any of these was new."""
        known = {problem.message for problem in self.problems}
        new = {problem.message: problem for problem in problems if problem.message not in known}
        if new:
            self.problems = sorted([*self.problems, *new.values()], key=lambda each: each.severity)
            listed = [{"severity": each.severity, "message": each.message} for each in self.problems]
            self.shown = self.shown | {"problems": listed}
        return bool(new)


def candidates(trial: Trial, proposals: Mapping[str, Proposal], salt: str) -> Iterator[tuple[str, Candidate]]:
    contents = GalleryContents(replace(trial.plan, game=replace(trial.plan.game, cards=trial.cards)), salt)
    entries, curve = {entry.card.id: entry for entry in contents.entries}, off_the_curve(trial)
    for id, proposal in proposals.items():
        entry, form = entries.get(id), form_of(proposal.values)
        theirs = form_of(proposal.values | proposal.clashes) if proposal.clashes else form
        rejected = proposal.rejected
        shown = (entry.shown if entry else _stand_in(id, form)) | {
            "place": "",
            "ticket": proposal.ticket,
            "values": form,
            "live": proposal.live and form_of(proposal.live),
            "rejected": rejected and {"values": form_of(rejected[0]), "reason": rejected[1]},
            "clashes": {
                key: theirs.get(key, "") for key in form | theirs if form.get(key) != theirs.get(key)
            },
            "curve": curve.get(id, []),
            "duplicates": [],
            "problems": [],
        }
        pictures = filter(None, (*entry.faces, entry.back)) if entry else ()
        card = entry.card if entry else None
        made = Candidate(
            proposal,
            card,
            shown,
            {each.name: each.job for each in pictures},
            [*signatures(card)] if card else [],
        )
        made.add(trial.problems[id])
        yield id, made


def _stand_in(id: str, form: Mapping[str, str]) -> Json:
    face = {key: form.get(key, "") for key in ("type", "text", "flavor")} | {"name": form.get("name", id)}
    return {
        "id": id,
        "pack": id.partition("/")[0],
        "decks": [],
        "copies": 1,
        "tags": [],
        "author": form.get("author", ""),
        "faces": [{**face, "fields": {}, "unread": True, **shape(Format())}],
        "back": None,
    }
