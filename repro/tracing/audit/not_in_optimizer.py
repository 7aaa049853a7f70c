"""Parameters that get gradients but that no optimizer holds, unless that looks meant."""

from __future__ import annotations

import weakref
from typing import NamedTuple

from torch import Tensor, nn

from repro.tracing.advice import cuts as cut_advice
from repro.tracing.advice.ddp import rewrap
from repro.tracing.analysis.models import Models
from repro.tracing.audit.rule import LATE, SOON, Rule, Step
from repro.tracing.audit.training import Training
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording import graph
from repro.tracing.recording.records import Leaf
from repro.tracing.stack import places
from repro.tracing.stack.sites import Site


class Id(Ids):
    ENTRY = "parameter-not-in-optimizer"
    PYTHON_LIST = "python-list"
    REPLACED_AFTER_OPTIMIZER = "replaced-after-optimizer"
    PARAMETER_MOVED = "parameter-moved"
    UNFROZEN_LATER = "unfrozen-later"
    BUILT_IN_FORWARD = "built-in-forward"


class Reason(NamedTuple):
    """Parameters with the same reason share a note."""

    about: Id
    detail: str = ""  # the container's name, or the line


_MOVES = ("to", "cuda", "cpu", "float", "double", "half", "type")


class NotInOptimizer(Rule):
    def __init__(self, training: Training) -> None:
        super().__init__(training)
        self._notes: list[tuple[Finding, Id, list[Leaf]]] = []
        self._judged: weakref.WeakSet[Leaf] = weakref.WeakSet()
        self._lines: set[int] = set()

    def notes(self) -> list[Finding]:
        return [
            note
            for note, about, leaves in self._notes
            if note.at_fault and any(self._is_still_left_out(leaf, about) for leaf in leaves)
        ]

    def patience(self, note: Finding) -> int:
        """Another optimizer may yet be built for them."""
        return LATE if note.cause in (None, Id.UNFROZEN_LATER.cause) else SOON

    def after_step(self, step: Step) -> None:
        loose = self._newly_loose()
        models = self.training.models() if loose else None
        if models is None:
            return
        held = [self.training.of(parameter) for parameter in step.parameters]
        built = next((state.optimizer for _, state in held if state.optimizer), None)
        stepped = [leaf for leaf, _ in held]
        has_ddp = bool(self.recording.ddp_wrappers())
        groups: dict[Reason, list[Leaf]] = {}
        for leaf in loose:
            if reason := _reason(leaf, loose, stepped, built, models):
                groups.setdefault(reason, []).append(leaf)
        for reason, leaves in groups.items():
            note = _note(reason, leaves, built, step, models, has_ddp)
            self._notes.append((note, reason.about, leaves))
            if reason.about is Id.REPLACED_AFTER_OPTIMIZER:
                for leaf, state in held:
                    state.is_explained |= models.owner(leaf.tensor()) is None

    def _is_still_left_out(self, leaf: Leaf, about: Id) -> bool:
        """It is let off if anything came to hold it or update it."""
        state = self.training.states[leaf]
        first = state.first_backward.tick if state.first_backward else 0
        if state.in_optimizer or leaf.written > first:
            return False
        return about is not Id.ENTRY or (state.passes > 1 and leaf.read < first)

    def _newly_loose(self) -> list[Leaf]:
        """A line that makes a parameter at every step is judged once."""
        found = []
        for leaf, state in list(self.training.states.items()):
            if state.passes and not state.in_optimizer and leaf not in self._judged:
                tensor = leaf.tensor()
                # FSDP and ZeRO take the gradient away, to the shard that the optimizer does hold.
                if tensor is not None and tensor.grad is None:
                    continue
                self._judged.add(leaf)
                if isinstance(tensor, nn.Parameter) and not _is_an_activation(leaf):
                    found.append((leaf, leaf.made and leaf.made.line_key()))
        fresh = [leaf for leaf, line in found if line not in self._lines]
        self._lines.update(line for _, line in found if line)
        return fresh


def _is_an_activation(leaf: Leaf) -> bool:
    """`nn.Parameter(hidden)` is a cut, and has its note as one."""
    return any(cut.site is leaf.made for cut in leaf.cuts)


def _reason(
    leaf: Leaf, loose: list[Leaf], held: list[Leaf], built: Site | None, models: Models
) -> Reason | None:
    owner = models.owner(leaf.tensor())
    replacing = any(one.replaced and one.replaced.tick >= leaf.since for one in held)
    orphaned = any(one.last_use is None or one.last_use.tick < leaf.since for one in held)
    if leaf.made and leaf.made.module:
        return Reason(Id.BUILT_IN_FORWARD, places.line(leaf.made))
    if built and leaf.made and leaf.made.tick > built.tick and (replacing or orphaned):
        return Reason(Id.REPLACED_AFTER_OPTIMIZER)
    if container := _plain_container(leaf.tensor(), models):
        return Reason(Id.PYTHON_LIST, container)
    if owner is None and leaf.first_use and leaf.first_use.op in _MOVES:
        return Reason(Id.PARAMETER_MOVED, places.line(leaf.first_use))
    if _looks_meant(leaf, owner, loose, held, models):
        return None
    is_late = built and leaf.thawed and leaf.thawed.tick > built.tick
    return Reason(Id.UNFROZEN_LATER if is_late else Id.ENTRY)


def _note(
    reason: Reason, leaves: list[Leaf], built: Site | None, step: Step, models: Models, ddp: bool
) -> Finding:
    first = leaves[0]
    listed = (
        f"what `{reason.detail}` holds" if reason.about is Id.PYTHON_LIST else models.listed(leaves)
    )
    role, label, site = {
        Id.PARAMETER_MOVED: (Role.MADE, "turned into a plain tensor here", first.first_use),
        Id.UNFROZEN_LATER: (Role.FROZEN, "unfrozen here", first.thawed),
    }.get(reason.about, (Role.BUILT, "built here", first.made))
    made = places.place(role, label, site)
    optimizer = places.place(Role.BUILT, "the optimizer is built without it here", built)
    is_plain = reason.about is Id.ENTRY
    # A plain list is also a way to keep a teacher out of `parameters()`.
    may_be_meant = is_plain or reason.about is Id.PYTHON_LIST
    change = _change(reason, places.line(site), places.line(built))
    if ddp and reason.about in (Id.REPLACED_AFTER_OPTIMIZER, Id.UNFROZEN_LATER):
        change += rewrap(places.line(site))
    question = "Should they learn?" * may_be_meant
    choices = [Choice(change, "They are updated with the rest.", question)]
    return Finding.of(
        reason.about,
        [made, optimizer, places.place(Role.STEP, "the optimizer steps here", step.site)],
        (optimizer or made) if is_plain else (made or optimizer),
        seen=f"Gradients reach {listed}, which nothing ever updates.",
        inferred="They were left out by mistake." * is_plain,
        advice=Advice(
            f"No optimizer updates {listed}.", choices + [cut_advice.freeze()] * may_be_meant
        ),
        parameters=models.names(leaves),
    )


def _change(reason: Reason, where: str, built: str) -> str:
    return {
        Id.ENTRY: f"Give them to the optimizer at {built}.",
        Id.BUILT_IN_FORWARD: (
            f"Build them once, in `__init__`, and not at {where}, which runs in each forward pass."
        ),
        Id.REPLACED_AFTER_OPTIMIZER: f"Build the optimizer ({built}) after {where}.",
        Id.PYTHON_LIST: (
            f"`parameters()` does not look into `{reason.detail}`. Make that an `nn.ModuleList`, "
            "`nn.ModuleDict` or `nn.ParameterList`."
        ),
        Id.PARAMETER_MOVED: f"At {where}, convert the tensor first, and then wrap it.",
        Id.UNFROZEN_LATER: (
            f"Give them to the optimizer at {built}, while they are still frozen. It skips them "
            f"until {where}."
        ),
    }[reason.about]


def _plain_container(parameter: Tensor | None, models: Models) -> str | None:
    """The name of a module's list, tuple or dict that holds the parameter or its layer."""
    path = list(models.ancestors(parameter))
    top = path[-1][0] if path else parameter
    for module in models.modules:
        for name, value in vars(module).items():
            members = list(value.values()) if type(value) is dict else value
            if name in ("_modules", "_parameters") or type(members) not in (list, tuple):
                continue
            if any(member is top for member in (*members, *graph.tensors_in(members))):
                return f"{models.name(module)}.{name}"
    return None


def _looks_meant(
    leaf: Leaf, owner: nn.Module | None, loose: list[Leaf], held: list[Leaf], models: Models
) -> bool:
    if leaf.thawed:
        return False
    if owner is not None and not owner.training:
        return True  # a fixed critic, teacher or feature extractor
    if not any(models.owner(one.tensor()) is not None for one in held):
        return True  # an input, a latent code or a prompt is optimised through a network
    # A new head on top of a larger body.
    first_held = min((one.last_use.tick for one in held if one.last_use), default=0)
    below = all(one.last_use and one.last_use.tick < first_held for one in loose)
    return below and len(loose) >= len(held)
