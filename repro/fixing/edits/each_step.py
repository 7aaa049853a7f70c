"""For a tensor that keeps an earlier step's graph: makes it anew in each step."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Iterator

from repro.fixing.edits import lines
from repro.fixing.edits.lines import Line
from repro.tracing.advice import edits
from repro.tracing.finding import Choice, Finding, Role
from repro.tracing.stack import names, source


def choices(finding: Finding) -> Iterator[Choice]:
    kept = lines.of(finding, Role.KEPT)
    calls = (one for one in lines.each(finding, Role.BACKWARD) if kept and _is_near(one, kept))
    backward = next(calls, None)
    if kept is None or backward is None or not (loops := source.loops(backward.frame)):
        return
    if finding.cause == "running-total":
        yield from _own_loss(kept, backward)
    elif source.covers(loops[-1], kept.frame.line):
        yield from _reset(kept, loops[-1])
    else:
        yield from _inside(finding, kept, loops[-1])


def _is_near(one: Line, other: Line) -> bool:
    return source.scope(one.frame) is source.scope(other.frame)


def _inside(finding: Finding, kept: Line, loop: ast.For | ast.While) -> Iterator[Choice]:
    """With the statements before it that only it needs, such as `w.exp()` before a division."""
    earlier = [s for s in lines.block(kept.statement) if s.lineno < kept.statement.lineno]
    wanted = lines.stored(kept.statement)
    user = next((one for one in loop.body if wanted & lines.loaded(one)), None)
    said = next(
        (c for c in finding.advice.choices if c.change.startswith("Compute it again")), None
    )
    if user is None or said is None:
        return
    if said is not finding.advice.choices[0] and _called(kept.statement) & _called(loop):
        return  # old log-probabilities would become the new ones, and their gradient zero
    sources = [s for s in lines.feeding(kept.statement, earlier)[-1:] if not lines.builds(s)]
    for moved in ([kept.statement], [*sources, kept.statement]):
        made = lines.above(kept.frame, user, lines.text(kept.frame, moved, user))
        yield Choice(
            f"Move {kept} into the loop.",
            said.effect,
            said.question,
            made + lines.without(kept.frame, moved),
        )


def _called(node: ast.AST) -> set[str]:
    """The models and functions of the user's, as far as the source tells."""
    calls = (one.func for one in ast.walk(node) if isinstance(one, ast.Call))
    return {one.id for one in calls if isinstance(one, ast.Name)} - set(vars(builtins))


def _reset(kept: Line, loop: ast.For | ast.While) -> Iterator[Choice]:
    carried = lines.stored(kept.statement) & lines.loaded(kept.statement)
    before = [s for s in source.statements(source.scope(kept.frame)) if s.lineno < loop.lineno]
    first = next((s for s in before[::-1] if carried and lines.stored(s) == carried), None)
    if first:
        name = ", ".join(sorted(carried))
        yield Choice(
            f"Set `{name}` to its first value at the start of each step.",
            "Neither its values nor a gradient cross from one batch to the next.",
            "Are the batches independent of each other?",
            lines.above(kept.frame, loop.body[0], lines.text(kept.frame, [first], loop.body[0])),
        )


def _own_loss(kept: Line, backward: Line) -> Iterator[Choice]:
    term, method = names.value(kept.statement), names.called_method(backward.statement)
    if isinstance(term, ast.BinOp) and isinstance(kept.statement, ast.Assign):
        term = term.right if names.read(term.left) & lines.stored(kept.statement) else term.left
    if method and isinstance(term, ast.Name):
        yield Choice(
            f"Call `backward()` on `{term.id}`, and add only its value to the total.",
            "Each update uses the gradient of its own batch.",
            "Should each batch make its own update?",
            edits.replace(backward.frame, method.value, term.id)
            + edits.append(kept.frame, term, ".detach()"),
        )
