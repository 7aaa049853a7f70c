"""Takes code out from under `no_grad`, or puts a parameter's update under it."""

from __future__ import annotations

import ast
import linecache
from collections.abc import Iterator

from repro.fixing.edits import lines
from repro.fixing.edits.uncut import EFFECT
from repro.tracing.advice import edits
from repro.tracing.advice.edits import Edits
from repro.tracing.finding import Choice, Edit, Finding, Role
from repro.tracing.stack import names, source
from repro.tracing.stack.sites import Frame

_MODES = ("no_grad", "inference_mode", "set_grad_enabled")


def choices(finding: Finding) -> Iterator[Choice]:
    if finding.at_fault and finding.at_fault.role is Role.CUT:
        yield from _updated_in_place(finding)
    if not (finding.at_fault and finding.at_fault.role is Role.GRAD_MODE):
        return
    frame = lines.frame_at(finding.at_fault.location)
    if block := block_at(frame):
        yield from _out_of_block(frame, block, lines.of(finding, Role.CUT))
    elif any(
        _is_decorator(one, frame) for one in getattr(source.scope(frame), "decorator_list", ())
    ):
        made = edits.delete_lines(frame, frame.line, frame.line)
        effect = "Every call of that function builds a graph, unless its caller turns that off."
        yield Choice(f"Remove the decorator at {lines.named(frame)}.", effect, edits=made)
    elif (line := lines.at(finding.at_fault.location)) and _is_switch(line.statement):
        effect = "Grad mode stays on, so the code after it builds graphs, in evaluation too."
        yield Choice(f"Delete {line}.", effect, edits=edits.delete(*line))


def block_at(frame: Frame) -> ast.With | None:
    blocks = (node for node in ast.walk(source.tree(frame)) if isinstance(node, ast.With))
    return next((one for one in blocks if one.lineno == frame.line and _switches(one)), None)


def _switches(block: ast.With) -> list[ast.withitem]:
    return [one for one in block.items if source.last_name(one.context_expr) in _MODES]


def _is_decorator(node: ast.expr, frame: Frame) -> bool:
    return node.lineno == frame.line and source.last_name(node) in _MODES


def _is_switch(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and source.last_name(statement.value) in _MODES


def _out_of_block(frame: Frame, block: ast.With, cut: lines.Line | None) -> Iterator[Choice]:
    where, body = lines.named(frame), block.body
    if len(block.items) > 1:
        kept = [one for one in block.items if one not in _switches(block)]
        (start,), (end,) = (edits.replace(frame, block.items[n].context_expr, "") for n in (0, -1))
        text = ", ".join(ast.unparse(one) for one in kept)
        made = Edit(frame.file, start.line, start.column, end.end_line, end.end_column, text)
        yield Choice(f"Leave grad mode on at {where}.", EFFECT, edits=(made,))
        return
    if body[0].lineno == block.lineno:
        yield Choice(f"Remove the block at {where}.", EFFECT, edits=edits.unwrap(frame, block))
        return
    for number, statement in enumerate(body if len(body) > 1 else ()):
        if (
            cut is None
            or not any(source.holds(one, cut.statement) for one in body)
            or (source.holds(statement, cut.statement))
        ):
            yield from _some_out(frame, block, number)
    question = "Should everything in the block be trained?" * (len(body) > 1)
    made_all = edits.delete_lines(frame, block.lineno, block.lineno) + _dedented(frame, block, body)
    yield Choice(f"Remove the block at {where}.", EFFECT, question, made_all)


def _some_out(frame: Frame, block: ast.With, number: int) -> Iterator[Choice]:
    """One statement, and those in the block that are computed from it."""
    body, wanted = block.body, set[str]()
    moved = []
    for one in body[number:]:
        if one is body[number] or (wanted & lines.loaded(one) and lines.stored(one)):
            wanted |= lines.stored(one)
            moved.append(one)
    if len(moved) < len(body):
        rows = lines.text(frame, moved, block)
        is_first = moved == body[: len(moved)]
        put = lines.above(frame, block, rows) if is_first else lines.below(frame, block, rows)
        if not is_first and body[-1] in moved:  # its line goes, so nothing can be put after it
            last = (block.end_lineno or 0) + 1
            put = (Edit(frame.file, last, 0, last, 0, rows),)
        where = lines.named(frame, body[number])
        change = f"Move {where} out of the block at {lines.named(frame)}."
        question = f"Is {where} the prediction, and the rest a target or a metric?"
        yield Choice(change, EFFECT, question, put + lines.without(frame, moved))


def _dedented(frame: Frame, block: ast.With, body: list[ast.stmt]) -> Edits:
    """The rows inside a string keep their indentation, which is part of it."""
    outer, inner = lines.indent(frame, block), lines.indent(frame, body[0])
    strings = (n for n in ast.walk(block) if isinstance(n, ast.Constant | ast.JoinedStr))
    inside = {row for one in strings for row in range(one.lineno + 1, (one.end_lineno or 0) + 1)}
    rows = range(block.lineno + 1, (block.end_lineno or 0) + 1)
    return tuple(
        Edit(frame.file, row, 0, row, len(inner), outer)
        for row in rows
        if row not in inside and linecache.getline(frame.file, row).startswith(inner)
    )


def _updated_in_place(finding: Finding) -> Iterator[Choice]:
    """`w = w - lr * w.grad`, under `no_grad`."""
    line = (
        lines.of(finding, Role.CUT)
        if any(p.role is Role.GRAD_MODE for p in finding.places)
        else None
    )
    value = names.value(line.statement) if line else None
    if (
        line
        and isinstance(value, ast.BinOp)
        and names.bare(value.left) & lines.stored(line.statement)
    ):
        name, sign = line.code(value.left), ast.unparse(ast.BinOp(value.left, value.op, value.left))
        made = edits.replace(*line, f"{name} {sign.split()[1]}= {line.code(value.right)}")
        made += edits.after(*line, f"{name}.grad = None")
        effect = "It stays a leaf, and each backward gives it a fresh gradient."
        yield Choice(f"Update `{name}` in place at {line}.", effect, edits=made)
