"""Under DDP, a step uses gradients for which the ranks have exchanged nothing.

The process group counts its collectives. The audit starts none: a rank that it does not trace
would never answer.
"""

from __future__ import annotations

import ast
from dataclasses import dataclass

from torch import nn

from repro.tracing.advice import edits
from repro.tracing.audit.rule import Backward, Rule, Step
from repro.tracing.audit.training import Training
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording.events import Call
from repro.tracing.stack import places, source
from repro.tracing.stack.sites import Site


class Id(Ids):
    ENTRY = "ddp-gradients-not-averaged"
    WRAPPER_BYPASSED = "wrapper-bypassed"
    SECOND_BACKWARD = "second-backward"


_EFFECT = "The gradients are then averaged, and the ranks keep the same weights."


@dataclass(slots=True)
class Unshared:
    """The last backward pass over a wrapper's parameters started no collective."""

    backward: Site
    forward: Site | None
    leaves: int
    collectives: int  # the group's count, if none for these gradients has followed
    is_second: bool  # the ranks did exchange gradients after the same forward pass


class DdpNotAveraged(Rule):
    def __init__(self, training: Training) -> None:
        super().__init__(training)
        self._before: dict[int, int] = {}
        self._unshared: dict[int, Unshared] = {}  # by the id of the wrapper
        self._exchanged: dict[int, int] = {}  # the tick of the last backward call that did

    def resumed(self) -> None:
        self._unshared.clear()

    def before_backward(self, backward: Backward) -> None:
        if not backward.is_nested:
            wrappers = filter(_should_average, self.recording.ddp_wrappers())
            self._before = {id(wrapper): _collectives(wrapper) for wrapper in wrappers}

    def after_backward(self, backward: Backward) -> None:
        for wrapper in () if backward.is_nested else self.recording.ddp_wrappers():
            own, count = self.recording.bits(list(wrapper.parameters())), _collectives(wrapper)
            reached = self.recording.leaves(own & self.recording.bits(backward.reached))
            if self._before.get(id(wrapper)) != count:
                self._unshared.pop(id(wrapper), None)
                self._exchanged[id(wrapper)] = backward.site.tick
            elif reached:
                forward = reached[0].last_use
                second = self._exchanged.get(id(wrapper), 0) > (forward.tick if forward else 0)
                self._unshared[id(wrapper)] = Unshared(backward.site, forward, own, count, second)

    def after_call(self, call: Call) -> None:
        if call.op == "all_reduce" and self._unshared:
            if call.tensors()[0].numel() > 1:  # the program may average by hand
                self._unshared.clear()
            for unshared in self._unshared.values():
                unshared.collectives += 1

    def after_step(self, step: Step) -> None:
        for wrapper in self.recording.ddp_wrappers():
            unshared = self._unshared.get(id(wrapper))
            if unshared and unshared.leaves & self.recording.bits(step.parameters):
                del self._unshared[id(wrapper)]
                if _collectives(wrapper) == unshared.collectives:
                    self.add(_note(unshared))

    def notes(self) -> list[Finding]:
        """With no optimizer to wait for, what counts is how the program leaves the gradients."""
        is_left = self.training.has_ended and not self.training.has_optimizer
        return self.found + [_note(one) for one in self._unshared.values() if is_left]


def _should_average(wrapper: nn.Module) -> bool:
    """Not under `no_sync`, and not with a hook of the program's, as in local SGD."""
    is_plain = wrapper.require_forward_param_sync and not getattr(wrapper, "_comm_hooks", None)
    return bool(is_plain and wrapper.process_group.size() > 1 and _collectives(wrapper) > 0)


def _collectives(wrapper: nn.Module) -> int:
    try:
        return int(wrapper.process_group._get_sequence_number_for_group())
    except RuntimeError:  # a back end that does not count
        return 0


def _note(unshared: Unshared) -> Finding:
    forward, backward = unshared.forward, unshared.backward
    started = places.place(Role.BACKWARD, "the ranks exchange nothing here", backward)
    seen = "No collective ran for the gradients of the last backward pass."
    summary = "Each rank keeps its own gradients, so their weights drift apart."
    if forward is None or forward.ran_in("parallel/distributed.py"):
        about, advice = _second(summary, backward) if unshared.is_second else _unhooked(summary)
        return Finding.of(about, [started], started, seen=seen, advice=advice)
    frames = [frame for frame in forward.user_frames() if ".module" in source.text(frame)]
    frame = frames[-1] if frames else forward.near(backward)
    called = getattr(source.call(frame), "func", None)
    made = edits.Edits()
    if frame and isinstance(called, ast.Attribute) and called.attr == "module":
        made = edits.replace(frame, called, edits.code(frame, called.value))
    change = (
        f"At {places.line(frame)}, call the `DistributedDataParallel` wrapper, and not the module "
        "inside it. Reach any other method from that module's `forward`."
    )
    bypass = places.place(Role.USED, "the forward pass goes around the wrapper", forward, frame)
    advice = Advice(summary, [Choice(change, _EFFECT, edits=made)])
    return Finding.of(Id.WRAPPER_BYPASSED, [bypass, started], bypass, seen=seen, advice=advice)


def _second(summary: str, backward: Site) -> tuple[Id, Advice]:
    change = (
        f"Add the losses, and call `backward()` once, at {places.line(backward)}. A constant that "
        "you passed to `backward()` becomes a factor of its loss."
    )
    why = "DDP averages once for each forward pass."
    return Id.SECOND_BACKWARD, Advice(f"{summary} {why}", [Choice(change, _EFFECT)])


def _unhooked(summary: str) -> tuple[Id, Advice]:
    """The forward pass did go through the wrapper, so its hooks have not all run."""
    question = "Do you cast or replace parameters after you wrap the model?"
    choice = Choice("Do that first, then wrap it and build the optimizer.", _EFFECT, question)
    return Id.ENTRY, Advice(summary, [choice])
