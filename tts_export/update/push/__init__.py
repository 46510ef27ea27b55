"""Refresh a game that is running in Tabletop Simulator, through its External Editor API."""
