"""`overlay`: a browser source that shows a game to a stream's audience."""
