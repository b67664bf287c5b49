"""A tournament: its entrants, stages and standings. Its tables are ordinary games."""
