"""Reading existing mods."""
