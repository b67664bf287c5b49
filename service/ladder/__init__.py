"""Matches, results and ratings."""
