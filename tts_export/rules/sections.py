"""The keys of each rules section of game.yaml."""

from tts_export.rules.kinds import HOLDS
from tts_export.rules.program import (
    CompiledCounter,
    CompiledEnding,
    CompiledOption,
    CompiledShop,
    CompiledTrigger,
    CompiledVariable,
    Price,
    UnnamedZone,
    WhenEmpty,
    Winner,
)
from tts_export.rules.scope import PLAYER, PLAYER_AND_CARD, Scope
from tts_export.rules.shapes import (
    AMOUNT,
    CONDITION,
    COUNTER,
    DECK,
    FLAG,
    NUMBER,
    TEXT,
    WORDS,
    ZONE,
    Expression,
    FixedKeys,
    Key,
    ListOf,
    OneOf,
    Pairs,
    Reference,
    Schema,
    Shape,
    Wanted,
    Whole,
)
from tts_export.rules.steps import STEPS
from tts_export.rules.steps.keys import PLACE
from tts_export.source.node import Node

MOST_SLOTS = 20
_LABEL = Key(TEXT, "What players see, if not its name.")
_PER = Key(OneOf("game", "player"), "Whether all share one, or each player has their own.", "game")
_FACE = OneOf("up", "down")
EVENT = Reference("event", "rules/*.lua", lambda names: names.events)
_RESETS = Key(
    Reference("moment", "turn", lambda names: ["turn", "round", *names.repeats]),
    "It goes back to its first value as each turn, round or repeat starts.",
)
_CARD_AND_COPIES = {"card": "card", "copies": "number"}
COST = Pairs(COUNTER, AMOUNT)
REQUIRES = Pairs(WORDS, CONDITION)


class _Price(Shape):
    """An amount of the shop's currency, or an amount for each of several counters."""

    def compile(self, node: Node, key: str, scope: Scope) -> Price:
        if isinstance(node.value, dict):
            return {"each": COST.compile(node, key, scope)}
        return {"amount": AMOUNT.compile(node, key, scope)}

    def schema(self) -> Schema:
        return {"anyOf": [AMOUNT.schema(), COST.schema()]}


COUNTER_KEYS: FixedKeys[CompiledCounter] = FixedKeys(
    {
        "per": Key(OneOf("game", "player", "team", "card"), "Who has one.", "game"),
        "label": _LABEL,
        "forms": Key(ListOf(TEXT), "Its name after a number: the singular, then each plural."),
        "start": Key(NUMBER, "Its first value; a card's counter may use the card's fields.", "0"),
        "min": Key(NUMBER, "It never goes below this."),
        "max": Key(NUMBER, "It never goes above this."),
        "show": Key(OneOf("number", "sideways", "hidden"), "How the table shows it.", "number"),
        "show_when": Key(CONDITION, "The panel shows it only while this holds."),
        "quiet": Key(FLAG, "Whether the rules' changes to it are left out of the log."),
        "pays_for": Key(ListOf(COUNTER), "The counters whose lack it makes up, in any price or cost."),
        "resets": _RESETS,
    }
)

VARIABLE_KEYS: FixedKeys[CompiledVariable] = FixedKeys(
    {
        "holds": Key(OneOf(*HOLDS), "The kind of value.", "text"),
        "per": Key(OneOf("game", "player", "card"), "Who has one.", "game"),
        "choices": Key(ListOf(TEXT), "The only words that it can hold."),
        "start": Key(Wanted(), "Its first value.", "nothing"),
        "label": Key(TEXT, "With this, the panel shows it to everyone."),
        "resets": _RESETS,
    },
    short="holds",
)

ZONE_KEYS: FixedKeys[UnnamedZone] = FixedKeys(
    {
        "per": _PER,
        "label": _LABEL,
        "slots": Key(Whole(1, MOST_SLOTS), "Makes it a row of this many slots, and not a pile."),
        "face": Key(_FACE, "Which way its cards lie.", "up"),
        "capacity": Key(Whole(1), "The most cards that a pile or the hand can hold."),
        "in_play": Key(FLAG, "Whether the lasting effects of the cards here apply."),
        "under": Key(ListOf(ZONE), "Makes its cards lie under the cards of these rows."),
        "fan": Key(Whole(1, MOST_SLOTS), "How many cards under one host have room to show their names."),
        "when_host_leaves": Key(
            STEPS, "What happens to each card whose host leaves those rows.", knows=PLAYER_AND_CARD
        ),
    }
)

DECK_KEYS: FixedKeys[UnnamedZone] = FixedKeys(
    {
        "per": _PER,
        "face": Key(_FACE, "Which way its cards lie.", "down"),
        "shuffle": Key(FLAG, "Whether Start shuffles it.", "true"),
        "when_empty": Key(
            FixedKeys[WhenEmpty](
                {
                    "reshuffle": Key(ZONE, "The pile that is shuffled to make a new deck."),
                    "keep": Key(Whole(0), "How many cards stay on top of that pile."),
                    "steps": Key(STEPS, "What happens when a draw finds nothing to take."),
                }
            ),
            "What happens when a card is needed and there is none.",
        ),
        "lasts_in": Key(ListOf(ZONE), "The only zones in which an endless deck's copies go on existing."),
        "requires": Key(
            REQUIRES,
            "The rules that a player's list must meet, each under its refusal.",
            knows=_CARD_AND_COPIES,
        ),
    }
)

SHOP_KEYS: FixedKeys[CompiledShop] = FixedKeys(
    {
        "deck": Key(DECK, "The deck that fills it.", required=True),
        "slots": Key(Whole(1, MOST_SLOTS), "How many cards it shows.", required=True),
        "per": _PER,
        "label": _LABEL,
        "open": Key(AMOUNT, "How many of its slots are open, if not all."),
        "pile_size": Key(
            AMOUNT,
            "Makes each slot a pile of so many copies of one card.",
            knows=_CARD_AND_COPIES,
        ),
        "always": Key(
            CONDITION,
            "Which cards are sure of a pile, when there are more than slots.",
            knows={"card": "card"},
        ),
        "price": Key(_Price(), "What a card costs.", "0", knows=PLAYER_AND_CARD),
        "currency": Key(ListOf(COUNTER), "The counter that pays; further ones make up what it lacks."),
        "blind": Key(
            _Price(), "What the unseen top card of the deck costs, if it is for sale.", knows=PLAYER
        ),
        "refill": Key(OneOf("in_place", "slide", "never"), "How an empty slot is filled.", "in_place"),
        "to": Key(PLACE, "Where a purchase goes.", "hand", knows=PLAYER_AND_CARD),
        "after_buy": Key(STEPS, "What follows each purchase.", knows=PLAYER_AND_CARD),
    }
)

OPTION_KEYS: FixedKeys[CompiledOption] = FixedKeys(
    {
        "default": Key(TEXT, "Its value until the host changes it."),
        "label": _LABEL,
        "help": Key(TEXT, "Its tooltip in the lobby."),
        "choices": Key(ListOf(TEXT), "Makes it a choice among these words."),
        "min": Key(Whole(), "The least, if it is a number."),
        "max": Key(Whole(), "The most, if it is a number."),
        "valid_when": Key(CONDITION, "Start is refused unless this holds, whatever the option's value."),
        "refusal": Key(WORDS, "What the players are then told.", "These options do not suit this table."),
        "conflicts": Key(
            ListOf(Reference("option", "options", lambda names: names.options)),
            "Switches that cannot be on together with this one.",
        ),
    }
)

TRIGGER_KEYS: FixedKeys[CompiledTrigger] = FixedKeys(
    {
        "on": Key(EVENT, "The event that sets it off.", required=True),
        "counter": Key(COUNTER, "Which counter, for the event change."),
        "zone": Key(ZONE, "Which zone, for the events enter and leave; without it, play as a whole."),
        "when": Key(CONDITION, "It runs only if this holds."),
        "steps": Key(STEPS, "What it does.", required=True),
    }
)

END_KEYS: FixedKeys[CompiledEnding] = FixedKeys(
    {
        "when": Key(CONDITION, "The condition that ends the game.", required=True),
        "at": Key(OneOf("once", "turn_end", "round_end"), "When it is tested.", "once"),
        "steps": Key(STEPS, "Last steps, such as scoring, before the winner is found."),
        "winner": Key(
            FixedKeys[Winner](
                {
                    "who": Key(Expression("players"), "The players who can win, if not all."),
                    "most": Key(ListOf(NUMBER), "The highest wins; later ones break ties.", knows=PLAYER),
                    "least": Key(ListOf(NUMBER), "The lowest wins, after any under most.", knows=PLAYER),
                },
                short="who",
            ),
            "Who wins. Ties share the win.",
        ),
    }
)

REMIND_KEYS: FixedKeys[dict[str, list[str]]] = FixedKeys(
    {"remind": Key(ListOf(EVENT), "The events at which a card with no effects reminds its player.")}
)
