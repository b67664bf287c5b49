"""Pausing and killing processes."""

from contextlib import contextmanager, suppress

import psutil


@contextmanager
def paused(processes):
    _signal_all(processes, psutil.Process.suspend)
    try:
        yield
    finally:
        _signal_all(processes, psutil.Process.resume)


def kill(processes):
    _signal_all(processes, psutil.Process.kill)


def _signal_all(processes, signal):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            signal(process)
