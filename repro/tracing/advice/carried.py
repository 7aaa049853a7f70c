"""What to do about a tensor that keeps the graph of an earlier step."""

from __future__ import annotations

import ast
from dataclasses import replace

from torch import Tensor, nn

from repro.tracing.advice import edits
from repro.tracing.analysis.carried import Crossing
from repro.tracing.analysis.keeping import Kept
from repro.tracing.analysis.models import Models
from repro.tracing.finding import Advice, Choice
from repro.tracing.stack import names, places, source
from repro.tracing.stack.sites import Frame
from repro.tracing.stack.source import quote
from repro.tracing.stack.variables import Variables

_TRUNCATED = "It keeps its values, and no gradient flows through it into earlier steps."


def advise(crossed: Crossing, kept: Kept, models: Models) -> Advice:
    name = kept.name("The tensor")
    summary = f"{name} ({places.line(kept.frame)}) keeps the graph of an earlier step."
    if kept.is_idle_detach and kept.holder:
        return Advice(summary, [_assign_detached(kept, kept.holder)])
    if crossed.is_made_once:
        return Advice(summary, _made_once(crossed, kept, models.variables))
    if _is_only_stored(crossed, kept):
        return Advice(summary, [_detach_there(kept, models.variables, "")])
    if kept.is_appended:
        return Advice(summary, _collected(crossed, kept, models.variables))
    return Advice(summary, _state(crossed, kept, models))


def running_total(crossed: Crossing, kept: Kept) -> Advice:
    name, statement = kept.name("The total"), source.statement(kept.frame)
    value = names.value(statement)
    if isinstance(value, ast.BinOp) and not isinstance(statement, ast.AugAssign):
        value = value.right if names.read(value.left) & names.changed(statement) else value.left
    term, backward = quote(value, "this step's loss"), places.line(crossed.backward)
    each = Choice(
        f"Call `backward()` on {term} at {backward}, and add only its `.item()` to {name}.",
        "Each update uses the gradient of its own batch.",
        "Should each batch make its own update?",
    )
    once = Choice(
        f"Move {backward} and the optimizer's step below the loop, and start {name} at zero before "
        "it.",
        "One update uses the sum of the batches' gradients, and all their graphs are in memory.",
        "Should all the batches make one update together?",
    )
    summary = f"{name} ({places.line(kept.frame)}) adds up the losses of earlier steps too."
    return Advice(summary, [each, once])


def _assign_detached(kept: Kept, holder: ast.expr) -> Choice:
    text = f"{ast.unparse(holder)} = {ast.unparse(holder)}.detach()"
    change = f"`detach()` returns a new tensor, so assign it: `{text}`."
    made = edits.replace(kept.frame, source.statement(kept.frame), text)
    return Choice(change, _TRUNCATED, edits=made)


def _made_once(crossed: Crossing, kept: Kept, variables: Variables) -> list[Choice]:
    # An input that was marked, as a PINN's points are, must go on requiring grad.
    is_input = not any(isinstance(leaf.tensor(), nn.Parameter) for leaf in crossed.behind)
    method = ".detach().requires_grad_()" if is_input and not crossed.is_derived else ".detach()"
    fixed = _detach_there(kept, variables, "Is it a fixed reference, a target or an input?", method)
    effect = "Each step then has its own graph for it, at that step's weights."
    if not crossed.is_only_path:
        effect += (
            " Not for a value that is compared with a new one from the same model: the two would "
            "be equal, and that gradient zero."
        )
    anew = Choice(
        f"Compute it again in each step, before {places.line(crossed.enters or crossed.backward)} "
        "uses it.",
        effect,
        "Should this loss train what it is computed from?",
    )
    return [anew, fixed] if crossed.is_derived else [fixed, anew]


def _is_only_stored(crossed: Crossing, kept: Kept) -> bool:
    """Whether this step's loss has no need of the graph of what is stored."""
    statement = source.statement(kept.frame)
    if statement is None or kept.value is None or kept.holder is None:
        return False
    holder = names.holder(kept.holder)
    later = [n for n in source.statements(source.scope(kept.frame)) if n.lineno > statement.lineno]
    if holder & names.read(kept.value) or any(holder & names.read(node) for node in later):
        return False
    return not (crossed.meets_fresh if names.bare(kept.value) else crossed.users_of_fresh)


def _detach_there(
    kept: Kept, variables: Variables, question: str, method: str = ".detach()"
) -> Choice:
    frame, where = kept.frame, places.line(kept.frame)
    effect = "It keeps its values, and no gradient flows through it."
    if kept.value is not None and _is_tensor(kept, variables):
        text = quote(f"{edits.atom(frame, kept.value)}{method}")
        change = f"Detach it at {where}: {text}." if text else f"Detach it at {where}."
        return Choice(change, effect, question, edits.append(frame, kept.value, method))
    change = f"Detach each tensor in it at {where}, or compute it under `with torch.no_grad():`."
    return Choice(change, effect, question)


def _is_tensor(kept: Kept, variables: Variables) -> bool:
    """As far as can be told: the variable of a function that has returned is gone."""
    value = variables.value(kept.frame, kept.value)
    if value is None and not kept.is_appended and kept.holder in _targets(kept):
        value = variables.value(kept.frame, kept.holder)
    is_spelled_out = isinstance(kept.value, ast.Tuple | ast.List | ast.ListComp | ast.DictComp)
    return not is_spelled_out and (value is None or isinstance(value, Tensor))


def _targets(kept: Kept) -> list[ast.expr]:
    return names.targets(source.statement(kept.frame))


def _collected(crossed: Crossing, kept: Kept, variables: Variables) -> list[Choice]:
    holder, end = ast.unparse(kept.holder or ast.Name("it")), _end_of_step(crossed, kept)
    is_list = isinstance(variables.value(kept.frame, kept.holder), list | None)
    text = f"{holder}.clear()"
    emptied = Choice(
        f"Empty it after {places.line(end)}{f': `{text}`' * is_list}.",
        "The loss then covers this step's values alone, and each of them gets its gradient.",
        "Should it hold only this step's values?",
        _after(end, text) if is_list and end and end.scope == kept.frame.scope else (),
    )
    stored = _detach_there(kept, variables, "Is it a memory, such as a replay buffer or a queue?")
    effect = "Nothing that is read from it carries a gradient, this step's values included."
    memory = replace(stored, effect=effect)
    older = Choice(
        f"After {places.line(end)}, replace each tensor in {kept.name('it')} with its `detach()`.",
        "This step's values get their gradients, and the older ones count as constants.",
        "Should the older values stay, and the new ones be trained?",
    )
    return [emptied, memory, older] if is_list else [memory, emptied, older]


def _state(crossed: Crossing, kept: Kept, models: Models) -> list[Choice]:
    end = _end_of_step(crossed, kept)
    holder = (
        kept.holder
        if end and end.scope == kept.frame.scope
        else _from_outside(crossed, kept, models)
    )
    text = _detaching(holder, models.variables.value(end, holder)) if end and holder else None
    what = "it" if text else "each tensor in it"
    how = f"Detach {what} once in each step, after {places.line(end)}"
    carry = Choice(
        f"{how}: {quote(text)}." if quote(text) else f"{how}.",
        _TRUNCATED,
        "Should it carry on from one batch to the next?",
        _after(end, text) if text else (),
    )
    reset = Choice(
        f"Make {kept.name('it')} anew at the start of each batch, as for the first one. "
        "`zero_()` would keep the graph.",
        "Neither its values nor a gradient cross from one batch to the next.",
        "Are the batches independent of each other?",
    )
    return [carry, reset]


def _from_outside(crossed: Crossing, kept: Kept, models: Models) -> ast.expr | None:
    """A layer's `self.state`, as the training loop would write it, if only one layer has it."""
    attribute = kept.holder.attr if isinstance(kept.holder, ast.Attribute) else ""
    owners = [m for m in models.modules if attribute in vars(m) or attribute in m._buffers]
    if len(owners) != 1:
        return None
    path = ast.parse(f"{models.name(owners[0])}.{attribute}", mode="eval").body
    end = _end_of_step(crossed, kept)
    return path if end and models.variables.value(end, path) is not None else None


def _detaching(holder: ast.expr, value: object) -> str | None:
    """The statement that detaches a state, which for an LSTM is a pair."""
    members = [ast.unparse(member) for member in names.unpacked(holder)]
    if type(value) in (tuple, list) and all(isinstance(part, Tensor) for part in value):  # type: ignore[attr-defined]
        return f"{members[0]} = {type(value).__name__}(part.detach() for part in {members[0]})"
    if isinstance(value, Tensor) or isinstance(holder, ast.Tuple):
        return f"{', '.join(members)} = {', '.join(f'{member}.detach()' for member in members)}"
    return None


def _end_of_step(crossed: Crossing, kept: Kept) -> Frame | None:
    """Not the keeping line, which may run for each time step, unless it comes after backward."""
    frames = crossed.backward.user_frames()
    beside = next((frame for frame in frames if frame.scope == kept.frame.scope), None)
    if beside and kept.frame.line > beside.line:
        return kept.frame
    return beside or crossed.backward.near(crossed.made)


def _after(frame: Frame | None, text: str) -> edits.Edits:
    return edits.after(frame, source.statement(frame), text)
