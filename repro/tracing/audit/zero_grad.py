"""Gradients that are never cleared, or are cleared before the step has used them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from repro.tracing.audit.training import ParameterState, Training
from repro.tracing.finding import Finding
from repro.tracing.recording import nans
from repro.tracing.recording.records import Leaf
from repro.tracing.stack import places
from repro.tracing.stack.sites import Site

UNCLEARED, EARLY, WASTED = "never-cleared", "between-backward-and-step", "inside-accumulation"
TIMES = 2  # once may be the seam between two phases of training


@dataclass(slots=True)
class Tally:
    note: Finding
    times: int = 0


class ZeroGrad:
    def __init__(self, training: Training) -> None:
        self._training = training
        self._tallies: dict[tuple[str, int], Tally] = {}
        self._reached: list[Leaf] = []
        self._steps: Counter[int] = Counter()  # by the backward call that fed them

    def notes(self) -> list[Finding]:
        """A scaler skips some steps, so accumulation is broken only if every step wastes work."""
        return [
            tally.note
            for (cause, lines), tally in self._tallies.items()
            if tally.times >= (self._steps[lines] if cause == WASTED else TIMES)
        ]

    def before_backward(self, reached: list[Any], site: Site) -> None:
        by_hand = False
        for tensor in reached:
            leaf, account = self._training.of(tensor)
            unread = account.backward and leaf.read < account.backward.tick
            if account.held and _is_fed(account) and unread:
                cleared = self._clearing(tensor, leaf, account)
                account.wasted = cleared if cleared and _same(account.backward, site) else None
            if not _is_left_over(tensor.grad, account) or _same(account.foreign, site):
                account.left = account.stale = account.foreign = None
            elif account.held:
                account.stale = account.stale or site
            else:
                by_hand |= _was_updated(leaf, account)
        if by_hand:
            self._count(UNCLEARED, site, lambda: _uncleared(UNCLEARED, site, None))

    def after_backward(self, reached: list[Any]) -> None:
        self._reached = []
        for tensor in reached:
            leaf, account = self._training.of(tensor)
            self._reached.append(leaf)
            if tensor.grad is not None and (account.stale or not account.held):
                account.left = tensor.grad._version

    def stepped(self, parameters: list[Any], site: Site, began: int) -> None:
        held = [(parameter, *self._training.of(parameter)) for parameter in parameters]
        fed = [one for one in held if _is_fed(one[2])]
        if fed:
            self._judge(fed, site, began)
        for parameter, _, account in held:
            account.step, account.stale, account.foreign, account.wasted = site, None, None, None
            account.left = None if parameter.grad is None else parameter.grad._version
        for leaf in self._reached if fed else ():
            account, tensor = self._training.accounts[leaf], leaf.tensor()
            if account.held and _is_fed(account) and tensor is not None and tensor.grad is not None:
                account.left, account.foreign = tensor.grad._version, account.backward

    def _judge(self, fed: list[tuple[Any, Leaf, ParameterState]], step: Site, began: int) -> None:
        accounts = [account for _, _, account in fed]
        backward, wasted = accounts[0].backward, accounts[0].wasted
        assert backward
        self._steps[backward.line_key()] += 1
        clearings = [self._clearing(*one) for one in fed]
        stale = next((account for account in accounts if account.stale), None)
        if all(cleared and cleared.tick < began for cleared in clearings) and not any(
            _has_values(p.grad) for p, _, _ in fed
        ):
            self._count(EARLY, backward, lambda: _early(EARLY, clearings[0], backward, step))
        elif stale and (adding := stale.stale):
            cause = "left-by-other-loss" if stale.foreign else UNCLEARED
            self._count(cause, adding, lambda: _uncleared(cause, adding, step))
        elif wasted and wasted.tick < began:  # inside the step, a line search clears at will
            self._count(WASTED, backward, lambda: _early(WASTED, wasted, backward, step))

    def _clearing(self, parameter: Any, leaf: Leaf, account: ParameterState) -> Site | None:
        """What cleared the gradient since the last backward reached it."""
        history = (
            None if parameter.grad is None else self._training.recorder.writes.to(parameter.grad)
        )
        zeroed = (
            [w.site for w in history.writes[-1:] if w.site.op.endswith("zero_")] if history else []
        )
        since = account.backward.tick if account.backward else 0
        return next((site for site in (leaf.cleared, *zeroed) if site and site.tick > since), None)

    def _count(self, cause: str, site: Site, tell: Callable[[], Finding]) -> None:
        key = cause, site.line_key()
        if key not in self._tallies:
            self._tallies[key] = Tally(tell())
        self._tallies[key].times += 1


def _uncleared(cause: str, backward: Site, step: Site | None) -> Finding:
    adding = places.step("adds to old gradients here", backward)
    steps = [adding, places.step("the sum is applied here", step)]
    seen = "Gradients from before the last update were still there at the next backward."
    return places.finding("missing-zero-grad", cause, steps, adding, seen=seen)


def _early(cause: str, cleared: Site | None, backward: Site, step: Site) -> Finding:
    clearing = places.step("cleared here", cleared)
    steps = [places.step("computed here", backward), clearing, places.step("needed here", step)]
    seen = "Gradients were cleared before any step had used them."
    return places.finding("zero-grad-before-step", cause, steps, clearing, seen=seen)


def _same(one: Site | None, other: Site) -> bool:
    return one is not None and (one.stack == other.stack or one.lines() == other.lines())


def _is_fed(account: ParameterState) -> bool:
    """Whether a backward pass has reached it since its last step."""
    backward, step = account.backward, account.step
    return backward is not None and (step is None or backward.tick > step.tick)


def _is_left_over(gradient: Any, account: ParameterState) -> bool:
    """Any write to a gradient is the program's own way of clearing or decaying it."""
    return gradient is not None and gradient._version == account.left and _has_values(gradient)


def _has_values(gradient: Any) -> bool:
    return nans.is_readable(gradient) and bool(gradient.any())


def _was_updated(leaf: Leaf, account: ParameterState) -> bool:
    """Without an optimizer, an update is a read of `.grad` and a write to the leaf."""
    return account.backward is not None and min(leaf.read, leaf.written) > account.backward.tick
