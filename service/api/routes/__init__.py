"""The routes, by subject. Importing this declares them all."""

from service.api.routes import analyses, catalogue, games, operations, play, players, replays

__all__ = ["analyses", "catalogue", "games", "operations", "play", "players", "replays"]

SUBJECTS = ["players", "catalogue", "games", "play", "replays", "analyses", "operations"]
"""In the order that the reference shows them."""
