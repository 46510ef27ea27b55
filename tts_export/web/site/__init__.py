"""`site`: a game's cards, rules and patch notes as static files."""
