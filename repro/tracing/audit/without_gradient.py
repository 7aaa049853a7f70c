"""Parameters that an optimizer holds but that never get a gradient. One cause gives one note."""

from __future__ import annotations

from torch import Tensor

from repro.tracing.advice import cuts as cut_advice
from repro.tracing.analysis import cuts
from repro.tracing.analysis.cuts import Blame
from repro.tracing.analysis.models import Models
from repro.tracing.audit import replaced, unused
from repro.tracing.audit.suspects import Notes, SuspectRule
from repro.tracing.audit.training import ParameterState
from repro.tracing.audit.unused import Id
from repro.tracing.finding import Finding, Role
from repro.tracing.recording.records import CutKind, Leaf
from repro.tracing.stack import places
from repro.tracing.stack.sites import Site

_CAUSES = {CutKind.NO_GRAD: Id.NO_GRAD_DOWNSTREAM, CutKind.DISCRETE: Id.ONLY_INDICES_USED}


class WithoutGradient(SuspectRule):
    def is_suspect(self, parameter: Tensor, leaf: Leaf, state: ParameterState) -> bool:
        return parameter.grad is None and not state.passes

    def judge(self, leaves: list[Leaf], step: Site, models: Models) -> Notes:
        leaves = [leaf for leaf in leaves if not self.training.states[leaf].is_explained]
        notes = replaced.notes(leaves, self.training, models)
        left = [leaf for leaf in leaves if not any(leaf in some for _, some in notes)]
        blames, left = cuts.fewest(self.recording, left, self.training.backward or step)
        notes += [(_cut(b, models), b.leaves) for b in blames if not self._is_meant(b, models)]
        notes += unused.notes(left, self.recording, models)
        for note, some in notes:
            note.seen = f"No step had a gradient for {models.listed(some)}. {note.seen}".strip()
            note.places += filter(None, [places.place(Role.STEP, "the optimizer steps here", step)])
            note.parameters = models.names(some)
        return notes

    def _is_meant(self, blame: Blame, models: Models) -> bool:
        """A part that is in `eval()` under `no_grad`, while the rest trains, is frozen."""
        if blame.cut.kind is not CutKind.NO_GRAD:
            return False
        learning = [leaf for leaf, state in list(self.training.states.items()) if state.passes]
        return not _any_trains(blame.leaves, models) and _any_trains(learning, models)


def _any_trains(leaves: list[Leaf], models: Models) -> bool:
    owners = (models.owner(leaf.tensor()) for leaf in leaves)
    return any(owner is None or owner.training for owner in owners)


def _cut(blame: Blame, models: Models) -> Finding:
    shown, at_fault = cuts.places_of(blame.cut, models)
    guess = "From the source: the value that left PyTorch there goes on into the loss."
    inferred = [guess] * blame.cut.guessed
    if blame.rivals:
        shown += [places.place(Role.CUT, "also cut here", other.site) for other in blame.rivals]
        inferred.append(
            "Of several cuts that lose the same, this looks least like a deliberate one."
        )
    return Finding.of(
        _CAUSES.get(blame.cut.kind, Id.DETACHED_ACTIVATION),
        shown,
        at_fault,
        seen=cuts.seen(blame.cut),
        inferred=" ".join(inferred),
        advice=cut_advice.advise(blame, models.listed(blame.leaves), may_be_meant=True),
    )
