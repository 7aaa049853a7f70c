"""What to do about the operation at which a NaN or an infinity began."""

from __future__ import annotations

import ast

from repro.tracing.advice import edits
from repro.tracing.analysis import not_finite
from repro.tracing.analysis.not_finite import Kind
from repro.tracing.finding import Advice, Choice
from repro.tracing.recording.nans import Origin
from repro.tracing.stack import names, places, source
from repro.tracing.stack.sites import Site
from repro.tracing.stack.source import quote

_AFTERWARDS = "Masking its result does not help, since backward still goes through it."
_SINGULAR = {
    Kind.ROOT_OF_ZERO: "has no finite derivative at zero",
    Kind.ROOT_OF_NEGATIVE: "has no finite value below zero",
    Kind.LOG: "has no finite value at zero or below",
}


def advise(origin: Origin) -> Advice:
    site, kind = not_finite.beginning(origin), not_finite.kind(origin)
    if site is None:
        return Advice()
    subject = f"`{site.op.strip('_')}` ({places.line(site)})"
    if kind in _SINGULAR and _is_singular(site):
        return Advice(f"{subject} {_SINGULAR[kind]}. {_AFTERWARDS}", _clamp(site))
    if kind is Kind.DIVISION:
        return Advice(
            f"{subject} is not finite where it divides by zero. {_AFTERWARDS}", _div(site)
        )
    if site.op in ("acos", "asin", "atanh"):
        inside = _clamp(site, ".clamp(-1 + 1e-6, 1 - 1e-6)", "lie between -1 and 1")
        return Advice(f"{subject} has no finite derivative at -1, at 1 or beyond.", inside)
    if kind is Kind.MASKED_ROW:
        return Advice(f"{subject} is where it began.", [_finite_mask()])
    if kind is Kind.BAD_INPUT:
        return Advice(
            f"{subject} has no singular point, so an input was not finite or was too large. Check "
            "each with `torch.isfinite`, the data first."
        )
    return Advice(f"Look at the inputs of {subject}: it has no finite result or derivative there.")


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
    clamp = Choice(
        f"Clamp its argument, in float32: {text or quote(method)}.",
        "Those elements get no gradient, and the others keep theirs.",
        "Are such elements expected, as with padding, a mask or a point's distance to itself?",
        edits.append(frame, operand, method),
    )
    return [clamp, _upstream(quote(operand, "its argument"), should)]


def _div(site: Site) -> list[Choice]:
    frame = site.direct_frame()
    node = source.operation(frame)
    divisor = node.right if isinstance(node, ast.BinOp) else None
    code = edits.atom(frame, divisor) if frame and divisor else "divisor"
    text = f"({code} + ({code} == 0))"
    safe = Choice(
        f"Divide by 1 there: {quote(text, '`divisor + (divisor == 0)`')}.",
        "0/0 becomes 0, and the other elements keep their values and gradients.",
        "Is a zero expected there, as with an empty row or an element that is masked?",
        edits.replace(frame, divisor, text),
    )
    return [safe, _upstream(quote(divisor, "the divisor"), "be other than zero")]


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
