"""One line puts another hook on the same parameter in every step."""

from __future__ import annotations

from repro.tracing.audit.rule import Rule
from repro.tracing.audit.training import Training
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording.events import Call
from repro.tracing.stack import places
from repro.tracing.stack.sites import Site


class Id(Ids):
    ENTRY = "hook-registered-repeatedly"
    INSIDE_THE_LOOP = "inside-the-loop"
    SHARDED_FORWARD = "sharded-forward"


TIMES = 4


class RepeatedHook(Rule):
    def __init__(self, training: Training) -> None:
        super().__init__(training)
        # By call and parameter: the id of one hook from each backward pass.
        self._hooks: dict[tuple[int, int], dict[int, int]] = {}

    def after_call(self, call: Call) -> None:
        if call.op != "register_hook" or not call.args[0].is_leaf:
            return
        tensor, site = call.args[0], call.site()
        key = site.key(), self.recording.leaf(tensor).bit
        hooks = {**self._hooks.get(key, {}), self.training.passes: call.result.id}
        alive = self._hooks[key] = {k: v for k, v in hooks.items() if v in tensor._backward_hooks}
        if len(alive) >= TIMES and site.own_frame() and self.is_first(site):
            models = self.training.search()
            has_shards = any(map(_is_sharded, models.modules))
            self.add(_note(site, models.quoted(tensor), len(alive), has_shards))


def _is_sharded(module: object) -> bool:
    return any(".fsdp" in kind.__module__ for kind in type(module).__mro__)


def _note(site: Site, name: str, count: int, has_shards: bool) -> Finding:
    registered = places.place(Role.BUILT, "another hook is added here in every step", site)
    where, effect = places.line(site), "The hook then runs once in each backward pass."
    once = Choice(
        f"Run {where} once, before the loop.", effect, "Is it the same hook in every step?"
    )
    # FSDP computes with other tensors than those that the model holds outside `forward`.
    is_sharded = site.module is not None and has_shards
    removed = Choice(
        f"Keep the handle that {where} returns, and call its `remove()` there, before you "
        "register the next hook.",
        effect,
        "Does it change from step to step?" * (not is_sharded),
    )
    choices = [removed] if is_sharded else [once, removed]
    return Finding.of(
        Id.SHARDED_FORWARD if is_sharded else Id.INSIDE_THE_LOOP,
        [registered],
        registered,
        seen=f"{name} has {count} hooks from this line, each from another step.",
        advice=Advice(f"The hooks on {name} pile up, and all of them run.", choices),
    )
