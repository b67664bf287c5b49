"""Playing with no server and no store."""
