"""Words of ours that stand in a game's data, where its rules may read them. They are translated as shown."""

# The codes under which each is translated.
SEAT, LABEL, ACTION = "seat", "label", "action"

SEATS = (
    *("White", "Brown", "Red", "Orange", "Yellow", "Green", "Teal", "Blue", "Purple", "Pink"),
    *("Grey", "Black", "Host"),
)
# What a game gets if it gives no label of its own.
DEFAULT_LABELS = ("Hand", "Round", "Turn", "Discard", "Deck", "Card", "Blank")
DEFAULT_ACTIONS = ("Play", "Buy", "Draw", "Discard", "Activate")
