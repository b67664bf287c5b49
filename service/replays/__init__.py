"""Replay files: writing, verifying and importing them, and forks."""
