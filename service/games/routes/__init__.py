"""The routes for tables, seats and moves."""
