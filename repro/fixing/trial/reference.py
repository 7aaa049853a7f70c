"""Gives the gradients of the forward pass as written, whatever is overwritten after it.

`allow_mutation_on_saved_tensors()` is meant for this, but it knows a tensor by the address of its
first element. It misses a write to `x[1:]`, and then gives wrong gradients without an error.
"""

from __future__ import annotations

import torch
from torch import Tensor

from repro.fixing.outcome import Outcome

Saved = tuple[Tensor, int, Tensor]


def install(outcome: Outcome) -> None:
    def pack(tensor: Tensor) -> Saved:
        return tensor.detach(), tensor._version, tensor.detach().clone()

    def unpack(saved: Saved) -> Tensor:
        """The copy stands in only where autograd would have raised."""
        tensor, version, copy = saved
        if tensor._version == version:
            return tensor
        outcome.copies_used += 1
        return copy

    torch.autograd.graph.saved_tensors_hooks(pack, unpack).__enter__()
