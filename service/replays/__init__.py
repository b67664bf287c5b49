"""Replay files: writing them, and proving that one holds."""
