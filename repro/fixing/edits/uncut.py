"""Takes out a `detach`, a trip through Python or NumPy, or a tensor built from another."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import NamedTuple

from repro.fixing import patch
from repro.fixing.edits import lines
from repro.fixing.edits.lines import Line
from repro.tracing.advice import edits
from repro.tracing.advice.edits import Edits
from repro.tracing.finding import Choice, Finding, Role
from repro.tracing.stack import names, source

EFFECT = "The gradient flows through to what came before."
_CUTTING = ("detach", "data", "numpy", "tolist", "item")
_KEPT = ("clone", "cpu", "float", "double", "contiguous")
_COPYING = ("tensor", "Tensor", "FloatTensor")
_MAKERS = (*_COPYING, "as_tensor", "from_numpy", "Parameter", "Variable", "float")
_LISTS = (ast.List, ast.ListComp, ast.Tuple)


class _Peeled(NamedTuple):
    core: ast.expr
    methods: str = ""  # those that cut nothing, and so stay
    is_cut: bool = False


def choices(finding: Finding) -> Iterator[Choice]:
    line, rebuilding = lines.of(finding, Role.CUT), lines.of(finding, Role.USED)
    if line is None or finding.at_fault is None or finding.at_fault.role is not Role.CUT:
        return
    change = f"Keep the value in the graph at {line}"
    each = [made for node in _cuts(line, line.statement) if (made := _mended(line, node))]
    every = tuple(edit for made in each for edit in made)
    if rebuilding and rebuilding.statement is not line.statement:
        for more in _rebuilt(rebuilding):
            yield Choice(f"{change} and {rebuilding}.", EFFECT, edits=every + more)
    for made in (*each, every, *_rebuilt(line)):
        yield Choice(f"{change}.", EFFECT, edits=made)


def _cuts(line: Line, node: ast.AST) -> Iterator[ast.expr]:
    """The outermost first."""
    if isinstance(node, ast.expr) and (peeled := _peel(line, node)).is_cut:
        if source.covers(node, line.frame.line):
            yield node
        node = peeled.core
    for child in ast.iter_child_nodes(node):
        yield from _cuts(line, child)


def _peel(line: Line, node: ast.expr) -> _Peeled:
    name, is_call = source.last_name(node), isinstance(node, ast.Call)
    if isinstance(node, ast.Call) and name in _MAKERS and len(node.args) == 1:
        inner = _peel(line, node.args[0])
        moved = [line.code(one) for one in node.keywords if one.arg in ("dtype", "device")]
        # A later write must not reach the original, which the copy kept it from.
        is_copied = name in _COPYING and not isinstance(inner.core, _LISTS)
        methods = inner.methods + f".to({', '.join(moved)})" * bool(moved)
        methods += ".clone()" * (is_copied and ".clone()" not in methods and _is_stored(node))
        return _Peeled(inner.core, methods, bool(names.read(inner.core)))
    method = node.func if isinstance(node, ast.Call) and not (node.args or node.keywords) else node
    if isinstance(node, ast.Call) and name == "requires_grad_":
        method = node.func
    if not isinstance(method, ast.Attribute) or is_call == (name == "data"):
        return _Peeled(node)
    inner = _peel(line, method.value)
    if name in _CUTTING:
        return inner._replace(is_cut=True)
    if name in _KEPT:
        return inner._replace(methods=f"{inner.methods}.{name}()")
    return inner if name == "requires_grad_" and inner.is_cut else _Peeled(node)


def _is_stored(node: ast.expr) -> bool:
    """A loss is never written to."""
    statement = next(one for one in source.ancestors(node) if isinstance(one, ast.stmt))
    return not any("loss" in name for name in names.changed(statement))


def _mended(line: Line, node: ast.expr) -> Edits:
    core, methods, _ = _peel(line, node)
    if isinstance(core, _LISTS):
        if not edits.knows_torch(line.frame):
            return ()
        return edits.replace(line.frame, node, f"torch.stack({_members(line, core)}){methods}")
    is_whole = names.value(line.statement) is node and not methods
    text = line.code(core) if is_whole and _stands_alone(line.code(core)) else ""
    is_plain = is_whole and isinstance(line.statement, ast.Assign)
    if is_plain and [line.code(one) for one in names.targets(line.statement)] == [text]:
        return edits.delete(*line)
    return edits.replace(line.frame, node, text or _atom(line, core) + methods)


def _atom(line: Line, node: ast.expr) -> str:
    text = line.code(node)
    return (
        text if isinstance(node, ast.Call) and _stands_alone(text) else edits.atom(line.frame, node)
    )


def _stands_alone(code: str) -> bool:
    try:
        return len(patch.tree(code).body) == 1
    except SyntaxError:
        return False


def _members(line: Line, given: ast.List | ast.ListComp | ast.Tuple) -> str:
    text = line.code(given)
    for member in [given.elt] if isinstance(given, ast.ListComp) else given.elts:
        core, methods, _ = _peel(line, member)
        kept = edits.atom(line.frame, core) + methods if methods else line.code(core)
        kept = f"torch.stack({_members(line, core)})" if isinstance(core, _LISTS) else kept
        text = text.replace(line.code(member), kept, 1)
    return text


def _rebuilt(line: Line) -> Iterator[Edits]:
    """What became a tensor again may be one value or a list of them."""
    for node in ast.walk(line.statement):
        if isinstance(node, ast.Call) and source.last_name(node) in _MAKERS and node.args:
            yield _mended(line, node)
            if edits.knows_torch(line.frame) and _is_list(line, node.args[0]):
                yield edits.replace(line.frame, node, f"torch.stack({line.code(node.args[0])})")


def _is_list(line: Line, node: ast.expr) -> bool:
    first = names.value(names.binding(line.frame, node, line.frame.line))
    return isinstance(first, ast.List | ast.ListComp | ast.Tuple)
