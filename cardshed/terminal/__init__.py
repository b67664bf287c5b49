"""Playing, watching and studying games in a terminal. All but replay files goes through the client."""
