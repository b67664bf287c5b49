"""How much memory the private Redis may use."""

from cardshed.launch.machine import usable_memory

MB = 10**6
MIN_LIMIT = 32 * MB
_SHARED, _FOR_EACH_PROCESS = 250 * MB, 50 * MB
"""What the other processes need when their caches are full."""
_HEADROOM = 16 * MB


def fitting_limit(processes: int) -> int:
    """Half of what the others leave, since Redis forks to rewrite its file, and both copies may come to differ."""
    return max(2 * MIN_LIMIT, (usable_memory() - _SHARED - processes * _FOR_EACH_PROCESS) // 2)


def limit_for(wanted: int, used: int) -> int:
    """A Redis at its limit refuses even a heartbeat, so a server always starts with some room."""
    return max(wanted, used + _HEADROOM)
