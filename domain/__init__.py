"""The rules: pure functions on immutable values, with no I/O, clock or randomness."""
