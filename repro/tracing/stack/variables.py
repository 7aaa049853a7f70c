"""The values of the user's variables, read without running any of the user's code."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any

from repro.tracing.stack import sites, source
from repro.tracing.stack.sites import Frame


class Variables:
    """A snapshot of the frames that are running, or that a traceback holds."""

    def __init__(self, frames: list[FrameType]) -> None:
        users = [frame for frame in reversed(frames) if sites.is_users(frame.f_code.co_filename)]
        self._scopes = [
            (Frame(frame.f_code, frame.f_lineno or 0), locals_of(frame), frame.f_globals)
            for frame in users
        ]

    @property
    def frames(self) -> list[Frame]:
        return [frame for frame, _, _ in self._scopes]

    def value(self, frame: Frame, node: ast.AST | None) -> object:
        """Of `x`, `x.y` or `x["y"]`. Of a function that has returned, only globals are left."""
        if isinstance(node, ast.Attribute):
            return _attribute(self.value(frame, node.value), node.attr)
        if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Constant):
            owner = self.value(frame, node.value)
            if "_modules" in getattr(owner, "__dict__", ()):
                return _attribute(owner, str(node.slice.value))
            return owner.get(node.slice.value) if type(owner) is dict else None
        if not isinstance(node, ast.Name):
            return None
        for running, local, _ in self._scopes:
            if running.scope == frame.scope and node.id in local:
                return local[node.id]
        if node.id in (*frame.code.co_varnames, *frame.code.co_cellvars):
            return None
        outer = (shared for running, _, shared in self._scopes if running.file == frame.file)
        return next(outer, {}).get(node.id)

    def in_statement(self, frame: Frame | None, wanted: Callable[[object], bool]) -> list[ast.expr]:
        """Where the frame's statement reads a value that is wanted."""
        statement = source.statement(frame)
        if frame is None or statement is None:
            return []
        kinds = (ast.Name, ast.Attribute, ast.Subscript)
        nodes = (node for node in ast.walk(statement) if isinstance(node, kinds))
        return [n for n in nodes if isinstance(n.ctx, ast.Load) and wanted(self.value(frame, n))]

    def name(self, value: object) -> str | None:
        """The outermost variable that holds it, since that is the one that the user knows best."""
        return next((name for name, held in self._all() if held is value), None)

    def _all(self) -> Iterator[tuple[str, object]]:
        for _, local, shared in reversed(self._scopes):
            yield from ((k, v) for k, v in (*local.items(), *shared.items()) if k != "self")


def locals_of(frame: FrameType) -> dict[str, Any]:
    taken = frame.f_locals
    copy = dict(taken)
    # Up to Python 3.12 the frame keeps this snapshot, and with it tensors that should die.
    if type(taken) is dict and frame.f_code.co_flags & inspect.CO_OPTIMIZED:
        taken.clear()
    return copy


def _attribute(owner: object, name: str) -> object:
    found = inspect.getattr_static(owner, name, None)
    tables = (
        inspect.getattr_static(owner, t, None) for t in ("_parameters", "_buffers", "_modules")
    )
    return next((table[name] for table in tables if type(table) is dict and name in table), found)
