"""Which line answers for a cut, and which cuts explain the parameters that get no gradient."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from repro.tracing.analysis.models import Models
from repro.tracing.finding import Place, Role
from repro.tracing.recording.interface import Recording
from repro.tracing.recording.records import Cut, CutCall, CutKind, Leaf
from repro.tracing.stack import flow, places, sites, source
from repro.tracing.stack.sites import Frame, Site

_HOW = {
    CutKind.DETACH: "`{op}` gives a tensor without the graph.",
    CutKind.NO_GRAD: "`{op}` ran while grad mode was off.",
    CutKind.DISCRETE: "`{op}` has no gradient.",
    CutKind.COPY: "`{op}` copies the values and drops their graph.",
    CutKind.COPY_OF_LIST: "`{op}` copies the values and drops their graph.",
    CutKind.ESCAPE: "`{op}` took the values out of PyTorch.",
    CutKind.GRADIENT: "The gradient was taken without `create_graph=True`.",
    CutKind.FUNCTION: "A custom Function or a checkpoint ran, and its result got no graph.",
    CutKind.COMPILED: "Compiled code took a tensor with a graph and gave one without.",
}
_MODES = ("no_grad", "inference_mode", "set_grad_enabled")


class Blame(NamedTuple):
    cut: Cut
    leaves: list[Leaf]  # those that it is blamed for
    meant: Sequence[Cut] = ()  # others by the same line, which may be meant
    rivals: Sequence[Cut] = ()  # by other lines, which lose just the same


def fewest(
    recording: Recording, missing: Sequence[Leaf], backward: Site
) -> tuple[list[Blame], list[Leaf]]:
    """The fewest lines whose cuts explain the leaves, surest first, and the leaves left over."""
    lines: dict[tuple[str, int], list[CutCall]] = {}
    for call in recording.cut_calls():
        frame = blamed_frame(call.latest) if _explained([call], missing) else None
        if frame and (
            call.joined or call.escaped and flow.feeds(call.escaped, backward) != flow.NO
        ):
            lines.setdefault((frame.file, frame.line), []).append(call)
    chosen, left = [], list(missing)
    while lines and left:
        calls = lines.pop(max(lines, key=lambda line: _merit(lines[line], left)))
        if leaves := _explained(calls, left):
            call = max(calls, key=lambda one: _merit([one], left))
            blame = _blame(recording, call, calls, leaves)._replace(rivals=_rivals(call, lines))
            chosen.append((_sureness(call), blame))
            left = [leaf for leaf in left if leaf not in leaves]
    return [blame for _, blame in sorted(chosen, key=lambda one: one[0], reverse=True)], left


def losing(recording: Recording, leaf: Leaf, backward: Site) -> Blame | None:
    return next(iter(fewest(recording, [leaf], backward)[0]), None)


def by_same_line(cut: Cut, others: Sequence[Cut]) -> list[Cut]:
    frame = blamed_frame(cut)
    return [other for other in others if other.key != cut.key and blamed_frame(other) == frame]


def blamed_frame(cut: Cut) -> Frame | None:
    """The line that turned grad mode off, or else the one that made the cut."""
    switch = switch_frame(cut.switch, cut.site) if cut.switch else None
    return switch or _cutting_frame(cut)


def places_of(cut: Cut, models: Models) -> tuple[list[Place | None], Place | None]:
    """The places to show, and the one at fault."""
    here = models.place(Role.CUT, "graph cut here", cut.site, _cutting_frame(cut))
    if cut.switch and (frame := switch_frame(cut.switch, cut.site)):
        switch = places.place(Role.GRAD_MODE, "grad mode turned off here", cut.switch, frame)
        return [switch, here], switch
    again = places.place(Role.USED, "goes on as plain values here", cut.rebuilt or cut.escaped)
    shown = [here, again if again and here and again.location != here.location else None]
    return shown, None if cut.kind is CutKind.COMPILED else here


def seen(cut: Cut) -> str:
    return _HOW[cut.kind].format(op=cut.site.op)


def switch_frame(switch: Site, inside: Site) -> Frame | None:
    """The user's `with` line or decorator. None if a library turned the mode."""
    frames = [f for f in switch.frames() if not sites.file_is(f.file, "autograd/grad_mode.py")]
    if frames and sites.file_is(frames[0].file, "torch/utils/_contextlib.py"):
        # The decorated function had not been entered yet, so it is only in the later stack.
        later = inside.frames()
        position = len(later) - len(frames) - 1
        frames = [_decorator(later[position])] if position >= 0 else []
    return frames[0] if frames and sites.is_users(frames[0].file) else None


def mode_call(frame: Frame) -> ast.expr | None:
    """The `torch.no_grad()` that stands on this line."""
    nodes = (n for n in ast.walk(source.tree(frame)) if isinstance(n, ast.Call | ast.Attribute))
    return next(
        (n for n in nodes if n.lineno == frame.line and source.last_name(n) in _MODES), None
    )


def _explained(calls: Sequence[CutCall], leaves: Sequence[Leaf]) -> list[Leaf]:
    """A parameter that also ran with a graph does not lack its gradient for having run without."""
    return [
        leaf
        for leaf in leaves
        if any(
            leaf.bit & (call.lost_through_graph if _ran_twice(call, leaf) else call.lost)
            for call in calls
        )
    ]


def _ran_twice(call: CutCall, leaf: Leaf) -> bool:
    return call.latest.kind is CutKind.NO_GRAD and leaf.last_use is not None


def _merit(calls: Sequence[CutCall], leaves: Sequence[Leaf]) -> tuple[int, ...]:
    """Of two lines that explain as much, the one that takes less from the rest.

    Then the one whose value goes on whole, since a statistic is often detached on purpose.
    """
    sureness = max(map(_sureness, calls))
    lost = max(call.lost.bit_count() for call in calls)
    size, tick = max(c.size for c in calls), max(c.latest.site.tick for c in calls)
    return len(_explained(calls, leaves)), *sureness, -lost, size, tick


def _rivals(call: CutCall, lines: dict[tuple[str, int], list[CutCall]]) -> list[Cut]:
    def is_alike(other: CutCall) -> bool:
        return other.lost == call.lost and _sureness(other) == _sureness(call)

    firsts = (next(filter(is_alike, calls), None) for calls in lines.values())
    return [other.latest for other in firsts if other][:2]


def _sureness(call: CutCall) -> tuple[bool, bool]:
    """An index or a mask is cut in every model. A value whose cut is in the loss is no guess."""
    return call.latest.kind is not CutKind.DISCRETE, call.in_loss


def _blame(recording: Recording, call: CutCall, calls: list[CutCall], leaves: list[Leaf]) -> Blame:
    cut = replace(call.latest, escaped=call.escaped, rebuilt=call.rebuilt, guessed=not call.joined)
    guilty = {_callers(one.latest) for one in calls}
    others = [other.latest for other in recording.cut_calls() if other.in_loss]
    meant = [other for other in by_same_line(cut, others) if _callers(other) not in guilty]
    return Blame(cut, leaves, meant)


def _callers(cut: Cut) -> int:
    return (cut.switch or cut.site).line_key()


def _cutting_frame(cut: Cut) -> Frame | None:
    applying = _applying_frame(cut) if cut.kind is CutKind.FUNCTION else None
    return applying or cut.site.user_frame()


def _applying_frame(cut: Cut) -> Frame | None:
    """From torch 2.14 `apply` has no frame, so a `forward` is known by its `ctx`."""
    if caller := cut.site.caller_of("autograd/function.py"):
        return caller
    frames = cut.site.frames()
    for depth, frame in enumerate(frames):
        if (frame.code.co_name, frame.code.co_varnames[:1]) == ("forward", ("ctx",)):
            users = cut.site.user_frames()
            return next((outer for outer in frames[depth + 1 :] if outer in users), None)
    return None


def _decorator(function: Frame) -> Frame:
    decorators = getattr(source.scope(function), "decorator_list", [])
    lines = (item.lineno for item in decorators if source.last_name(item) in _MODES)
    return Frame(function.code, next(lines, function.code.co_firstlineno))
