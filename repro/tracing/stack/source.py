"""Reads the user's source around a frame."""

from __future__ import annotations

import ast
import functools
import linecache
import warnings
from collections.abc import Iterator

from repro.tracing.stack.sites import Frame

Scope = ast.Module | ast.FunctionDef | ast.AsyncFunctionDef
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def text(frame: Frame) -> str:
    return linecache.getline(frame.file, frame.line).strip()[:200]


def scope(frame: Frame) -> Scope:
    """The innermost function around the line, or else the whole file."""
    tree = _parse("".join(linecache.getlines(frame.file)))
    around = [n for n in ast.walk(tree) if isinstance(n, _FUNCTIONS) and _covers(n, frame.line)]
    return max(around, key=lambda node: node.lineno) if around else tree


def statements(within: Scope) -> list[ast.stmt]:
    """The simple statements of a scope in order, without those of the functions inside it."""
    return sorted(_simple(within), key=lambda node: node.lineno)


def statement(frame: Frame) -> ast.stmt | None:
    return next((node for node in statements(scope(frame)) if _covers(node, frame.line)), None)


def repeats_with(one: Frame, other: Frame) -> bool:
    """Whether every loop around `other` is around `one` too."""
    loops = (node for node in ast.walk(scope(one)) if isinstance(node, (ast.For, ast.While)))
    return all(_covers(loop, one.line) for loop in loops if _covers(loop, other.line))


def identifiers(node: ast.AST | None) -> set[str]:
    nodes = list(ast.walk(node)) if node else []
    names = {item.id for item in nodes if isinstance(item, ast.Name)}
    return (names | {item.attr for item in nodes if isinstance(item, ast.Attribute)}) - {"self"}


def targets(node: ast.stmt | None) -> list[ast.expr]:
    if isinstance(node, ast.Assign):
        return [item for target in node.targets for item in unpacked(target)]
    return [node.target] if isinstance(node, (ast.AugAssign, ast.AnnAssign)) else []


def assigned_names(node: ast.stmt | None) -> set[str]:
    return {target.id for target in targets(node) if isinstance(target, ast.Name)}


def called_method(node: ast.stmt | None) -> ast.Attribute | None:
    """The `losses.append` of a statement that is only `losses.append(value)`."""
    called = getattr(node.value, "func", None) if isinstance(node, ast.Expr) else None
    return called if isinstance(called, ast.Attribute) else None


def changed_names(node: ast.stmt) -> set[str]:
    """What a statement assigns to, or calls a method of, as in `losses.append(value)`."""
    called = called_method(node)
    changed = [called.value] if called else targets(node)
    return {name for target in changed for name in identifiers(target)}


def unpacked(node: ast.expr | None) -> list[ast.expr]:
    """The expression, or the members of the tuples, lists and dicts that it spells out."""
    if isinstance(node, (ast.Tuple, ast.List, ast.Dict)):
        members = node.values if isinstance(node, ast.Dict) else node.elts
        return [item for member in members for item in unpacked(member)]
    return [node] if node else []


def bare_names(node: ast.expr | None) -> set[str]:
    return {item.id for item in unpacked(node) if isinstance(item, ast.Name)}


def _simple(node: ast.AST) -> Iterator[ast.stmt]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, (*_FUNCTIONS, ast.ClassDef, ast.expr)):
            continue
        if isinstance(child, ast.stmt) and not hasattr(child, "body"):
            yield child
        else:
            yield from _simple(child)


def _covers(node: ast.stmt, line: int) -> bool:
    first = min(item.lineno for item in (node, *getattr(node, "decorator_list", ())))
    return first <= line <= (node.end_lineno or first)


@functools.lru_cache(maxsize=32)
def _parse(code: str) -> ast.Module:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Python has given them once already
            return ast.parse(code)
    except (SyntaxError, ValueError):  # a cell with magics, or a file edited since it ran
        return ast.Module([], [])
