"""Talk at a table. It is no event of the game, so it has no version and is in no replay."""
