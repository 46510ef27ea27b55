"""A gallery of a game's cards in the browser, which follows its files."""
