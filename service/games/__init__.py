"""Playing: running commands on tables, storing their events, and following them live."""
