"""Everything that is kept in Redis. No other code knows a key."""
