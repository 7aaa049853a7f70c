"""A tensor brought an earlier iteration's graph into this one: finds where it crossed over."""

from __future__ import annotations

import ast
from typing import NamedTuple

from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Finding, Step
from repro.tracing.recording import graph
from repro.tracing.recording.passes import BackwardPass
from repro.tracing.stack import places, sites, source
from repro.tracing.stack.sites import Frame, Site

_BATCHING = ("split", "chunk", "unbind")  # these only deal an older tensor out


class Crossing(NamedTuple):
    node: graph.Node
    made: Site
    enters: Site | None  # None when backward is called on the old tensor itself


def last_run(failure: Failure) -> BackwardPass | None:
    """The previous pass that this same backward call started."""
    lines = failure.call.lines()
    earlier = (p for p in reversed(failure.recorder.passes) if p.site.op == failure.call.op)
    return next((p for p in earlier if p.site.lines() == lines), None)


def crossing(failure: Failure, culprits: set[graph.Node], since: int) -> Crossing | None:
    """The newest node from before `since` that leads from the new graph to a culprit."""
    assert failure.running
    leading = _leading_to(failure, culprits)
    found, seen = [], set()
    stack: list[tuple[graph.Node, Site | None]] = [(root, None) for root in failure.running.roots]
    while stack:
        node, user = stack.pop()
        if node in seen or node not in leading:
            continue
        seen.add(node)
        site = graph.stamp_of(node) or _unstamped(node)
        # The tail of the previous iteration ran after its backward, and stands below it.
        is_old = site and (site.tick < since or sites.comes_after(site, failure.call))
        if site and is_old and site.op not in _BATCHING:
            found.append(Crossing(node, site, user))
        else:
            stack += [(child, site or user) for child in graph.children(node)]
    return max(found, key=lambda one: one.made.tick, default=None)


def steps(
    failure: Failure, crossed: Crossing, between: list[Step | None]
) -> tuple[list[Step | None], Step | None]:
    frame = _keeping_line(failure, crossed)
    innermost = next(iter(crossed.made.user_frames()), None)
    made = failure.step("made here", crossed.made) if frame != innermost else None
    kept = places.step("kept, with its graph, here", crossed.made, frame)
    enters = failure.step("enters the new graph here", crossed.enters)
    return [made, kept, *between, enters, failure.step("needed again here", failure.call)], kept


def retained(failure: Failure, node: graph.Node, writing: Site | None) -> Finding | None:
    """For an in-place error: the write is innocent if the node belongs to an earlier iteration."""
    previous, saving = last_run(failure), failure.nodes[node]
    if previous is None or saving is None or saving.tick > previous.site.tick:
        return None
    crossed = crossing(failure, {node}, previous.site.tick)
    if crossed is None or (crossed.enters is None and graph.PASSED not in crossed.node.metadata):
        return None
    mark = node.metadata.get(graph.PASSED)
    retaining = failure.step("its graph is retained here", mark and mark[0].site)
    updating = failure.step("a tensor that it saved is updated here", writing)
    told, fault = steps(failure, crossed, [retaining, updating])
    seen = "The overwritten tensor was saved before this backward call last ran."
    inferred = "The write is innocent: the old graph should not be part of this loss."
    return places.finding(
        "modified-inplace", "retained-state", told, fault, seen=seen, inferred=inferred
    )


def _unstamped(node: graph.Node) -> Site | None:
    """A custom Function has no stamp, but an earlier pass knows which operation used it."""
    mark = node.metadata.get(graph.PASSED)
    return mark[1] if mark and hasattr(node, "_forward_cls") else None


def _leading_to(failure: Failure, culprits: set[graph.Node]) -> set[graph.Node]:
    users: dict[graph.Node, list[graph.Node]] = {}
    for node in failure.nodes:
        for child in graph.children(node):
            users.setdefault(child, []).append(node)
    leading, stack = set(), list(culprits)
    while stack:
        node = stack.pop()
        if node not in leading:
            leading.add(node)
            stack += users.get(node, [])
    return leading


def _keeping_line(failure: Failure, crossed: Crossing) -> Frame | None:
    """Follows the tensor out through `return`s, to the statement that makes it outlive its step."""
    readers = (crossed.enters or failure.call).user_frames()
    read = {name for frame in readers for name in source.identifiers(source.statement(frame))}
    functions = [source.scope(frame) for frame in readers if frame.code.co_name != "<module>"]
    nearby = {name for function in functions for name in source.identifiers(function)}
    loop = {frame.scope for frame in failure.call.user_frames()}
    frames = crossed.made.user_frames()
    for frame in frames:
        statement = source.statement(frame)
        if line := _idle_detach(frame, statement):
            return Frame(frame.code, line)
        if _containers(statement):
            return frame
        if line := _later_store(frame, statement, read, nearby):
            return Frame(frame.code, line)
        if frame.scope in loop:
            # If this line only makes the call again, something further in has cached the tensor.
            carries = source.assigned_names(statement) & source.identifiers(_value(statement))
            return frames[0] if frame in readers and not carries else frame
    return frames[-1] if frames else None


def _idle_detach(frame: Frame, statement: ast.stmt | None) -> int | None:
    """A line `hidden.detach()` whose result is thrown away."""
    names = source.changed_names(statement) if statement else set()
    for other in source.statements(source.scope(frame)):
        called = source.called_method(other)
        if called and called.attr == "detach" and names & source.identifiers(called):
            return other.lineno
    return None


def _value(statement: ast.stmt | None) -> ast.expr | None:
    return getattr(statement, "value", None)


def _containers(statement: ast.stmt | None) -> set[str]:
    """The names of the objects into which a statement stores something."""
    if called := source.called_method(statement):
        keeps = ("append", "appendleft", "extend", "insert", "setdefault", "register_buffer")
        return source.identifiers(called) if called.attr in keeps else set()
    outer = [target for target in source.targets(statement) if not isinstance(target, ast.Name)]
    return {name for target in outer for name in _holder(target)}


def _holder(target: ast.expr) -> set[str]:
    return source.identifiers(target.value if isinstance(target, ast.Subscript) else target)


def _later_store(
    frame: Frame, statement: ast.stmt | None, read: set[str], nearby: set[str]
) -> int | None:
    names = source.assigned_names(statement)
    if statement is None or names & read and frame.code.co_name == "<module>":
        return None
    for later in source.statements(source.scope(frame)):
        if later.lineno <= statement.lineno:
            continue
        value = _value(later)
        if isinstance(later, ast.Expr) and isinstance(value, ast.Call):
            passed = {name for argument in value.args for name in source.bare_names(argument)}
            holder = value.func.value if isinstance(value.func, ast.Attribute) else None
            wanted = read | nearby if _containers(later) else read
            if passed & names and source.identifiers(holder) & (wanted - {"torch", "nn", "F"}):
                return later.lineno
        elif source.bare_names(value) & names and (
            source.assigned_names(later) & read or _containers(later) & (read | nearby)
        ):
            return later.lineno
    return None
