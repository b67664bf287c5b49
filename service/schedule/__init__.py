"""Work that is done later: what is pending, when it is tried again, and the fair order in which workers take it."""
