"""Reduces a finished script's gradients to a few numbers, so that two runs can be compared."""

from __future__ import annotations

import contextlib
from typing import Any

from .walking import Walk

_UNSAID = ("", "_modules", "_parameters", "_buffers")
_NOT_FINITE = -1e30  # JSON has no NaN


def of_gradients(names: dict[str, Any]) -> dict[str, Any]:
    """Of each `.grad`, and of each parameter, which holds the gradients of earlier steps.

    A script that leaves no `.grad` has its gradients among its other floats, so those count.
    """
    walk = _Collect()
    walk.over(names)
    has_grad = any(name.endswith(".grad") and value for name, value in walk.leaves.items())
    return walk.leaves if has_grad else {**walk.leaves, **walk.others}


class _Collect(Walk):
    def __init__(self) -> None:
        super().__init__()
        self.leaves: dict[str, Any] = {}
        self.others: dict[str, Any] = {}

    def on_tensor(self, tensor: Any) -> None:
        if tensor.is_leaf or tensor.grad is not None:
            self._note(self.leaves, tensor.grad, "grad")
        self._note(self.leaves if tensor.is_leaf and tensor.requires_grad else self.others, tensor)

    def on_floats(self, value: Any) -> Any:
        self._note(self.others, self.torch.as_tensor(value))
        return value

    def _note(self, table: dict[str, Any], tensor: Any, suffix: str = "") -> None:
        name = ".".join(step for step in [*self.path, suffix] if step not in _UNSAID)
        with contextlib.suppress(Exception):  # meta, lazy, or escaped from a transform
            table[name] = None if tensor is None else self._fingerprint(tensor.detach())

    def _fingerprint(self, tensor: Any) -> list[float]:
        """Its norm, its sum, and a sum whose weights tell the positions apart."""
        tensor = getattr(tensor, "to_local", lambda: tensor)()  # a DTensor's own shard
        if tensor.layout != self.torch.strided:
            tensor = tensor.to_dense()
        if "complex" in str(tensor.dtype):
            tensor = self.torch.stack([tensor.real, tensor.imag])
        flat = tensor.cpu().double().reshape(-1)
        weights = self.torch.ones_like(flat).cumsum(0).sin()
        figures = [flat.norm().item(), flat.sum().item(), (flat * weights).sum().item()]
        return figures if figures[0] < float("inf") else [0.0, _NOT_FINITE, _NOT_FINITE]
