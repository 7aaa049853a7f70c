"""Differentiates a custom Function's `forward` by running its torch calls again, with a graph.

None of the user's code runs twice, and only calls without side effects are repeated.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.utils._pytree import tree_map_only

from repro.tracing.recording import graph, operations, values
from repro.tracing.recording.events import Call

_ALIASING = ("detach", "data")
_CASTING = ("to", "float", "double", "half", "bfloat16", "type", "type_as")
# Rounding, signs and random numbers are missing: a `backward` for those is a stand-in on purpose.
_SMOOTH = operations.names(
    "add sub rsub mul div truediv rdiv rtruediv neg pow rpow square sqrt rsqrt reciprocal abs exp "
    "expm1 log log1p log2 log10 sin cos tan asin acos atan sinh cosh tanh erf sigmoid softplus "
    "log_sigmoid silu gelu elu relu leaky_relu softmax log_softmax logsumexp clamp clamp_min "
    "clamp_max maximum minimum max min amax amin where masked_fill sum mean var std prod cumsum "
    "norm linalg_norm linalg_vector_norm matmul mm bmm mv addmm dot outer einsum linear conv1d "
    "conv2d t T mT transpose permute view view_as reshape flatten squeeze unsqueeze expand "
    "expand_as contiguous clone cat stack chunk split getitem gather gt ge lt le eq ne invert and "
    "or"
) | {*_ALIASING, *_CASTING}
LONGEST = 200  # calls


class _Repeated(NamedTuple):
    op: str
    func: Callable[..., Any]
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    results: list[Tensor]


class Replay:
    """Holds every tensor of the `forward`, so it must not outlive the step."""

    def __init__(self, inputs: list[Tensor]) -> None:
        self.inputs = inputs
        self.is_possible = all(values.is_readable(x) for x in inputs if x.requires_grad)
        self._starts = {id(x): x.detach().clone() for x in inputs if x.requires_grad}
        self._known = set(self._starts)
        # Of a tensor that is given twice, autograd would show only the sum of two gradients.
        self.is_possible &= len(self._starts) == sum(x.requires_grad for x in inputs)
        self._calls: list[_Repeated] = []

    def add(self, call: Call) -> None:
        given, op = call.tensors(), call.op.strip("_")
        if op.endswith("_like") or op.startswith("new_"):
            return
        if not any(id(tensor) in self._known for tensor in given):
            return
        is_in_place = call.op.endswith("_") and not call.op.endswith("__")
        # A comparison that becomes a number is a step function, with a surrogate gradient.
        is_step = op in _CASTING and not (given[0].is_floating_point() and _is_float(call.result))
        is_foreign = "out" in call.kwargs or is_in_place and id(given[0]) not in self._known
        if op not in _SMOOTH or is_step or is_foreign or len(self._calls) > LONGEST:
            self.is_possible = False
        elif call.func:
            results = graph.tensors_in(call.result)
            self._known.update(map(id, results))
            self._calls.append(_Repeated(op, call.func, call.args, call.kwargs, results))

    def outputs(self, node: graph.Node) -> dict[int, Tensor]:
        """The Function's results, by their position."""
        made = (result for call in self._calls for result in call.results)
        return {result.output_nr: result for result in made if graph.node_of(result) is node}

    def gradients(
        self, outputs: Sequence[Tensor], incoming: Sequence[Tensor]
    ) -> list[Tensor | None] | None:
        """One for each input. None if the calls do not give the same results again."""
        given = (x for call in self._calls for x in graph.tensors_in((call.args, call.kwargs)))
        if not all(id(tensor) in self._known or values.has_memory(tensor) for tensor in given):
            return None
        if not all(map(values.is_readable, outputs)):
            return None
        with torch.enable_grad():
            leaves = {key: start.requires_grad_() for key, start in self._starts.items()}
            twins = self._run({key: leaf.clone() for key, leaf in leaves.items()})
            again = [twins[id(output)] for output in outputs]
            if not all(
                x.requires_grad and is_close(x, y) for x, y in zip(again, outputs, strict=True)
            ):
                return None
            found = torch.autograd.grad(again, list(leaves.values()), incoming, allow_unused=True)
        by_id = dict(zip(leaves, found, strict=True))
        return [by_id.get(id(tensor)) for tensor in self.inputs]

    def _run(self, twins: dict[int, Tensor]) -> dict[int, Tensor]:
        for call in self._calls:
            args, kwargs = tree_map_only(
                Tensor, lambda x: twins.get(id(x), x.detach()), (call.args, call.kwargs)
            )
            result = args[0] if call.op in _ALIASING else call.func(*args, **kwargs)
            twins.update(zip(map(id, call.results), graph.tensors_in(result), strict=True))
        return twins


def is_close(one: Tensor, other: Tensor, tolerance: float = 0.05) -> bool:
    one, other = one.detach().float(), other.detach().float()
    return one.shape == other.shape and bool((one - other).norm() <= tolerance * other.norm())


def _is_float(result: object) -> bool:
    return isinstance(result, Tensor) and result.is_floating_point()
