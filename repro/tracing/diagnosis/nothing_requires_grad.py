"""The loss has no graph and nothing was cut. What is read or trained says what is meant."""

from __future__ import annotations

import ast

from torch import Tensor, nn

from repro.tracing.advice import edits
from repro.tracing.advice import leaves as leaf_advice
from repro.tracing.analysis import aliases
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Advice, Choice, Finding, Ids, Place, Role
from repro.tracing.recording import graph
from repro.tracing.recording.records import Leaf, NoGradTensor
from repro.tracing.stack import names, places, source
from repro.tracing.stack.sites import Frame, Site
from repro.tracing.stack.source import quote


class Id(Ids):
    ENTRY = "no-grad-fn"
    REBUILT_LOSS = "rebuilt-loss"
    CHECKPOINT_FROZEN_EMBEDDINGS = "checkpoint-frozen-embeddings"
    HARD_PREDICTION = "hard-prediction"
    STRAY_DETACH = "stray-detach"
    FORWARD_UNDER_NO_GRAD = "forward-under-no-grad"
    VALIDATION_STEP = "validation-step"
    INFERENCE_MODE = "inference-mode"
    EVERYTHING_FROZEN = "everything-frozen"
    INPUT_NOT_MARKED = "input-not-marked"
    GRAD_MODE_LEFT_OFF = "grad-mode-left-off"
    GRADIENT_WITHOUT_GRAPH = "gradient-without-graph"
    CONSTANT_FALLBACK = "constant-fallback"
    REFERENCE_IS_POLICY = "reference-is-policy"
    BACKWARD_IN_VALIDATION = "backward-in-validation"
    AUTOCAST_CACHE = "autocast-cache"


_NONE_DOES = "No tensor on the way to this one requires grad."


def diagnose(failure: Failure, loss: NoGradTensor | None) -> Finding:
    needed = failure.backward_place("a graph is needed here")
    frozen = failure.recording.leaves(loss.frozen) if loss else []
    freezes = (leaf.frozen for leaf in frozen if leaf.frozen)
    freeze = max(freezes, key=lambda site: site.tick, default=None)
    freezing = places.place(Role.FROZEN, "frozen here", freeze)
    for tensor, why in _wanted(failure):
        site = failure.recording.made(tensor)
        frame = site.near(failure.site) if site else None
        if frame and (
            made := failure.place(Role.MADE, "made without `requires_grad` here", site, frame)
        ):
            advice = leaf_advice.unmarked(tensor, frame, failure.variables)
            shown = [freezing, made, needed]
            return Finding.of(
                Id.INPUT_NOT_MARKED, shown, made, seen=_NONE_DOES, inferred=why, advice=advice
            )
    if frozen:
        return _all_frozen(failure, frozen, freeze, [freezing, needed])
    return _constant(failure, loss, needed)


def _all_frozen(
    failure: Failure, frozen: list[Leaf], freeze: Site | None, shown: list[Place | None]
) -> Finding:
    listed, where = failure.models.listed(frozen), places.line(freeze)
    alias = aliases.second_name(freeze) if freeze else None
    at_fault, inferred = shown[0], ""
    advice = Advice(f"All of {listed} is frozen, at {where}.", _thawing(freeze) if freeze else [])
    if alias and freeze:
        at_fault = places.place(Role.BUILT, "the model gets a second name here", None, alias.frame)
        shown = [at_fault, *shown]
        inferred = f"`{alias.name}` was meant to be a model of its own."
        advice = _own_copy(alias, where)
    return Finding.of(
        Id.REFERENCE_IS_POLICY if alias else Id.EVERYTHING_FROZEN,
        shown,
        at_fault,
        seen="Every parameter on the way to the loss is frozen.",
        inferred=inferred,
        advice=advice,
        parameters=failure.models.names(frozen),
    )


def _thawing(freeze: Site) -> list[Choice]:
    frame, where = freeze.user_frame(), places.line(freeze)
    call = source.call(frame)
    if freeze.ran_under("peft") and source.last_name(call) == "from_pretrained":
        made = edits.set_keyword(frame, call, "is_trainable", "True")
        change = f"PEFT loads an adapter for inference. Pass `is_trainable=True` at {where}."
        return [Choice(change, "The adapter learns, and the base model stays frozen.", edits=made)]
    some = Choice(
        "Call `requires_grad_(True)` on those layers before this forward pass, and see that the "
        "optimizer holds them.",
        "Those get gradients, and the rest stay as they are.",
        "Should some of these layers learn?",
    )
    apart = Choice(
        "Freeze a `copy.deepcopy` of the model, and use that copy as the reference.",
        "The model learns, and the reference keeps the first weights. Unfreezing alone would let "
        "both move together.",
        f"Was {where} meant for a reference or a teacher, which is the same object as the model?",
    )
    return [some, apart]


def _own_copy(alias: aliases.Alias, frozen_at: str) -> Advice:
    original, where = ast.unparse(alias.original), places.line(alias.frame)
    text = f"copy.deepcopy({original})"
    made = edits.replace(alias.frame, alias.original, text)
    if "copy" not in names.imported(alias.frame):
        importing = edits.before(alias.frame, source.statement(alias.frame), "import copy")
        made = edits.together([importing, made])
    own = Choice(
        f"At {where}, give `{alias.name}` its own weights: `{text}`.",
        f"`{original}` learns, and `{alias.name}` keeps the first weights. Undoing the freeze "
        "instead would let both move together.",
        f"Is `{alias.name}` a fixed reference or teacher?",
        made,
    )
    same = Choice(
        f"After {frozen_at}, call `requires_grad_(True)` on the layers that should learn.",
        "Those get gradients, under either name.",
        "Are they meant to be one model?",
    )
    summary = (
        f"`{alias.name}` ({where}) is `{original}` itself, so freezing it at {frozen_at} froze "
        f"`{original}` too."
    )
    return Advice(summary, [own, same])


def _constant(failure: Failure, loss: NoGradTensor | None, needed: Place | None) -> Finding:
    site = loss.copies.began if loss else None
    began = failure.place(Role.MADE, "its history begins here", site)
    if began is None or failure.recording.latest_compiled_call:
        return Finding.of(Id.ENTRY, [needed], None)
    name = quote(names.result(site.user_frame() if site else None), "the tensor")
    skip = Choice(
        f"Skip {places.line(failure.site)} and the step for such a batch. Under DDP every rank "
        "must skip it together.",
        "That batch makes no update.",
        "Is it a fallback for a batch with nothing to learn from?",
    )
    mark = Choice(
        f"Make it with `requires_grad=True` at {places.line(site)}. Never do that to a loss: it "
        "would run, and train nothing.",
        "It gets a gradient of its own.",
        f"Is {name} a weight or an input, whose gradient you want?",
    )
    return Finding.of(
        Id.CONSTANT_FALLBACK,
        [began, needed],
        began,
        seen=_NONE_DOES,
        inferred="No cut was seen, so this is only the earliest tensor that the loss comes from.",
        advice=Advice(
            f"The loss comes from {places.line(site)}, and from no parameter.", [skip, mark]
        ),
    )


def _wanted(failure: Failure) -> list[tuple[Tensor, str]]:
    asked = graph.tensors_in(failure.call.args[1]) if failure.site.op == "grad" else []
    wanted = [(tensor, "Its gradient is what the call asks for.") for tensor in asked]
    wanted += [(tensor, "An optimizer holds this tensor.") for tensor in failure.models.optimized]
    for frame in failure.variables.frames:
        owners = _grad_owners(failure, frame)
        wanted += [(tensor, "The code goes on to read its `.grad`.") for tensor in owners]
    return [
        (t, why) for t, why in wanted if not t.requires_grad and not isinstance(t, nn.Parameter)
    ]


def _grad_owners(failure: Failure, frame: Frame) -> list[Tensor]:
    """The tensors `x` for which the frame's function says `x.grad` or `self.x.grad`."""
    nodes = ast.walk(source.scope(frame))
    owners = [n.value for n in nodes if isinstance(n, ast.Attribute) and n.attr == "grad"]
    values = [failure.variables.value(frame, owner) for owner in owners]
    return [value for value in values if issubclass(type(value), Tensor)]
