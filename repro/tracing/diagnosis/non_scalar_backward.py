"""The loss has several elements: walks back for as long as the shape stays the same."""

from __future__ import annotations

import ast
import math
from typing import NamedTuple

from torch import Tensor

from repro.tracing.advice import edits
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording import graph, operations
from repro.tracing.stack import names, places, source
from repro.tracing.stack.sites import Site
from repro.tracing.stack.source import quote


class Id(Ids):
    ENTRY = "non-scalar-backward"
    PER_SAMPLE_LOSS = "per-sample-loss"
    MASKED_LOSS = "masked-loss"
    EMPTY_LOSS = "empty-loss"
    CLASS_SCORES = "class-scores"
    VECTOR_OUTPUT = "vector-output"


_LAYERS = ("linear", "conv1d", "conv2d", "conv3d", "embedding", "matmul", "mm", "addmm")
_RESHAPES = ("squeeze", "view", "reshape", "flatten", "getitem", "unsqueeze")
_ARITHMETIC = ("add", "radd", "iadd", "neg", "div", "truediv", "itruediv", "to", "float")


class Link(NamedTuple):
    site: Site
    only_passes_on: bool  # it adds terms up, or scales or reshapes one
    node: graph.Node
    joins: bool  # more than one of its inputs has as many elements


def diagnose(failure: Failure) -> Finding | None:
    given = graph.tensors_in(failure.call.args[:1])
    tensor = next((t for t in given if t.numel() != 1 and t.requires_grad), None)
    if tensor is None:
        return None
    trail, shape = _trail(failure, tensor), list(tensor.shape)
    called = failure.backward_place("a scalar is needed here")
    seen = f"The tensor has shape {shape}."
    terms = [link.site for link in trail if not link.only_passes_on]
    terms += [link.site for link in trail if link.site.op.strip("_") not in _RESHAPES][-1:]
    is_grad = failure.site.op == "grad"
    if not terms or (is_grad and not operations.is_loss(trail[-1].site.op)):
        made = failure.place(Role.MADE, "made here", failure.recording.made(tensor))
        about = Id.VECTOR_OUTPUT if is_grad else Id.CLASS_SCORES
        return Finding.of(about, [made, called], called, seen=seen, advice=_outputs(failure, shape))
    first = failure.place(Role.MADE, "this shape first appears here", trail[-1].site)
    term = failure.place(Role.USED, "a term of the loss is left unreduced here", terms[0])
    is_apart = first and term and first.location != term.location
    # Where two such terms are added, reducing one would leave the other.
    reduce_at = next(link for link in trail if link.joins or link.site is terms[0])
    about = Id.MASKED_LOSS if _is_masked(reduce_at) else Id.PER_SAMPLE_LOSS
    return Finding.of(
        about if tensor.numel() else Id.EMPTY_LOSS,
        [first if is_apart else None, term, called],
        term or called,
        seen=seen,
        inferred="The reduction belongs here; the lines after it only add up or scale.",
        advice=_reductions(reduce_at, shape) if tensor.numel() else _empty(terms[0]),
    )


def _reductions(link: Link, shape: list[int]) -> Advice:
    site = link.site
    frame, where = site.user_frame(), places.line(site)
    node = source.operation(frame)
    is_op = site.direct_frame() or operations.is_loss(site.op) and not _is_in_library(site)
    term = node if isinstance(node, ast.expr) and is_op else None
    summary = (
        f"{quote(term, 'The term')} ({where}) has shape {shape}, and backward needs one number."
    )
    if len(shape) == 2 and shape[0] == shape[1]:
        summary += (
            " A square shape often comes from `[N, 1]` broadcast against `[N]`: rule that out "
            "first, since a mean would hide it."
        )
    mean = Choice(
        "Take its `.mean()`.",
        "The gradient does not grow with the batch.",
        "Should every element count alike, whatever the batch size?",
        edits.append(frame, term, ".mean()"),
    )
    total = Choice(
        "Take its `.sum()`.",
        f"That term's gradient is {math.prod(shape)} times the mean's.",
        "Should the elements add up, as log-likelihoods do?",
        edits.append(frame, term, ".sum()"),
    )
    masked = Choice(
        "Divide its `.float().sum()` by the number of its elements that the mask keeps: "
        "`mask.expand_as(loss).float().sum().clamp(min=1)`, where `mask` is 1 for those.",
        "The kept elements count alike. A `.mean()` would count the masked ones too.",
        "Should only the elements that the mask keeps count?",
    )
    early = Choice(
        "Compute the loss for each element, weight that, and reduce it last.",
        "Each element gets its own weight. A `.mean()` here would only scale the whole loss.",
        f"Does {where} apply weights to a loss that is already reduced?",
    )
    counted = Choice(
        "Divide its `.float().sum()` by `num_items_in_batch`.",
        "`Trainer` then does not divide by the accumulation steps, so a mean would be too large.",
        "Does `Trainer` pass `num_items_in_batch`, to `compute_loss_func` or in the `**kwargs` of "
        "`forward`?",
    )
    first = [early] * _is_spread(link) + [counted] * site.ran_in("transformers/trainer.py")
    first += [masked] * _is_masked(link)
    return Advice(summary, [*first, mean, total])


def _is_spread(link: Link) -> bool:
    """A single number is multiplied by a tensor that has no graph."""
    inputs = [(child, index) for child, index in link.node.next_functions if child is not None]
    sizes = [math.prod(child._input_metadata[index].shape) for child, index in inputs]
    return link.site.op.strip("_") in ("mul", "rmul") and sizes == [1]


def _is_masked(link: Link) -> bool:
    if link.site.op.strip("_") in ("masked_fill", "where"):
        return True
    factors = [_saved(link.node, name) for name in ("self", "other") if "mul" in link.site.op]
    return any(one is not None and bool(((one == 0) | (one == 1)).all()) for one in factors)


def _saved(node: graph.Node, name: str) -> Tensor | None:
    try:
        return getattr(node, f"_saved_{name}", None)
    except RuntimeError:  # freed, or changed since
        return None


def _is_in_library(site: Site) -> bool:
    place = places.place(Role.USED, "", site)
    return place is None or place.inside is not None


def _empty(term: Site) -> Advice:
    zero = Choice(
        "For such a batch, take its `.sum()`, which is a zero that has a graph. Its mean is NaN.",
        "That batch gives a gradient of zero. A step still applies momentum and weight decay.",
    )
    return Advice(f"The loss from {places.line(term)} has no elements in this batch.", [zero])


def _outputs(failure: Failure, shape: list[int]) -> Advice:
    frame = failure.site.direct_frame()
    output = names.operand(frame)
    output = None if isinstance(output, ast.List | ast.Tuple) else output
    name = quote(output, "The output")
    summed = Choice(
        "Take its `.sum()`.",
        "Each sample's input gets the gradient of its own output, unless a layer such as BatchNorm "
        "mixes the samples. Parameters get the sum.",
        "Is there one output for each sample?",
        edits.append(frame, output, ".sum()"),
    )
    picked = Choice(
        "Pick that output first, as in `scores[:, k].sum()`.",
        "The gradient is that of the picked output alone.",
        "Do you want the gradient of one output, such as one class?",
    )
    loss = Choice(
        "Compute a loss from it and the targets, and call `backward()` on that.",
        "The model learns to lower that loss. A plain sum of outputs would only push them down.",
        "Are you training?",
    )
    is_grad = failure.site.op == "grad"
    given = Choice(
        f"Pass that as `{'grad_outputs' if is_grad else 'gradient'}=`.",
        "Backward goes on from it, by the chain rule.",
        "Do you have the loss's gradient with respect to it, from elsewhere?",
    )
    choices = [summed, picked, given] if is_grad else [loss, picked, summed, given]
    return Advice(f"{name} ({places.line(failure.site)}) has shape {shape}.", choices)


def _trail(failure: Failure, tensor: Tensor) -> list[Link]:
    """The operations that kept the shape, newest first, back to a loss function or the model."""
    weighted = {leaf.last_use for leaf in failure.recording.leaves()}
    trail: list[Link] = []
    node = graph.node_of(tensor)
    while node is not None:
        alike = [
            child
            for child, index in node.next_functions
            if child is not None and type(child) is not graph.AccumulateGrad
            if math.prod(child._input_metadata[index].shape) == tensor.numel()
        ]
        if site := graph.site_of(node):
            if _is_torch_layer(site) or (site in weighted and site.op in _LAYERS):
                break
            trail.append(
                Link(site, _only_passes_on(node, site.op.strip("_")), node, len(alike) > 1)
            )
            if operations.is_loss(site.op):
                break
        node = max(alike, key=graph.age, default=None)
    return trail


def _only_passes_on(node: graph.Node, op: str) -> bool:
    if op in ("mul", "rmul", "imul"):
        factor = _saved(node, "other")
        return factor is not None and factor.numel() == 1
    return op in _ARITHMETIC or op in _RESHAPES


def _is_torch_layer(site: Site) -> bool:
    module = site.module() if site.module else None
    built_in = module is not None and type(module).__module__.startswith("torch.nn")
    return built_in and not operations.is_loss(site.op)
