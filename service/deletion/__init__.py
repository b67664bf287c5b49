"""Deleting and banning players, which reaches into all their games."""
