"""The game's script: Lua literals, and modules joined into one file."""
