"""Makes the writes of one line out of place: `x = x + y`, `x.relu()`, `inplace=False`, a clone."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from repro.fixing.edits import lines
from repro.fixing.edits.lines import Line
from repro.fixing.outcome import HOLD, RETIRE, RETIRING
from repro.tracing.advice import edits
from repro.tracing.advice.edits import Edits
from repro.tracing.finding import Choice, Edit, Finding, Role
from repro.tracing.stack import names, source

_EFFECT = "Any other name for that tensor keeps the old values."
_NOT_WRITES = ("requires_grad_", "detach_", "share_memory_", "retain_grad_")
# These have no form without the underscore, or one that means something else.
_ONLY_IN_PLACE = (
    *("copy_", "fill_", "zero_", "fill_diagonal_", "set_", "resize_", "apply_", "random_"),
    *("uniform_", "normal_", "bernoulli_", "exponential_", "geometric_", "cauchy_", "log_normal_"),
)


def choices(finding: Finding) -> Iterator[Choice]:
    line = lines.of(finding, Role.BUILT) or lines.of(finding, Role.WRITTEN)
    if line and "leaf" not in (finding.id or "") and (made := _edits(finding, is_watched=False)):
        yield Choice(f"Make the write at {line} out of place.", _EFFECT, edits=made)


def watched(finding: Finding) -> Edits:
    """The same change, for a trial that looks for an alias of the tensor."""
    return _edits(finding, is_watched=True)


def is_for_others(finding: Finding) -> bool:
    """Whether nothing reads the name after the write, so that only an alias can see it."""
    line = lines.of(finding, Role.WRITTEN)
    target = _target(line.statement) if line else None
    if line and isinstance(target, ast.Name):
        return not names.is_read_after(line.frame, line.statement, {target.id})
    return line is not None and target is None and isinstance(line.statement, ast.Expr)


def _edits(finding: Finding, *, is_watched: bool) -> Edits:
    if built := lines.of(finding, Role.BUILT):
        return _layers(built, is_watched)
    line = lines.of(finding, Role.WRITTEN)
    if line is None or any(one.inside for one in finding.places if one.role is Role.WRITTEN):
        return ()
    statement, target = line.statement, _target(line.statement)
    if target is None:
        return _calls(line, is_watched)
    if isinstance(statement, ast.AugAssign) and statement.target is target:
        return _augmented(line, statement, is_watched)
    if isinstance(statement, ast.Expr) and _is_plain_chain(statement.value, target):
        start = lines.around(line.frame, statement, f"{line.code(target)} = ", "")[0]
        return (start, *_calls(line, is_watched))
    return _on_a_clone(line, target, is_watched)


def _target(statement: ast.stmt) -> ast.expr | None:
    """The variable or attribute that a statement of its own writes to."""
    node: ast.expr | None = None
    if isinstance(statement, ast.AugAssign):
        node = statement.target
    elif isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Subscript):
        node = statement.targets[0]
    elif isinstance(statement, ast.Expr) and isinstance(call := statement.value, ast.Call):
        node = _keyword(call, "out") or _written_by(call)
    while isinstance(node, ast.Subscript | ast.Call):
        node = node.value if isinstance(node, ast.Subscript) else _operand(node)
    return node if isinstance(node, ast.Name | ast.Attribute) else None


def _operand(call: ast.Call) -> ast.expr | None:
    is_method = isinstance(call.func, ast.Attribute) and not _is_module(call.func.value)
    return getattr(call.func, "value", None) if is_method else next(iter(call.args), None)


def _is_module(node: ast.expr) -> bool:
    return source.last_name(node) in ("torch", "F", "functional", "init")


def _written_by(call: ast.Call) -> ast.expr | None:
    name = source.last_name(call)
    is_named_so = name.endswith("_") and not name.startswith("_") and name not in _NOT_WRITES
    return _operand(call) if is_named_so or _flag(call) else None


def _keyword(call: ast.Call, name: str) -> ast.expr | None:
    return next((one.value for one in call.keywords if one.arg == name), None)


def _flag(call: ast.Call) -> ast.expr | None:
    flag = _keyword(call, "inplace")
    return None if getattr(flag, "value", None) is False else flag


def _is_plain_chain(node: ast.expr | None, target: ast.expr) -> bool:
    """`x.mul_(2).add_(1)`, but not `x[0].mul_(2)` or `x.zero_()`."""
    while isinstance(node, ast.Call) and source.last_name(node) not in _ONLY_IN_PLACE:
        node = _written_by(node)
    return node is target


def _calls(line: Line, is_watched: bool) -> Edits:
    made: list[Edit] = []
    for call in (node for node in ast.walk(line.statement) if isinstance(node, ast.Call)):
        operand = _written_by(call)
        if operand is None:
            continue
        if source.last_name(call) in _ONLY_IN_PLACE:
            return ()
        if is_watched:
            made += lines.around(line.frame, call, f"{RETIRE}(", ")")
            made += lines.around(line.frame, operand, f"{HOLD}(", ")")
        if flag := _flag(call):
            made += edits.replace(line.frame, flag, "False")
        elif isinstance(call.func, ast.Attribute):
            made.append(lines.rename(line.frame, call.func, call.func.attr[:-1]))
        else:
            return ()
    return tuple(made)


def _augmented(line: Line, statement: ast.AugAssign, is_watched: bool) -> Edits:
    name, value = line.code(statement.target), line.code(statement.value)
    shape = ast.unparse(ast.BinOp(ast.Name("_"), statement.op, statement.value))
    is_bracketed = shape.split(" ", 2)[2] != ast.unparse(statement.value) or "\n" in value
    rest = f"{shape.split()[1]} {f'({value})' if is_bracketed else value}"
    text = f"{RETIRE}({HOLD}({name}) {rest})" if is_watched else f"{name} {rest}"
    return edits.replace(line.frame, statement, f"{name} = {text}")


def _on_a_clone(line: Line, target: ast.expr, is_watched: bool) -> Edits:
    name = line.code(target)
    if not is_watched:
        return edits.before(*line, f"{name} = {name}.clone()")
    held = edits.before(*line, f"{name} = {HOLD}({name}).clone()")
    return edits.together([held, edits.after(*line, f"{RETIRE}()")])


def _layers(line: Line, is_watched: bool) -> Edits:
    """All that the line builds, since a finding does not say which of them wrote."""
    made: list[Edit] = []
    for call in (node for node in ast.walk(line.statement) if isinstance(node, ast.Call)):
        is_layer = source.last_name(call).endswith(("LU", "LU6", "Dropout", "swish", "tanh"))
        given = [one for one in call.args if is_layer and getattr(one, "value", None) is True]
        flag = _flag(call) or next(iter(given), None)
        if flag and source.covers(call, line.frame.line):
            made += lines.around(line.frame, call, f"{RETIRING}(", ")") if is_watched else ()
            made += edits.replace(line.frame, flag, "False")
    return tuple(made)
