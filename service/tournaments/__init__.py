"""Tournaments: running their commands, making their tables, and hearing how those came out."""
