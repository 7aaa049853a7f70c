"""Looks at a tensor's values for NaNs and infinities, at once or without waiting for the device."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

import torch
from torch import Tensor

_PLAIN = (torch.Tensor, torch.nn.Parameter)
SMALL = 1 << 16  # elements
TINY = 1 << 10  # a copy of these is cheaper than a reduction, and hardly larger


class Bad(NamedTuple):
    """Where in a tensor the first value that is not finite lies."""

    is_nan: bool
    row: int | None  # along the first dimension
    shape: tuple[int, ...]


class Probe(NamedTuple):
    """The least and the greatest value of each row. They stay on the device until they are read.

    A rough probe has each row's sum for both, which is cheaper but overflows on `finfo.min`.
    """

    low: Tensor
    high: Tensor
    shape: torch.Size

    def read(self) -> Bad | None:
        with torch._C._DisableTorchDispatch():
            low, high = torch.atleast_1d(self.low), torch.atleast_1d(self.high)
            found = (~(low.isfinite() & high.isfinite())).nonzero()
            if not len(found):
                return None
            row = int(found[0, 0])
            is_nan = bool(high[row].isnan().any())
        return Bad(is_nan, row if self.shape else None, tuple(self.shape))


def is_readable(tensor: Tensor) -> bool:
    """Whether the values can be looked at without the program noticing."""
    return _is_plain(tensor) and has_memory(tensor)


def _is_plain(tensor: Tensor) -> bool:
    """Enough for what an operation has just used or made."""
    if type(tensor) not in _PLAIN:
        return False
    if tensor.layout != torch.strided or tensor.is_meta or tensor.is_nested:
        return False
    if tensor.is_cuda and torch.cuda.is_current_stream_capturing():
        return False
    return bool(tensor.is_floating_point() and tensor.element_size() > 1)


def has_memory(tensor: Tensor) -> bool:
    """FSDP frees a weight's storage and keeps its shape. Reading it then crashes the process."""
    try:
        return bool(tensor.untyped_storage().nbytes())
    except RuntimeError:
        return False


def local(tensor: Tensor) -> Tensor:
    """This rank's shard of a `DTensor`, which can be read without a collective."""
    return tensor if type(tensor) in _PLAIN else getattr(tensor, "_local_tensor", tensor)


def is_finite(tensor: Tensor) -> bool:
    if not is_readable(tensor):
        return True
    with torch._C._DisableTorchDispatch():
        values = tensor.detach()
        # The sum is the cheap test, but it can overflow.
        return math.isfinite(values.sum().item()) or bool(values.isfinite().all())


def are_finite(tensors: Iterable[Tensor]) -> bool:
    """With one wait for each device, as long as they are."""
    plain = [x.detach() if x.requires_grad else x for x in tensors if type(x) in _PLAIN]
    with torch._C._DisableTorchDispatch():
        if _are_small_and_finite(plain):
            return True
    with torch._C._DisableTorchDispatch(), torch._C._DisableAutocast():
        by_device: dict[torch.device, list[Tensor]] = {}
        for tensor in filter(is_readable, plain):
            by_device.setdefault(tensor.device, []).append(tensor)
        return all(
            math.isfinite(torch.stack(torch._foreach_norm(some)).sum().item())
            or all(map(is_finite, some))
            for some in by_device.values()
        )


def _are_small_and_finite(tensors: list[Tensor]) -> bool:
    """For small tensors the number of calls is the cost, so they are copied into one."""
    if not tensors or not _is_plain(tensors[0]) or sum(map(Tensor.numel, tensors)) > SMALL:
        return False
    try:
        return math.isfinite(torch._C._nn.flatten_dense_tensors(tensors).sum().item())
    except (RuntimeError, TypeError):  # they are sparse, complex, or on several devices
        return False


def probe(tensor: Tensor) -> Probe | None:
    if not _is_plain(tensor) or not tensor.numel():
        return None
    with torch._C._DisableTorchDispatch():
        values, shape = tensor.detach(), tensor.shape
        if len(shape) < 2:
            values = values.clone()
            return Probe(values, values, shape)
        within = tuple(range(1, len(shape)))
        return Probe(values.amin(within), values.amax(within), shape)


def rough_probe(tensor: Tensor) -> Probe | None:
    if not _is_plain(tensor) or (dims := tensor.dim()) < 2:
        return probe(tensor)
    with torch._C._DisableTorchDispatch():
        values = tensor.detach() if tensor.requires_grad else tensor
        if values.numel() <= TINY:
            return Probe(copy := values.clone(), copy, tensor.shape)
        wide = torch.float32 if values.dtype is torch.float16 else None
        sums = values.sum(tuple(range(1, dims)), dtype=wide)
    return Probe(sums, sums, tensor.shape)


def bad(tensor: Tensor) -> Bad | None:
    taken = None if is_finite(tensor) else probe(tensor)
    return taken.read() if taken else None
