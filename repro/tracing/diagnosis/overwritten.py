"""A saved tensor was written to: finds the write that took it off the version that was saved."""

from __future__ import annotations

import re
from typing import Any

import torch

from repro.tracing.analysis import saved
from repro.tracing.diagnosis import carried
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Finding
from repro.tracing.recording import graph
from repro.tracing.recording.records import Write
from repro.tracing.recording.writes import History
from repro.tracing.stack import places
from repro.tracing.stack.sites import Site

ENTRY = "modified-inplace"
_FACTS = re.compile(r"\[([\d, ]*)\]\].*?is at version (\d+); expected version (\d+)", re.DOTALL)


def diagnose(failure: Failure) -> Finding | None:
    facts = _FACTS.search(failure.message)
    if facts is None:
        return None
    expected = int(facts[3])
    node, tensors = _complainant(failure, facts)
    histories = [failure.recorder.writes.to(tensor) for tensor in tensors]
    certain = bool(tensors)
    write = _write(histories if certain else _lookalikes(failure, facts), expected)
    if node is not None and (
        stale := carried.retained(failure, node, write.site if write else None)
    ):
        return stale
    saving = failure.nodes.get(node)
    if write is None:
        return _ddp_buffer(failure, saving, tensors) or _unseen(failure, saving)
    return _told(failure, saving, write, tensors, facts)


def _complainant(failure: Failure, facts: re.Match[str]) -> tuple[graph.Node | None, list[Any]]:
    """Backward runs the newest nodes first, so of those that give this error the newest raised."""
    for node in sorted(failure.nodes, key=lambda node: -node._sequence_nr()):
        for name, complaint in saved.complaints(node):
            same = _FACTS.search(complaint)
            if same and same.groups() == facts.groups():
                tensors = saved.tensors(node, name, complaint)
                return node, [tensor for tensor in tensors if list(tensor.shape) == _shape(facts)]
    return None, []


def _shape(facts: re.Match[str]) -> list[int]:
    return [int(size) for size in re.findall(r"\d+", facts[1])]


def _lookalikes(failure: Failure, facts: re.Match[str]) -> list[History | None]:
    """Some nodes hide what they saved. Then shape and version must point to one line alone."""
    histories = [
        history
        for history in list(failure.recorder.writes.table.values())
        if history.writes[-1].after == int(facts[2]) and history.leaving(int(facts[3]))
    ]
    shape = _shape(facts)
    alike = [h for h in histories if any(list(s) in (shape, shape[::-1]) for s in h.shapes)]
    alike = alike or [h for h in histories if _holds(h.shapes[-1], shape)]
    writes = [history.leaving(int(facts[3])) for history in alike]
    lines = {tuple(write.site.lines()[:1]) for write in writes if write}
    return [*alike] if len(lines) == 1 else []


def _holds(base: torch.Size, shape: list[int]) -> bool:
    return bool(base.numel() % max(torch.Size(shape).numel(), 1) == 0)


def _write(histories: list[History | None], expected: int) -> Write | None:
    writes = (history.leaving(expected) for history in histories if history)
    return next((write for write in writes if write), None)


def _told(
    failure: Failure, saving: Site | None, write: Write, tensors: list[Any], facts: re.Match[str]
) -> Finding:
    writing = write.site
    wrote = failure.step("overwritten here", writing)
    building = places.step("by the layer built here", write.layer)
    steps = [
        failure.step("saved here", saving),
        wrote,
        building,
        failure.step("needed here", failure.call),
    ]
    seen = (
        f"`{writing.op}` changed a tensor of shape [{facts[1]}] at version {facts[3]}, "
        "the version that backward needs."
    )
    inferred = "" if tensors else "That this is the saved tensor: its shape and versions agree."
    cause = _cause(failure, write)
    return places.finding(ENTRY, cause, steps, building or wrote, seen=seen, inferred=inferred)


def _cause(failure: Failure, write: Write) -> str:
    site = write.site
    if write.layer or site.op in ("relu", "leaky_relu", "elu", "silu", "dropout"):
        return "inplace-module"
    if write.target == "leaf":
        return "step-before-backward"
    if site.op == "__setitem__" and _is_repeated(failure, site):
        return "slice-assignment"
    return "overwritten-activation" if write.target == "activation" else "updated-buffer"


def _is_repeated(failure: Failure, site: Site) -> bool:
    alike = {other for other in failure.nodes.values() if other and other.op == site.op}
    return len(alike) > 1


def _ddp_buffer(failure: Failure, saving: Site | None, tensors: list[Any]) -> Finding | None:
    if saving is None or not saving.ran_in("parallel/distributed.py") or not saving.module:
        return None
    layer = saving.module()
    buffers = {buffer.data_ptr() for buffer in layer.buffers()} if layer is not None else set()
    uses = [failure.recorder.leaves.of(weight).last_use for weight in layer.parameters()]  # type: ignore[union-attr]
    later = [use for use in uses if use and use.tick > saving.tick]
    if not later or not any(tensor.data_ptr() in buffers for tensor in tensors):
        return None
    frames = later[0].frames()
    wrapper = max(i for i, f in enumerate(frames) if f.file.endswith("distributed.py"))
    caller = next((f for f in frames[wrapper:] if f in later[0].user_frames()), None)
    again = places.step("forward runs again here", later[0], caller)
    steps = [failure.step("saved here", saving), again, failure.step("needed here", failure.call)]
    inferred = "DDP rewrites the module's buffers at each forward, from C++, and one was saved."
    return places.finding(ENTRY, "ddp-buffers", steps, again, inferred=inferred)


def _unseen(failure: Failure, saving: Site | None) -> Finding:
    steps = [failure.step("saved here", saving), failure.step("needed here", failure.call)]
    return places.finding(ENTRY, None, steps, None, unseen=f"The write. {places.BLIND_SPOTS}")
