"""The statement that makes a tensor outlive its step, and the name under which it does."""

from __future__ import annotations

import ast
from typing import NamedTuple

from repro.tracing.stack import names, source
from repro.tracing.stack.sites import Frame, Site

_STORING = ("append", "appendleft", "extend", "insert", "setdefault", "register_buffer")


class Kept(NamedTuple):
    frame: Frame
    holder: ast.expr | None  # the variable, attribute, container or key that keeps it
    value: ast.expr | None = None  # the expression that is stored there
    is_appended: bool = False
    is_idle_detach: bool = False  # the line is `hidden.detach()`, with the result thrown away

    def name(self, otherwise: str = "this tensor") -> str:
        key = self.holder.value if isinstance(self.holder, ast.Constant) else None
        return source.quote(self.holder if key is None else str(key), otherwise)


def find(made: Site, reader: Site, loop: Site) -> Kept | None:
    """Follows the tensor out through `return`s, from where it was made to the loop's function."""
    readers = reader.user_frames()
    read = {name for frame in readers for name in names.read(source.statement(frame))}
    functions = [source.scope(frame) for frame in readers if frame.code.co_name != "<module>"]
    nearby = read.union(*map(names.read, functions))
    looping = {frame.scope for frame in loop.user_frames()}
    frames = made.user_frames()
    for frame in frames:
        kept = _idle_detach(frame) or _keyed(frame) or _stored(frame, source.statement(frame))
        kept = kept or _stored_later(frame, read, nearby)
        if kept and (frame.scope in looping or not _is_local(kept)):
            return kept
        if frame.scope in looping:
            # If this line only makes the call again, something further in has cached the tensor.
            is_cache = frame in readers and not _carried_names(source.statement(frame))
            return _assigned(frames[0] if is_cache else frame, read)
    return _assigned(frames[-1], read) if frames else None


def _is_local(kept: Kept) -> bool:
    """A container that the function makes itself lasts only if the caller keeps it."""
    is_name = isinstance(kept.holder, ast.Name) and not kept.is_idle_detach
    return bool(is_name and kept.holder and names.binding(kept.frame, kept.holder, kept.frame.line))


def _carried_names(statement: ast.stmt | None) -> set[str]:
    is_update = isinstance(statement, ast.AugAssign)
    return names.assigned(statement) & names.read(
        statement if is_update else names.value(statement)
    )


def _assigned(frame: Frame, read: set[str]) -> Kept:
    statement = source.statement(frame)
    targets = names.targets(statement)
    if len(targets) == 1:
        return Kept(frame, targets[0], names.value(statement))
    wanted = _carried_names(statement) or read
    holders = [target for target in targets if names.holder(target) & wanted]
    whole = ast.Tuple(holders, ast.Load()) if len(holders) > 1 else next(iter(holders), None)
    return Kept(frame, whole)


def _idle_detach(frame: Frame) -> Kept | None:
    changed = names.changed(source.statement(frame))
    for other in source.statements(source.scope(frame)):
        called = names.called_method(other)
        if called and called.attr == "detach" and changed & names.read(called.value):
            return Kept(Frame(frame.code, other.lineno), called.value, is_idle_detach=True)
    return None


def _keyed(frame: Frame) -> Kept | None:
    """The operation is one value of a dict that the statement spells out."""
    node: ast.AST | None = source.operation(frame)
    for around in source.ancestors(node):
        if isinstance(around, ast.Dict) and isinstance(node, ast.expr) and node in around.values:
            return Kept(frame, around.keys[around.values.index(node)], node)
        node = around
    return None


def _stored(frame: Frame, statement: ast.stmt | None, value: ast.expr | None = None) -> Kept | None:
    """The statement puts something into an object or a container."""
    given = names.value(statement)
    called = names.called_method(statement)
    if called and called.attr in _STORING and isinstance(given, ast.Call) and given.args:
        value = value or _member(frame, given.args[-1])
        if called.attr == "register_buffer":
            key = getattr(given.args[0], "value", "")
            return Kept(frame, ast.Attribute(called.value, str(key), ast.Load()), value)
        return Kept(frame, called.value, value, is_appended=True)
    targets = names.targets(statement)
    outer = next((target for target in targets if not isinstance(target, ast.Name)), None)
    if outer is None:
        return None
    holder = outer.value if isinstance(outer, ast.Subscript) else outer
    return Kept(frame, holder, value or (given if len(targets) == 1 else None))


def _member(frame: Frame, stored: ast.expr) -> ast.expr | None:
    members, operation = names.unpacked(stored), source.operation(frame)
    return next((m for m in members if len(members) == 1 or source.holds(m, operation)), None)


def _stored_later(frame: Frame, read: set[str], nearby: set[str]) -> Kept | None:
    statement = source.statement(frame)
    assigned = names.assigned(statement)
    if statement is None or assigned & read and frame.code.co_name == "<module>":
        return None
    for later in source.statements(source.scope(frame)):
        value = names.value(later)
        is_call = isinstance(later, ast.Expr) and isinstance(value, ast.Call)
        given = [m for one in getattr(value, "args", ()) for m in names.unpacked(one)]
        members = given if is_call else names.unpacked(value)
        passed = next((one for one in members if getattr(one, "id", "") in assigned), None)
        if passed is None or later.lineno <= statement.lineno:
            continue
        there = Frame(frame.code, later.lineno)
        kept = _stored(there, later, passed)
        if kept and kept.holder and names.holder(kept.holder) & nearby:
            return kept
        if names.changed(later) & read - names.imported(frame):
            called = names.called_method(later)
            return Kept(there, called.value if called else names.targets(later)[0], passed, is_call)
    return None
