"""Getting a mod to its players: installing, hosting, checking links and printing."""
