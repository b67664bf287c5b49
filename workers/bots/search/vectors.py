"""A vector of floats as one value in compiled code, so that a network's sums stay in the processor's registers.

numba's own loops go through memory. These functions work only in compiled code.
"""

import operator
from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeAlias

import numpy as np

from cardshed.workers.bots.search.basics import Array
from cardshed.workers.bots.search.compiler import OPTIONS, extending, numba

ir: Any = import_module("llvmlite.ir")

WIDTH = 32
Vector: TypeAlias = Any
"""WIDTH floats. Vectors add and multiply element by element."""
UNIT = np.float32(1 / 512)
"""A network's rows are whole numbers of this. One then fills a single cache line, and waiting for those is
most of what a network costs."""
_CACHE_LINE = 64

_FLOATS, _UNITS = ir.VectorType(ir.FloatType(), WIDTH), ir.VectorType(ir.IntType(16), WIDTH)
_ZEROS = _FLOATS([0.0] * WIDTH)
_INDEX = ir.IntType(32)
_MATRIX, _ROWS = numba.float32[:, ::1], numba.int16[:, ::1]


def in_units(vectors: Array) -> Array:
    """Floats as a network's rows, each beginning where a cache line does."""
    room = np.empty(vectors.size + _CACHE_LINE, np.int16)
    rows = room[-room.ctypes.data % _CACHE_LINE // room.itemsize :][: vectors.size].reshape(vectors.shape)
    rows[:] = np.rint(vectors / UNIT)
    return rows


def _value_type(name: str, layout: Any) -> Any:
    kind = type(name, (numba.types.Type,), {})
    extending.register_model(kind)(
        lambda models, value: extending.models.PrimitiveModel(models, value, layout)
    )
    return kind(name)


_VECTOR, _SUM = _value_type("vector", _FLOATS), _value_type("sum", _UNITS)


def _instruction(returns: Any, *takes: Any) -> Callable[[Callable[..., Any]], Any]:
    """Turn `generate(builder, *values)` into a function for compiled code. A matrix and a row come as one address."""

    def define(generate: Callable[..., Any]) -> Any:
        def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            if takes and takes[0] in (_MATRIX, _ROWS):
                numbers = context.make_array(takes[0])(context, builder, values[0]).data
                start = builder.gep(numbers, [builder.mul(values[1], values[1].type(WIDTH))])
                row = _FLOATS if takes[0] is _MATRIX else _UNITS
                values = builder.bitcast(start, row.as_pointer()), *values[2:]
            made = generate(builder, *values)
            return context.get_dummy_value() if returns is numba.void else made

        typed = returns(*takes), lower
        by_arity = (lambda _: typed, lambda _, a: typed, lambda _, a, b: typed, lambda _, a, b, c: typed)
        return extending.intrinsic(by_arity[len(takes)])

    return define


@_instruction(_SUM)
def no_rows(builder: Any) -> Any:
    """(): a sum to add rows to."""
    return _UNITS([0] * WIDTH)


@_instruction(_SUM, _ROWS, numba.int64, _SUM)
def add_row(builder: Any, address: Any, so_far: Any) -> Any:
    """(rows, row, sum): the sum with one more row. It stops at its limits, and does not wrap around."""
    add = builder.module.declare_intrinsic(
        f"llvm.sadd.sat.v{WIDTH}i16", fnty=ir.FunctionType(_UNITS, [_UNITS] * 2)
    )
    return builder.call(add, [so_far, builder.load(address, align=2)])


@_instruction(_VECTOR, _SUM)
def as_vector(builder: Any, rows: Any) -> Any:
    """(sum)"""
    return builder.fmul(builder.sitofp(rows, _FLOATS), _FLOATS([float(UNIT)] * WIDTH))


@_instruction(_VECTOR, _MATRIX, numba.int64)
def load(builder: Any, address: Any) -> Any:
    """(matrix, row)"""
    return builder.load(address, align=4)


@_instruction(numba.void, _MATRIX, numba.int64, _VECTOR)
def store(builder: Any, address: Any, vector: Any) -> None:
    """(matrix, row, vector)"""
    builder.store(vector, address, align=4)


@_instruction(_VECTOR, numba.float32)
def filled(builder: Any, number: Any) -> Any:
    """(number): a vector with that number throughout."""
    return _picked(builder, builder.insert_element(_ZEROS, number, _INDEX(0)), [0] * WIDTH)


@_instruction(_VECTOR, _VECTOR)
def positive(builder: Any, vector: Any) -> Any:
    """(vector): the same, with 0 for what is negative."""
    return builder.select(builder.fcmp_ordered(">", vector, _ZEROS), vector, _ZEROS)


@_instruction(numba.float32, _VECTOR)
def total(builder: Any, vector: Any) -> Any:
    """(vector): the sum of its elements."""
    while (half := vector.type.count // 2) > 0:
        halves = (_picked(builder, vector, list(range(start, start + half))) for start in (0, half))
        vector = builder.fadd(*halves)
    return builder.extract_element(vector, _INDEX(0))


def _picked(builder: Any, vector: Any, elements: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_INDEX, len(elements))(elements))


def _teach(sign: Any, name: str) -> None:
    instruction = _instruction(_VECTOR, _VECTOR, _VECTOR)(lambda builder, a, b: getattr(builder, name)(a, b))
    extending.overload(sign, jit_options=OPTIONS | {"forceinline": True})(
        lambda a, b: (lambda a, b: instruction(a, b)) if a == b == _VECTOR else None
    )


_teach(operator.add, "fadd")
_teach(operator.mul, "fmul")
