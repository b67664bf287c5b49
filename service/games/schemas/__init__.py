"""The shapes of views, events, moves and the requests about tables."""
