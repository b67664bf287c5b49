"""Ranking a folder of bots, offline."""
