"""Patch notes as one self-contained page, with the cards before and after."""

import base64
import difflib
import io
import re
from html import escape

from tts_export.model.card import faces
from tts_export.versions.changes import Change, Diff
from tts_export.versions.notes import NOTHING, PatchNote, before_and_after, outline
from tts_export.versions.version import Version

_STYLE = """
:root{color-scheme:light dark;--page:#f4f2ee;--box:#fff;--ink:#1d2229;--faint:#5d6672;--line:#dcd8d0}
@media(prefers-color-scheme:dark){
:root{--page:#14181e;--box:#1e242d;--ink:#eef1f5;--faint:#a3adba;--line:#333c49}}
*{box-sizing:border-box}
body{margin:0 auto;padding:1.5rem;max-width:80rem;background:var(--page);color:var(--ink);
font:16px/1.5 system-ui,sans-serif;overflow-wrap:anywhere}
h1,h3{margin:0}h2{margin:2rem 0 .75rem}header p,dt,figcaption{color:var(--faint)}header p{margin:0}
section>div{display:grid;gap:1rem;grid-template-columns:repeat(auto-fill,minmax(min(100%,24rem),1fr))}
article{padding:1rem;border:1px solid var(--line);border-radius:.6rem;background:var(--box)}
.wide{grid-column:1/-1}.cards{display:flex;gap:.75rem;margin:.6rem 0}
figure{margin:0;flex:0 1 50%}img{display:block;width:100%;border-radius:.5rem}figcaption{font-size:.85rem}
dl{display:grid;grid-template-columns:fit-content(45%) 1fr;gap:.25rem 1rem;margin:0}dd{margin:0}
del,ins{padding:0 .15em;border-radius:.2em}
del{background:#e5484d33}ins{background:#30a46c38;text-decoration:none}
del+ins{margin-left:.3em}
.verdict{padding:.1em .6em;border-radius:1em;color:#fff;font-size:.8rem;vertical-align:middle;
white-space:nowrap}
.buff{background:#1a7346}.nerf{background:#b3261e}.mixed{background:#7a5a00}
"""


def _badge(verdict: str) -> str:
    return f' <b class="verdict {verdict}">{verdict}</b>' if verdict else ""


def _marked(change: Change) -> str:
    if change.note:
        return escape(change.note)
    old, new = before_and_after(change)
    before, after = (re.findall(r"\s+|\w+|.", text) for text in (old, new))
    matcher = difflib.SequenceMatcher(None, before, after, autojunk=False)
    if len(after) < 6 or matcher.ratio() < 0.6:
        return f"<del>{escape(old)}</del> → <ins>{escape(new)}</ins>"
    parts = []
    for kind, a, b, c, d in matcher.get_opcodes():
        gone, come = escape("".join(before[a:b])), escape("".join(after[c:d]))
        parts.append(
            come if kind == "equal" else (gone and f"<del>{gone}</del>") + (come and f"<ins>{come}</ins>")
        )
    return "".join(parts)


def _figure(version: Version, card: str, caption: str) -> str:
    images = []
    for face in faces(version.game.cards[card]) if card else ():
        if not face.face:
            buffer = io.BytesIO()
            version.draw(face).save(buffer, "JPEG", quality=85)
            data = base64.b64encode(buffer.getvalue()).decode()
            images.append(f'<img alt="{escape(face.name)}" src="data:image/jpeg;base64,{data}">')
    return f"<figure><figcaption>{caption}</figcaption>{''.join(images)}</figure>" if images else ""


def _article(entry: PatchNote, old: Version, new: Version) -> str:
    rows = "".join(
        f"<dt>{escape(each.label)}</dt><dd>{_marked(each)}"
        f"{_badge(each.verdict) if entry.verdict == 'mixed' else ''}</dd>"
        for each in entry.changes
    )
    if not entry.title:
        return f'<article class="wide"><dl>{rows}</dl></article>'
    cards = _figure(old, entry.old_id, "Before") + _figure(new, entry.new_id, "After")
    title = f"<h3><bdi>{escape(entry.title)}</bdi>{_badge(entry.verdict)}</h3>"
    return f'<article>{title}<div class="cards">{cards}</div><dl>{rows}</dl></article>'


def as_page(diff: Diff, old: Version, new: Version) -> str:
    sections = outline(diff)
    counts = [f"{len(entries)} {name.lower()}" for name, entries in sections.items() if name != "Rules"]
    summary = " · ".join([*counts, *(["rules changed"] if diff.rules else [])]) or NOTHING
    body = [
        f"<section><h2>{name}</h2>"
        f"<div>{''.join(_article(entry, old, new) for entry in entries)}</div></section>"
        for name, entries in sections.items()
    ]
    if diff.sheets:
        names = ", ".join(f"images/{escape(sheet.name)}-*.jpg" for sheet in diff.sheets)
        body.append(f"<section><h2>Sheets to upload again</h2><p>{names}</p></section>")
    title = f"{escape(diff.name)}: patch notes"
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">'
    return (
        f'<!doctype html>\n<html lang="en"><head>{head}<title>{title}</title><style>{_STYLE}</style></head>\n'
        f"<body><header><h1>{title}</h1><p>{summary}</p></header>\n{''.join(body)}</body></html>\n"
    )
