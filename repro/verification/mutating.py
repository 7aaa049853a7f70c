"""Spoils the lines that a fix changed, one small slip at a time."""

from __future__ import annotations

import ast
import copy
import difflib
from collections.abc import Iterator
from typing import NamedTuple

from repro.catalog import scripts
from repro.verification import syntax

_OPPOSITE_NAMES = {"sum": "mean", "mean": "sum", "max": "min", "min": "max"}
_FLIPS: tuple[tuple[type[ast.AST], type[ast.AST]], ...] = (
    *((ast.Add, ast.Sub), (ast.Mult, ast.Div), (ast.And, ast.Or), (ast.BitAnd, ast.BitOr)),
    *((ast.Lt, ast.Gt), (ast.LtE, ast.GtE), (ast.Eq, ast.NotEq), (ast.Is, ast.IsNot)),
    (ast.In, ast.NotIn),
)
_OPPOSITE_OPERATORS = {**dict(_FLIPS), **{second: first for first, second in _FLIPS}}
_MAY_BE_A_TENSOR = ast.Name | ast.Attribute | ast.Subscript | ast.Call | ast.BinOp | ast.UnaryOp
_DROPPABLE = ast.Expr | ast.Assign | ast.AugAssign | ast.Delete | ast.Continue | ast.Break


class Mutant(NamedTuple):
    kind: str
    line: int
    change: str
    source: str


def mutants(repro: str, fix: str) -> list[Mutant]:
    found = syntax.nodes(fix)
    own, modules = _own_lines(repro, fix), _imported(found)
    made: dict[str, Mutant] = {}
    for parent in found:
        for node in ast.iter_child_nodes(parent):
            if isinstance(node, ast.expr | ast.stmt) and own.intersection(_span(node)):
                for kind, new in _slips(node, parent, modules):
                    source = ast.unparse(copy.deepcopy(found[0], {id(node): new}))
                    change = f"`{_brief(node)}` -> `{_brief(new)}`"
                    made.setdefault(source, Mutant(kind, node.lineno, change, source))
    return sorted(made.values())


def _own_lines(repro: str, fix: str) -> set[int]:
    old, new = ([scripts.code_of(line) for line in text.split("\n")] for text in (repro, fix))
    blocks = difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return {n + 1 for tag, _, _, start, end in blocks if tag != "equal" for n in range(start, end)}


def _imported(found: list[ast.AST]) -> set[str]:
    aliases = (node for node in found if isinstance(node, ast.alias))
    return {alias.asname or alias.name.partition(".")[0] for alias in aliases}


def _span(node: ast.expr | ast.stmt) -> range:
    """Of a block, only its first line."""
    return range(node.lineno, node.lineno + 1) if hasattr(node, "body") else syntax.lines(node)


def _slips(node: ast.AST, parent: ast.AST, modules: set[str]) -> Iterator[tuple[str, ast.AST]]:
    if _is_operand(node, parent) and not _is_module(node, modules):
        yield "stray detach", _expression(f"({ast.unparse(node)}).detach()")
    if isinstance(node, _DROPPABLE):
        yield "dropped statement", ast.Pass()
    if isinstance(node, ast.With):
        yield "dropped statement", ast.If(ast.Constant(True), node.body, [])
    if isinstance(node, ast.Call):
        yield from _call_slips(node, modules)
    if isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield "flipped flag", ast.Constant(not node.value)
    if isinstance(node, ast.Constant) and node.value in _OPPOSITE_NAMES:
        yield "other reduction", ast.Constant(_OPPOSITE_NAMES[str(node.value)])
    if isinstance(node, ast.Attribute) and node.attr in _OPPOSITE_NAMES:
        yield "other reduction", ast.Attribute(node.value, _OPPOSITE_NAMES[node.attr], ast.Load())
    if isinstance(node, ast.UnaryOp):
        yield "flipped operator", node.operand
    if opposite := _OPPOSITE_OPERATORS.get(type(getattr(node, "op", node))):
        yield "flipped operator", _with(node, op=opposite())
    if isinstance(node, ast.Compare) and (opposite := _OPPOSITE_OPERATORS.get(type(node.ops[0]))):
        yield "flipped operator", _with(node, ops=[opposite(), *node.ops[1:]])


def _call_slips(call: ast.Call, modules: set[str]) -> Iterator[tuple[str, ast.AST]]:
    if isinstance(call.func, ast.Attribute) and not _is_module(call.func.value, modules):
        yield "dropped call", call.func.value
    if syntax.name(call) in ("detach", "clone"):
        yield "zeroed value", _expression(f"{ast.unparse(call)} * 0")
    for dropped in call.keywords:
        kept = [keyword for keyword in call.keywords if keyword is not dropped]
        yield "dropped argument", _with(call, keywords=kept)


def _is_operand(node: ast.AST, parent: ast.AST) -> bool:
    """Whether its value goes on into a computation, as a name that is called or set does not."""
    is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
    is_used = not isinstance(parent, ast.Expr) and node is not getattr(parent, "func", None)
    return isinstance(node, _MAY_BE_A_TENSOR) and is_read and is_used


def _is_module(node: ast.AST, modules: set[str]) -> bool:
    while isinstance(node, ast.Attribute):
        node = node.value
    return isinstance(node, ast.Name) and node.id in modules


def _with(node: ast.AST, **fields: object) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _expression(source: str) -> ast.expr:
    return ast.parse(source, mode="eval").body


def _brief(node: ast.AST) -> str:
    return ast.unparse(node).partition("\n")[0][:100]
