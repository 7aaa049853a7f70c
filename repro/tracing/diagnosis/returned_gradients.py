"""A node gave the wrong gradients: finds the `return` of its `backward`."""

from __future__ import annotations

import ast
import inspect
import re

import torch

from repro.tracing.advice import edits
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording import graph
from repro.tracing.stack import names, places, sites, source
from repro.tracing.stack.sites import Frame, Site


class Count(Ids):
    ENTRY = "gradient-count"
    MISSING_NONE = "missing-none"
    MISSING_TENSOR_GRADIENT = "missing-tensor-gradient"
    GRADIENT_PER_OUTPUT = "gradient-per-output"


class ForNonTensor(Ids):
    ENTRY = "gradient-for-non-tensor"


class Shape(Ids):
    ENTRY = "invalid-gradient-shape"
    RESIZED_PARAMETER = "resized-parameter"


class Device(Ids):
    ENTRY = "invalid-gradient-device"


_NAME = re.compile(r"[Ff]unction '?(\w+)'? returned")
_CHECK = "Check the result with `torch.autograd.gradcheck`: a wrong formula raises nothing."
_COUNTS = re.compile(r"expected (\d+), got (\d+)")


def diagnose(failure: Failure) -> Finding | None:
    name = _NAME.search(failure.message)
    nodes = [node for node in failure.nodes if name and node.name() == name[1]]
    if not nodes:
        return None
    node = max(nodes, key=graph.age)
    function = graph.function_of(node)
    if function is None:
        return _resized(failure) or _built_in(failure, nodes)
    code = inspect.unwrap(function.backward).__code__
    applied = failure.place(Role.MADE, "applied here", failure.nodes[node])
    started = failure.backward_place("in the backward pass started here")
    frame, is_certain = _return(Frame(code, code.co_firstlineno), failure)
    if not sites.is_users(frame.file):
        summary = (
            f"`{function.__name__}` is a library's, at {places.line(frame)}. Check the arguments "
            f"at {places.line(failure.nodes[node])} against what it documents."
        )
        return Finding.of(None, [applied, started], applied, advice=Advice(summary))
    returned = places.place(Role.MADE, f"{function.__name__}.backward returns here", None, frame)
    about, advice = _advice(failure, node, frame)
    inferred = "" if is_certain else "Of several `return` statements, this fits the message best."
    return Finding.of(
        about, [applied, returned, started], returned, inferred=inferred, advice=advice
    )


def _advice(failure: Failure, node: graph.Node, frame: Frame) -> tuple[Ids | None, Advice]:
    needs: tuple[bool, ...] = getattr(node, "needs_input_grad", ())
    arguments, where = _arguments(node, len(needs)), places.line(frame)
    if failure.entry in (Shape.ENTRY.entry, Device.ENTRY.entry):
        return None, _misfit(failure, dict(zip(arguments, needs, strict=True)), where)
    # Not None for a tensor that needs no gradient in this call: in the next it may.
    change = (
        f"At {where}, return one value each for {places.listed(arguments, most=12)}, in this "
        "order: the gradient for a tensor, and None for anything else."
    )
    summary = "`backward` returns one value for each argument of `apply`."
    counts = _COUNTS.search(failure.message)
    if counts is None or int(counts[2]) > int(counts[1]):
        question = "Is every tensor that should learn an argument of `apply`, and not in a list?"
        choices = [Choice(change, _CHECK, question), _as_arguments(failure.nodes[node])]
        return counts and Count.GRADIENT_PER_OUTPUT, Advice(summary, choices)
    lacking = needs[int(counts[2]) :]
    if any(lacking):
        effect = f"With None in its place, a tensor would silently stop learning. {_CHECK}"
        return Count.MISSING_TENSOR_GRADIENT, Advice(summary, [Choice(change, effect)])
    effect = "The gradients that it returns today go to the same arguments."
    made = _padded(frame, int(counts[2]), len(lacking))
    return Count.MISSING_NONE, Advice(summary, [Choice(change, effect, edits=made)])


def _misfit(failure: Failure, needs: dict[str, bool], where: str) -> Advice:
    index = re.search(r"at index (\d+)", failure.message)
    with_grad = [name for name, need in needs.items() if need]
    name = with_grad[0] if len(with_grad) == 1 or not index else f"tensor argument {index[1]}"
    change = f"Give it the shape of {name}, by undoing each reshape, transpose and reduction."
    if failure.entry == Device.ENTRY.entry:
        change = f"Make it on the device of {name}."
    summary = f"The gradient that {where} returns for {name} does not fit it."
    return Advice(summary, [Choice(change, _CHECK)])


def _as_arguments(applied: Site | None) -> Choice:
    return Choice(
        f"Pass each such tensor to `apply` ({places.line(applied)}) as an argument of its own, and "
        "return its gradient in that position.",
        "It gets its gradient. Autograd sees no other tensor, so dropping that value would "
        "silently stop it learning.",
        "Does `forward` take a tensor that should learn from a list, an attribute or a global?",
    )


def _padded(frame: Frame, given: int, lacking: int) -> edits.Edits:
    value = names.value(source.statement(frame))
    members = [edits.code(frame, one) for one in getattr(value, "elts", [value] * bool(value))]
    is_spelled_out = len(members) == given
    return edits.replace(frame, value, ", ".join(members + ["None"] * lacking)) * is_spelled_out


def _arguments(node: graph.Node, count: int) -> list[str]:
    function = graph.function_of(node)
    assert function
    code = inspect.unwrap(function.forward).__code__
    takes_ctx = function.setup_context is torch.autograd.Function.setup_context
    named = [f"`{name}`" for name in code.co_varnames[takes_ctx : code.co_argcount]]
    return [*named, *(f"argument {index}" for index in range(len(named), count))][:count]


def _resized(failure: Failure) -> Finding | None:
    for node in failure.nodes:
        if type(node) is not graph.AccumulateGrad:
            continue
        site = failure.recording.leaf(node.variable).reassigned
        if site and list(node._input_metadata[0].shape) != list(node.variable.shape):
            resizing = failure.place(Role.WRITTEN, "given another shape here", site)
            anew = Choice(
                "Assign a new `nn.Parameter` there, and build the optimizer again.",
                "The new parameter gets gradients of its own shape.",
            )
            name = failure.models.quoted(node.variable)
            advice = Advice(f"The shape of {name} changes at {places.line(site)}.", [anew])
            shown = [resizing, failure.backward_place("its old shape is expected here")]
            return Finding.of(Shape.RESIZED_PARAMETER, shown, resizing, advice=advice)
    return None


def _built_in(failure: Failure, nodes: list[graph.Node]) -> Finding:
    """The message gives only the node's name, so a line is named only if it is the only one."""
    lines = {site.line_key() for node in nodes if (site := failure.nodes[node])}
    site = failure.nodes[nodes[0]]
    made = failure.place(Role.MADE, f"{nodes[0].name()} is made here", site)
    shown = [made, failure.backward_place("in the backward pass started here")]
    if len(lines) > 1:
        return Finding.of(None, shown, None, unseen="Which of the nodes of this name it was.")
    advice = Advice(f"Compare the shapes and devices of the operands at {places.line(site)}.")
    return Finding.of(None, shown, made, advice=advice)


def _return(start: Frame, failure: Failure) -> tuple[Frame, bool]:
    returns = [n for n in source.statements(source.scope(start)) if isinstance(n, ast.Return)]
    latest = failure.recording.latest_operation
    reached = next((f.line for f in (latest.frames() if latest else ()) if f.code is start.code), 0)
    returns = [node for node in returns if (node.end_lineno or 0) >= reached] or returns
    if returns and returns[0].lineno <= reached:
        return Frame(start.code, returns[0].lineno), True
    if counts := _COUNTS.search(failure.message):
        returns = [node for node in returns if _count(node) == int(counts[2])] or returns
    if not returns:
        return start, True
    return Frame(start.code, returns[0 if reached else -1].lineno), len(returns) == 1


def _count(node: ast.Return) -> int:
    return len(node.value.elts) if isinstance(node.value, ast.Tuple) else 1
