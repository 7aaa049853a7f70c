"""Follows a value through the source, for when it has left PyTorch and the recorder cannot."""

from __future__ import annotations

import ast

from repro.tracing.stack import names, source
from repro.tracing.stack.sites import Frame, Site

YES, UNKNOWN, NO = 1, 0, -1


def feeds(start: Site, end: Site) -> int:
    """Whether what `start` gave flows, through assignments and returns, into the call `end`."""
    ends = {frame.scope: frame for frame in reversed(end.user_frames())}
    member = None
    for frame in start.user_frames():
        if _is_part_of_caller(frame):
            continue
        reached = _reached(frame, member)
        if frame.scope in ends:
            return YES if source.statement(ends[frame.scope]) in reached else NO
        returns = [node for node in reached if isinstance(node, ast.Return)]
        if not returns:
            return UNKNOWN if any(name[0] == "." for name in _changed(reached)) else NO
        member = _member(returns[-1], frame, _changed(reached))
    return UNKNOWN


def last_frame(site: Site) -> Frame | None:
    """The frame that gets the operation's result and does not return it."""
    for frame in site.user_frames():
        if not any(isinstance(node, ast.Return) for node in _reached(frame, None)):
            return frame
    return site.user_frame()


def is_one_of_several_results(site: Site) -> bool:
    """Whether a function returns the result beside others, as an encoder does its pooler's."""
    for frame in site.user_frames():
        returns = [node for node in _reached(frame, None) if isinstance(node, ast.Return)]
        if not returns:
            return False
        if any(len(_members(node.value)) > 1 for node in returns):
            return True
    return False


def _members(node: ast.expr | None) -> list[ast.expr]:
    if isinstance(node, ast.Call) and not node.args:  # a dataclass of outputs
        return [keyword.value for keyword in node.keywords]
    return names.unpacked(node)


def _is_part_of_caller(frame: Frame) -> bool:
    return frame.code.co_name in ("<listcomp>", "<genexpr>", "<dictcomp>", "<lambda>")


def _reached(frame: Frame, member: int | None) -> list[ast.stmt]:
    """The frame's statement and the later ones that depend on it, or on one of its targets."""
    first = source.statement(frame)
    if first is None:
        return []
    reached, targets = [first], names.targets(first)
    picked = targets[member : member + 1] if member is not None and len(targets) > 1 else []
    carrying = names.holder(picked[0]) if picked else names.changed(first)
    for later in source.statements(source.scope(frame)):
        if later.lineno > first.lineno and carrying & names.read(later):
            reached.append(later)
            carrying |= names.changed(later)
    return reached


def _changed(reached: list[ast.stmt]) -> set[str]:
    return {name for node in reached for name in names.changed(node)}


def _member(node: ast.Return, frame: Frame, carrying: set[str]) -> int | None:
    """Which member of a returned tuple carries the value, if only one does."""
    if not isinstance(node.value, ast.Tuple):
        return None
    operation = source.operation(frame)
    found = [
        position
        for position, item in enumerate(node.value.elts)
        if carrying & names.read(item) or source.holds(item, operation)
    ]
    return found[0] if len(found) == 1 else None
