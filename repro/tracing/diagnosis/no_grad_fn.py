"""The loss has no graph: ranks the cuts behind it, or finds what should have required grad."""

from __future__ import annotations

from dataclasses import replace

from repro.tracing.advice import cuts as cut_advice
from repro.tracing.advice import leaves as leaf_advice
from repro.tracing.analysis import cuts
from repro.tracing.analysis.cuts import Blame
from repro.tracing.diagnosis import nothing_requires_grad
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.diagnosis.nothing_requires_grad import Id
from repro.tracing.finding import Advice, Choice, Finding, Role
from repro.tracing.recording import graph
from repro.tracing.recording.events import parameters_of
from repro.tracing.recording.records import Cut, CutKind, NoGradTensor
from repro.tracing.stack import flow, names, places, source

__all__ = ["Id", "diagnose"]
_MEANT = (CutKind.DETACH, CutKind.NO_GRAD, CutKind.GRADIENT, CutKind.COMPILED)


def diagnose(failure: Failure) -> Finding | None:
    outputs = [t for t in graph.tensors_in(failure.call.args[:1]) if not t.requires_grad]
    if failure.backward is None or not outputs:
        return None
    loss = failure.recording.without_graph(outputs[0])
    ranked = _ranked(failure, loss)
    if ranked and not (loss and _is_innocent(failure, ranked[0], loss)):
        return _from_cut(failure, ranked, loss)
    return nothing_requires_grad.diagnose(failure, loss)


def _ranked(failure: Failure, loss: NoGradTensor | None) -> list[Cut]:
    """Cuts on the way to the tensor, best first. An escape that nothing proves comes after."""
    trained = failure.recording.bits(failure.models.optimized) or -1
    direct, side = (loss.cuts, loss.side) if loss else ((), ())
    known = {cut.key for cut in (*direct, *side)}
    since = loss.made.tick if loss else failure.site.tick
    escapes = [cut for cut in failure.recording.escapes() if cut.site.tick < since]
    guesses = {cut.key: replace(cut, guessed=True) for cut in escapes if cut.key not in known}

    def merit(cut: Cut) -> tuple[int, ...]:
        return (
            bool(cut.lost & trained),
            cut not in side or cut in direct,
            not cut.guessed,
            _feeds(failure, cut) if cut.guessed else 0,
            cut.kind is not CutKind.GRADIENT,
            cut.kind not in _MEANT,
            (cut.lost & trained).bit_count(),
            cut.site.tick if cut.guessed else -cut.site.tick,
        )

    return sorted({*direct, *side, *guesses.values()}, key=merit, reverse=True)


def _feeds(failure: Failure, cut: Cut) -> int:
    return flow.feeds(cut.escaped or cut.site, failure.site)


def _is_innocent(failure: Failure, best: Cut, loss: NoGradTensor) -> bool:
    """A teacher's cut, or a GAN's, is meant; that an optimizer has nothing to train is not."""
    bits = failure.recording.bits
    held = bits(failure.models.optimized)
    groups = [parameters_of(optimizer) for optimizer in failure.models.optimizers]
    idle = bits([p for group in groups if not any(p.requires_grad for p in group) for p in group])
    if best.lost & held:
        return bool(loss.frozen & idle)
    is_weak = _feeds(failure, best) == flow.NO if best.guessed else best not in loss.cuts
    return bool(loss.frozen & held or (loss.frozen and is_weak))


def _from_cut(failure: Failure, ranked: list[Cut], loss: NoGradTensor | None) -> Finding:
    cut, lost = ranked[0], failure.recording.leaves(ranked[0].lost)
    shown, at_fault = cuts.places_of(cut, failure.models)
    others = [other for other in ranked[1:] if not other.guessed and not other.spent]
    alike = cuts.by_same_line(cut, others)
    blame = Blame(cut, lost, [other for other in alike if _may_be_meant(other, cut, loss)])
    advice = cut_advice.advise(blame, failure.models.listed(lost), may_be_meant=False)
    inferred = "A guess: of the values that left PyTorch, this one fits the source best."
    inferred = inferred if cut.guessed else ""
    rivals = [o for o in others if o not in alike and o.kind is not CutKind.GRADIENT][:2]
    shown += [places.place(Role.CUT, "also cut here", other.site) for other in rivals]
    if rivals:
        inferred += " Of several cuts, the marked one looks least like a deliberate one."
        lines = places.listed([places.line(cuts.blamed_frame(other)) for other in rivals])
        more = f" If this value is the target, leave it, and mend the cut at {lines} instead."
        is_open = loss is not None and any(other in loss.cuts for other in rivals)
        advice = Advice(advice.summary + (more if is_open else ""), advice.choices)
    if cut.kind is CutKind.NO_GRAD and _is_update(cut, loss):
        at_fault, advice = shown[1], leaf_advice.rebound(cut.site)
        inferred = "The update makes a new tensor where it should change the old one."
    elif cut.kind is CutKind.NO_GRAD and not (failure.backward and failure.backward.in_grad_mode):
        advice = _still_off(failure, cut, advice)
    return Finding.of(
        _cause(failure, cut),
        [*shown, failure.backward_place("a graph is needed here")],
        at_fault,
        seen=cuts.seen(cut),
        inferred=inferred.strip(),
        advice=advice,
        parameters=failure.models.names(lost),
    )


def _may_be_meant(other: Cut, cut: Cut, loss: NoGradTensor | None) -> bool:
    """It is another call of the same helper, or it reaches the loss only as a target."""
    is_aside = loss is not None and other not in loss.cuts
    return is_aside or (other.switch or other.site).key() != (cut.switch or cut.site).key()


def _is_update(cut: Cut, loss: NoGradTensor | None) -> bool:
    """`w = w - lr * w.grad` under `no_grad`: the block is right and the assignment is not."""
    after_backward = loss is not None and any(one.kind is CutKind.GRADIENT for one in loss.cuts)
    return after_backward and bool(names.targets(source.statement(cut.site.user_frame())))


def _still_off(failure: Failure, cut: Cut, advice: Advice) -> Advice:
    """The call itself runs with grad mode off, as in a validation step."""
    if cut_advice.is_left_off(cut) or cut.switch is None:
        return advice
    first, last = places.line(cut.site.near(failure.site)), places.line(failure.site)
    span = first if first == last else f"the code from {first} to {last}"
    change = f"Run {span} under `with torch.enable_grad():`."
    if cut.switch.op == "inference_mode":
        change = (
            "Use `no_grad` in place of `inference_mode` (in Lightning, "
            f"`Trainer(inference_mode=False)`). {change}"
        )
    effect = "Only that part builds a graph."
    if failure.site.op != "grad":
        effect += (
            " `backward()` also adds to the weights' `.grad`, which a later step may use: for an "
            "input's gradient alone, call `torch.autograd.grad`."
        )
    needed = Choice(change, effect, "Is the gradient needed here?")
    idle = Choice(
        f"Leave out the call at {last}, and any step that follows it.",
        "Nothing is trained here.",
        "Is this only an evaluation?",
    )
    return Advice(advice.summary, [idle, needed] if _has_trained(failure) else [needed, idle])


def _has_trained(failure: Failure) -> bool:
    """This `backward()` has run with a graph before, so it belongs to the training step."""
    earlier = (one.site.user_frame() for one in failure.recording.passes)
    return failure.site.op != "grad" and failure.site.user_frame() in earlier


def _cause(failure: Failure, cut: Cut) -> Id:
    if cut_advice.is_cached_cast(cut):
        return Id.AUTOCAST_CACHE
    if cut.kind is CutKind.DISCRETE or cut_advice.is_sampled(cut):
        return Id.HARD_PREDICTION
    if cut.switch:
        if cut.switch.op == "inference_mode":
            return Id.INFERENCE_MODE
        if cut_advice.is_left_off(cut):
            return Id.GRAD_MODE_LEFT_OFF
        still_off = failure.backward and not failure.backward.in_grad_mode
        if still_off and _has_trained(failure):
            return Id.BACKWARD_IN_VALIDATION
        return Id.VALIDATION_STEP if still_off else Id.FORWARD_UNDER_NO_GRAD
    if cut.kind is CutKind.FUNCTION:
        return Id.CHECKPOINT_FROZEN_EMBEDDINGS if cut.site.ran_in("checkpoint.py") else Id.ENTRY
    if cut.kind is CutKind.DETACH and not cut.escaped:
        return Id.STRAY_DETACH
    others = {CutKind.GRADIENT: Id.GRADIENT_WITHOUT_GRAPH, CutKind.COMPILED: Id.ENTRY}
    return others.get(cut.kind, Id.REBUILT_LOSS)
