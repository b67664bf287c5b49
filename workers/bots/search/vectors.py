"""A vector of floats as one value in compiled code, so that a network's sums stay in the processor's registers.

numba's own loops go through memory. These functions work only in compiled code.
"""

import operator
from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeAlias

from cardshed.workers.bots.search.compiler import OPTIONS, extending, numba

ir: Any = import_module("llvmlite.ir")

WIDTH = 32
Vector: TypeAlias = Any
"""WIDTH floats. Vectors add and multiply element by element."""

_FLOATS = ir.VectorType(ir.FloatType(), WIDTH)
_ZEROS = _FLOATS([0.0] * WIDTH)
_INDEX = ir.IntType(32)
_VECTOR = type("VectorType", (numba.types.Type,), {})("vector")
extending.register_model(type(_VECTOR))(
    lambda models, kind: extending.models.PrimitiveModel(models, kind, _FLOATS)
)


def _instruction(returns: Any, *takes: Any) -> Callable[[Callable[..., Any]], Any]:
    """Turn `generate(builder, *values)` into a function for compiled code. An array comes as its address."""

    def define(generate: Callable[..., Any]) -> Any:
        def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            if takes[0] is _MATRIX:
                floats = context.make_array(_MATRIX)(context, builder, values[0]).data
                start = builder.gep(floats, [builder.mul(values[1], values[1].type(WIDTH))])
                values = builder.bitcast(start, _FLOATS.as_pointer()), *values[2:]
            made = generate(builder, *values)
            return context.get_dummy_value() if returns is numba.void else made

        typed = returns(*takes), lower
        by_arity = (lambda _, a: typed, lambda _, a, b: typed, lambda _, a, b, c: typed)
        return extending.intrinsic(by_arity[len(takes) - 1])

    return define


_MATRIX = numba.float32[:, ::1]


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
