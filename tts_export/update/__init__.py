"""Bring a saved or running table up to date with its game."""
