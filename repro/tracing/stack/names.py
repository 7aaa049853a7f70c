"""Which variables a statement reads and changes. Only their identity counts, never a spelling."""

from __future__ import annotations

import ast

from repro.tracing.stack import source
from repro.tracing.stack.sites import Frame


def read(node: ast.AST | None) -> set[str]:
    """Variables as `x` and attributes as `.x`, so that `self.x` and `model.x` are the same."""
    nodes = list(ast.walk(node)) if node else []
    methods = {id(item.func) for item in nodes if isinstance(item, ast.Call)}
    found = {item.id for item in nodes if isinstance(item, ast.Name)} - {"self"}
    attributes = (n for n in nodes if isinstance(n, ast.Attribute) and id(n) not in methods)
    return found | {f".{item.attr}" for item in attributes}


def value(node: ast.stmt | None) -> ast.expr | None:
    return getattr(node, "value", None)


def targets(node: ast.stmt | None) -> list[ast.expr]:
    if isinstance(node, ast.Assign):
        return [item for target in node.targets for item in unpacked(target)]
    return [node.target] if isinstance(node, (ast.AugAssign, ast.AnnAssign)) else []


def assigned(node: ast.stmt | None) -> set[str]:
    return {target.id for target in targets(node) if isinstance(target, ast.Name)}


def called_method(node: ast.stmt | None) -> ast.Attribute | None:
    """The `losses.append` of a statement that is only `losses.append(value)`."""
    called = getattr(node.value, "func", None) if isinstance(node, ast.Expr) else None
    return called if isinstance(called, ast.Attribute) else None


def changed(node: ast.stmt | None) -> set[str]:
    """What a statement assigns to, or calls a method of, as in `losses.append(value)`."""
    called = called_method(node)
    return {name for one in ([called.value] if called else targets(node)) for name in holder(one)}


def holder(target: ast.expr) -> set[str]:
    """The variable or attribute that holds `target`, without its indices."""
    while isinstance(target, ast.Subscript | ast.Starred):
        target = target.value
    return {f".{target.attr}"} if isinstance(target, ast.Attribute) else read(target)


def unpacked(node: ast.expr | None) -> list[ast.expr]:
    """The expression, or the members of the tuples, lists and dicts that it spells out."""
    if isinstance(node, (ast.Tuple, ast.List, ast.Dict)):
        members = node.values if isinstance(node, ast.Dict) else node.elts
        return [item for member in members for item in unpacked(member)]
    return [node] if node else []


def bare(node: ast.expr | None) -> set[str]:
    return {item.id for item in unpacked(node) if isinstance(item, ast.Name)}


def imported(frame: Frame) -> set[str]:
    aliases = (node for node in ast.walk(source.tree(frame)) if isinstance(node, ast.alias))
    return {alias.asname or alias.name.partition(".")[0] for alias in aliases}


def parameters(frame: Frame) -> list[str]:
    code = frame.code
    return list(code.co_varnames[: code.co_argcount + code.co_kwonlyargcount])


def binding(frame: Frame, variable: ast.expr, before: int) -> ast.stmt | None:
    """The last plain assignment to a variable or an attribute above a line of the frame's scope."""
    wanted = ast.unparse(variable)
    earlier = [
        node
        for node in source.statements(source.scope(frame))
        if node.lineno < before and not isinstance(node, ast.AugAssign)
        if any(ast.unparse(target) == wanted for target in targets(node))
    ]
    return earlier[-1] if earlier else None


def is_read_after(frame: Frame, statement: ast.stmt, wanted: set[str]) -> bool:
    """Later in the function, or in the next turn of a loop, before it is assigned anew."""
    everything = source.statements(source.scope(frame))
    loops = source.loops(frame)
    again = (
        [n for n in source.statements(loops[0]) if n.lineno <= statement.lineno] if loops else []
    )
    for node in [n for n in everything if n.lineno > statement.lineno] + again:
        if wanted & read(value(node) if isinstance(node, ast.Assign) else node):
            return True
        if source.parent(node) is source.parent(statement) or node in again:
            wanted = wanted - assigned(node)
    return False


def result(frame: Frame | None) -> ast.expr | None:
    """The variable or attribute to which the frame's statement assigns, if it is just one."""
    assigned_to = targets(source.statement(frame))
    return assigned_to[0] if len(assigned_to) == 1 else None


def operand(frame: Frame | None) -> ast.expr | None:
    """The `x` of `x.sqrt()`, `torch.sqrt(x)`, `x.data`, `x[0]`, `x ** 2` and `x += 1`."""
    node = source.operation(frame)
    if frame and isinstance(node, ast.Call):
        function = node.func
        root: ast.expr = function
        while isinstance(root, ast.Attribute):
            root = root.value
        if isinstance(function, ast.Attribute) and getattr(root, "id", "") not in imported(frame):
            return function.value
        return next(iter(node.args), None)
    return next((getattr(node, f) for f in ("target", "left", "value") if hasattr(node, f)), None)
