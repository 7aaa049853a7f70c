"""Looks at a tensor's values for NaNs and infinities, at once or without waiting for the device."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

import torch
from torch import Tensor

_PLAIN = (torch.Tensor, torch.nn.Parameter)


class Bad(NamedTuple):
    """Where in a tensor the first value that is not finite lies."""

    is_nan: bool
    row: int | None  # along the first dimension
    shape: tuple[int, ...]


class Probe(NamedTuple):
    """The least and the greatest value of each row. They stay on the device until they are read.

    A sum would be cheaper, but overflows on a mask of `finfo.min`.
    """

    low: Tensor
    high: Tensor
    shape: torch.Size

    def read(self) -> Bad | None:
        with torch._C._DisableTorchDispatch():
            rows = (~(self.low.isfinite() & self.high.isfinite())).flatten().nonzero()
            if not len(rows):
                return None
            row = int(rows[0])
            is_nan = bool(self.high.flatten()[row].isnan())
        return Bad(is_nan, row if self.shape else None, tuple(self.shape))


def is_readable(tensor: Tensor) -> bool:
    """Whether the values can be looked at without the program noticing."""
    if type(tensor) not in _PLAIN:
        return False
    if tensor.layout != torch.strided or tensor.is_meta or tensor.is_nested:
        return False
    if tensor.is_cuda and torch.cuda.is_current_stream_capturing():
        return False
    return bool(tensor.is_floating_point() and tensor.element_size() > 1)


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
    by_device: dict[torch.device, list[Tensor]] = {}
    for tensor in tensors:
        if is_readable(tensor):
            by_device.setdefault(tensor.device, []).append(tensor)
    with torch._C._DisableTorchDispatch(), torch._C._DisableAutocast(), torch.no_grad():
        return all(
            math.isfinite(torch.stack(torch._foreach_norm(some)).sum().item())
            or all(map(is_finite, some))
            for some in by_device.values()
        )


def probe(tensor: Tensor) -> Probe | None:
    if not is_readable(tensor) or not tensor.numel():
        return None
    with torch._C._DisableTorchDispatch():
        values, shape = tensor.detach(), tensor.shape
        if len(shape) < 2:
            values = values.clone()
            return Probe(values, values, shape)
        within = tuple(range(1, len(shape)))
        return Probe(values.amin(within), values.amax(within), shape)


def bad(tensor: Tensor) -> Bad | None:
    taken = None if is_finite(tensor) else probe(tensor)
    return taken.read() if taken else None
