"""Packs: the cards that viewers send in, from their import to their review."""
