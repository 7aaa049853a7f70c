"""Adds up losses that share a forward pass, for one call of `backward`."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from repro.fixing.edits import lines
from repro.fixing.edits.lines import Line
from repro.tracing.advice import edits
from repro.tracing.finding import Choice, Finding, Role
from repro.tracing.stack import names, source

EFFECT = "Each parameter gets the sum of the gradients."
_QUESTION = "Should the same parameters minimise both losses?"


def choices(finding: Finding) -> Iterator[Choice]:
    first, second = lines.of(finding, Role.FREED), lines.of(finding, Role.BACKWARD)
    if finding.cause != "two-losses" or first is None or second is None:
        return
    if first.statement is second.statement:
        yield from _summed(second)
    elif first.statement in lines.block(second.statement):
        yield from _added(first, second)


def _loss(line: Line) -> ast.expr | None:
    method, call = names.called_method(line.statement), names.value(line.statement)
    is_plain = method and method.attr == "backward" and not getattr(call, "args", ())
    return method.value if method and is_plain else None


def _added(first: Line, second: Line) -> Iterator[Choice]:
    one, other, frame = _loss(first), _loss(second), second.frame
    between = lines.between(first.statement, second.statement)
    if one is None or other is None or any(lines.stored(s) & names.read(one) for s in between):
        return
    steps = [s for s in between if lines.is_call_of(s, "step")]
    later = [s for s in lines.block(second.statement) if s.lineno > second.statement.lineno]
    stepped = [ast.dump(s) for s in later]
    moved = [s for s in steps if ast.dump(s) not in stepped]  # one optimizer steps once
    total = f"({_term(first, one)} + {_term(second, other)}).backward()"
    made = lines.without(frame, [first.statement, *steps]) + edits.replace(*second, total)
    made += lines.below(frame, second.statement, lines.text(frame, moved, second.statement))
    yield Choice(f"Add the losses of {first} and {second}.", EFFECT, _QUESTION, made)


def _term(line: Line, loss: ast.expr) -> str:
    return line.code(loss) if isinstance(loss, ast.BinOp) else edits.atom(line.frame, loss)


def _summed(line: Line) -> Iterator[Choice]:
    loop, loss = source.parent(line.statement), _loss(line)
    if not isinstance(loop, ast.For) or loss is None:
        return
    if len(loop.body) == 1:
        each = f"{line.code(loss)} for {line.code(loop.target)} in {line.code(loop.iter)}"
        terms = line.code(loop.iter) if line.code(loss) == line.code(loop.target) else each
        made = edits.replace(line.frame, loop, f"sum({terms}).backward()")
    elif "total_loss" in names.read(source.scope(line.frame)):
        return
    else:
        made = edits.before(line.frame, loop, "total_loss = 0")
        made += edits.replace(*line, f"total_loss = total_loss + {_term(line, loss)}")
        made += edits.after(line.frame, loop, "total_loss.backward()")
    yield Choice(f"Add up the losses of {line}.", EFFECT, _QUESTION, made)
