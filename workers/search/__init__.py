"""The compiled search."""


def prepare() -> None:
    """Compile the search, or load it from the cache."""
