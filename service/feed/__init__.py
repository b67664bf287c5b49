"""Telling players and the operator's webhook what happens in games and tournaments."""
