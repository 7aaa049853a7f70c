"""Parameters that an optimizer holds but that never get a gradient."""

from __future__ import annotations

import ast
from collections import deque
from typing import Any

from repro.tracing.analysis import cuts
from repro.tracing.analysis.models import Models
from repro.tracing.audit.training import ParameterState, Training
from repro.tracing.finding import Finding
from repro.tracing.recording import nans
from repro.tracing.recording.records import Leaf
from repro.tracing.stack import places, source
from repro.tracing.stack.sites import Site

ENTRY = "parameter-without-gradient"


class WithoutGradient:
    def __init__(self, training: Training) -> None:
        self._training = training
        self._flat: deque[tuple[int, Site]] = deque(maxlen=32)
        self._suspects: list[tuple[ParameterState, str, Finding]] = []

    def notes(self) -> list[Finding]:
        """A suspect is let off if a gradient came later on."""
        guilty = [
            (name, note)
            for account, name, note in self._suspects
            if not (account.had_nonzero if note.id == "zero-gradient" else account.had_gradient)
        ]
        for _, note in guilty:
            names = [name for name, other in guilty if other.fault == note.fault]
            note.seen = f"No step had a gradient for {places.listed(names)}. {note.seen}".strip()
        return [note for _, note in guilty]

    def flat(self, leaves: int, site: Site) -> None:
        self._flat.append((leaves, site))

    def stepped(self, parameters: list[Any], site: Site) -> None:
        models = None
        for parameter in parameters:
            leaf, account = self._training.of(parameter)
            if not parameter.requires_grad or account.had_nonzero:
                continue
            gradient = parameter.grad
            account.steps += 1
            account.had_gradient |= gradient is not None or account.passes > 0
            account.had_nonzero = gradient is not None and (
                not nans.is_readable(gradient) or bool(gradient.any())
            )
            if account.steps > 1 or account.had_nonzero:
                continue
            if account.had_gradient and not any(bits & leaf.bit for bits, _ in self._flat):
                continue
            models = models or self._training.models()
            if models and (note := self._judge(leaf, account, models, site)):
                self._suspects.append((account, models.name(parameter), note))

    def _judge(
        self, leaf: Leaf, account: ParameterState, models: Models, step: Site
    ) -> Finding | None:
        stepped = places.step("the optimizer steps here", step)
        if account.had_gradient:
            site = next(site for bits, site in self._flat if bits & leaf.bit)
            flat = places.step("the gradient becomes zero here", site)
            seen = f"`{site.op}` is flat, so its derivative is zero."
            return places.finding("zero-gradient", None, [flat, stepped], flat, seen=seen)
        if leaf.replaced:
            replaced = places.step("replaced by another parameter here", leaf.replaced)
            seen = "The optimizer still holds the old one."
            cause = "rewrapped-in-parameter"
            return places.finding(ENTRY, cause, [replaced, stepped], replaced, seen=seen)
        if cut := cuts.cut_that_lost(leaf, self._training.recorder):
            owner = models.owner(leaf.tensor())
            if cut.kind == "grad-off" and owner is not None and not owner.training:
                return None  # frozen, by `eval()` and `no_grad`
            steps, fault, seen = cuts.for_cut(cut, models)
            causes = {"grad-off": "no-grad-downstream", "discrete": "only-indices-used"}
            cause = causes.get(cut.kind, "detached-activation")
            return places.finding(ENTRY, cause, [*steps, stepped], fault, seen=seen)
        if leaf.last_use and _is_offered(leaf.last_use):
            return None
        made = places.step("built here", leaf.made)
        used = places.step("used here", leaf.last_use, module=models.module_at(leaf.last_use))
        seen = "The result never reached a loss." if used else "No operation with a graph used it."
        steps = [made, used, stepped]
        discarded = "result-discarded" if used else None
        return places.finding(ENTRY, discarded, steps, used or made, seen=seen)


def _is_offered(use: Site) -> bool:
    """Whether a module returns the result beside others, as an encoder does its pooler's."""
    shown = places.step("", use)
    if shown is None or shown.inside:
        return True  # a library's model
    for frame in use.user_frames():
        statement = source.statement(frame)
        names = source.assigned_names(statement)
        returns = [n for n in source.statements(source.scope(frame)) if isinstance(n, ast.Return)]
        giving = [n for n in returns if n is statement or names & source.identifiers(n)]
        if not giving:
            return False
        if any(len(source.unpacked(node.value)) > 1 for node in giving):
            return True
    return False
