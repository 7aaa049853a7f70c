"""Any other error that one node raises in backward: names the forward line that made the node."""

from __future__ import annotations

import re

import torch

from repro.tracing.analysis import failed_node
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Advice, Choice, Finding, Role
from repro.tracing.recording import graph
from repro.tracing.recording.operations import COMPILED
from repro.tracing.stack import places, sites
from repro.tracing.stack.sites import Site

# Any node may be the one that meets these, and trying it again could do harm.
_OF_THE_MACHINE = re.compile(r"out of memory|can't allocate|CUDA error|NCCL", re.IGNORECASE)
_NO_FORMULA = re.compile(r"derivative for .* is not implemented")


def diagnose(failure: Failure) -> Finding | None:
    if failure.backward is None or _OF_THE_MACHINE.search(failure.message):
        return None
    node = failed_node.from_python(failure.frames) or _built_in(failure)
    site = (graph.site_of(node) or failure.nodes.get(node)) if node else None
    if node is None or site is None:
        return None
    if site.op in ("grad", "backward"):
        return _of_second_order(failure, node, site)
    made = failure.place(Role.MADE, f"{node.name()} is made here", site)
    started = failure.backward_place("in the backward pass started here")
    frame = failure.raised.user_frame()
    is_inside = frame is not None and frame != failure.site.user_frame()
    raised = failure.raised_place("its backward raises here") if is_inside else None
    # Each entry for an error in a hand-written backward has its cause in that backward.
    at_fault = raised if raised and failure.entry else made
    seen = f"The error came from {node.name()}."
    advice = _advice(failure, site, frame if is_inside else None)
    at_fault = None if site.op == COMPILED else at_fault
    return Finding.of(None, [made, raised, started], at_fault, seen=seen, advice=advice)


def _of_second_order(failure: Failure, node: graph.Node, first_pass: Site) -> Finding:
    """A backward pass made the node. Its name may tell which forward operation it stems from."""
    name = node.name().replace("BackwardBackward", "Backward")
    alike = [site for one, site in failure.nodes.items() if one.name() == name and one is not node]
    lines = {site.user_frame() for site in alike if site}
    site = alike[0] if len(lines) == 1 and name != node.name() else None
    used = failure.place(Role.MADE, f"{name} is made here", site)
    shown = [
        used,
        failure.place(Role.BACKWARD, "its gradient is taken, with a graph, here", first_pass),
        failure.backward_place("and is differentiated here"),
    ]
    seen = f"The error came from {node.name()}, which the first backward pass made."
    if site is None or used is None:
        return Finding.of(None, shown, None, seen=seen, unseen="The forward operation behind it.")
    rewritten = Choice(
        "Compute the same value there from operations that have one.",
        "The gradient's own gradient flows through it.",
    )
    advice = Advice(f"`{site.op}` ({places.line(site)}) has no second derivative.", [rewritten])
    is_missing = _NO_FORMULA.search(failure.message)
    return Finding.of(None, shown, used, seen=seen, advice=advice if is_missing else None)


def _built_in(failure: Failure) -> graph.Node | None:
    tensors = failure.call.tensors
    device = tensors[0].device if tensors else torch.device("cpu")
    is_from_engine = failure.raised.frames()[0].code.co_name == "_engine_run_backward"
    return failed_node.by_trying(failure.nodes, failure.message, device) if is_from_engine else None


def _advice(failure: Failure, site: Site, inside: sites.Frame | None) -> Advice:
    where = places.line(site)
    if inside:
        return Advice(f"The backward of what {where} applies fails at {places.line(inside)}.")
    if not _NO_FORMULA.search(failure.message):
        return Advice(f"The backward of `{site.op}` ({where}) fails. Look at its arguments there.")
    constant = Choice(
        f"Detach its inputs at {where}.",
        "No gradient flows through it, and other paths to the same inputs keep theirs.",
        "Is its result an index, a mask or a target?",
    )
    rewritten = Choice(
        "Compute the same value there from operations that have a derivative.",
        "The gradient flows through it.",
        "Should what lies before it learn through it?",
    )
    return Advice(
        f"`{site.op}` ({where}) lacks the derivative that this needs.", [constant, rewritten]
    )
