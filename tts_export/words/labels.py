"""Words of ours that stand in a game's compiled rules. They are translated only as they are shown."""

# The codes under which each is translated.
SEAT, LABEL, ACTION = "seat", "label", "action"

SEATS = (
    *("White", "Brown", "Red", "Orange", "Yellow", "Green", "Teal", "Blue", "Purple", "Pink"),
    *("Grey", "Black", "Host"),
)
# What a game gets if it gives no label of its own.
DEFAULT_LABELS = (
    *("Hand", "Round", "Turn", "Discard", "Deck", "Card", "Blank", "Yes", "No", "off", "all"),
    *("Choose a card", "Choose one", "Choose a player", "Choose a number"),
    "These options do not suit this table.",
)
PACK_OPTION, PACK_HELP, NOT_ALLOWED = DEFAULT_SENTENCES = (
    "Pack: {text}",
    "All {text} of its cards, or so many of them at random.",
    "That is allowed only when {text}.",
)
DEFAULT_ACTIONS = ("Play", "Buy", "Draw", "Discard", "Activate")
