"""The SQL database, which holds what is over and all that is computed from it. Each feature declares its own tables."""
