"""Check each of a game's translations, as a build in that language would."""

from collections.abc import Iterator
from dataclasses import replace

from tts_export.build.compiled import in_language
from tts_export.build.plan import ModPlan, check_pictures
from tts_export.model.languages import CODE_HINT, FOLDER, has_translations, language_code, translation_files
from tts_export.support.problems import Place, Problem, Problems
from tts_export.support.processes import ProcessPool
from tts_export.translation.coverage import Coverage


def check_languages(plan: ModPlan, workers: ProcessPool, problems: Problems) -> tuple[Coverage, ...]:
    game = plan.original
    if game.words.is_english and not has_translations(game.root, game.cards.values()):
        return ()
    files = translation_files(game.root)
    for path in sorted((game.root / FOLDER).glob("*")):
        if (
            ".po" in map(str.lower, path.suffixes)
            and not language_code(path.name[:-3])
            and path.name[-1] != "~"
        ):
            message = f"this is not read; name it with {CODE_HINT}, and then .po"
            problems.warning(Place(f"{FOLDER}/{path.name}"), message)
        elif path.suffix.lower() == ".po" and (read := files[language_code(path.stem)]) != path:
            message = f"this is not read, as {read.name} is for the same language; keep only one of them"
            problems.warning(Place(f"{FOLDER}/{path.name}"), message)
    return tuple(_checked(plan, workers, problems))


def _checked(plan: ModPlan, workers: ProcessPool, problems: Problems) -> Iterator[Coverage]:
    from tts_export.translation.api import apply, languages_of, match_file, warn_of_our_words

    game, is_sound = plan.original, not problems.has_errors
    known = {(problem.place, problem.message) for problem in problems}
    for language in languages_of(game):
        matched = match_file(game, plan.rules, plan.rulebook, language, problems)
        if matched and language == game.language:
            warn_of_our_words(matched, problems)
            if matched.lacks_ours():
                yield matched.coverage()
        elif matched and is_sound:
            found = Problems()
            shown = in_language(
                game, plan.rules, apply(matched, game, plan.rules, plan.rulebook, problems), found, False
            )
            check_pictures(replace(plan, **vars(shown)), workers, found)
            problems.extend(
                _labelled(each, language) for each in found if (each.place, each.message) not in known
            )
            yield matched.coverage()


def _labelled(problem: Problem, language: str) -> Problem:
    """A row of a spreadsheet has every language."""
    is_plain = problem.place.file.startswith(f"{FOLDER}/")
    return problem if is_plain else replace(problem, message=f"in {language}, {problem.message}")
