"""Parameters without a gradient that no cut explains: never called, or their result never used."""

from __future__ import annotations

import bisect

from repro.tracing.advice import cuts as cut_advice
from repro.tracing.analysis.models import Models
from repro.tracing.audit.suspects import Notes
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording.interface import Recording
from repro.tracing.recording.operations import COMPILED
from repro.tracing.recording.records import Leaf
from repro.tracing.stack import flow, places
from repro.tracing.stack.sites import Frame, Site


class Id(Ids):
    ENTRY = "parameter-without-gradient"
    DETACHED_ACTIVATION = "detached-activation"
    NO_GRAD_DOWNSTREAM = "no-grad-downstream"
    ONLY_INDICES_USED = "only-indices-used"
    REWRAPPED_IN_PARAMETER = "rewrapped-in-parameter"
    RESULT_DISCARDED = "result-discarded"


def notes(leaves: list[Leaf], recording: Recording, models: Models) -> Notes:
    """One line that runs in each layer gets one note, with the parameters of all of them."""
    found: Notes = []
    dropped: dict[Frame | None, tuple[Site, list[Leaf]]] = {}
    for use, branch in _branches(leaves, recording):
        if use.op == COMPILED and not all(map(_is_a_librarys, branch)):
            found.append((_in_compiled_code(use), branch))
        elif use.op != COMPILED and not _is_offered(use):
            dropped.setdefault(flow.last_frame(use), (use, []))[1].extend(branch)
    found += [(_discarded(use, branch, models), branch) for use, branch in dropped.values()]
    idle = _idle(leaves, recording, models)
    return found + [(_never_called(line, some, models), some) for line, some in idle.items()]


def _idle(
    leaves: list[Leaf], recording: Recording, models: Models
) -> dict[Frame | None, list[Leaf]]:
    """Those that no operation used, by the line that built them."""
    used = {leaf.made.user_frame() for leaf in recording.leaves() if leaf.made and leaf.last_use}
    idle = [leaf for leaf in leaves if leaf.last_use is None and not _is_spare(leaf, used)]
    lines: dict[Frame | None, list[Leaf]] = {}
    for group in models.grouped(idle):
        members = [leaf for leaf in idle if _is_in(leaf, group, models)]
        lines.setdefault(_common_frame(members), []).extend(members)
    return lines


def _branches(leaves: list[Leaf], recording: Recording) -> list[tuple[Site, list[Leaf]]]:
    """Layers that ran one after another, with none between that learns, each with the last use."""
    suspects = set(leaves)
    others = sorted(x.last_use.tick for x in recording.leaves() if x.last_use and x not in suspects)
    runs: dict[int, list[tuple[Site, Leaf]]] = {}
    for leaf in leaves:
        if use := leaf.last_use:
            runs.setdefault(bisect.bisect(others, use.tick), []).append((use, leaf))
    return [
        (max((use for use, _ in run), key=lambda use: use.tick), [leaf for _, leaf in run])
        for run in runs.values()
    ]


def _is_a_librarys(leaf: Leaf) -> bool:
    made = places.place(Role.BUILT, "", leaf.made)
    return made is None or made.inside is not None


def _is_spare(leaf: Leaf, used: set[Frame | None]) -> bool:
    """A library's model has parts that a task does not need, such as a mask token."""
    return leaf.made is None or (_is_a_librarys(leaf) and leaf.made.user_frame() in used)


def _is_in(leaf: Leaf, group: object, models: Models) -> bool:
    tensor = leaf.tensor()
    return tensor is group or any(module is group for module, _ in models.ancestors(tensor))


def _is_offered(use: Site) -> bool:
    """Whether a module returns the result beside others, as an encoder does its pooler's."""
    shown = places.place(Role.USED, "", use)
    return shown is None or shown.inside is not None or flow.is_one_of_several_results(use)


def _discarded(use: Site, branch: list[Leaf], models: Models) -> Finding:
    frame = flow.last_frame(use)
    used = models.place(Role.USED, "its result is never used after this line", use, frame)
    kept = Choice(
        f"Use the result of {places.line(frame)} on the way to the loss.",
        "They get their gradients, and the model computes something else than today.",
        "Should these parameters learn?",
    )
    advice = Advice(
        f"The result of {models.listed(branch)} never reaches the loss.",
        [kept, cut_advice.freeze()],
    )
    return Finding.of(
        Id.RESULT_DISCARDED,
        [places.place(Role.BUILT, "built here", branch[0].made), used],
        used,
        inferred="No cut that was seen explains it, so the result is dropped.",
        advice=advice,
    )


def _never_called(line: Frame | None, members: list[Leaf], models: Models) -> Finding:
    made = places.place(Role.BUILT, "built here", members[0].made, line)
    called = Choice(
        "Use them in the forward pass.", "They get their gradients.", "Should they learn?"
    )
    advice = Advice(f"Nothing uses {models.listed(members)}.", [called, cut_advice.freeze()])
    seen = "No operation with a graph used them."
    return Finding.of(Id.ENTRY, [made], made, seen=seen, advice=advice)


def _common_frame(members: list[Leaf]) -> Frame | None:
    """The innermost line that built them all."""
    stacks = [leaf.made.user_frames() for leaf in members if leaf.made]
    first = next(iter(stacks), [])
    return next((frame for frame in first if all(frame in stack for stack in stacks)), None)


def _in_compiled_code(use: Site) -> Finding:
    called = places.place(Role.USED, "compiled code is called here", use)
    return Finding.of(Id.ENTRY, [called], None)
