"""Statistics of the cards, and reports on bot games."""
