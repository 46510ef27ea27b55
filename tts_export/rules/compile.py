"""Check a game's rules as a whole, and compile them to the program that the engine runs."""

from tts_export.model.game import Game
from tts_export.rules import attachments, declarations, idle
from tts_export.rules.actions import compile_responses
from tts_export.rules.boards import compile_boards, compile_dice, compile_pieces
from tts_export.rules.by_hand import compile_by_hand
from tts_export.rules.cards import compile_cards, compile_glossary
from tts_export.rules.compiled import Rules
from tts_export.rules.definitions import compile_constants, declare_definitions, warn_of_unused_definitions
from tts_export.rules.events import EVENTS, ZONE_EVENTS, compile_triggers
from tts_export.rules.modifiers import compile_modifiers
from tts_export.rules.names import declare_names, is_scripted, section
from tts_export.rules.packs import field_kinds, known_steps, pack_options
from tts_export.rules.peeks import mark_peeks
from tts_export.rules.program import Program, all_actions
from tts_export.rules.public_actions import mark_public_actions, mark_public_targets
from tts_export.rules.scope import DeclaredNames, Scope
from tts_export.rules.secrets import mark_secrets
from tts_export.rules.sections import END_KEYS
from tts_export.rules.shapes import TEXT, AtLeast, items
from tts_export.rules.steps import CALLABLE, STEPS
from tts_export.rules.steps.keys import ENFORCEMENT
from tts_export.rules.summary import summarise
from tts_export.rules.turn import Turn
from tts_export.support.problems import Problems


def compile_rules(game: Game, problems: Problems) -> Rules:
    """The zones are usable even if problems were found; the program is only if none was."""
    scope = Scope(DeclaredNames(game, events=dict(EVENTS)), problems)
    declare_definitions(declare_names(scope), scope)
    scripts = _scripts(scope)
    shops = declarations.compile_shops(scope)
    zones = declarations.compile_zones(shops, scope)
    layout = declarations.zones_on_table(zones, scope)
    pieces = compile_pieces(scope)
    if not (is_scripted(scope) or scripts):
        idle.warn_of_unscripted_effects(scope)
        return Rules(layout, None, {}, {})

    def inside(name: str) -> Scope:
        return scope.inside(name).about(name)

    turn = Turn(section("turn", scope), inside("turn"))
    mode, name = section("enforcement", scope), section("round_name", scope)
    program: Program = {
        "name": game.name,
        "min_players": game.min_players,
        "max_players": game.max_players,
        "enforcement": ENFORCEMENT.compile(mode, "enforcement", scope) if mode.value else "strict",
        "round_name": TEXT.compile(name, "round_name", scope) if name.value else "Round",
        "options": declarations.compile_options(scope) + pack_options(scope),
        "counters": declarations.compile_counters(scope),
        "variables": declarations.compile_variables(scope),
        "zones": zones,
        "shops": shops,
        "phases": turn.phases,
        "repeats": turn.repeats,
        "parts": turn.parts,
        "modifiers": compile_modifiers(section("modifiers", scope), inside("modifiers")),
        "setup": STEPS.compile(section("setup", scope), "setup", inside("setup")),
        "round_end": STEPS.compile(section("round_end", scope), "round_end", inside("round_end")),
        "triggers": compile_triggers(section("triggers", scope), inside("triggers")),
        "endings": [
            END_KEYS.compile(item, "end", inside("end").inside(number))
            for number, item in enumerate(items(section("end", scope)), 1)
        ],
        "by_hand": compile_by_hand(section("by_hand", scope), inside("by_hand")),
        "cards": compile_cards(turn.phases, inside("cards")),
        "glossary": compile_glossary(game),
        "responses": compile_responses(all_actions(turn.phases), scope),
        "at_once": {},
        "tracked": {},
        "boards": compile_boards(game),
        "pieces": pieces,
        "dice": compile_dice(game),
        "vocabulary": known_steps(scope),
        "field_kinds": field_kinds(scope),
        "blocks": scope.blocks,
        "events": dict.fromkeys(scope.names.events if scripts else (), True),
        "callable": CALLABLE if scripts else {},
        "constants": compile_constants(scope) if scripts else {},
    }
    if (teams := section("teams", scope)).value:
        program["teams"] = AtLeast(1).compile(teams, "teams", inside("teams"))
    tracked = {*ZONE_EVENTS} - scope.names.own_events | {"played_by"} & scope.names.facts_read
    program["tracked"] = dict.fromkeys(sorted(tracked), True)
    if not problems.has_errors:
        mark_secrets(program)
    warn_of_unused_definitions(scope)
    attachments.warn_of_moves_with_no_host(scope)
    idle.warn_of_idle_rules(program, bool(scripts), scope)
    idle.warn_of_early_phases(program, scope)
    if problems.has_errors:
        return Rules(layout, program, scripts, {}, scope.names)
    summary = summarise(program, scope)
    mark_public_actions(program)
    mark_public_targets(program)
    mark_peeks(program)  # Last, since it wraps conditions in an operation that only the engine knows.
    return Rules(layout, program, scripts, summary, scope.names)


def _scripts(scope: Scope) -> dict[str, str]:
    if not (scope.names.game.root / "rules").is_dir():
        return {}
    from tts_export.rules.extensions import load_scripts  # Starting Lua is slow, and few games need it.

    return load_scripts(scope)
