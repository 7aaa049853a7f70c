"""Whether the source gives one tensor, or one model, a second name."""

from __future__ import annotations

import ast
from typing import NamedTuple

from repro.tracing.stack import names, source
from repro.tracing.stack.sites import Frame, Site

# These may give the tensor itself, or a view of it.
_VIEWS = frozenset(
    {"view", "view_as", "reshape", "flatten", "unflatten", "squeeze", "unsqueeze", "expand"}
    | {"transpose", "permute", "t", "T", "mT", "narrow", "select", "diagonal", "detach", "data"}
    | {"chunk", "split", "unbind", "contiguous", "to", "float", "cpu", "cuda"}
)


class Alias(NamedTuple):
    frame: Frame
    name: str  # the one through which the model was changed
    original: ast.expr


def is_private(frame: Frame, statement: ast.stmt, variable: ast.expr) -> bool:
    """Whether a write to this local variable is read later only through the variable itself."""
    if not isinstance(variable, ast.Name):
        return False
    made = _origin(frame, variable, statement)
    if made is None:
        return False
    between = [n for n in source.statements(source.scope(frame)) if n.lineno > made.lineno]
    for other in between:
        if other.lineno < statement.lineno and variable.id in _shared_by(other):
            others = names.changed(other) - {variable.id}
            escapes = others - names.assigned(other)
            if escapes or names.is_read_after(frame, statement, others):
                return False
    return True


def second_name(change: Site) -> Alias | None:
    """For a change to a whole model, the line that gave the model the name that was used."""
    frames = change.user_frames()
    variable = _model_at(frames[0]) if frames else None
    for frame, caller in zip(frames, [*frames[1:], None], strict=False):
        if variable is None:
            return None
        if binding := names.binding(frame, variable, frame.line):
            return _alias(frame, binding, variable)
        variable, other = _argument(frame, caller, variable)
        if caller and variable and other:
            return Alias(caller, other, variable)
    return None


def _origin(frame: Frame, variable: ast.Name, write: ast.stmt) -> ast.stmt | None:
    """The statement that made the tensor, unless a name that is read later holds it too."""
    binding = names.binding(frame, variable, write.lineno)
    while binding and (shared := viewed(names.value(binding))):
        if not isinstance(shared, ast.Name):
            return None
        if shared.id != variable.id and names.is_read_after(frame, write, {shared.id}):
            return None
        binding = names.binding(frame, shared, binding.lineno)
    return binding


def viewed(node: ast.expr | None) -> ast.expr | None:
    """The variable or attribute whose memory an expression may share."""
    if isinstance(node, ast.Call):
        is_view = isinstance(node.func, ast.Attribute) and node.func.attr in _VIEWS
        return viewed(node.func) if is_view else None
    if isinstance(node, ast.Subscript) or (isinstance(node, ast.Attribute) and node.attr in _VIEWS):
        return viewed(node.value)
    return node if isinstance(node, ast.Name | ast.Attribute) else None


def _shared_by(statement: ast.stmt) -> set[str]:
    value = names.value(statement)
    given = getattr(value, "args", []) if names.called_method(statement) else [value]
    members = (member for one in given for member in names.unpacked(one))
    shared = () if isinstance(statement, ast.AugAssign) else map(viewed, members)
    return {node.id for node in shared if isinstance(node, ast.Name)}


def _model_at(frame: Frame) -> ast.expr | None:
    """The `model` of `for p in model.parameters():` or of `model.requires_grad_(False)`."""
    for loop in reversed(source.loops(frame)):
        called = getattr(loop, "iter", None)
        if source.last_name(called) in ("parameters", "named_parameters"):
            return getattr(getattr(called, "func", None), "value", None)
    return _unchained(names.operand(frame))


def _unchained(node: ast.expr | None) -> ast.expr | None:
    """A module's `eval()` and `to()` return the module itself."""
    while isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        if node.func.attr not in ("eval", "to", "cuda", "cpu", "requires_grad_"):
            break
        node = node.func.value
    return node


def _alias(frame: Frame, binding: ast.stmt, variable: ast.expr) -> Alias | None:
    value = names.value(binding)
    original = _unchained(value)
    if isinstance(original, ast.Call) and source.last_name(original) == "copy" and original.args:
        original = original.args[0]  # a shallow copy shares the parameters
    is_whole = isinstance(original, ast.Name) or names.read(original) == names.holder(
        original or variable
    )
    if value is None or not isinstance(original, ast.Name | ast.Attribute) or not is_whole:
        return None
    if ast.unparse(original) == ast.unparse(variable):
        return None
    return Alias(Frame(frame.code, binding.lineno), ast.unparse(variable), original)


def _argument(
    frame: Frame, caller: Frame | None, variable: ast.expr
) -> tuple[ast.expr | None, str | None]:
    """What the caller passed for this parameter, and its name if the caller passed that twice."""
    call, name = source.call(caller), getattr(variable, "id", "")
    parameters = [one for one in names.parameters(frame) if one != "self"]
    if call is None or name not in parameters:
        return None, None
    given = dict(zip(parameters, call.args, strict=False))
    given.update((keyword.arg or "", keyword.value) for keyword in call.keywords)
    passed = given.get(name)
    twice = passed and [ast.unparse(one) for one in given.values()].count(ast.unparse(passed)) > 1
    return passed, name if twice else None
