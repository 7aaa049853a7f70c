"""A tensor has no graph: ranks the cuts behind it, or finds what should have required grad."""

from __future__ import annotations

import ast
import inspect
from typing import Any

import torch

from repro.tracing.analysis import cuts
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Finding
from repro.tracing.recording import graph
from repro.tracing.recording.records import Cut, NoGradTensor
from repro.tracing.stack import places, sites, source
from repro.tracing.stack.sites import Frame, Site

ENTRY = "no-grad-fn"
_ACCIDENTAL = ("discrete", "rebuilt", "escape", "function")


def diagnose(failure: Failure) -> Finding | None:
    outputs = [t for t in graph.tensors_in(failure.args[:1]) if not t.requires_grad]
    if failure.running is None or not outputs:
        return None
    note = failure.recorder.cuts.notes.get(id(outputs[0]))
    ranked = _ranked(failure, note)
    if ranked and not (note and _is_innocent(failure, ranked[0], note)):
        return _from_cut(failure, ranked, note)
    return _never_required(failure, note)


def input_without_grad(failure: Failure) -> Finding | None:
    asked = failure.args[1] if failure.call.op == "grad" else failure.kwargs.get("inputs")
    tensor = next((t for t in graph.tensors_in(asked) if not t.requires_grad), None)
    if tensor is None:
        return None
    leaf = failure.recorder.leaves.table.get(id(tensor))
    note = failure.recorder.cuts.notes.get(id(tensor))
    asking = failure.step("its gradient is asked for here", failure.call)
    seen = f"{failure.models.name(tensor)} does not require grad."
    if isinstance(tensor, torch.nn.Parameter):
        frozen = failure.step("frozen here", leaf.frozen if leaf else None)
        inferred = "It was frozen on purpose, so the call should leave it out."
        steps = [frozen, asking]
        return places.finding(
            "input-without-grad", "frozen-parameters", steps, asking, seen=seen, inferred=inferred
        )
    made = failure.step("made here", note.made, note.made.beside(failure.call)) if note else None
    cause = "frozen-activation" if note and note.frozen else "data-not-marked"
    return places.finding("input-without-grad", cause, [made, asking], made or asking, seen=seen)


def _ranked(failure: Failure, note: NoGradTensor | None) -> list[Cut]:
    """Cuts on the way to the tensor, best first. An escape that nothing proves comes after."""
    held = sum(
        failure.recorder.leaves.of(p).bit for p in {id(p): p for p in failure.models.held}.values()
    )
    trained = held or -1
    direct, side = (note.cuts, note.side) if note else ((), ())
    known = {cut.key for cut in (*direct, *side)}
    since = note.made.tick if note else failure.call.tick
    escapes = [cut for cut, _ in failure.recorder.cuts.escapes if cut.site.tick < since]
    guesses = {cut.key: _as_guess(cut) for cut in escapes if cut.key not in known}

    def merit(cut: Cut) -> tuple[int, ...]:
        return (
            bool(cut.lost & trained),
            cut not in side or cut in direct,
            not cut.guessed,
            _flow(cut, failure.call) if cut.guessed else 0,
            cut.kind != "gradient",
            not cuts.is_for_show(cut),
            cut.kind in _ACCIDENTAL,
            (cut.lost & trained).bit_count(),
            cut.site.tick if cut.guessed else -cut.site.tick,
        )

    return sorted({*direct, *side, *guesses.values()}, key=merit, reverse=True)


def _flow(cut: Cut, call: Site) -> int:
    """By the names in the source: 1 if the value feeds the loss, -1 if not, 0 if unknown."""
    start, end = cut.site.beside(call), call.beside(cut.site)
    if start is None or end is None or start.scope != end.scope:
        return 0
    escaping = source.statement(start)
    if escaping is None:
        return 0
    names = source.changed_names(escaping)
    for later in source.statements(source.scope(start)):
        if later.lineno > escaping.lineno and names & source.identifiers(later):
            names |= source.changed_names(later)
    needing = source.statement(end)
    return 1 if needing is escaping or names & source.identifiers(needing) else -1


def _as_guess(cut: Cut) -> Cut:
    return Cut(cut.kind, cut.site, cut.lost, cut.key, cut.switch, rebuilt=cut.rebuilt, guessed=True)


def _is_innocent(failure: Failure, best: Cut, note: NoGradTensor) -> bool:
    """A teacher's cut, or a GAN's, is meant; that an optimizer has nothing to train is not."""
    leaves, now = failure.recorder.leaves, failure.call.tick
    frozen = {id(leaf.tensor()) for leaf in leaves.among(note.frozen, now)}
    lost = {id(leaf.tensor()) for leaf in leaves.among(best.lost, now)}
    held = {id(parameter) for parameter in failure.models.held}
    idle = {
        id(parameter)
        for parameters in failure.models.held_by_each
        if not any(parameter.requires_grad for parameter in parameters)
        for parameter in parameters
    }
    if lost & held:
        return bool(frozen & idle)
    is_weak = _flow(best, failure.call) < 0 if best.guessed else best not in note.cuts
    return bool(idle or frozen & held or (frozen and is_weak))


def _from_cut(failure: Failure, ranked: list[Cut], note: NoGradTensor | None) -> Finding:
    cut = ranked[0]
    steps, fault, seen = cuts.for_cut(cut, failure.models)
    lost = failure.recorder.leaves.among(cut.lost, failure.call.tick)
    inferred = []
    if cut.kind == "grad-off" and _is_update(failure, cut, note):
        fault = steps[-1]
        inferred.append("The update makes a new tensor where it should change the old one.")
    if names := failure.models.names(lost):
        seen += f" Behind it: {names}."
    if cut.guessed:
        inferred.append("A guess: of the values that left PyTorch, this one fits the source best.")
    others = [other for other in ranked[1:3] if not other.guessed and not other.spent]
    rivals = [places.step("also cut here", other.site) for other in others]
    rivals = [r for r in rivals if r and all(not s or s.place != r.place for s in steps)]
    if rivals:
        inferred.append("Of several cuts, the marked one looks least like a deliberate one.")
    steps = [*steps, *rivals, failure.step("a graph is needed here", failure.call)]
    if cut.kind == "unseen":
        return places.finding(ENTRY, None, steps, None, seen=seen)
    return places.finding(
        ENTRY, _cause(failure, cut), steps, fault, seen=seen, inferred=" ".join(inferred)
    )


def _is_update(failure: Failure, cut: Cut, note: NoGradTensor | None) -> bool:
    """`w = w - lr * w.grad` under `no_grad`: the block is right and the assignment is not."""
    frames = cut.site.user_frames()
    statement = source.statement(frames[0]) if frames else None
    read = source.identifiers(getattr(statement, "value", None))
    after_backward = note is not None and any(one.kind == "gradient" for one in note.cuts)
    return after_backward and bool(source.targets(statement) and read)


def _cause(failure: Failure, cut: Cut) -> str | None:
    if cut.kind == "grad-off" and cut.switch:
        if cut.switch.op == "inference_mode":
            return "inference-mode"
        if cut.site.ran_in("distributions/distribution.py") or "sample" in {
            frame.code.co_name for frame in cut.site.frames()[:3]
        }:
            return "hard-prediction"
        frames = cut.switch.user_frames()
        bare = frames and source.text(frames[0]).startswith("torch.set_grad_enabled(")
        if bare:
            return "grad-mode-left-off"
        still_off = failure.running and not failure.running.in_grad_mode
        return "validation-step" if still_off else "forward-under-no-grad"
    if cut.kind == "function":
        return "checkpoint-frozen-embeddings" if cut.site.ran_in("checkpoint.py") else None
    if cut.kind == "detach" and not cut.rebuilt:
        return "stray-detach"
    causes = {"discrete": "hard-prediction", "gradient": "gradient-without-graph"}
    return causes.get(cut.kind, "rebuilt-loss")


def _never_required(failure: Failure, note: NoGradTensor | None) -> Finding:
    """Nothing was cut, so nothing required grad. What the user then reads or trains says what."""
    needed = failure.step("a graph is needed here", failure.call)
    frozen = failure.recorder.leaves.among(note.frozen, failure.call.tick) if note else []
    freezes = sorted((leaf.frozen for leaf in frozen if leaf.frozen), key=lambda site: site.tick)
    freeze = places.step("frozen here", freezes[-1]) if freezes else None
    seen = "No tensor on the way to this one requires grad."
    for tensor, why in _wanted(failure):
        site = failure.made(tensor)
        if made := failure.step(
            "made without `requires_grad` here", site, site.beside(failure.call) if site else None
        ):
            return places.finding(
                ENTRY, "input-not-marked", [freeze, made, needed], made, seen=seen, inferred=why
            )
    if frozen:
        seen = f"Every parameter on the way is frozen: {failure.models.names(frozen)}."
        return places.finding(ENTRY, "everything-frozen", [freeze, needed], freeze, seen=seen)
    began = failure.step("its history begins here", note.family.began if note else None)
    if began is None or failure.recorder.compiled:
        return places.finding(ENTRY, None, [needed], None)
    inferred = "No cut was seen, so this is only the earliest tensor that the loss comes from."
    return places.finding(
        ENTRY, "constant-fallback", [began, needed], began, seen=seen, inferred=inferred
    )


def _wanted(failure: Failure) -> list[tuple[Any, str]]:
    asked = graph.tensors_in(failure.args[1]) if failure.call.op == "grad" else []
    wanted = [(tensor, "Its gradient is what the call asks for.") for tensor in asked]
    wanted += [(tensor, "An optimizer holds this tensor.") for tensor in failure.models.held]
    for frame in reversed(failure.frames):
        if sites.is_users(frame.f_code.co_filename):
            wanted += [(t, "The code goes on to read its `.grad`.") for t in _grad_owners(frame)]
    return [
        (tensor, why)
        for tensor, why in wanted
        if not tensor.requires_grad and not isinstance(tensor, torch.nn.Parameter)
    ]


def _grad_owners(frame: Any) -> list[Any]:
    """The tensors `x` for which the frame's function says `x.grad` or `self.x.grad`."""
    nodes = ast.walk(source.scope(Frame(frame.f_code, frame.f_lineno)))
    owners = [n.value for n in nodes if isinstance(n, ast.Attribute) and n.attr == "grad"]
    values = [_value(owner, {**frame.f_globals, **frame.f_locals}) for owner in owners]
    return [value for value in values if issubclass(type(value), torch.Tensor)]


def _value(node: ast.expr, names: dict[str, Any]) -> Any:
    if isinstance(node, ast.Attribute):
        return inspect.getattr_static(_value(node.value, names), node.attr, None)
    return names.get(node.id) if isinstance(node, ast.Name) else None
