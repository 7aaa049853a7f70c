"""A checkpointed function did something else the second time: finds what had changed."""

from __future__ import annotations

import ast
from types import ModuleType

from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Advice, Choice, Finding, Ids, Place, Role
from repro.tracing.recording.checkpoints import Checkpoint
from repro.tracing.stack import names, places, sites, source
from repro.tracing.stack.sites import Frame
from repro.tracing.stack.source import quote


class Id(Ids):
    ENTRY = "checkpoint-recompute-mismatch"
    KEY_VALUE_CACHE = "key-value-cache"
    PYTHON_RANDOM = "python-random"
    SWITCH_FLIPPED = "switch-flipped"
    STATE_CHANGED = "state-changed"


_EXACT = "The second run then repeats the first, and the gradients are those without a checkpoint."


def diagnose(failure: Failure) -> Finding | None:
    record = failure.local("check_recomputed_tensors_match", "self")
    checkpoint = failure.recording.checkpoint(record or failure.local("unpack_hook", "frame"))
    if checkpoint is None:
        return None
    shown = [
        failure.place(Role.USED, "checkpointed here", checkpoint.site),
        failure.backward_place("run again here"),
    ]
    before, now = checkpoint.in_forward, checkpoint.state()
    changed = [name for name in now if name in before and before[name] != now[name]]
    code = getattr(checkpoint.function, "__code__", None)
    start = Frame(code, code.co_firstlineno) if code and sites.is_users(code.co_filename) else None
    seen = {n: f"`{n}` was {before[n]} in forward, and is {now[n]} in backward." for n in changed}
    for name in changed:
        if frame := _changing(start, name):
            return _changes_itself(checkpoint, name, frame, seen[name], shown)
    if start and (draw := _python_random(checkpoint, start)):
        return _random(*draw, shown)
    read = [
        name for name in changed if not start or _token(name) in names.read(source.scope(start))
    ]
    for name in read or changed:
        return _changed_outside(failure, checkpoint, name, seen[name], shown)
    unseen = "What differed. No argument, flag or container that the tracer compares had changed."
    return Finding.of(Id.ENTRY, shown, None, unseen=unseen)


def _token(name: str) -> str:
    return f".{name.partition('.')[2]}" if "." in name else name


def _changing(frame: Frame | None, name: str, lines: range | None = None) -> Frame | None:
    """A statement in the frame's function that changes this variable or attribute."""
    for node in source.statements(source.scope(frame)) if frame else ():
        is_switch = source.last_name(names.called_method(node)) in ("eval", "train")
        changes = _token(name) in names.changed(node) or (is_switch and _token(name) == ".training")
        if frame and changes and (lines is None or node.lineno in lines):
            return Frame(frame.code, node.lineno)
    return None


def _changes_itself(
    checkpoint: Checkpoint, name: str, frame: Frame, seen: str, shown: list[Place | None]
) -> Finding:
    writing = places.place(Role.WRITTEN, "changed inside the function here", None, frame)
    where, call = places.line(frame), places.line(checkpoint.site)
    outside = Choice(
        f"Have the function return the new value, and do what {where} does after {call}. Give the "
        "function a snapshot as an argument, such as a `tuple` of a list, which later calls cannot "
        "change.",
        _EXACT,
        f"Does training need `{name}`?",
    )
    off = Choice(
        "Neither read nor change it while training.",
        "Training then sees nothing of earlier calls.",
        "Is it a cache for generation only?",
    )
    is_plain = not str(checkpoint.in_forward[name]).startswith(("of length", "of shape"))
    choices = [outside] if is_plain else [outside, off]
    advice = Advice(f"The checkpointed function changes `{name}` at {where}.", choices)
    about = Id.STATE_CHANGED if is_plain else Id.KEY_VALUE_CACHE
    return Finding.of(about, [writing, *shown], writing, seen=seen, advice=advice)


def _changed_outside(
    failure: Failure, checkpoint: Checkpoint, name: str, seen: str, shown: list[Place | None]
) -> Finding:
    first, last = checkpoint.site.beside(failure.site), failure.site.beside(checkpoint.site)
    lines = range(first.line if first else 0, last.line if last else 0)
    frame = _changing(first, name, lines)
    writing = places.place(Role.WRITTEN, "changed here", None, frame)
    same = Choice(
        "Give the function its own copy as an argument. If all its calls saw the same value, it is "
        f"enough to put that back before {places.line(failure.site)}.",
        _EXACT,
    )
    return Finding.of(
        Id.SWITCH_FLIPPED,
        [shown[0], writing, shown[1]],
        writing,
        seen=seen,
        inferred="That this change is what made the function run differently.",
        unseen="" if writing else f"The line that changed `{name}`.",
        advice=Advice(f"`{name}` changes between the forward pass and backward.", [same]),
    )


def _python_random(checkpoint: Checkpoint, start: Frame) -> tuple[Frame, ast.Call] | None:
    """Checkpointing restores torch's generator, and no other."""
    for node in ast.walk(source.scope(start)):
        if isinstance(node, ast.Call):
            first, *rest = ast.unparse(node.func).split(".")
            root = checkpoint.function.__globals__.get(first)
            owner = root if isinstance(root, ModuleType) else getattr(root, "__self__", None)
            home = owner.__name__ if isinstance(owner, ModuleType) else type(owner).__module__
            if ".".join([home, *rest, ""]).startswith(("random.", "numpy.random.")):
                return Frame(start.code, node.lineno), node
    return None


def _random(frame: Frame, draw: ast.Call, shown: list[Place | None]) -> Finding:
    drawing = places.place(Role.MADE, "drawn here", None, frame)
    outside = Choice(
        "Draw it outside the function and pass it in, or draw it with `torch.rand`.", _EXACT
    )
    summary = f"{quote(draw, 'The draw')} ({places.line(frame)}) gives another number in backward."
    return Finding.of(
        Id.PYTHON_RANDOM,
        [drawing, *shown],
        drawing,
        inferred="From the source: checkpointing restores torch's generator, and no other.",
        advice=Advice(summary, [outside]),
    )
