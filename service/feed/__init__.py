"""Telling players and the operator's webhook that games have started and ended."""
