"""Tabletop Simulator's formats: saves and their objects, BBCode, the panel and its folders."""
