"""A table: its seats, rounds, scores and clock, whichever game is played at it."""
