"""Reads losses and gradients into a few numbers, so that a large model costs no disk."""

from __future__ import annotations

import functools
import hashlib
import math
import operator
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import torch
from torch import Tensor

from repro.fixing.outcome import Gradients

WIDTH = 64
_CHUNK = WIDTH << 14
_RESHAPING = (
    "TBackward",
    "Transpose",
    "Permute",
    "View",
    "Reshape",
    "Expand",
    "Unsqueeze",
    "ToCopy",
)


def digest(losses: Sequence[Any]) -> tuple[str, float]:
    try:
        values = torch.cat([_flat(loss).cpu().double() for loss in losses])
        return hashlib.sha256(values.numpy().tobytes()).hexdigest(), values.sum().item()
    except (RuntimeError, TypeError, AttributeError):  # a subclass, or an edge of the graph
        return "", math.nan


def folded(tensor: Tensor) -> list[float]:
    """Adds the elements, with fixed random signs, into WIDTH sums.

    That is linear and keeps lengths on average, so the distance between two results estimates that
    between the tensors.
    """
    try:
        total, signs = torch.zeros(WIDTH, dtype=torch.float64), torch.Generator().manual_seed(0)
        for chunk in _flat(tensor).split(_CHUNK):
            rows = torch.nn.functional.pad(chunk.cpu().double(), (0, -len(chunk) % WIDTH))
            rows = rows * (torch.randint(2, rows.shape, generator=signs) * 2 - 1)
            total += rows.view(-1, WIDTH).sum(0)
        return list(total.tolist())
    except (RuntimeError, TypeError):
        return []


def of(tensors: dict[str, Tensor]) -> Gradients:
    return {key: folded(one.grad) for key, one in tensors.items() if one.grad is not None}


def other_leaves(losses: Sequence[Any], known: Iterable[Tensor]) -> dict[str, Tensor]:
    """The leaves that no optimizer holds, named by their shape and their order in the graph."""
    skipped, counts, found = set(map(id, known)), Counter[str](), {}
    for node in _children_first(losses):
        leaf = _leaf(node)
        if leaf is not None and id(leaf) not in skipped:
            kind = f"{'parameter' if isinstance(leaf, torch.nn.Parameter) else 'leaf'} {leaf.shape}"
            counts[kind] += 1
            found[f"{kind} {counts[kind]}"] = leaf
    return found


def before_a_layer(losses: Sequence[Any], cut_off: list[Tensor], others: list[Tensor]) -> int:
    """One bit for each of `cut_off` from which the input of one of `others` is computed."""
    bits, other_ids = {id(one): 1 << n for n, one in enumerate(cut_off)}, set(map(id, others))
    below: dict[Any, int] = {}
    weights, found = set[Any](), 0
    for node in _children_first(losses):
        children, leaf = _children(node), id(_leaf(node))
        below[node] = functools.reduce(
            operator.or_, (below[one] for one in children), bits.get(leaf, 0)
        )
        if weights.intersection(children):
            found |= below[node]
        if leaf in other_ids or (node.name().startswith(_RESHAPING) and weights & {*children}):
            weights.add(node)
    return found


def _flat(tensor: Tensor) -> Tensor:
    dense = tensor.detach().to_dense().resolve_conj()
    return (torch.view_as_real(dense) if dense.is_complex() else dense).reshape(-1)


def _leaf(node: Any) -> Tensor | None:
    return node.variable if type(node).__name__ == "AccumulateGrad" else None


def _children(node: Any) -> list[Any]:
    return [child for child, _ in node.next_functions if child is not None]


def _children_first(losses: Sequence[Any]) -> Iterator[Any]:
    stack = [(loss.grad_fn, False) for loss in losses if getattr(loss, "grad_fn", None)]
    seen = set()
    while stack:
        node, is_done = stack.pop()
        if is_done:
            yield node
        elif node not in seen:
            seen.add(node)
            stack += [(node, True), *((child, False) for child in _children(node))]
