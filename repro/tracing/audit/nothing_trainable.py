"""An optimizer steps while every weight is frozen, and backward does not fail."""

from __future__ import annotations

from torch import nn

from repro.tracing.advice import edits
from repro.tracing.audit.rule import Backward, Rule, Step
from repro.tracing.audit.training import Training
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording.records import Leaf
from repro.tracing.stack import places, source
from repro.tracing.stack.sites import Site


class Id(Ids):
    ENTRY = "nothing-trainable"
    ADAPTER_LOADED_FROZEN = "adapter-loaded-frozen"
    LOSS_MADE_TO_REQUIRE_GRAD = "loss-made-to-require-grad"
    INPUT_REQUIRES_GRAD = "input-requires-grad"


class NothingTrainable(Rule):
    def __init__(self, training: Training) -> None:
        super().__init__(training)
        self._is_settled = False
        self._marked_loss: Site | None = None

    def before_backward(self, backward: Backward) -> None:
        self._is_settled |= any(isinstance(leaf, nn.Parameter) for leaf in backward.reached)
        if not backward.call.roots and backward.call.outputs:
            self._marked_loss = self.recording.made(backward.call.outputs[0])

    def after_step(self, step: Step) -> None:
        if self._is_settled or self.training.backward is None:
            return
        self._is_settled = True
        held = (leaf.tensor() for leaf in self.recording.leaves(self.training.optimized))
        if not any(p is not None and (p.requires_grad or p.grad is not None) for p in held):
            self.found.append(self._note(step))

    def _note(self, step: Step) -> Finding:
        frozen = [leaf for leaf in self.recording.leaves() if self._counts(leaf)]
        site = max((x.frozen for x in frozen if x.frozen), key=lambda s: s.tick, default=None)
        freezing = places.place(Role.FROZEN, "frozen here", site)
        marked = places.place(Role.MADE, "the loss is made to require grad here", self._marked_loss)
        stepping = places.place(Role.STEP, "the optimizer steps here", step.site)
        about, choice = _mend(site, self._marked_loss)
        return Finding.of(
            about,
            [freezing, marked, stepping],
            freezing or stepping,
            seen="No parameter of any optimizer requires grad, so no step can change a weight.",
            advice=Advice("Nothing is trained.", [choice]),
        )

    def _counts(self, leaf: Leaf) -> bool:
        is_used = leaf.last_use or leaf.bit & self.training.optimized
        return bool(is_used and leaf.frozen and leaf.frozen.user_frame())


def _mend(frozen: Site | None, marked_loss: Site | None) -> tuple[Id, Choice]:
    frame, where = frozen.user_frame() if frozen else None, places.line(frozen)
    call = source.call(frame)
    is_loading = source.last_name(call) in ("from_pretrained", "load_adapter")
    if frozen and frozen.ran_under("peft") and is_loading:
        return Id.ADAPTER_LOADED_FROZEN, Choice(
            f"Pass `is_trainable=True` at {where}.",
            "The adapter then learns, and the base model stays frozen.",
            edits=edits.set_keyword(frame, call, "is_trainable", "True"),
        )
    change = (
        "Call `requires_grad_()` on the layers that should learn, "
        f"{f'after {where} and ' if frozen else ''}before the optimizer is built."
    )
    if marked_loss:
        change += f" Then use the loss as it was before {places.line(marked_loss)}."
    about = Id.LOSS_MADE_TO_REQUIRE_GRAD if marked_loss else Id.INPUT_REQUIRES_GRAD
    return about, Choice(change, "Those layers get gradients, and the optimizer updates them.")
