"""Games in Redis: their streams and lists."""
