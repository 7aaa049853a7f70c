"""Parameters that get gradients but that no optimizer holds, unless that looks meant."""

from __future__ import annotations

from typing import Any

import torch

from repro.tracing.analysis.models import Models
from repro.tracing.audit.training import ParameterState, Training
from repro.tracing.finding import Finding
from repro.tracing.recording import graph
from repro.tracing.recording.records import Leaf
from repro.tracing.stack import places
from repro.tracing.stack.sites import Site

ENTRY = "parameter-not-in-optimizer"
_MOVES = ("to", "cuda", "cpu", "float", "double", "half", "type")


class NotInOptimizer:
    def __init__(self, training: Training) -> None:
        self._training = training
        self._suspects: list[tuple[Leaf, ParameterState, str, Finding]] = []
        self._lines: set[int] = set()

    def notes(self) -> list[Finding]:
        """A suspect is let off if anything came to hold it or update it."""
        guilty = [
            (name, note)
            for leaf, account, name, note in self._suspects
            if account.first_backward and not account.held
            if leaf.written < account.first_backward.tick
            if note.cause or (account.passes > 1 and leaf.read < account.first_backward.tick)
        ]
        for _, note in guilty:
            names = [name for name, other in guilty if other.fault == note.fault]
            note.seen = f"Gradients reach {places.listed(names)}, which nothing ever updates."
        return [note for _, note in guilty]

    def stepped(self, parameters: list[Any], site: Site) -> None:
        loose = self._newly_loose()
        models = self._training.models() if loose else None
        if models is None:
            return
        held = [self._training.of(parameter) for parameter in parameters]
        for leaf, account in loose:
            if note := _judge(leaf, [one for one, _ in loose], held, models):
                note.steps += filter(None, [places.step("the optimizer steps here", site)])
                self._suspects.append((leaf, account, models.name(leaf.tensor()), note))

    def _newly_loose(self) -> list[tuple[Leaf, ParameterState]]:
        """A line that makes a parameter at every step is judged once."""
        found = []
        for leaf, account in list(self._training.accounts.items()):
            if account.passes and not account.held and not account.judged:
                account.judged = True
                if isinstance(leaf.tensor(), torch.nn.Parameter):
                    found.append((leaf, account, leaf.made and leaf.made.line_key()))
        fresh = [(leaf, account) for leaf, account, line in found if line not in self._lines]
        self._lines.update(line for _, _, line in found if line)
        return fresh


def _is_made_in_forward(leaf: Leaf) -> bool:
    return leaf.made is not None and leaf.made.module is not None


def _judge(
    leaf: Leaf, loose: list[Leaf], held: list[tuple[Leaf, ParameterState]], models: Models
) -> Finding | None:
    owner = models.owner(leaf.tensor())
    built = next((account.optimizer for _, account in held if account.optimizer), None)
    optimizer = places.step("the optimizer is built without it here", built)
    made = places.step("built here", leaf.made)
    replacing = any(one.replaced and one.replaced.tick >= leaf.since for one, _ in held)
    orphaned = any(one.last_use is None or _is_idle(one, leaf) for one, _ in held)
    if _is_made_in_forward(leaf):
        cause = "built-in-forward"
    elif built and leaf.made and leaf.made.tick > built.tick and (replacing or orphaned):
        cause = "replaced-after-optimizer"
    elif _is_in_plain_container(leaf.tensor(), owner, models):
        cause = "python-list"
    elif owner is None and leaf.first_use and leaf.first_use.op in _MOVES:
        cause, made = (
            "parameter-moved",
            places.step("turned into a plain tensor here", leaf.first_use),
        )
    elif _looks_meant(leaf, owner, loose, held, models):
        return None
    elif built and leaf.thawed and leaf.thawed.tick > built.tick:
        cause, made = "unfrozen-later", places.step("unfrozen here", leaf.thawed)
    else:
        inferred = "It was left out by mistake. If it is meant to stay as it is, freeze it."
        return places.finding(ENTRY, None, [made, optimizer], optimizer or made, inferred=inferred)
    return places.finding(ENTRY, cause, [made, optimizer], made or optimizer)


def _is_idle(held: Leaf, newcomer: Leaf) -> bool:
    return held.last_use is not None and held.last_use.tick < newcomer.since


def _is_in_plain_container(parameter: Any, owner: Any, models: Models) -> bool:
    tops = [root for root in models.roots if any(module is owner for module in root.modules())]
    for module in models.modules:
        own = {k: v for k, v in vars(module).items() if k not in ("_modules", "_parameters")}
        for value in own.values():
            members = list(value.values()) if type(value) is dict else value
            if type(members) in (list, tuple) and any(
                member is top for member in members for top in tops
            ):
                return True
        if owner is None and any(tensor is parameter for tensor in graph.tensors_in(own)):
            return True
    return False


def _looks_meant(
    leaf: Leaf,
    owner: Any,
    loose: list[Leaf],
    held: list[tuple[Leaf, ParameterState]],
    models: Models,
) -> bool:
    if leaf.thawed:
        return False
    if owner is not None and not owner.training:
        return True  # a fixed critic, teacher or feature extractor
    if not any(models.owner(one.tensor()) is not None for one, _ in held):
        return True  # an input, a latent code or a prompt is optimised through a network
    # A new head on top of a larger body.
    first_held = min((one.last_use.tick for one, _ in held if one.last_use), default=0)
    below = all(one.last_use and one.last_use.tick < first_held for one in loose)
    return below and len(loose) >= len(held)
