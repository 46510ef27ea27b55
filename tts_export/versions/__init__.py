"""Versions of a game: snapshots, and the patch notes between two of them."""
