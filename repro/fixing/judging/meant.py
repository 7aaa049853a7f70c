"""Signs that a cut is there on purpose. Any one of them rules out a proof."""

from __future__ import annotations

import ast
import linecache
import re
from collections.abc import Iterator

from repro.fixing.edits import grad_mode, lines
from repro.fixing.judging import words
from repro.fixing.judging.baseline import Baseline
from repro.tracing.stack import names, source
from repro.tracing.stack.sites import Frame

_WORDS = {
    *("target", "targets", "tgt", "teacher", "ema", "momentum", "baseline", "ref", "reference"),
    *("old", "pseudo", "frozen", "freeze", "fixed", "pretrained", "probe", "stop", "stopgrad"),
    *("sg", "nograd", "warmup", "purpose", "deliberately", "intentional", "intentionally"),
}


def sign(base: Baseline, cut_off: frozenset[str], behind: set[str]) -> str:
    """`behind` are the parameters behind the cut, whether or not they have another gradient."""
    assert base.finding.at_fault
    frame = lines.frame_at(base.finding.at_fault.location)
    found = _in_the_source(frame, base) or _in_the_names(base, behind & cut_off)
    found = found or (_in_the_run(base, cut_off) if base.finding.is_note else "")
    return f"The cut may be meant: {found}." if found else ""


def _in_the_run(base: Baseline, cut_off: frozenset[str]) -> str:
    """Only where the rest of the model trains. A cut that leaves no graph at all is no design."""
    states = base.control.parameters
    if moved := [key for key, one in base.first.parameters.items() if one.is_updated_otherwise]:
        return f"the program updates {words.parameters(moved, base.control)} without gradients"
    if any(one.has_gradient for key, one in base.first.parameters.items() if key in cut_off):
        return "some of those parameters get a gradient later in the run"
    is_training = any(not one.is_in_eval for key, one in states.items() if key not in cut_off)
    if is_training and any(states[key].is_in_eval for key in cut_off):
        return "what lies behind it is in `eval()` while the rest trains"
    return ""


def _in_the_names(base: Baseline, keys: set[str]) -> str:
    known = [base.control.parameters[key].name for key in sorted(keys)]
    named = _telling(" ".join([*base.finding.parameters, *known]))
    return named and f"the parameters behind it have `{named}` in their names"


def _in_the_source(frame: Frame, base: Baseline) -> str:
    statement = grad_mode.block_at(frame) or source.statement(frame)
    around = source.parent(statement)
    is_optional = isinstance(around, ast.If) and statement and len(lines.block(statement)) == 1
    nodes = list(ast.walk(statement)) if statement else []
    if is_optional or any(_is_cut_in_a_branch(node) for node in nodes):
        return "it is made only under a condition"
    if any(map(_is_straight_through, nodes)):
        return "it has the form of a straight-through estimator"
    callers = [p.called_from.source for p in base.finding.places[:1] if p.called_from]
    assigned = [caller.partition("=")[0] for caller in callers if "=" in caller.partition("(")[0]]
    named = _telling(" ".join([*_names(frame, nodes), *assigned]))
    return named and f"the code there says `{named}`"


def _is_detach(node: ast.AST) -> bool:
    return isinstance(node, ast.Attribute) and node.attr in ("detach", "data")


def _is_cut_in_a_branch(node: ast.AST) -> bool:
    return isinstance(node, ast.IfExp) and any(map(_is_detach, ast.walk(node)))


def _is_straight_through(node: ast.AST) -> bool:
    """`x + (y - x).detach()`, or `y + x - x.detach()`."""
    cut = getattr(node, "value", None)
    if not _is_detach(node) or cut is None:
        return False
    inner = cut.right if isinstance(cut, ast.BinOp) and isinstance(cut.op, ast.Sub) else cut
    sums = [one for one in source.ancestors(node) if isinstance(one, ast.BinOp)]
    terms = [term for one in sums for term in (one.left, one.right)]
    is_difference = inner is not cut or any(isinstance(one.op, ast.Sub) for one in sums)
    return is_difference and any(ast.dump(term) == ast.dump(inner) for term in terms)


def _names(frame: Frame, nodes: list[ast.AST]) -> Iterator[str]:
    """What is assigned, called or detached, but not an argument: every loss takes a `target`."""
    for node in nodes:
        if isinstance(node, ast.stmt):
            yield from map(ast.unparse, names.targets(node))
        elif isinstance(node, ast.Call) and not _is_detach(node.func):
            yield ast.unparse(node.func).partition("(")[0]
        elif _is_detach(node):
            yield ast.unparse(node).partition("(")[0]
    yield getattr(source.scope(frame), "name", "")
    above = linecache.getline(frame.file, frame.line - 1).strip()
    yield above if above.startswith("#") else ""
    yield linecache.getline(frame.file, frame.line).partition("#")[2]


def _telling(text: str) -> str:
    found = (word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", text))
    return next((word for word in found if word in _WORDS), "")
