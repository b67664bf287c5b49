"""Work that is done later: when it is due, and the fair order in which workers take it."""
