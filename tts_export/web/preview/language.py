"""The gallery's cards in one of the game's translations."""

from pathlib import Path

from tts_export.build.compiled import in_language
from tts_export.build.plan import ModPlan, plan_compiled
from tts_export.rules.load import load_game
from tts_export.support.problems import Problems
from tts_export.translation.api import checked_code, chosen_language, translated


def checked_language(path: Path, typed: str) -> str:
    """Raises ArgumentError if the game has no such language. One with errors may turn out to have it."""
    game = load_game(path, problems := Problems())
    return chosen_language(game, typed) if game and not problems.has_errors else checked_code(typed)


def translated_plan(plan: ModPlan, language: str, problems: Problems) -> ModPlan | None:
    """None while the language's file can't be read, so that the gallery keeps the cards as they were."""
    if language == plan.game.language:
        return plan
    shown = translated(plan.game, plan.rules, plan.rulebook, language, problems)
    if not shown.game.translation:
        return None
    return plan_compiled(in_language(plan.game, plan.rules, shown, problems, draft=False), problems)
