"""Which node raised an error in backward. The engine does not say."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from types import FrameType

import torch

from repro.tracing.recording import graph
from repro.tracing.stack import variables


def from_python(frames: list[FrameType]) -> graph.Node | None:
    """A custom Function's node is the `self` of the frame that calls its `backward`."""
    inside = [f for f in frames if f.f_globals.get("__name__") == "torch.autograd.function"]
    owners = [variables.locals_of(frame).get("self") for frame in inside]
    nodes = [one for one in owners if isinstance(one, torch.autograd.function.BackwardCFunction)]
    return nodes[-1] if nodes else None


def by_trying(nodes: Iterable[graph.Node], message: str, device: torch.device) -> graph.Node | None:
    """The first built-in node, in backward's order, that gives the same error when called again.

    A direct call runs no hook, frees nothing and accumulates nothing. Nodes that have run have
    freed what they saved, and give another error at once.
    """
    wanted = message.partition("\n")[0]
    with torch.no_grad(), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for node in sorted(filter(_is_pure, nodes), key=graph.age, reverse=True):
            if _error_of(node, device) == wanted:
                return node
    return None


def _is_pure(node: graph.Node) -> bool:
    """An extension's or a custom Function's backward may communicate, or keep state."""
    if type(node) is graph.AccumulateGrad or graph.function_of(node):
        return False
    return type(node).__name__ != "CppFunction" or "NotImplemented" in node.name()


def _error_of(node: graph.Node, device: torch.device) -> str | None:
    try:
        outputs = node._input_metadata
        node(*(torch.zeros(out.shape, dtype=out.dtype, device=device) for out in outputs))
    except Exception as error:
        return str(error).partition("\n")[0]
    return None
