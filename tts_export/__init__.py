"""Compile a folder of YAML and spreadsheets into a Tabletop Simulator mod."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tts_export.support.problems import InputError, Place, Problem

if TYPE_CHECKING:
    from tts_export.balance.simulation.report import BalanceReport
    from tts_export.balance.simulation.run import simulate_game
    from tts_export.balance.stats.api import StatsResult, game_stats
    from tts_export.build.api import build_game, check_game
    from tts_export.build.results import BuildResult, CheckResult
    from tts_export.extract.api import ExtractedGame, extract_game
    from tts_export.new.create import NewGame, new_game
    from tts_export.packs.importing import import_pack
    from tts_export.packs.results import ImportResult
    from tts_export.play.match import Match
    from tts_export.share.install.api import Installed, install_build
    from tts_export.share.links.api import LinkReport, check_links
    from tts_export.share.printing.api import PrintResult, print_game
    from tts_export.share.publish.api import PublishResult, publish_game
    from tts_export.update.api import UpdateResult, update_save
    from tts_export.update.push.api import PushResult, push_game
    from tts_export.versions.api import diff_games
    from tts_export.versions.changes import Diff
    from tts_export.versions.snapshots import snapshot_game

__all__ = [
    "BalanceReport",
    "BuildResult",
    "CheckResult",
    "Diff",
    "ExtractedGame",
    "ImportResult",
    "InputError",
    "Installed",
    "LinkReport",
    "Match",
    "NewGame",
    "Place",
    "PrintResult",
    "Problem",
    "PublishResult",
    "PushResult",
    "StatsResult",
    "UpdateResult",
    "build_game",
    "check_game",
    "check_links",
    "diff_games",
    "extract_game",
    "game_stats",
    "import_pack",
    "install_build",
    "new_game",
    "print_game",
    "publish_game",
    "push_game",
    "simulate_game",
    "snapshot_game",
    "update_save",
]

# Loaded on first use, since every module of the package imports this one.
_HOMES = {
    "BalanceReport": "balance.simulation.report",
    "BuildResult": "build.results",
    "CheckResult": "build.results",
    "Diff": "versions.changes",
    "ExtractedGame": "extract.api",
    "ImportResult": "packs.results",
    "Installed": "share.install.api",
    "LinkReport": "share.links.api",
    "Match": "play.match",
    "NewGame": "new.create",
    "PrintResult": "share.printing.api",
    "PublishResult": "share.publish.api",
    "PushResult": "update.push.api",
    "StatsResult": "balance.stats.api",
    "UpdateResult": "update.api",
    "build_game": "build.api",
    "check_game": "build.api",
    "check_links": "share.links.api",
    "diff_games": "versions.api",
    "extract_game": "extract.api",
    "game_stats": "balance.stats.api",
    "import_pack": "packs.importing",
    "install_build": "share.install.api",
    "new_game": "new.create",
    "print_game": "share.printing.api",
    "publish_game": "share.publish.api",
    "push_game": "update.push.api",
    "simulate_game": "balance.simulation.run",
    "snapshot_game": "versions.snapshots",
    "update_save": "update.api",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *_HOMES})
