"""A table in any game: its view, its events, and the requests about it."""
