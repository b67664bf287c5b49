"""The files that hold what training has learned. Weights are stored as small whole numbers, which compress well."""

from functools import cache
from pathlib import Path

import numpy as np

from cardshed.workers.bots.search.basics import Array
from cardshed.workers.bots.search.network import Network
from cardshed.workers.bots.search.vectors import UNIT, in_units

_TABLE_UNIT = np.float32(1 / 32)
_STEPS = 127
"""Each vector of a network is stored in this many steps from 0 to its largest element."""


def tables_file(game: str) -> Path:
    return Path(__file__).parent / game / "weights.npz"


def networks_file(game: str) -> Path:
    return Path(__file__).parent / game / "networks.npz"


@cache
def weights_of(game: str) -> Array:
    with np.load(tables_file(game)) as file:
        weights: Array = file["weights"] * _TABLE_UNIT
    return weights


@cache
def networks_of(game: str) -> Network:
    with np.load(networks_file(game)) as file:
        return Network(file["rows"], in_units(file["steps"] * file["units"]))


def save_tables(game: str, weights: Array) -> None:
    np.savez_compressed(tables_file(game), weights=np.round(weights / _TABLE_UNIT).astype(np.int16))
    weights_of.cache_clear()


def save_networks(game: str, networks: Network) -> None:
    used, rows = np.unique(networks.rows, return_inverse=True)
    vectors = networks.vectors[:, used] * UNIT
    units = (np.abs(vectors).max(axis=-1, keepdims=True) / _STEPS + 1e-9).astype(np.float32)
    np.savez_compressed(
        networks_file(game),
        rows=rows.reshape(networks.rows.shape).astype(np.uint16),
        steps=np.round(vectors / units).astype(np.int8),
        units=units,
    )
    networks_of.cache_clear()
