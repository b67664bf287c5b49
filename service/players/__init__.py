"""Players: their names, tokens, devices and codes."""
