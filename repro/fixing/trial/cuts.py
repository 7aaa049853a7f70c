"""Asks the tracer which cuts it saw, and what the parameters are called."""

from __future__ import annotations

import sys

from torch import Tensor, nn

from repro.fixing.outcome import Cut, Outcome
from repro.tracing.advice.cuts import is_sampled
from repro.tracing.analysis import cuts
from repro.tracing.analysis.models import Models
from repro.tracing.recording.interface import Recording
from repro.tracing.recording.records import CutCall, CutKind
from repro.tracing.stack import flow, sites
from repro.tracing.stack.variables import Variables


def describe(outcome: Outcome, recording: Recording, optimized: dict[str, Tensor]) -> None:
    bits = {key: recording.leaf(tensor).bit for key, tensor in optimized.items()}
    parameters = (leaf for leaf in recording.leaves() if isinstance(leaf.tensor(), nn.Parameter))
    others = sum(leaf.bit for leaf in parameters) & ~sum(bits.values())
    outcome.cuts = [_cut(call, recording, bits, others) for call in recording.cut_calls()]


def name(outcome: Outcome, recording: Recording, optimized: dict[str, Tensor]) -> None:
    """While the program runs, since the names come from its variables."""
    models = Models(Variables(sites.running_frames(sys._getframe())))
    for key, state in outcome.parameters.items():
        if (tensor := optimized.get(key)) is not None:
            owner = models.owner(tensor)
            state.name = next(iter(models.names([recording.leaf(tensor)])), "")
            state.is_in_eval = owner is not None and not owner.training


def _cut(call: CutCall, recording: Recording, bits: dict[str, int], others: int) -> Cut:
    site, frame = call.latest.site, cuts.blamed_frame(call.latest)
    ends = [one.site for one in recording.passes]
    may_feed = call.escaped and any(flow.feeds(call.escaped, end) != flow.NO for end in ends)
    module, code = site.module and site.module(), site.stack[:1]
    return Cut(
        file=frame.file if frame else "",
        line=frame.line if frame else 0,
        is_discrete=call.latest.kind is CutKind.DISCRETE,
        is_sampled=is_sampled(call.latest),
        reaches_loss=bool(call.in_loss or may_feed),
        lost=frozenset(key for key, bit in bits.items() if call.lost & bit),
        loses_others=bool(call.lost & others),
        operation=hash((id(module), *((id(one), offset) for one, offset in code))),
    )
