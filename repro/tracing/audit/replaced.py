"""Parameters that an optimizer still holds after the model has got new ones in their place."""

from __future__ import annotations

from repro.tracing.advice.ddp import rewrap
from repro.tracing.analysis.models import Models
from repro.tracing.audit import unused
from repro.tracing.audit.suspects import Notes
from repro.tracing.audit.training import Training
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording.records import Leaf
from repro.tracing.stack import places
from repro.tracing.stack.sites import Frame, Site


class Id(Ids):
    ENTRY = "fsdp-optimizer-before-sharding"
    BUILT_TOO_EARLY = "built-too-early"


def notes(leaves: list[Leaf], training: Training, models: Models) -> Notes:
    assigned: dict[Frame | None, list[Leaf]] = {}
    sharded: dict[Site | None, list[Leaf]] = {}
    for leaf in leaves:
        if leaf.replaced and not leaf.replaced.ran_under("torch/distributed"):
            assigned.setdefault(leaf.replaced.user_frame(), []).append(leaf)
        elif models.owner(leaf.tensor()) is None and _sharding(leaf, training):
            sharded.setdefault(training.states[leaf].optimizer, []).append(leaf)
    found = [(_assigned(some[0], training), some) for some in assigned.values()]
    return found + [(_sharded(built, some, training), some) for built, some in sharded.items()]


def _sharding(leaf: Leaf, training: Training) -> Site | None:
    """FSDP swaps parameters without telling any hook, but it does read the old ones."""
    readers = [call.latest.site for call in training.recording.cut_calls() if call.lost & leaf.bit]
    every = (site for site in (leaf.replaced, leaf.reassigned, *readers) if site)
    return next((site for site in every if site.ran_under("torch/distributed")), None)


def _assigned(leaf: Leaf, training: Training) -> Finding:
    site, built = leaf.replaced, training.states[leaf].optimizer
    where = places.line(site)
    replacing = places.place(Role.BUILT, "replaced by another parameter here", site)
    ddp = rewrap(where) if training.recording.ddp_wrappers() else ""
    once = Choice(
        f"Build the optimizer ({places.line(built)}) after {where}.{ddp}",
        "It then updates the parameter that the model uses.",
        f"Does {where} set a starting value, once?",
    )
    each = Choice(
        f"At {where}, keep the result in a local variable, without `nn.Parameter`, and use that. "
        "For a layer's weight, call its functional form, with the layer's bias and settings.",
        "The gradient flows through it to the parameter that the optimizer holds.",
        f"Does {where} transform the parameter in each forward pass?",
    )
    advice = Advice(
        f"The assignment at {where} makes a new parameter, and the optimizer holds the old one.",
        [each, once] if site and site.module else [once, each],
    )
    return Finding.of(unused.Id.REWRAPPED_IN_PARAMETER, [replacing], replacing, advice=advice)


def _sharded(built: Site | None, leaves: list[Leaf], training: Training) -> Finding:
    calls = filter(None, (_sharding(leaf, training) for leaf in leaves))
    last = max(calls, key=lambda site: site.tick)
    optimizer = places.place(Role.BUILT, "the optimizer is built here", built)
    sharding = places.place(Role.BUILT, "the parameters are replaced by shards here", last)
    after = Choice(
        f"Build the optimizer after sharding: move {places.line(built)} below {places.line(last)}, "
        "and give it a new `model.parameters()`.",
        "It then updates the shards, which are what gets the gradients.",
    )
    summary = "Sharding gave the model new parameters, and the optimizer holds the old ones."
    return Finding.of(
        Id.BUILT_TOO_EARLY,
        [optimizer, sharding],
        optimizer or sharding,
        seen="No module holds these any more.",
        advice=Advice(summary, [after]),
    )
