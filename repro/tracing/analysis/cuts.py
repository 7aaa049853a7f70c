"""Which line answers for a cut, and for a leaf that got no gradient."""

from __future__ import annotations

from typing import NamedTuple

from repro.tracing.analysis.models import Models
from repro.tracing.finding import Step
from repro.tracing.recording.recorder import Recorder
from repro.tracing.recording.records import Cut, Leaf
from repro.tracing.stack import places, sites, source
from repro.tracing.stack.sites import Frame, Site

_HOW = {
    "detach": "`{op}` gives a tensor without the graph.",
    "grad-off": "`{op}` ran while grad mode was off.",
    "discrete": "`{op}` has no gradient.",
    "rebuilt": "`{op}` copies the values and drops their graph.",
    "escape": "`{op}` took the values out of PyTorch.",
    "gradient": "The gradient was taken without `create_graph=True`.",
    "function": "A custom Function or a checkpoint ran, and its result got no graph.",
    "unseen": "Compiled code took a tensor with a graph and gave one without.",
}


class Blame(NamedTuple):
    steps: list[Step | None]
    fault: Step | None
    seen: str


def for_cut(cut: Cut, models: Models) -> Blame:
    seen = _HOW[cut.kind].format(op=cut.site.op)
    module = models.module_at(cut.site)
    frame = _outside_function(cut.site) if cut.kind == "function" else None
    here = places.step("graph cut here", cut.site, frame, module)
    if cut.switch and (switch := for_switch("grad mode turned off here", cut.switch, cut.site)):
        return Blame([switch, here], switch, seen)
    again = places.step("goes on as plain values here", cut.rebuilt)
    return Blame(
        [here, again if again and here and again.place != here.place else None], here, seen
    )


def for_switch(label: str, switch: Site, inside: Site) -> Step | None:
    """The user's `with` line or decorator. None if a library turned the mode."""
    frames = [f for f in switch.frames() if not sites.file_is(f.file, "autograd/grad_mode.py")]
    if frames and sites.file_is(frames[0].file, "torch/utils/_contextlib.py"):
        # The decorated function had not been entered yet, so it is only in the later stack.
        later = inside.frames()
        position = len(later) - len(frames) - 1
        frames = [_decorator(later[position])] if position >= 0 else []
    if not frames or not sites.is_users(frames[0].file):
        return None
    return places.step(label, switch, frames[0])


def cut_that_lost(leaf: Leaf, recorder: Recorder, since: int = 0) -> Cut | None:
    """A cut behind which the leaf lies: best one whose value went on into another graph."""
    cuts = [
        cut
        for cut in list(recorder.cuts.recent.values())
        if cut.lost & leaf.bit and cut.site.tick > max(leaf.since, since)
        if cut.joined or (cut.kind == "escape" and not is_for_show(cut))
    ]
    return max(
        cuts, key=lambda cut: (cut.joined, not is_for_show(cut), cut.site.tick), default=None
    )


def is_for_show(cut: Cut) -> bool:
    """Whether the line reads like a log, a metric or a target, where a cut is meant."""
    words = ("print", "log(", "logg", "metric", "accur", "target", "teacher", "label", "baseline")
    frames = (cut.rebuilt or cut.site).user_frames()[:1] + cut.site.user_frames()[:1]
    said = " ".join(source.text(frame).partition(" = ")[0].lower() for frame in frames)
    return any(word in said for word in words)


def _decorator(function: Frame) -> Frame:
    decorators = getattr(source.scope(function), "decorator_list", [])
    modes = {"no_grad", "inference_mode", "set_grad_enabled"}
    lines = (item.lineno for item in decorators if source.identifiers(item) & modes)
    return Frame(function.code, next(lines, function.code.co_firstlineno))


def _outside_function(site: Site) -> Frame | None:
    frames = site.frames()
    inside = (i for i, frame in enumerate(frames) if frame.code.co_varnames[:1] == ("ctx",))
    applied = next(inside, -1) + 1
    return next((frame for frame in frames[applied:] if sites.is_users(frame.file)), None)
