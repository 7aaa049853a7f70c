"""For weights that change between a forward pass and its backward: moves one of the three."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from repro.fixing.edits import lines
from repro.fixing.edits.lines import Line
from repro.tracing.advice import edits
from repro.tracing.advice.edits import Edits
from repro.tracing.finding import Choice, Finding, Role
from repro.tracing.stack import names, source


def choices(finding: Finding) -> Iterator[Choice]:
    for backward in lines.each(finding, Role.BACKWARD):
        write = lines.beside(backward, finding, Role.WRITTEN, Role.FREED)
        if write and write.statement.lineno < backward.statement.lineno:
            yield from _moves(finding, backward, write)


def _moves(finding: Finding, backward: Line, write: Line) -> Iterator[Choice]:
    earlier = [one for one in lines.block(write.statement) if one.lineno < write.statement.lineno]
    # The tracer asks what is meant only if another loss had its backward in between.
    is_shared = any(choice.question for choice in finding.advice.choices)
    if finding.cause == "two-losses" or (finding.cause == "step-before-backward" and is_shared):
        yield from _forward_again(backward, write, earlier)
    if finding.cause == "step-before-backward":
        yield from _write_later(backward, write, is_shared)
        if is_shared:
            yield from _constant(backward, lines.beside(backward, finding, Role.SAVED), earlier)


def _calls_backward(statement: ast.stmt) -> bool:
    return any(source.last_name(node) == "backward" for node in ast.walk(statement))


def _own(backward: Line, earlier: list[ast.stmt]) -> tuple[list[ast.stmt], list[ast.stmt]]:
    """Those of `earlier` that lead to this loss, and those that lead to nothing else."""
    block = lines.block(backward.statement)
    needed = lines.feeding(backward.statement, block[: block.index(backward.statement)])
    others = [one for one in earlier if one not in needed]
    shared = [s for one in others for s in lines.feeding(one, earlier[: earlier.index(one)])]
    needed = [one for one in needed if one in earlier]
    return needed, [one for one in needed if one not in shared]


def _forward_again(backward: Line, write: Line, earlier: list[ast.stmt]) -> Iterator[Choice]:
    needed, own = _own(backward, [*earlier, write.statement])
    steps = [s for s in lines.between(write.statement, backward.statement) if _is_step(s)]
    last = steps[-1] if steps else write.statement
    effect = "Its gradient is taken at the new weights."
    question = "Should this loss see the updated weights, as a GAN's generator does?"
    moved = [one for one in own if not _is_data(one)]
    for again in (moved, [one for one in needed if not _is_data(one)]):
        rows = lines.text(write.frame, again, last)
        if made := lines.below(write.frame, last, rows):
            where = lines.named(write.frame, again[0]), lines.named(write.frame, last)
            change = "Run the forward pass from {} after {}, for this loss.".format(*where)
            yield Choice(change, effect, question, made + lines.without(write.frame, moved))


def _is_step(statement: ast.stmt) -> bool:
    return lines.is_call_of(statement, "step")


def _is_data(statement: ast.stmt) -> bool:
    """It builds a layer, or draws a batch or noise, which must stay the same one."""
    outermost = source.last_name(names.value(statement))
    called = {source.last_name(n) for n in ast.walk(statement) if isinstance(n, ast.Call)}
    is_drawn = outermost.startswith(("rand", "sample", "next")) or "batch" in outermost
    is_made = called <= {"randn", "rand", "randint", "to", "zeros", "ones"} and bool(called)
    return is_drawn or is_made or any(name[:1].isupper() for name in called)


def _write_later(backward: Line, write: Line, is_shared: bool) -> Iterator[Choice]:
    frame, block = write.frame, lines.block(backward.statement)
    step = next((s for s in block[block.index(backward.statement) :] if _is_step(s)), None)
    # What clears this optimizer's gradients must go on following its step.
    owner = names.changed(write.statement) if _is_step(write.statement) else set()
    after = lines.between(write.statement, backward.statement)
    cleared = [s for s in after if lines.is_call_of(s, "zero_grad") and names.changed(s) == owner]
    moved = [write.statement, *cleared * is_shared]
    gone, rows = lines.without(frame, moved), lines.text(frame, moved, backward.statement)
    made = gone + lines.below(frame, backward.statement, rows)
    change = f"Move {write} below {backward}"
    if not is_shared:
        effect = "The gradient is taken at the weights that the forward pass used."
        yield Choice(f"{change}.", effect, edits=made)
        return
    effect = "Both gradients are taken at the old weights."
    question = "Should both losses see the same weights?"
    yield Choice(f"{change}.", effect, question, made)
    if step and (only := _only_for(backward, step)):
        limit = f"{change}, and keep this loss's gradient to its own optimizer's parameters."
        harm = "With FSDP or a reentrant checkpoint, layers can then get no gradient."
        yield Choice(limit, f"{effect} {harm}", question, only + made)


def _only_for(backward: Line, step: ast.stmt) -> Edits:
    call, method = names.value(backward.statement), names.called_method(step)
    if not (isinstance(call, ast.Call) and method and _calls_backward(backward.statement)):
        return ()
    held = f'[p for g in {backward.code(method.value)}.param_groups for p in g["params"]]'
    return edits.set_keyword(backward.frame, call, "inputs", held)


def _constant(backward: Line, saving: Line | None, earlier: list[ast.stmt]) -> Iterator[Choice]:
    needed, own = _own(backward, earlier)
    if saving is None or saving.statement not in earlier:
        return
    later = [*own, *lines.between(earlier[-1], backward.statement)]
    # The last value that the first loss also uses, of those that come from the saving line.
    sources = [
        one
        for one in needed
        if one not in own
        if one is saving.statement
        or saving.statement in lines.feeding(one, earlier[: earlier.index(one)])
    ]
    wanted = {name for one in sources or [saving.statement] for name in lines.stored(one)}
    reads = [
        node
        for one in later
        for node in ast.walk(one)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in wanted
    ]
    for name in dict.fromkeys(node.id for node in reads):
        made = [edits.append(backward.frame, n, ".detach()") for n in reads if n.id == name]
        yield Choice(
            f"Detach `{name}` where it goes into the loss of {backward}.",
            f"No gradient of this loss flows through `{name}`.",
            f"Is `{name}` only a constant in this loss, as a baseline is?",
            edits.together(made),
        )
