"""Reads the user's source around a frame."""

from __future__ import annotations

import ast
import functools
import itertools
import linecache
import sys
import warnings
from collections.abc import Iterator
from types import FrameType, SimpleNamespace
from typing import cast

from repro.tracing.stack.sites import Frame

Scope = ast.Module | ast.FunctionDef | ast.AsyncFunctionDef
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_OPERATIONS = (
    *(ast.Call, ast.BinOp, ast.UnaryOp, ast.Compare),
    *(ast.Subscript, ast.Attribute, ast.AugAssign),
)


def text(frame: Frame) -> str:
    return linecache.getline(frame.file, frame.line).strip()[:200]


def tree(frame: Frame) -> ast.Module:
    return _tree(frame.file)


def scope(frame: Frame) -> Scope:
    """The innermost function around the line, or else the whole file."""
    return _scope(tree(frame), frame.line)


def statements(within: ast.AST) -> list[ast.stmt]:
    """The simple statements of a scope in order, without those of the functions inside it."""
    return sorted(_simple(within), key=lambda node: node.lineno)


def statement(frame: Frame | None) -> ast.stmt | None:
    if frame is None:
        return None
    here = [node for node in statements(scope(frame)) if covers(node, frame.line)]
    if len(here) > 1 and (running := operation(frame)):  # joined by semicolons
        here = [node for node in here if holds(node, running)]
    return next(iter(here), None)


def operation(frame: Frame | None) -> ast.expr | ast.AugAssign | None:
    """The call, operator or index that the frame was running."""
    if frame is None or frame.offset is None:
        return None
    nodes = [node for node in ast.walk(scope(frame)) if isinstance(node, _OPERATIONS)]
    line, end_line, column, end_column = _position(frame, frame.offset)
    if line is None:
        here = [n for n in nodes if covers(n, frame.line) and not isinstance(n, ast.Attribute)]
        assigning = [n for n in here if isinstance(n, ast.AugAssign)]
        return next(iter(here if len(here) == 1 else assigning), None)
    ending = [n for n in nodes if (n.end_lineno, n.end_col_offset) == (end_line, end_column)]
    exact = [node for node in ending if (node.lineno, node.col_offset) == (line, column)]
    # In a chain over several lines, Python lets a method call begin at the method's name.
    return next(iter(exact or [n for n in ending if isinstance(n, ast.Call | ast.Attribute)]), None)


def _position(frame: Frame, offset: int) -> tuple[int | None, ...]:
    """The first and last line, then the columns, of what the instruction was compiled from."""
    if sys.version_info >= (3, 11):
        return next(itertools.islice(frame.code.co_positions(), offset // 2, None), (None,) * 4)
    import executing  # works out what Python 3.10 does not keep

    running = SimpleNamespace(f_code=frame.code, f_lineno=frame.line, f_lasti=offset, f_globals={})
    node = executing.Source.executing(cast(FrameType, running)).node
    fields = "lineno", "end_lineno", "col_offset", "end_col_offset"
    return tuple(getattr(node, name, None) for name in fields)


def call(frame: Frame | None) -> ast.Call | None:
    node = operation(frame)
    return node if isinstance(node, ast.Call) else None


def parent(node: ast.AST | None) -> ast.AST | None:
    return getattr(node, "parent", None)


def ancestors(node: ast.AST | None) -> Iterator[ast.AST]:
    """What is around a node, innermost first, within its function."""
    while (node := parent(node)) is not None and not isinstance(node, FUNCTIONS):
        yield node


def loops(frame: Frame) -> list[ast.For | ast.While]:
    """The loops around the line, outermost first."""
    nodes = ast.walk(scope(frame))
    return [n for n in nodes if isinstance(n, ast.For | ast.While) and covers(n, frame.line)]


def repeats_with(one: Frame, other: Frame) -> bool:
    """Whether every loop around `other` is around `one` too."""
    return all(covers(loop, one.line) for loop in loops(other))


def is_conditional(file: str, line: int) -> bool:
    """Whether an `if` or a computed grad mode decides about the line, within its function."""
    nodes = ast.walk(_scope(_tree(file), line))
    around = (n for n in nodes if isinstance(n, ast.If | ast.IfExp | ast.Call) and covers(n, line))
    return any(map(_decides, around))


def holds(node: ast.AST, part: ast.AST | None) -> bool:
    return any(item is part for item in ast.walk(node))


def covers(node: ast.stmt | ast.expr, line: int) -> bool:
    first = min(item.lineno for item in (node, *getattr(node, "decorator_list", ())))
    return first <= line <= (node.end_lineno or first)


def last_name(node: ast.AST | None) -> str:
    """The `relu` of `relu`, `F.relu` and `F.relu(x)`."""
    node = node.func if isinstance(node, ast.Call) else node
    return str(getattr(node, "attr", None) or getattr(node, "id", ""))


def quote(node: ast.AST | str | None, otherwise: str = "") -> str:
    """The code in backticks, or `otherwise` if it is unknown or too long for a sentence."""
    code = ast.unparse(node) if isinstance(node, ast.AST) else node
    return f"`{code}`" if code and len(code) <= 80 and "\n" not in code else otherwise


def _decides(node: ast.If | ast.IfExp | ast.Call) -> bool:
    if isinstance(node, ast.Call):
        return last_name(node) == "set_grad_enabled"
    return "__main__" not in ast.unparse(node.test)


def _tree(file: str) -> ast.Module:
    return _parse("".join(linecache.getlines(file)))


def _simple(node: ast.AST) -> Iterator[ast.stmt]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, (*FUNCTIONS, ast.ClassDef, ast.expr)):
            continue
        if isinstance(child, ast.stmt) and not hasattr(child, "body"):
            yield child
        else:
            yield from _simple(child)


@functools.lru_cache(maxsize=256)
def _scope(whole: ast.Module, line: int) -> Scope:
    around = [n for n in ast.walk(whole) if isinstance(n, FUNCTIONS) and covers(n, line)]
    return max(around, key=lambda node: node.lineno) if around else whole


@functools.lru_cache(maxsize=32)
def _parse(code: str) -> ast.Module:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Python has given them once already
            whole = ast.parse(code)
    except (SyntaxError, ValueError):  # a cell with magics, or a file edited since it ran
        return ast.Module([], [])
    for node in ast.walk(whole):
        for child in ast.iter_child_nodes(node):
            if hasattr(child, "lineno") or child._fields:  # Python shares its `Load` and `Add`
                vars(child)["parent"] = node
    return whole
