"""Changes that hide an error. Some pass every trial, so they are never tried."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterator

from repro.fixing import patch
from repro.tracing.finding import Finding
from repro.tracing.stack import source

_SWITCHES = ("retain_graph", "allow_unused", "fused", "materialize_grads")
_NAMES = ("data", "saved_tensors_hooks", "allow_mutation_on_saved_tensors")
_MARKING = "requires_grad"


def added(change: patch.Patch, finding: Finding) -> str | None:
    """What the change brings in. To mark a tensor is a trap where a cut took its graph."""
    new = sum((_traps(change.after[path]) for path in change.changed), Counter[str]())
    new -= sum((_traps(change.before[path]) for path in change.changed), Counter[str]())
    if finding.id != "no-grad-fn" or finding.cause == "input-not-marked":
        del new[_MARKING]
    return next(iter(new), None)


def _traps(data: bytes) -> Counter[str]:
    return Counter(trap for node in ast.walk(patch.tree(data)) for trap in _in(node))


def _in(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.keyword) and getattr(node.value, "value", None) is not False:
        yield from (one for one in (*_SWITCHES, _MARKING) if one == node.arg)
    elif isinstance(node, ast.Attribute):
        name = source.last_name(node)
        yield from [name] * (name in _NAMES) + [_MARKING] * name.startswith(_MARKING)
