"""The operations of `lanes`, in LLVM's terms."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from eightsuits.kernels.simd.lanes import LANES, PART

_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_ZEROS = ir.Constant(_VECTOR, None)


class _LanesType(types.Type):  # type: ignore[misc]
    pass


class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)


register_model(_LanesType)(_LanesModel)
_LANES = _LanesType("Lanes")


def _operation(result: Any, *arguments: Any) -> Callable[[Callable[..., Any]], Any]:
    """Make an intrinsic of a function from an IR builder and IR values to an IR value."""

    def define(emit: Callable[..., Any]) -> Any:
        def typed(*given: Any) -> Any:
            wanted = [argument or actual for argument, actual in zip(arguments, given, strict=True)]
            return result(*wanted), generate

        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            values = [
                context.make_array(kind)(context, builder, value).data
                if isinstance(kind, types.Array)
                else value
                for kind, value in zip(signature.args, values, strict=True)
            ]
            return emit(builder, *values) or context.get_dummy_value()

        # Numba reads the number of arguments from the signature.
        by_count = (lambda _, a: typed(a), lambda _, a, b: typed(a, b), lambda _, a, b, c: typed(a, b, c))
        return intrinsic(by_count[len(arguments) - 1])

    return define


def _row(builder: Any, data: Any, row: Any) -> Any:
    return builder.bitcast(builder.gep(data, [builder.mul(row, row.type(LANES))]), _VECTOR.as_pointer())


@_operation(_LANES, None, types.int64)
def load(builder: Any, data: Any, row: Any) -> Any:
    return builder.load(_row(builder, data, row), align=4)


@_operation(types.void, None, types.int64, _LANES)
def store(builder: Any, data: Any, row: Any, lanes: Any) -> None:
    builder.store(lanes, _row(builder, data, row), align=4)


@_operation(_LANES, _LANES, _LANES)
def add(builder: Any, one: Any, other: Any) -> Any:
    return builder.fadd(one, other, flags=["contract"])


@_operation(types.void, None, types.int64, types.int64)
def add_part(builder: Any, data: Any, target: Any, source: Any) -> None:
    """Add one part of an array to another. Parts are counted through the whole array."""
    pointer = ir.VectorType(ir.FloatType(), PART).as_pointer()
    to, of = (
        builder.bitcast(builder.gep(data, [builder.mul(at, at.type(PART))]), pointer)
        for at in (target, source)
    )
    builder.store(builder.fadd(builder.load(to, align=4), builder.load(of, align=4)), to, align=4)


@_operation(_LANES, _LANES, types.float32)
def scale(builder: Any, lanes: Any, factor: Any) -> Any:
    first = builder.insert_element(_ZEROS, factor, ir.IntType(32)(0))
    spread = builder.shuffle_vector(first, first, ir.Constant(ir.VectorType(ir.IntType(32), LANES), None))
    return builder.fmul(lanes, spread, flags=["contract"])


@_operation(_LANES, _LANES, _LANES)
def where_positive(builder: Any, gate: Any, lanes: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", gate, _ZEROS), lanes, _ZEROS)


@_operation(types.int64, _LANES)
def positives(builder: Any, lanes: Any) -> Any:
    """A bit for each lane above zero."""
    bits = ir.IntType(LANES)(0)
    # Sixteen at a time, since LLVM can't do more at once for WebAssembly.
    for first in range(0, LANES, 16):
        chosen = ir.Constant(ir.VectorType(ir.IntType(32), 16), list(range(first, first + 16)))
        some = builder.shuffle_vector(lanes, lanes, chosen)
        part = builder.bitcast(builder.fcmp_ordered(">", some, ir.Constant(some.type, None)), ir.IntType(16))
        bits = builder.or_(bits, builder.shl(builder.zext(part, bits.type), bits.type(first)))
    return bits


@_operation(types.float32, _LANES, _LANES)
def dot(builder: Any, one: Any, other: Any) -> Any:
    signature = ir.FunctionType(ir.FloatType(), [ir.FloatType(), _VECTOR])
    total = cgutils.get_or_insert_function(builder.module, signature, f"llvm.vector.reduce.fadd.v{LANES}f32")
    return builder.call(total, [ir.FloatType()(0), builder.fmul(one, other)], fastmath=["reassoc"])


@_operation(types.int64, types.int64)
def count_bits(builder: Any, bits: Any) -> Any:
    return builder.ctpop(bits)


@_operation(types.int64, types.int64)
def trailing_zeros(builder: Any, bits: Any) -> Any:
    return builder.cttz(bits, ir.IntType(1)(0))
