"""How to mend each kind of cut."""

from __future__ import annotations

import ast
from collections.abc import Callable

import torch

from repro.tracing.advice import edits
from repro.tracing.analysis import cuts
from repro.tracing.analysis.cuts import Blame
from repro.tracing.finding import Advice, Choice
from repro.tracing.recording.records import Cut, CutKind
from repro.tracing.stack import names, places, source
from repro.tracing.stack.sites import Frame
from repro.tracing.stack.source import quote

_SAME_VALUES = "The values stay the same, and the gradient flows through to what came before."
_HOPS = ("numpy", "tolist", "item", "detach", "cpu", "clone", "copy")
_MAKERS = ("tensor", "as_tensor", "from_numpy", "Tensor", "FloatTensor")
_AUTOCAST = ("linear", "matmul", "mm", "bmm", "addmm", "conv1d", "conv2d", "conv3d")
# Until then, autocast kept the casts that it made under `no_grad`, and used them for training.
CACHES_WITHOUT_GRAPH = torch.__version__ < "2.11"


def advise(blame: Blame, lost: str, *, may_be_meant: bool) -> Advice:
    """`lost` names what lies behind the cut. It cannot be meant if it leaves the loss no graph."""
    cut = blame.cut
    if cut.kind is CutKind.COMPILED:
        return Advice()
    summary = f"{_subject(cut)} cuts {lost or 'the model'} off from the loss."
    choices = [_sparing(choice, blame) for choice in _MENDS[_kind(cut)](cut)]
    if not may_be_meant:
        return Advice(summary, choices)
    learn = "Should these parameters learn?"
    asked = [Choice(c.change, c.effect, c.question or learn, c.edits) for c in choices]
    return Advice(summary, [*asked, freeze()])


def freeze(question: str = "Are they meant to stay as they are?") -> Choice:
    change = "Say so: call `requires_grad_(False)` on them where the model is built."
    return Choice(change, "The other gradients stay as they are now.", question)


def is_sampled(cut: Cut) -> bool:
    return cut.kind is not CutKind.DETACH and cut.site.ran_under("torch/distributions")


def is_cached_cast(cut: Cut) -> bool:
    """These have a derivative, so a result without a graph comes from autocast's cache."""
    is_smooth = cut.site.op.strip("_") in _AUTOCAST
    return CACHES_WITHOUT_GRAPH and cut.kind is CutKind.DISCRETE and is_smooth


def is_left_off(cut: Cut) -> bool:
    """Grad mode was set by a call of its own, which nothing undoes."""
    frame = cuts.switch_frame(cut.switch, cut.site) if cut.switch else None
    return frame is not None and isinstance(source.parent(cuts.mode_call(frame)), ast.Expr)


def is_conditional(cut: Cut) -> bool:
    """As under `set_grad_enabled(training)`, which cuts only in some calls."""
    frame = cuts.switch_frame(cut.switch, cut.site) if cut.switch else None
    given = getattr(cuts.mode_call(frame), "args", ()) if frame else ()
    return any(not isinstance(one, ast.Constant) for one in given)


def _kind(cut: Cut) -> CutKind:
    left = cut.kind is CutKind.DETACH and cut.escaped
    return CutKind.ESCAPE if left else CutKind.DISCRETE if is_sampled(cut) else cut.kind


def _subject(cut: Cut) -> str:
    frame = cuts.blamed_frame(cut)
    where = places.line(frame)
    if cut.switch and frame and (mode := cuts.mode_call(frame)):
        return f"{quote(mode)} ({where})"
    direct = frame == cut.site.direct_frame() and not cut.switch
    return f"{_spelled(cut.site.op)} ({where})" if direct else f"The call at {where}"


def _spelled(op: str) -> str:
    conversions = {"__float__": "float()", "__int__": "int()", "__array__": "numpy()"}
    return f"`{conversions.get(op, op.strip('_') if op.startswith('__') else op)}`"


def _sparing(choice: Choice, blame: Blame) -> Choice:
    """One line can cut both a prediction and its target."""
    if not blame.meant:
        return choice
    lines = places.listed([places.line(_parting(one, blame.cut)) for one in blame.meant])
    mine = places.line(_parting(blame.cut, blame.meant[0]))
    spare = (
        f" Do that only for the value computed at {mine}. The same code also cuts the one at "
        f"{lines}, which may be meant, as a target is: keep that one detached."
    )
    if mine == lines:
        spare = (
            f" Do that only for the prediction. The same code cuts another value at {lines}, which "
            "may be meant, as a target is: keep that one detached."
        )
    return Choice(choice.change + spare, choice.effect, choice.question)


def _parting(cut: Cut, other: Cut) -> Frame | None:
    pairs = zip(cut.site.user_frames()[::-1], other.site.user_frames()[::-1], strict=False)
    differing = (a for a, b in pairs if (a, a.offset) != (b, b.offset))
    return next(differing, cut.site.user_frame())


def _detach(cut: Cut) -> list[Choice]:
    frame = cut.site.direct_frame()
    node, operand = source.operation(frame), names.operand(frame)
    if frame is None:
        return [_in_library(cut)]
    where = places.line(frame)
    if node is None or operand is None:
        return [Choice(f"Remove the `{cut.site.op}` at {where}.", _SAME_VALUES)]
    statement = source.parent(node)
    if isinstance(statement, ast.Expr):
        return [Choice(f"Delete {where}.", _SAME_VALUES, edits=edits.delete(frame, statement))]
    if cut.site.op == "Variable" and isinstance(node, ast.Call) and node.args:
        operand = node.args[0]
    spelled = {"detach": ".detach()", "data": ".data"}.get(cut.site.op, f"{cut.site.op}(...)")
    made = edits.replace(frame, node, edits.atom(frame, operand))
    return [Choice(f"Remove the `{spelled}` at {where}.", _SAME_VALUES, edits=made)]


def _copy(cut: Cut) -> list[Choice]:
    frame = cut.site.user_frame()
    call = source.call(frame)
    general = (
        f"At {places.line(frame)}, build the tensor from the others with `torch.stack` or "
        f"`torch.cat`, or use the original, in place of `{cut.site.op}`."
    )
    if frame is None or call is None or source.last_name(call) != cut.site.op or not call.args:
        return [Choice(general, _SAME_VALUES)]
    given = call.args[0]
    moved = _conversion(frame, call)
    if cut.kind is CutKind.COPY_OF_LIST:
        # `torch.tensor` gives [N] even for members of shape [1], and [N, 1] would broadcast.
        text = f"torch.stack({edits.code(frame, given)}).flatten(){moved}"
    elif isinstance(given, ast.List | ast.Tuple | ast.ListComp):
        return [Choice(general, _SAME_VALUES)]
    else:
        text = f"{edits.atom(frame, given)}.clone(){moved}"
    said = quote(text) and f"At {places.line(frame)}, write {quote(text)} in its place."
    can_edit = cut.kind is CutKind.COPY or edits.knows_torch(frame)
    made = edits.replace(frame, call, text) if can_edit else ()
    return [Choice(said or general, _SAME_VALUES, edits=made)]


def _conversion(frame: Frame, maker: ast.Call) -> str:
    """What a tensor's constructor was told of dtype and device, as a method."""
    given = [edits.code(frame, k) for k in maker.keywords if k.arg in ("dtype", "device")]
    return f".to({', '.join(given)})" if given else ""


def _escape(cut: Cut) -> list[Choice]:
    left = cut.escaped or cut.site
    frame = left.direct_frame()
    general = (
        f"Keep the value a tensor from {places.line(cut.site)} on, with no "
        f"{places.listed([_spelled(site.op) for site in (cut.site, left)])}. Compute with torch's "
        "functions, and join tensors with `torch.stack`, not with a tensor's constructor."
    )
    node = source.operation(frame)
    around = source.parent(node)
    if frame and isinstance(around, ast.Call) and source.last_name(around) in _MAKERS:
        operand = names.operand(frame)
        while isinstance(operand, ast.Call) and source.last_name(operand) in _HOPS:
            operand = getattr(operand.func, "value", None)
        if operand and around.args == [node] and left.op != "item":
            moved = _conversion(frame, around)
            how = f"with `{moved}`" if moved else "as it is"
            change = f"At {places.line(frame)}, use {quote(operand, 'the tensor')} {how}."
            made = edits.replace(frame, around, edits.atom(frame, operand) + moved)
            return [Choice(change, _SAME_VALUES, edits=made)]
    return [Choice(general, _SAME_VALUES)]


def _discrete(cut: Cut) -> list[Choice]:
    frame = cut.site.user_frame()
    where = places.line(frame)
    if is_cached_cast(cut):
        change = (
            f"Call `torch.clear_autocast_cache()` after the `no_grad` pass, before {where} runs "
            "for training."
        )
        return [Choice(change, "Autocast then casts the weights again, with a graph.")]
    if is_sampled(cut):
        return [
            Choice(
                f"Call `rsample()` in place of `sample()` at {where}.",
                "The gradient flows through the sample to the distribution's parameters.",
                "Is the distribution continuous, and the loss a differentiable function of it?",
            ),
            Choice(
                "Keep `sample()`, and train on `-(distribution.log_prob(sample) * reward).mean()`.",
                "That is the score-function estimate: unbiased, and noisier.",
                "Is the sample an action that earns a reward?",
            ),
        ]
    soft = quote(names.operand(cut.site.direct_frame()), "what it was computed from")
    return [
        Choice(
            f"Give the loss {soft}, or probabilities computed from it, and keep the result of "
            f"`{cut.site.op}` ({where}) for metrics.",
            "The loss becomes a smooth one, with other values and a gradient.",
            "Can the loss work on scores or probabilities?",
        ),
        Choice(
            "Pass the gradient straight through: `hard + (soft - soft.detach())`, where `hard` is "
            "today's result as floats and `soft` a differentiable stand-in of the same shape.",
            "The values stay the same, and the gradient is that of `soft`, so it is biased.",
            "Must the value itself be discrete?",
        ),
    ]


def _no_grad(cut: Cut) -> list[Choice]:
    frame = cuts.switch_frame(cut.switch, cut.site) if cut.switch else None
    if frame is None:
        return [_in_library(cut)]
    mode, where = cuts.mode_call(frame), places.line(frame)
    around = source.parent(mode)
    if isinstance(around, ast.Expr):
        change = (
            "Put the code that needs no gradients under `with torch.no_grad():`, and delete "
            f"{where}, which turns grad mode off for everything after it."
        )
        return [Choice(change, _SAME_VALUES)]
    if mode and isinstance(around, source.FUNCTIONS):
        change = (
            f"Remove {quote(mode)} from `{around.name}` ({where}), and put any call of it that "
            "needs no gradient under `with torch.no_grad():`."
        )
        return [
            Choice(change, _SAME_VALUES, edits=edits.delete_lines(frame, frame.line, frame.line))
        ]
    block = source.parent(around)
    inside = next((f for f in cut.site.user_frames() if f.scope == frame.scope), None)
    if isinstance(block, ast.With) and (unwrapped := edits.unwrap(frame, block)):
        change = f"Take {places.line(inside)} out of the block at {where}."
        return [Choice(change, _SAME_VALUES, edits=unwrapped)]
    change = (
        f"Move {places.line(inside or cut.site)}, and the lines that lead from it to the loss, out "
        f"of the block at {where}. Leave targets and metrics inside."
    )
    return [Choice(change, _SAME_VALUES)]


def _in_library(cut: Cut) -> Choice:
    turned = cut.switch.user_frame() if cut.switch else None
    where = places.line(cut.site)
    if turned is None or turned == cut.site.user_frame():
        change = f"The cut is inside what {where} calls. Call a function that keeps the graph."
        return Choice(change, "The gradient then flows through to what came before.")
    change = f"A library turned grad mode off. Run {where} under `with torch.enable_grad():`"
    if cut.switch and cut.switch.op == "inference_mode":
        change += ", and have it use `no_grad`: in Lightning, `Trainer(inference_mode=False)`"
    return Choice(f"{change}.", _SAME_VALUES)


def _gradient(cut: Cut) -> list[Choice]:
    frame, where = cut.site.direct_frame(), places.line(cut.site)
    effect = "The gradient gets a graph of its own, so what is computed from it can be trained."
    if cut.site.op != "grad":
        change = f"Take it with `torch.autograd.grad(..., create_graph=True)` at {where}."
        return [Choice(change, effect)]
    call = source.call(frame)
    made = edits.set_keyword(frame, call, "create_graph", "True")
    return [Choice(f"Pass `create_graph=True` at {where}.", effect, edits=made)]


def _function(cut: Cut) -> list[Choice]:
    frame = cuts.blamed_frame(cut)
    where = places.line(frame)
    if not cut.site.ran_in("utils/checkpoint.py"):
        change = (
            f"Pass each tensor that should learn to `apply` ({where}) as an argument of its own, "
            "and return its gradient from `backward`."
        )
        return [Choice(change, "Autograd follows a Function only through its tensor arguments.")]
    call = source.call(frame)
    is_direct = source.last_name(call).startswith("checkpoint")
    return [
        Choice(
            f"Checkpoint with `use_reentrant=False` at {where}.",
            "The parameters inside get their gradients even when no input requires grad.",
            edits=edits.set_keyword(frame, call, "use_reentrant", "False") if is_direct else (),
        )
    ]


_MENDS: dict[CutKind, Callable[[Cut], list[Choice]]] = {
    CutKind.DETACH: _detach,
    CutKind.NO_GRAD: _no_grad,
    CutKind.DISCRETE: _discrete,
    CutKind.COPY: _copy,
    CutKind.COPY_OF_LIST: _copy,
    CutKind.ESCAPE: _escape,
    CutKind.GRADIENT: _gradient,
    CutKind.FUNCTION: _function,
}
