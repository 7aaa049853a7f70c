"""Leaves a write as it is, and gives the operation that saved the tensor a copy."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from repro.fixing import patch
from repro.fixing.edits import lines
from repro.fixing.edits.lines import Line
from repro.tracing.finding import Choice, Finding, Role
from repro.tracing.stack import names, source

_EFFECT = "The values stay the same, and the gradients are those of the forward pass as written."
_QUESTION = "Should everything that shares the tensor see the write?"


def choices(finding: Finding) -> Iterator[Choice]:
    saving, writing = lines.of(finding, Role.SAVED), lines.of(finding, Role.WRITTEN)
    value = names.value(saving.statement) if saving else None
    if saving is None or writing is None or value is None:
        return
    written = names.changed(writing.statement) or names.read(writing.statement)
    if reads := list(_reads(value, written)):
        yield _cloned(saving, reads, source.quote(reads[0], "the input"))
    if isinstance(value, ast.Call) and not isinstance(saving.statement, ast.Expr):
        yield _cloned(saving, [value], "the result")


def only_adds_clones(change: patch.Patch, since: patch.Patch) -> bool:
    """Such an edit computes what the program computed before, in every step."""
    return all(
        _without_clones(change.after[path]) == _without_clones(since.after[path])
        for path in change.changed
    )


def _cloned(line: Line, nodes: list[ast.expr], what: str) -> Choice:
    made = tuple(lines.around(line.frame, node, "", ".clone()")[1] for node in nodes)
    return Choice(f"Add `.clone()` to {what} at {line}.", _EFFECT, _QUESTION, made)


def _reads(node: ast.AST, wanted: set[str]) -> Iterator[ast.expr]:
    if source.last_name(node) in ("clone", "shape", "size", "dtype", "device"):
        return
    is_holder = isinstance(node, ast.Name | ast.Attribute | ast.Subscript)
    is_called = getattr(source.parent(node), "func", None) is node
    if is_holder and not is_called and isinstance(node, ast.expr) and names.holder(node) & wanted:
        yield node
        return
    for child in ast.iter_child_nodes(node):
        yield from _reads(child, wanted)


class _Unclone(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        is_clone = isinstance(node.func, ast.Attribute) and node.func.attr == "clone"
        return getattr(node.func, "value", node) if is_clone and not node.args else node


def _without_clones(data: bytes) -> str:
    return ast.dump(_Unclone().visit(patch.tree(data)))
