"""Draws a sample in the way that keeps the graph."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from repro.fixing.edits import lines
from repro.tracing.finding import Choice, Finding, Role


def choices(finding: Finding) -> Iterator[Choice]:
    line = lines.of(finding, Role.CUT)
    for node in ast.walk(line.statement) if line else ():
        if line and isinstance(node, ast.Attribute) and node.attr == "sample":
            yield Choice(
                f"Call `rsample()` in place of `sample()` at {line}.",
                "The gradient flows through the sample to the distribution's parameters.",
                "Is the loss a differentiable function of the sample?",
                (lines.rename(line.frame, node, "rsample"),),
            )
