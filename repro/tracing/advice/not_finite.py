"""What to do about the operation at which a NaN or an infinity began."""

from __future__ import annotations

import ast

import torch
from torch import Tensor

from repro.tracing.advice import edits
from repro.tracing.analysis import not_finite
from repro.tracing.analysis.not_finite import Kind
from repro.tracing.finding import Advice, Choice
from repro.tracing.recording.nans import Origin
from repro.tracing.stack import names, places, source
from repro.tracing.stack.sites import Frame, Site
from repro.tracing.stack.source import quote

_AFTERWARDS = "Masking its result does not help, since backward still goes through it."
_SINGULAR = {
    Kind.ROOT_OF_ZERO: "has no finite derivative at zero",
    Kind.ROOT_OF_NEGATIVE: "has no finite value below zero",
    Kind.LOG: "has no finite value at zero or below",
}


def advise(origin: Origin, *, is_loss_finite: bool) -> Advice:
    site, kind = not_finite.beginning(origin), not_finite.kind(origin)
    if site is None:
        return Advice()
    subject = f"`{site.op.strip('_')}` ({places.line(site)})"
    masked = f" {_AFTERWARDS}" if is_loss_finite and origin.forward else ""
    if kind in _SINGULAR and _is_singular(site):
        return Advice(f"{subject} {_SINGULAR[kind]}.{masked}", _clamp(site))
    if kind is Kind.DIVISION:
        return Advice(f"{subject} is not finite where it divides by zero.{masked}", _div(site))
    if kind is Kind.EMPTY:
        return Advice(f"{subject} averages over no element, which is 0/0.", [_empty(site)])
    if kind is Kind.TOO_FEW:
        return Advice(f"{subject} divides by one less than the count, which is 1.", [_few(site)])
    if kind is Kind.BAD_INPUT:
        return Advice(f"An input of {subject} is not finite already.{masked}", _inputs(origin))
    if kind is Kind.OVERFLOW:
        return Advice(f"{subject} overflowed.{masked}", _overflow(site))
    if site.op in ("acos", "asin", "atanh"):
        inside = _clamp(site, ".clamp(-1 + 1e-6, 1 - 1e-6)", "lie between -1 and 1")
        return Advice(f"{subject} has no finite derivative at -1, at 1 or beyond.", inside)
    if kind is Kind.MASKED_ROW:
        return Advice(f"{subject} is where it began.", [_finite_mask()])
    return Advice(f"Look at the inputs of {subject}: it has no finite result or derivative there.")


def after_step(weight: Tensor) -> Advice:
    """An update has made this weight infinite or NaN, out of a finite gradient."""
    if weight.dtype != torch.float16:
        lower = Choice(
            "Lower the learning rate, or clip the gradients.", "The weights stay in range."
        )
        return Advice("The update overflowed.", [lower])
    wide = Choice(
        "Keep the trainable weights in float32, and get half precision from `torch.autocast`.",
        "The optimizer's arithmetic then runs in float32.",
    )
    return Advice(
        "In float16, Adam's `eps` and small squares are zero, so it divides by zero.", [wide]
    )


def _is_singular(site: Site) -> bool:
    """A whole power can only overflow, and `std` takes the root of something else."""
    node = source.operation(site.direct_frame())
    exponent = getattr(node, "right", None) or next(iter(getattr(node, "args", ())[-1:]), None)
    is_whole = isinstance(getattr(exponent, "value", None), int)
    return site.op != "std" and not (site.op.strip("_") == "pow" and is_whole)


def _clamp(
    site: Site, method: str = ".clamp(min=1e-12)", should: str = "be positive"
) -> list[Choice]:
    frame = site.direct_frame()
    operand = names.operand(frame)
    text = quote(f"{edits.atom(frame, operand)}{method}") if frame and operand else ""
    test = _test_for_zero(frame) if frame and site.op.strip("_") in ("sqrt", "pow") else None
    also = f" The root is then never 0, so make {quote(test)} test the argument." if test else ""
    clamp = Choice(
        f"Clamp its argument, in float32: {text or quote(method)}.{also}",
        "Those elements change a little and get no gradient. The others keep theirs.",
        "Are such elements expected, as with padding, a mask or a point's distance to itself?",
        () if test else edits.append(frame, operand, method),
    )
    return [clamp, _upstream(quote(operand, "its argument"), should)]


def _test_for_zero(frame: Frame) -> ast.Compare | None:
    """Such as `distances > 0`, on the name that this line assigns."""
    assigned = [ast.unparse(one) for one in getattr(source.statement(frame), "targets", ())]
    tests = (node for node in ast.walk(source.scope(frame)) if isinstance(node, ast.Compare))
    on_root = (test for test in tests if ast.unparse(test.left) in assigned)
    return next((one for one in on_root if getattr(one.comparators[0], "value", None) == 0), None)


def _div(site: Site) -> list[Choice]:
    frame = site.direct_frame()
    node = source.operation(frame)
    divisor = node.right if isinstance(node, ast.BinOp) else None
    code = edits.atom(frame, divisor) if frame and divisor else "divisor"
    text = f"({code} + ({code} == 0))"
    safe = Choice(
        f"Divide by 1 there: {quote(text, '`divisor + (divisor == 0)`')}.",
        "0/0 becomes 0, and x/0 becomes x. The other elements keep their values and gradients.",
        "Is a zero expected there, as with an empty row or an element that is masked?",
        edits.replace(frame, divisor, text),
    )
    return [safe, _upstream(quote(divisor, "the divisor"), "be other than zero")]


def _empty(site: Site) -> Choice:
    frame, effect = (
        site.direct_frame(),
        "An empty batch adds nothing, and the others are as before.",
    )
    call, operand = source.call(frame), names.operand(frame)
    if site.op != "mean":
        change = (
            f'At {places.line(site)}, pass `reduction="sum"` and divide by the number of elements '
            "that count, or by 1 if there is none. With `ignore_index`, those are the other "
            "labels. With class weights, divide by the sum of those labels' weights."
        )
        return Choice(change, effect)
    if not (frame and call and operand) or call.keywords or call.args not in ([], [operand]):
        return Choice("Take the sum, and divide by the count, or by 1 if that is zero.", effect)
    code = edits.atom(frame, operand)
    text = f"({code}.sum() / max({code}.numel(), 1))"
    said = quote(text, "the sum, divided by the count or by 1 if that is zero")
    is_pure = not any(isinstance(node, ast.Call) for node in ast.walk(operand))
    made = edits.replace(frame, call, text) if is_pure else ()
    return Choice(f"In its place, write {said}.", effect, edits=made)


def _few(site: Site) -> Choice:
    return Choice(
        f"Keep groups of one element away from {places.line(site)}: with a `DataLoader`, pass "
        "`drop_last=True`.",
        "One element has no spread to estimate.",
    )


def _inputs(origin: Origin) -> list[Choice]:
    missing = Choice(
        "Select the known elements of each input first, and compute only with those.",
        "The others then reach neither the loss nor the gradient.",
        "Does a NaN mark missing data?",
    )
    dirty = Choice(
        "Check each input with `torch.isfinite`, the data first, and mend or drop that row.",
        "A guard here would only hide it.",
        "Should every value be finite?",
    )
    is_nan = origin.forward is None or origin.forward.bad.is_nan
    return [missing, dirty] if is_nan else [_finite_mask(), dirty]


def _overflow(site: Site) -> list[Choice]:
    diverged = Choice(
        "Lower the learning rate, or clip the gradients.",
        "The weights then stay in range.",
        "Did the loss grow in the steps before?",
    )
    stable = "`log_softmax`, `logsumexp` or `softplus`" if site.op == "exp" else "float32"
    large = Choice(
        f"Scale the inputs down, or compute {places.line(site)} with {stable}.",
        "The result then fits its dtype.",
        "Are the inputs large from the start?",
    )
    return [diverged, large]


def _upstream(name: str, should: str) -> Choice:
    change = "Find where it stops being so, and mend that."
    return Choice(change, "A guard here would only hide it.", f"Should {name} always {should}?")


def _finite_mask() -> Choice:
    return Choice(
        "Mask with `torch.finfo(dtype).min` in place of `-inf`, and keep rows that are all masked "
        "out of the loss.",
        "Masked elements still get no weight, and the gradients stay finite.",
        "Does a mask put `-inf` there?",
    )
