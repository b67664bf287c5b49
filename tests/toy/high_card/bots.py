def greedy(view):
    """The moves are listed lowest card first."""
    return view["moves"][-1]
