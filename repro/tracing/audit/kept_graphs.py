"""The graphs of ever more steps stay in memory, since something keeps a tensor from each."""

from __future__ import annotations

import bisect
import gc
from collections import defaultdict
from typing import NamedTuple

from repro.tracing.advice import kept as advice
from repro.tracing.analysis import live, saved
from repro.tracing.analysis.live import Live
from repro.tracing.audit.rule import LATE, Backward, Rule, Step
from repro.tracing.audit.training import Training
from repro.tracing.finding import Finding, Ids, Role
from repro.tracing.recording import graph, passes
from repro.tracing.stack import places, sites


class Id(Ids):
    ENTRY = "graph-kept-across-steps"
    RUNNING_TOTAL = "running-total"
    EVALUATION_WITH_GRAD = "evaluation-with-grad"
    MOVING_AVERAGE = "moving-average"


FIRST_LOOK = 4  # steps
# The looks come at powers of two, so a buffer of a fixed length soon spans fewer than three.
LOOKS, GRAPHS = 3, 8
WITHOUT_BACKWARD = 48  # graphs, in a program that never uses one
MOST_NODES = 50_000


class Pile(NamedTuple):
    """The results of one call that are still alive."""

    tensors: list[Live]
    ticks: list[int]  # of each result, also of those that only a later one's graph holds
    is_spent: bool  # backward can no longer go through them, so nobody is waiting to use them
    was_used: bool


class KeptGraphs(Rule):
    def __init__(self, training: Training) -> None:
        super().__init__(training)
        self._looks: list[int] = []  # ticks
        self._spent: list[Finding] = []
        self._unused: list[Finding] = []

    def after_backward(self, backward: Backward) -> None:
        if not (self.training.has_optimizer or backward.is_nested):
            self._look_if_due()

    def after_step(self, step: Step) -> None:
        self._look_if_due()

    def ended(self, *, failed: bool) -> None:
        """If the loop's variables have gone with its function, the last look stands."""
        earlier, self._unused = self._spent, []
        if not failed and (len(self._looks) >= LOOKS - 1 or not self.training.passes):
            self._look()
        self._spent = self._spent or earlier

    def notes(self) -> list[Finding]:
        return self._spent + self._unused

    def patience(self, note: Finding) -> int:
        """Two more looks, or for a rollout that may yet be trained on, many steps."""
        return 48 if note in self._spent else LATE

    def _look_if_due(self) -> None:
        schedule = self.training.schedule
        if schedule.is_milestone and schedule.now + 1 >= FIRST_LOOK:
            if len(self._looks) >= LOOKS - 1:
                self._look()
            self._looks.append(sites.tick())

    def _look(self) -> None:
        piles = self._growing()
        if piles and gc.isenabled():
            piles.clear()
            gc.collect()  # they may only be waiting for the collector
            piles = self._growing()
        noted = [(pile.is_spent, note) for pile in piles if (note := self._note(pile))]
        self._spent = [note for is_spent, note in noted if is_spent]
        self._unused = [note for is_spent, note in noted if not is_spent]

    def _growing(self) -> list[Pile]:
        by_call: dict[int, list[Live]] = defaultdict(list)
        for one in live.with_graph():
            by_call[one.site.key()].append(one)
        return [pile for pile in map(_pile, by_call.values()) if self._grows(pile)]

    def _grows(self, pile: Pile) -> bool:
        if not self.training.passes:
            return len(pile.ticks) >= WITHOUT_BACKWARD
        spans = {bisect.bisect(self._looks, tick) for tick in pile.ticks}
        is_recent = max(spans) >= len(self._looks) - self.training.has_ended
        return is_recent and len(spans) >= LOOKS and len(pile.ticks) >= GRAPHS

    def _note(self, pile: Pile) -> Finding | None:
        newest, is_chain = pile.tensors[0], len(pile.ticks) > 2 * len(pile.tensors)
        keeper = advice.keeper(pile.tensors[-1], is_chain, self.training.variables())
        if keeper is None:
            return None
        made = places.place(Role.MADE, "computed with a graph here", newest.site)
        kept = places.place(Role.KEPT, "kept here", None, keeper.frame)
        is_one = made and kept and made.location == kept.location
        about = Id.MOVING_AVERAGE if is_chain else Id.EVALUATION_WITH_GRAD
        return Finding.of(
            Id.RUNNING_TOTAL if pile.was_used and not keeper.is_average else about,
            [None if is_one else made, kept],
            kept,
            seen=f"At least {len(pile.ticks):,} results of this call were alive, with graphs.",
            advice=advice.advise(keeper, was_used=pile.was_used),
        )


def _pile(tensors: list[Live]) -> Pile:
    """The oldest tensor's graph shows whether it is a chain, and whether it can still be used."""
    made = tensors[0].site
    ticks = {one.site.tick for one in tensors}
    is_spent = was_used = False
    for count, (node, site) in enumerate(graph.walk([tensors[-1].node])):
        if count > MOST_NODES:
            ticks.add(0)
            break
        if site and site.stack == made.stack and site.module == made.module:
            ticks.add(site.tick)
        mark = passes.mark_of(node)
        was_used |= mark is not None
        is_spent = is_spent or bool(mark and mark.by.frees) or any(saved.errors(node))
    return Pile(tensors, sorted(ticks), is_spent, was_used)
