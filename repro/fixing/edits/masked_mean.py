"""Averages a masked loss over the elements that the mask keeps."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from repro.fixing.edits import lines
from repro.tracing.advice import edits
from repro.tracing.finding import Choice, Finding
from repro.tracing.stack import names


def choices(finding: Finding) -> Iterator[Choice]:
    """The tracer has seen the mask's values, and says in words that there is one."""
    said = next((one for one in finding.advice.choices if "mask keeps" in one.change), None)
    line = lines.at(finding.at_fault.location) if finding.at_fault else None
    product = names.value(line.statement) if line else None
    if said and line and isinstance(product, ast.BinOp) and isinstance(product.op, ast.Mult):
        is_left = "mask" in line.code(product.left) and "mask" not in line.code(product.right)
        mask = edits.atom(line.frame, product.left if is_left else product.right)
        # A ratio of means, not of sums, is also right for a mask that is broadcast.
        share = f"{mask}.float().mean().clamp(min=1e-12)"
        made = edits.append(line.frame, product, f".float().mean() / {share}")
        change = "Divide its mean by the share of its elements that the mask keeps."
        yield Choice(change, said.effect, said.question, made)
