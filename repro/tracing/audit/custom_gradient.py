"""A hand-written `backward` disagrees with autograd's gradient of the same `forward`."""

from __future__ import annotations

import ast
import inspect
import weakref
from collections import Counter
from dataclasses import dataclass
from functools import partial
from types import CodeType, FrameType
from typing import Any

import torch
from torch import Tensor

from repro.tracing.advice import edits
from repro.tracing.analysis.replay import Replay, is_close
from repro.tracing.audit.rule import Backward, Rule
from repro.tracing.audit.training import Training
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording import graph, values
from repro.tracing.recording.events import Call
from repro.tracing.stack import names, places, sites, source
from repro.tracing.stack.sites import Frame
from repro.tracing.stack.variables import locals_of


class Id(Ids):
    ENTRY = "wrong-custom-gradient"
    GRAD_OUTPUT_IGNORED = "grad-output-ignored"
    GRADIENTS_SWAPPED = "gradients-swapped"


TRIES = 3  # calls of each Function that are checked, in each run of close steps
LARGEST = 1 << 24  # elements; a check holds several copies
# A `backward` that names one of these changes the gradient on purpose.
_ON_PURPOSE = ("clamp", "clip", "round", "rand", "reduce", "gather_", "all_", "quant", "normalize")
Gradients = list[Tensor | None]


@dataclass(slots=True)
class Check:
    node: graph.Node
    forward: CodeType
    backward: CodeType
    replay: Replay
    positions: list[int]  # of the tensors among the arguments
    incoming: Gradients | None = None
    given: Gradients | None = None


class CustomGradient(Rule):
    def __init__(self, training: Training) -> None:
        super().__init__(training)
        self._checks: list[Check] = []
        self._applied: tuple[weakref.ref[graph.Node], CodeType, CodeType] | None = None
        self._running: Check | None = None
        self._tries: Counter[CodeType] = Counter()

    def function_applied(self, node: graph.Node) -> None:
        function, self._applied, self._running = graph.function_of(node), None, None
        forward, backward = (_code(getattr(function, name)) for name in ("forward", "backward"))
        if not (forward and backward and sites.is_users(backward.co_filename)):
            return
        is_meant = any(word in name for name in backward.co_names for word in _ON_PURPOSE)
        if torch.is_grad_enabled() and self._tries[backward] < TRIES and not is_meant:
            self._applied = weakref.ref(node), forward, backward

    def before_write(self, call: Call) -> None:
        self._begin(call)

    def after_call(self, call: Call) -> None:
        self._begin(call)
        check = self._running
        if check and check.replay.is_possible and _frame_of(check.forward, call):
            check.replay.add(call)

    def _begin(self, call: Call) -> None:
        """`apply` tells nobody its arguments, so they are read at the first call in `forward`."""
        frame = _frame_of(self._applied[1], call) if self._applied else None
        if frame is None or self._applied is None:
            return
        (ref, forward, backward), self._applied = self._applied, None
        node = ref()
        args = [given for given in _arguments(frame) if given is not node]
        positions = [number for number, given in enumerate(args) if isinstance(given, Tensor)]
        inputs = [args[number] for number in positions]
        is_small = sum(tensor.numel() for tensor in inputs) <= LARGEST
        if node is not None and is_small and any(tensor.requires_grad for tensor in inputs):
            self._tries[backward] += 1
            self._running = Check(node, forward, backward, Replay(inputs), positions)
            self._checks.append(self._running)

    def before_backward(self, backward: Backward) -> None:
        for check in self._checks:
            if check.replay.is_possible and check.replay.outputs(check.node):
                handles, node = backward.call.handles, check.node
                # Copied before it runs, since a `backward` may write to what it is given.
                handles.append(node.register_prehook(partial(self._copy, check, "incoming")))
                handles.append(node.register_hook(partial(self._copy, check, "given")))

    def after_backward(self, backward: Backward) -> None:
        if backward.is_nested:
            return
        checks, self._checks, self._running = self._checks, [], None
        for check in checks:
            if note := _compare(check):
                self.add(note)

    def resumed(self) -> None:
        self._tries.clear()

    def ended(self, *, failed: bool) -> None:
        self._checks, self._running = [], None

    def _copy(self, check: Check, field: str, gradients: tuple[Tensor, ...], *_: object) -> None:
        copies = (x.detach().clone() if values.is_readable(x) else None for x in gradients)
        self.recording.guarded(lambda: setattr(check, field, list(copies)))


def _code(method: Any) -> CodeType | None:
    return getattr(inspect.unwrap(method), "__code__", None)


def _frame_of(code: CodeType, call: Call) -> FrameType | None:
    return next((f for f in sites.running_frames(call.frame) if f.f_code is code), None)


def _arguments(frame: FrameType) -> list[Any]:
    spec, local = inspect.getargs(frame.f_code), locals_of(frame)
    rest: Any = local.get(spec.varargs or "", ())
    return [*(local.get(name) for name in spec.args), *rest]


def _compare(check: Check) -> Finding | None:
    outputs = check.replay.outputs(check.node)
    arrived = {n: x for n, x in enumerate(check.incoming or ()) if x is not None and x.any()}
    if check.given is None or not arrived or not arrived.keys() <= outputs.keys():
        return None
    incoming = list(arrived.values())
    try:
        right = check.replay.gradients([outputs[number] for number in arrived], incoming)
    except RuntimeError:  # for one, the `forward` ran under autocast
        return None
    if right is None or len(right) != len(check.given):
        return None
    wrong = [
        number
        for number, (given, true) in enumerate(zip(check.given, right, strict=True))
        if given is not None and true is not None and _is_wrong(given, true, incoming[0])
    ]
    return _note(check, wrong, right, incoming[0]) if wrong else None


def _is_wrong(given: Tensor, true: Tensor, incoming: Tensor) -> bool:
    """Only where both are other than zero: masking a gradient, or letting it past, is a method."""
    if not (values.are_finite([given, true]) and given.any() and true.any()):
        return False
    if incoming.shape == given.shape:
        is_identity = is_close(true, incoming, 1e-3)  # as in gradient reversal
        is_straight_through = is_close(given, incoming * (given != 0), 1e-3)
        if is_identity or is_straight_through and (given * true).any():
            return False
    both = (given != 0) & (true != 0)
    return not both.any() or not is_close(given[both], true[both])


def _note(check: Check, wrong: list[int], right: Gradients, incoming: Tensor) -> Finding:
    start = Frame(check.backward, check.backward.co_firstlineno)
    returns = [n for n in source.statements(source.scope(start)) if isinstance(n, ast.Return)]
    frame = Frame(check.backward, returns[-1].lineno) if returns else start
    returned = names.unpacked(returns[0].value) if len(returns) == 1 else []
    mends = [_mend(check, number, right, incoming, frame, returned) for number in wrong]
    inputs = [_argument(check, number) for number in wrong]
    argument, choice = places.listed(inputs), _joined(inputs, [choice for _, choice in mends])
    name = getattr(graph.function_of(check.node), "__name__", "")
    returning = places.place(Role.MADE, "the gradient is returned here", None, frame)
    return Finding.of(
        mends[0][0],
        [returning, places.place(Role.USED, "applied here", graph.site_of(check.node))],
        returning,
        seen=f"For {argument}, it differs from autograd's gradient of the same `forward`.",
        advice=Advice(f"`{name}.backward` gives a wrong gradient for {argument}.", [choice]),
    )


def _argument(check: Check, number: int) -> str:
    arguments = check.forward.co_varnames[: check.forward.co_argcount]
    position = check.positions[number] + (arguments[:1] in (("ctx",), ("self",)))
    return f"`{arguments[position]}`" if position < len(arguments) else "an input"


def _joined(inputs: list[str], choices: list[Choice]) -> Choice:
    """One change for all the wrong gradients, since each that is left still spoils training."""
    first, made = choices[0], edits.together(choice.edits for choice in choices)
    if all(choice.change == first.change for choice in choices):
        change = first.change.replace("that gradient", "each") if choices[1:] else first.change
    else:
        change = " ".join(f"For {x}: {c.change}" for x, c in zip(inputs, choices, strict=True))
    is_clash = len({(edit.line, edit.column) for edit in made}) < len(made)
    return Choice(change, first.effect, edits=() if is_clash else made)


def _mend(
    check: Check,
    number: int,
    right: Gradients,
    incoming: Tensor,
    frame: Frame,
    returned: list[ast.expr],
) -> tuple[Id, Choice]:
    given, true = (check.given or [])[number], right[number]
    assert given is not None and true is not None
    where, effect = places.line(frame), "It then agrees with autograd."
    nodes = [returned[n] if n < len(returned) else None for n in check.positions]
    node, code = nodes[number], edits.atom(frame, nodes[number] or ast.Name("gradient"))
    other = next((n for n, x in enumerate(right) if x is not None and is_close(given, x)), None)
    if other is not None:
        partner = nodes[other]
        swapped = edits.replace(frame, node, edits.code(frame, partner)) if partner else ()
        made = edits.together([swapped, edits.replace(frame, partner, code)])
        change = f"At {where}, return the gradients in the order of `forward`'s arguments."
        return Id.GRADIENTS_SWAPPED, Choice(change, effect, edits=made)
    if incoming.shape in (given.shape, ()) and is_close(given * incoming, true):
        factor = check.backward.co_varnames[1]
        about = Id.GRAD_OUTPUT_IGNORED
    elif ratio := _ratio(given, true):
        factor, about = f"{ratio:.4g}", Id.ENTRY
    else:
        change = (
            f"Derive what {where} returns again, and test it with `torch.autograd.gradcheck`. Or "
            "call the code of `forward` as a plain function, which autograd can differentiate."
        )
        return Id.ENTRY, Choice(change, "The gradient is then that of `forward`.")
    made = edits.replace(frame, node, f"{factor} * {code}")
    return about, Choice(f"Multiply that gradient by `{factor}` at {where}.", effect, edits=made)


def _ratio(given: Tensor, true: Tensor) -> float | None:
    """A constant factor between the two. One value alone shows none, since any would fit."""
    ratio = float((given * true).sum() / given.square().sum())
    has_several = given[given != 0].abs().unique().numel() > 1
    return ratio if has_several and is_close(given * ratio, true, 1e-3) else None
