"""Games played by bots and by scenarios, in memory or through a built save."""
