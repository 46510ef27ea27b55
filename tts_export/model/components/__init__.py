"""Bags, tokens, tiles, dice, boards, notecards, PDFs and decals."""
