"""The operations of `vectors`, in LLVM's terms."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from eightsuits.kernels.simd.vectors import UNITS

_SHORTS = ir.VectorType(ir.IntType(16), UNITS)


class _VectorType(types.Type):  # type: ignore[misc]
    pass


class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _SHORTS)


register_model(_VectorType)(_VectorModel)
_VECTOR = _VectorType("Vector")


def _address(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, values[0]).data
    return builder.gep(builder.bitcast(data, _SHORTS.as_pointer()), [values[1]])


def _load(_: Any, rows: Any, row: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, signature, values), align=2)

    return _VECTOR(rows, types.int64), generate


def _store(_: Any, rows: Any, row: Any, vector: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.store(values[2], _address(context, builder, signature, values), align=2)
        return context.get_dummy_value()

    return types.void(rows, types.int64, _VECTOR), generate


def _word(_: Any, vector: Any, index: Any) -> Any:
    """One of the vector's eight 64-bit integers."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        words = builder.bitcast(values[0], ir.VectorType(ir.IntType(64), UNITS // 4))
        return builder.extract_element(words, values[1])

    return types.int64(_VECTOR, types.int64), generate


def _positive_dot(_: Any, sums: Any, weights: Any) -> Any:
    """The dot product, with negative sums taken as 0."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        zeros, word = ir.Constant(_SHORTS, None), ir.IntType(32)
        wide = ir.VectorType(word, UNITS)
        positive = builder.select(builder.icmp_signed(">", values[0], zeros), values[0], zeros)
        products = builder.mul(builder.sext(positive, wide), builder.sext(values[1], wide))
        name = f"llvm.vector.reduce.add.v{UNITS}i32"
        total = cgutils.get_or_insert_function(builder.module, ir.FunctionType(word, [wide]), name)
        return builder.sext(builder.call(total, [products]), ir.IntType(64))

    return types.int64(_VECTOR, _VECTOR), generate


def _prefetch(_: Any, array: Any) -> Any:
    """Start to bring the array's first bytes into the processor's cache."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        data, word = context.make_array(signature.args[0])(context, builder, values[0]).data, ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, word, word, word])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [builder.bitcast(data, cgutils.voidptr_t), word(0), word(3), word(1)])
        return context.get_dummy_value()

    return types.void(array), generate


def _leading_zeros(_: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, values: builder.ctlz(values[0], ir.IntType(1)(0))


def _of_two(emit: Callable[[Any, Any, Any], Any]) -> Any:
    def typed(_: Any, one: Any, other: Any) -> Any:
        return _VECTOR(_VECTOR, _VECTOR), lambda _, builder, __, values: emit(builder, *values)

    return intrinsic(typed)


load, store, word, positive_dot = map(intrinsic, (_load, _store, _word, _positive_dot))
prefetch, leading_zeros = map(intrinsic, (_prefetch, _leading_zeros))
add, subtract = _of_two(ir.IRBuilder.add), _of_two(ir.IRBuilder.sub)
either, both = _of_two(ir.IRBuilder.or_), _of_two(ir.IRBuilder.and_)
without = _of_two(lambda builder, one, other: builder.and_(one, builder.not_(other)))
