"""A node gave the wrong gradients: finds the `return` of its `backward`."""

from __future__ import annotations

import ast
import inspect
import re

from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Finding, Step
from repro.tracing.recording import graph
from repro.tracing.stack import places, sites, source
from repro.tracing.stack.sites import Frame

_NAME = re.compile(r"[Ff]unction '?(\w+)'? returned")


def diagnose(failure: Failure) -> Finding | None:
    name = _NAME.search(failure.message)
    nodes = [node for node in failure.nodes if name and node.name() == name[1]]
    if not nodes:
        return None
    entry, cause = _entry(failure.message)
    node = max(nodes, key=lambda node: node._sequence_nr())
    started = failure.step("in the backward pass started here", failure.call)
    function = getattr(node, "_forward_cls", None)
    if function is None:
        return _resized(failure, entry) or _built_in(failure, entry, nodes, started)
    code = inspect.unwrap(function.backward).__code__
    used = failure.step("its result is used here", failure.nodes[node])
    frame, certain = _return(Frame(code, code.co_firstlineno), failure)
    if not sites.is_users(frame.file):
        unseen = f"The Function is a library's: {frame.file}:{frame.line}."
        return places.finding(entry, cause, [used, started], used, unseen=unseen)
    returned = places.step(f"{function.__name__}.backward returns here", sites.Site("", []), frame)
    inferred = "" if certain else "Of several `return` statements, this one fits the message best."
    return places.finding(entry, cause, [used, returned, started], returned, inferred=inferred)


def _resized(failure: Failure, entry: str) -> Finding | None:
    for node in failure.nodes:
        if type(node) is graph.AccumulateGrad:
            site = failure.recorder.leaves.of(node.variable).reassigned
            if site and list(node._input_metadata[0].shape) != list(node.variable.shape):
                resizing = failure.step("given another shape here", site)
                steps = [resizing, failure.step("its old shape is expected here", failure.call)]
                return places.finding(entry, "resized-parameter", steps, resizing)
    return None


def _built_in(
    failure: Failure, entry: str, nodes: list[graph.Node], started: Step | None
) -> Finding:
    """The message gives only the node's name, so a line is named only if it is the only one."""
    lines = {site.line_key() for node in nodes if (site := failure.nodes[node])}
    made = failure.step(f"{nodes[0].name()} is made here", failure.nodes[nodes[0]])
    return places.finding(entry, None, [made, started], made if len(lines) == 1 else None)


def _entry(message: str) -> tuple[str, str | None]:
    if counts := re.search(r"expected (\d+), got (\d+)", message):
        too_few = int(counts[2]) < int(counts[1])
        return "gradient-count", "missing-none" if too_few else "gradient-per-output"
    if "different than None" in message:
        return "gradient-for-non-tensor", None
    return "invalid-gradient-shape" if "shape" in message else "invalid-gradient-device", None


def _return(start: Frame, failure: Failure) -> tuple[Frame, bool]:
    returns = [n for n in source.statements(source.scope(start)) if isinstance(n, ast.Return)]
    latest = failure.recorder.latest.frames() if failure.recorder.latest else []
    reached = next((frame.line for frame in latest if frame.code is start.code), 0)
    returns = [node for node in returns if (node.end_lineno or 0) >= reached] or returns
    if returns and returns[0].lineno <= reached:
        return Frame(start.code, returns[0].lineno), True
    if given := re.search(r"expected \d+, got (\d+)", failure.message):
        returns = [node for node in returns if _count(node) == int(given[1])] or returns
    if not returns:
        return start, True
    return Frame(start.code, returns[0 if reached else -1].lineno), len(returns) == 1


def _count(node: ast.Return) -> int:
    return len(node.value.elts) if isinstance(node.value, ast.Tuple) else 1
