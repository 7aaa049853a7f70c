"""Finds the statements that a finding names, and what surrounds them."""

from __future__ import annotations

import ast
import linecache
import os
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from repro.tracing.advice import edits
from repro.tracing.advice.edits import Edits
from repro.tracing.finding import Edit, Finding, Location, Role
from repro.tracing.stack import names, source
from repro.tracing.stack.sites import Frame


class Line(NamedTuple):
    frame: Frame
    statement: ast.stmt

    def __str__(self) -> str:
        return named(self.frame)

    def code(self, node: ast.AST) -> str:
        return edits.code(self.frame, node)


def frame_at(location: Location) -> Frame:
    return Frame(compile("", location.file, "exec"), location.line)


def named(frame: Frame, node: ast.stmt | None = None) -> str:
    return f"{os.path.basename(frame.file)}:{node.lineno if node else frame.line}"


def at(location: Location | None) -> Line | None:
    frame = frame_at(location) if location else None
    statement = source.statement(frame)
    return Line(frame, statement) if frame and statement else None


def each(finding: Finding, *roles: Role) -> Iterator[Line]:
    """For each place with such a role, its own statement and then its caller's."""
    for place in (one for one in finding.places if one.role in roles):
        yield from filter(None, map(at, (place.location, place.called_from)))


def of(finding: Finding, *roles: Role) -> Line | None:
    places = (one for one in finding.places if one.role in roles)
    return next((at(place.location) for place in places), None)


def beside(other: Line, finding: Finding, *roles: Role) -> Line | None:
    """The statement in the block of `other` that leads to such a place."""
    for line in each(finding, *roles):
        around = (line.statement, *source.ancestors(line.statement))
        if found := next((one for one in block(other.statement) if one in around), None):
            return Line(Frame(line.frame.code, found.lineno), found)
    return None


def block(statement: ast.stmt) -> list[ast.stmt]:
    around = source.parent(statement)
    blocks = (getattr(around, name, []) for name in ("body", "orelse", "finalbody"))
    return next(one for one in blocks if statement in one)


def between(first: ast.stmt, last: ast.stmt) -> list[ast.stmt]:
    return [one for one in block(last) if first.lineno < one.lineno < last.lineno]


def stored(statement: ast.stmt) -> set[str]:
    """The variables that it assigns, in a nested block too."""
    nodes = ast.walk(statement)
    return {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}


def loaded(statement: ast.stmt) -> set[str]:
    nodes = ast.walk(statement)
    found = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
    return found | (stored(statement) if isinstance(statement, ast.AugAssign) else set())


def feeding(statement: ast.stmt, among: Sequence[ast.stmt]) -> list[ast.stmt]:
    """Those of the earlier statements that it is computed from, in order."""
    wanted, found = loaded(statement), []
    for one in reversed(among):
        if stored(one) & wanted:
            wanted = (wanted - names.assigned(one)) | loaded(one)
            found.append(one)
    return found[::-1]


def builds(statement: ast.stmt) -> bool:
    """It makes a layer, a parameter or data, which must be made only once."""
    called = [source.last_name(n) for n in ast.walk(statement) if isinstance(n, ast.Call)]
    making = ("rand", "zeros", "ones", "tensor", "full", "load", "requires_grad")
    return any(name[:1].isupper() or name.startswith(making) for name in called)


def is_call_of(statement: ast.stmt, *methods: str) -> bool:
    return source.last_name(names.called_method(statement)) in methods


def text(frame: Frame, statements: Iterable[ast.stmt], like: ast.stmt) -> str:
    """Their whole lines, comments included, with the indentation of `like`."""
    return "".join(
        indent(frame, like) + row.removeprefix(indent(frame, one)) if row.strip() else row
        for one in statements
        for row in linecache.getlines(frame.file)[one.lineno - 1 : one.end_lineno]
    )


def indent(frame: Frame, statement: ast.stmt) -> str:
    row = linecache.getline(frame.file, statement.lineno)
    return row[: len(row) - len(row.lstrip())]


def above(frame: Frame, statement: ast.stmt, rows: str) -> Edits:
    return (Edit(frame.file, statement.lineno, 0, statement.lineno, 0, rows),)


def below(frame: Frame, statement: ast.stmt, rows: str) -> Edits:
    return edits.after(frame, statement, rows.strip()) if rows else ()


def without(frame: Frame, statements: Iterable[ast.stmt]) -> Edits:
    return tuple(edit for one in statements for edit in edits.delete(frame, one))


def around(frame: Frame, node: edits.Code, opening: str, closing: str) -> tuple[Edit, Edit]:
    """Two insertions, so that the code between keeps its layout and can be edited too."""
    (span,) = edits.replace(frame, node, "")
    start, end = (span.line, span.column), (span.end_line, span.end_column)
    return Edit(span.file, *start, *start, opening), Edit(span.file, *end, *end, closing)


def rename(frame: Frame, method: ast.Attribute, name: str) -> Edit:
    (span,) = edits.replace(frame, method, "")
    line, end = span.end_line, span.end_column
    return Edit(span.file, line, end - len(method.attr), line, end, name)
