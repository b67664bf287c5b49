"""Matches, results, ratings and the feed: all that outlasts a single game."""
