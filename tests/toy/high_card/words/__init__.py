"""The game's sentences, a folder for each language."""
