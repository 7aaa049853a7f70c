"""The line that keeps a tensor from every step, and how to keep only its values."""

from __future__ import annotations

import ast
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from repro.tracing.advice import edits
from repro.tracing.analysis.live import Live
from repro.tracing.finding import Advice, Choice
from repro.tracing.recording import graph
from repro.tracing.stack import names, places, source
from repro.tracing.stack.sites import Frame
from repro.tracing.stack.variables import Variables

_STORING = ("append", "appendleft", "extend", "insert", "add", "push", "put")
_DROPPING = ("item", "detach", "tolist", "numpy", "data", "float", "int", "argmax", "shape", "size")


class Keeper(NamedTuple):
    frame: Frame
    holder: ast.expr | None
    value: ast.expr | None  # the expression to detach
    is_average: bool = False


def keeper(kept: Live, is_chain: bool, variables: Variables) -> Keeper | None:
    """None if it is a library that keeps the tensor."""
    own = kept.site.own_frame()
    if is_chain:
        statement = source.statement(own)
        value = names.value(statement) if len(names.targets(statement)) == 1 else None
        is_average = not isinstance(statement, ast.AugAssign) and "*" in source.quote(value)
        return Keeper(own, names.result(own), value, is_average) if own else None
    found = [one for frame in kept.site.user_frames()[::-1] for one in _stores(frame)]
    holders = [(one, variables.value(one.frame, one.holder)) for one in found]
    sure = (one for one, held in holders if _holds(held, kept))
    unknown = (one for one, held in holders if type(held) not in (list, dict, deque))
    return next(sure, None) or next(unknown, None) or (Keeper(own, None, None) if own else None)


def advise(keeper: Keeper, *, was_used: bool) -> Advice:
    frame, value = keeper.frame, keeper.value
    text = source.quote(value and f"{edits.atom(frame, value)}.detach()")
    detached = Choice(
        f"At {places.line(frame)}, keep {text}."
        if text
        else f"Detach what {places.line(frame)} computes before it is kept.",
        "The values stay the same, and each graph is freed.",
        edits=edits.append(frame, value, ".detach()"),
    )
    unrecorded = Choice(
        "If it is only an evaluation, also run it under `torch.no_grad()`.",
        "No graph is built then.",
    )
    holder = source.quote(keeper.holder, "What is kept")
    summary = f"{holder} holds one more graph each time, so memory grows."
    return Advice(summary, [detached] if was_used else [detached, unrecorded])


def _holds(container: object, kept: Live) -> bool:
    items = list(container) if type(container) is deque else container
    return any(tensor is kept.tensor for tensor in graph.tensors_in(items))


def _stores(frame: Frame) -> Iterator[Keeper]:
    """The statements that put the call's result, with its graph, into a container."""
    operation, first = source.operation(frame), source.statement(frame)
    carrying: set[str] = set()
    for statement in source.statements(source.scope(frame)):
        if first is None or statement.lineno < first.lineno:
            continue
        called, given = names.called_method(statement), names.value(statement)
        is_call = called and called.attr in _STORING and isinstance(given, ast.Call)
        members = [
            m
            for x in (getattr(given, "args", ()) if is_call else [given])
            for m in names.unpacked(x)
        ]
        value = next((m for m in members if _carries(m, operation, carrying)), None)
        if value is None:
            continue
        there, targets = Frame(frame.code, statement.lineno), names.targets(statement)
        if called and is_call:
            yield Keeper(there, called.value, value)
        elif targets and isinstance(targets[0], ast.Subscript):
            yield Keeper(there, targets[0].value, value)
        elif targets and isinstance(statement, ast.AugAssign) and isinstance(given, ast.List):
            yield Keeper(there, targets[0], value)
        carrying |= names.assigned(statement)


def _carries(node: ast.AST, operation: ast.AST | None, carrying: set[str]) -> bool:
    if node is operation or isinstance(node, ast.Name) and node.id in carrying:
        return True
    is_method = isinstance(getattr(node, "func", None), ast.Attribute)
    is_cast = source.last_name(node) == "float" and (is_method or isinstance(node, ast.Attribute))
    if source.last_name(node) in _DROPPING and not is_cast:
        return False
    return any(_carries(child, operation, carrying) for child in ast.iter_child_nodes(node))
