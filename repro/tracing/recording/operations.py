"""Sorts torch's functions by what the recorder has to do about them."""

from __future__ import annotations

import enum
import functools
from typing import Any, NamedTuple

import torch


class Role(enum.Enum):
    PLAIN = enum.auto()  # reads a property; nothing to record
    COMPUTE = enum.auto()
    WRITE = enum.auto()
    ESCAPE = enum.auto()  # hands the values to Python or NumPy
    BACKWARD = enum.auto()
    SWITCH = enum.auto()  # sets grad mode
    REQUIRE = enum.auto()  # sets `requires_grad`
    DETACH_SELF = enum.auto()
    READ_GRAD = enum.auto()
    SET_GRAD = enum.auto()
    SET_DATA = enum.auto()


class Operation(NamedTuple):
    role: Role
    name: str


def names(text: str) -> frozenset[str]:
    return frozenset(text.split())


_PLAIN = names(
    "dim size numel stride ndimension nelement element_size is_contiguous is_floating_point "
    "is_complex data_ptr untyped_storage storage_offset get_device __len__ __hash__ __repr__ "
    "__format__ __bool__ __reduce_ex__ __setstate__ __dir__ _fix_weakref _is_view share_memory_ "
    "_record_function_enter_new _record_function_exit"
)
_TENSOR_PROPERTIES = names("data T mT H mH real imag")
_WRITING_OPERATORS = names(
    "__setitem__ __iadd__ __isub__ __imul__ __idiv__ __itruediv__ __ifloordiv__ __imod__ "
    "__ipow__ __iand__ __ior__ __ixor__ __ilshift__ __irshift__"
)
_SPECIAL = {
    **dict.fromkeys(_PLAIN, Role.PLAIN),
    **dict.fromkeys(_WRITING_OPERATORS, Role.WRITE),
    **dict.fromkeys(names("item tolist numpy __array__ __float__ __int__"), Role.ESCAPE),
    "_set_grad_enabled": Role.SWITCH,
    "requires_grad_": Role.REQUIRE,
    "detach_": Role.DETACH_SELF,
}
_SETTERS = {"requires_grad": Role.REQUIRE, "grad": Role.SET_GRAD, "data": Role.SET_DATA}

COMPILED = "compiled code"  # the name of a call of it, which is recorded as one operation
REBUILDING = names("tensor as_tensor asarray new_tensor scalar_tensor")
# These take only the shape, type or device of the first argument, or of the others.
_SHAPED_BY_FIRST = names("new new_zeros new_ones new_empty new_full new_tensor")
SHAPED_BY_OTHERS = names("to type_as view_as expand_as reshape_as")
# In these, a whole-numbered or boolean argument only picks elements.
SELECTING = names(
    "__getitem__ __setitem__ gather take take_along_dim index_select masked_select where "
    "masked_fill masked_fill_ scatter scatter_ scatter_add index_add embedding"
)
COMPARING = names("gt ge lt le eq ne")
# These can make a NaN or an infinity out of finite inputs.
SPOILING = names(
    "div truediv rdiv rtruediv reciprocal log log2 log10 log1p logit sqrt rsqrt pow exp std var "
    "mean acos asin atanh masked_fill"
)
# These can make one in backward, out of a finite gradient.
SINGULAR = names(
    "div truediv rdiv rtruediv reciprocal log log2 log10 log1p logit sqrt rsqrt pow exp std acos "
    "asin atanh atan2 xlogy logsumexp linalg_eigh linalg_svd svd linalg_cholesky logdet"
)
# These can remove one, so that it never reaches the loss.
_MASKING = names(
    "where masked_select softmax log_softmax scaled_dot_product_attention nan_to_num nansum "
    "nanmean multi_head_attention_forward clamp clip gather"
)
_LOSSES = names("cross_entropy binary_cross_entropy binary_cross_entropy_with_logits kl_div")

known: dict[Any, Operation] = {}


def classify(func: Any) -> Operation:
    if len(known) > 20_000:  # a library that makes a new function for each call
        known.clear()
    operation = known[func] = _classify(func)
    return operation


def is_loss(name: str) -> bool:
    return name.endswith("_loss") or name in _LOSSES


@functools.lru_cache(maxsize=1024)
def is_probed(name: str) -> bool:
    """Whether its values are looked at in every step of an audit."""
    return is_loss(name) or name.strip("_") in SPOILING | SINGULAR | _MASKING


def ignores_first(name: str) -> bool:
    return name.endswith("_like") or name in _SHAPED_BY_FIRST


def _classify(func: Any) -> Operation:
    name = str(getattr(func, "__name__", "")).partition(".")[0]
    if name in ("__get__", "__set__", "__delete__"):
        return _property(str(getattr(func.__self__, "__name__", "")), reading=name == "__get__")
    if func in (torch.Tensor.backward, torch.autograd.backward, torch.autograd.grad):
        return Operation(Role.BACKWARD, name)
    if name in _SPECIAL:
        return Operation(_SPECIAL[name], name)
    writes = name.endswith("_") and not name.endswith("__")
    return Operation(Role.WRITE if writes else Role.COMPUTE, name)


def _property(name: str, *, reading: bool) -> Operation:
    if not reading:
        return Operation(_SETTERS.get(name, Role.PLAIN), name)
    if name == "grad":
        return Operation(Role.READ_GRAD, name)
    return Operation(Role.COMPUTE if name in _TENSOR_PROPERTIES else Role.PLAIN, name)
