"""How each format groups the chairs into tables."""

from itertools import accumulate, pairwise

SWISS, ROTATION, KNOCKOUT = FORMATS = ("swiss", "rotation", "knockout")

Tables = list[list[int]]

# Multiplication in the field of four elements, where addition is XOR.
_GF4 = ((0, 0, 0, 0), (0, 1, 2, 3), (0, 2, 3, 1), (0, 3, 1, 2))


def table_sizes(entrants: int, seats: int) -> list[int]:
    """The sizes of the tables, largest first. Their sum is one short when a bye is needed."""
    if seats == 2 or entrants < 2:
        return [2] * (entrants // 2)
    tables = -(-entrants // seats)
    size, larger = divmod(entrants, tables)
    return [size + 1] * larger + [size] * (tables - larger)


def plan(format: str, entrants: int, seats: int, stage: int) -> Tables:
    """The chairs of each table, in rising order. Only a rotation depends on `stage`, which counts from 0."""
    sizes = table_sizes(entrants, seats)
    if format == SWISS:
        return _blocks(entrants, sizes)
    if format == KNOCKOUT:
        return _snake(entrants, sizes)
    if format == ROTATION:
        return _circle(entrants, stage) if sizes[0] == 2 else _grid(entrants, sizes, stage)
    raise ValueError(f"unknown format: {format!r}")


def _blocks(entrants: int, sizes: list[int]) -> Tables:
    """Neighbours sit together, and the last has the bye."""
    edges = [0, *accumulate(sizes), entrants]
    return [list(range(start, end)) for start, end in pairwise(edges) if start < end]


def _snake(entrants: int, sizes: list[int]) -> Tables:
    """The first has the bye, and the rest are dealt to the tables back and forth."""
    byes = entrants - sum(sizes)
    tables: Tables = [[] for _ in sizes]
    for chair in range(byes, entrants):
        row, column = divmod(chair - byes, len(sizes))
        tables[-1 - column if row % 2 else column].append(chair)
    return [[0], *tables] if byes else tables


def _circle(entrants: int, stage: int) -> Tables:
    """The circle method. The chair without an opposite meets the one in the middle, or has the bye."""
    ring = entrants if entrants % 2 else entrants - 1
    pairs = [sorted([(stage - step) % ring, (stage + step) % ring]) for step in range(1, ring // 2 + 1)]
    return [[stage % ring, *range(ring, entrants)], *pairs]


def _grid(entrants: int, sizes: list[int], stage: int) -> Tables:
    """The chairs stand in rows, and each stage's tables are the parallel lines of another slope.

    A square grid whose side is prime or 4 is an affine plane: with the rows themselves as the last
    stage, everyone meets everyone exactly once.
    """
    width = len(sizes)
    slope = stage % (width + 1)
    if slope == width:
        return _blocks(entrants, sizes)
    tables: Tables = [[] for _ in sizes]
    for chair in range(entrants):
        row, column = divmod(chair, width)
        tables[column ^ _GF4[row % 4][slope] if width == 4 else (column + row * slope) % width].append(chair)
    return tables
