"""The statistics as one page that needs no other file."""

import base64
import hashlib
from dataclasses import asdict
from pathlib import Path

from tts_export.balance.stats import charts, words
from tts_export.balance.stats.against_cost import FEWEST_CARDS
from tts_export.balance.stats.report import Stats
from tts_export.support.pages import render_page

_FOLDER = Path(__file__).parent / "templates"


def render(stats: Stats, notice: str = "") -> str:
    """A `notice` is shown above all else."""
    script = (_FOLDER / "odds.js").read_text(encoding="utf-8")
    first = next((each.deck for each in stats.odds), None)
    return render_page(
        _FOLDER / "stats.html",
        {"figure": words.figure},
        stats=stats,
        notice=notice,
        charts=charts,
        words=words,
        fewest_cards=FEWEST_CARDS,
        outliers=len({outlier.id for trend in stats.trends for outlier in trend.outliers}),
        menus=[asdict(menu) for menu in stats.menus],
        first=next(
            (menu for menu in stats.menus if menu.deck == first),
            max(stats.menus, key=lambda menu: menu.size, default=None),
        ),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
