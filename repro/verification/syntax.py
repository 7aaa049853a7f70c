"""Small questions about a script's source."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterator

UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)


def nodes(source: str) -> list[ast.AST]:
    """None of a script that is not Python, which fails for that."""
    try:
        return list(ast.walk(ast.parse(source)))
    except UNREADABLE:
        return []


def calls(tree: ast.AST) -> Iterator[ast.Call]:
    return (node for node in ast.walk(tree) if isinstance(node, ast.Call))


def name(call: ast.Call) -> str:
    return getattr(call.func, "attr", None) or getattr(call.func, "id", "")


def lines(node: ast.stmt | ast.expr) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


def backward_calls(source: str) -> list[range]:
    """The lines of each call that computes gradients."""
    found = (node for node in nodes(source) if isinstance(node, ast.Call))
    return [lines(call) for call in found if name(call) in ("backward", "grad")]


def forks(source: str) -> bool:
    return any(
        "fork" in (getattr(node, "value", None), getattr(node, "attr", None))
        for node in nodes(source)
    )


def constants(source: str) -> list[str]:
    """The globals that are set once, from literals and imports alone: a script's inputs."""
    found = nodes(source)
    stores = Counter(filter(None, map(_stored, found)))
    pairs = (pair for node in getattr(found and found[0], "body", ()) for pair in _assigned(node))
    return [
        target.id
        for target, value in pairs
        if isinstance(target, ast.Name) and stores[target.id] == 1
        if not isinstance(value, ast.List | ast.Dict | ast.Set)  # these are filled later
        if not any(isinstance(used, ast.Name) and used.id in stores for used in ast.walk(value))
    ]


def _stored(node: ast.AST) -> str | None:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return node.name
    if isinstance(getattr(node, "ctx", None), ast.Store):
        while isinstance(node, ast.Attribute | ast.Subscript):
            node = node.value
        return getattr(node, "id", None)
    return None


def _assigned(node: ast.AST) -> Iterator[tuple[ast.expr, ast.expr]]:
    if isinstance(node, ast.Assign):
        target, value = node.targets[0], node.value
        if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
            yield from zip(target.elts, value.elts, strict=False)
        else:
            yield target, value
