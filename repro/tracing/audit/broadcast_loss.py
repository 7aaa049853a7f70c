"""A column `[N, 1]` meets a vector `[N]`, and all N x N pairs go straight into the loss."""

from __future__ import annotations

import ast
from typing import NamedTuple

from torch import Tensor, nn
from torch.utils.weak import WeakIdKeyDictionary

from repro.tracing.advice import edits
from repro.tracing.audit.rule import Backward, Rule
from repro.tracing.audit.training import Training
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording import graph, operations
from repro.tracing.recording.events import Call
from repro.tracing.stack import names, places, source
from repro.tracing.stack.sites import Site


class Id(Ids):
    ENTRY = "loss-broadcasts"
    COLUMN_MINUS_VECTOR = "column-minus-vector"


_LOSSES = frozenset(("mse_loss", "l1_loss", "smooth_l1_loss", "huber_loss", "poisson_nll_loss"))
_PAIRING = _LOSSES | {"add", "sub", "mul", "div"}
# Not `exp`, `relu` or `sigmoid`: a kernel or a ranking loss uses those, and means its pairs.
_PASSING = _PAIRING | operations.names(
    "rsub pow square abs neg sqrt log log1p min minimum where detach float to mean sum"
)
_RESHAPING = ("unsqueeze", "view", "reshape", "__getitem__")
_KEY = "repro.broadcast"


class Pairing(NamedTuple):
    site: Site
    column: int  # which of the two operands
    shape: list[int]  # the vector's
    needs_column: bool = False  # a later operation counts on the last dimension


class BroadcastLoss(Rule):
    def __init__(self, training: Training) -> None:
        super().__init__(training)
        self._pairs = WeakIdKeyDictionary()

    def after_call(self, call: Call) -> None:
        op, result = call.op.strip("_"), call.result
        if op not in _PASSING or type(result) is not Tensor:
            return
        given = call.tensors()
        carried = self._carried(given)
        pairing = carried or (self._begun(call, given) if op in _PAIRING else None)
        if pairing is None:
            return
        if carried and _needs_column(given, result, pairing):
            pairing = pairing._replace(needs_column=True)
        if result.dim():
            self._pairs[result] = pairing
        elif node := graph.node_of(result):
            node.metadata[_KEY] = pairing

    def before_backward(self, backward: Backward) -> None:
        for node, _ in backward.nodes:
            if (pairing := node.metadata.get(_KEY)) and self.is_first(pairing.site):
                self.add(_note(pairing, backward.site))

    def _carried(self, given: list[Tensor]) -> Pairing | None:
        """It ends where it meets a true matrix, as the norms do in a pairwise distance."""
        paired = [tensor for tensor in given if tensor in self._pairs]
        if not paired:
            return None
        others = (tensor for tensor in given if tensor not in self._pairs)
        is_matrix = paired[0].dim() > 1 and any(one.shape == paired[0].shape for one in others)
        return None if is_matrix else self._pairs[paired[0]]

    def _begun(self, call: Call, given: list[Tensor]) -> Pairing | None:
        if len(given) < 2 or any(one.is_nested or isinstance(one, nn.Parameter) for one in given):
            return None
        position = int(given[1].dim() > given[0].dim())
        column, vector = given[position], given[1 - position]
        if column.shape != (*vector.shape, 1) or vector.numel() < 2:
            return None
        site = call.site()
        if site.own_frame() is None or graph.base_of(column) is graph.base_of(vector):
            return None
        if call.op not in _LOSSES and self._was_made_a_column(column, site):
            return None
        return Pairing(site, position, list(vector.shape))

    def _was_made_a_column(self, column: Tensor, site: Site) -> bool:
        """As in `a[:, None] - b`, in the same function and the same turn of its loops."""
        made, here = self.recording.made(column), site.user_frame()
        frame = made.direct_frame() if made and made.op in _RESHAPING else None
        if not (made and frame and here and frame.scope == here.scope):
            return False
        adds_axis = made.op != "__getitem__" or "None" in source.text(frame)
        return adds_axis and source.repeats_with(frame, here)


def _needs_column(given: list[Tensor], result: Tensor, pairing: Pairing) -> bool:
    """The pairs meet another column, or are reduced to one value for each row."""
    is_reduced = 1 < result.numel() < given[0].numel()
    return is_reduced or any(one.shape == (*pairing.shape, 1) for one in given)


def _note(pairing: Pairing, backward: Site) -> Finding:
    site, shape = pairing.site, pairing.shape
    frame, operands = site.user_frame(), _operands(site)
    column = operands[pairing.column] if operands else None
    vector = operands[1 - pairing.column] if operands else None
    operand, method, wanted = column, ".squeeze(-1)", shape
    if pairing.needs_column:
        operand, method, wanted = vector, ".unsqueeze(-1)", [*shape, 1]
    said = source.quote(edits.atom(frame, operand) + method) if operand and frame else ""
    choice = Choice(
        f"At {places.line(site)}, give both the shape {wanted}: {said or source.quote(method)}.",
        "Each element then meets only its own partner.",
        edits=edits.append(frame, operand, method),
    )
    summary = (
        f"{source.quote(column, 'One operand')} has shape {[*shape, 1]} and "
        f"{source.quote(vector, 'the other')} has shape {shape}, so the loss is taken over every "
        "pair of them."
    )
    paired = places.place(Role.MADE, "broadcast here", site)
    return Finding.of(
        Id.COLUMN_MINUS_VECTOR,
        [paired, places.place(Role.BACKWARD, "trained on here", backward)],
        paired,
        seen=f"`{site.op}` broadcast {[*shape, 1]} against {shape}, on the way to the loss.",
        advice=Advice(summary, [choice]),
    )


def _operands(site: Site) -> list[ast.expr]:
    """The two expressions, where the user's line spells them out."""
    frame = site.direct_frame()
    node = source.operation(frame or site.user_frame())
    if frame and isinstance(node, ast.BinOp):
        return [node.left, node.right]
    if not isinstance(node, ast.Call):
        return []
    if frame and len(node.args) == 1 and (operand := names.operand(frame)) is not node.args[0]:
        return [operand, node.args[0]] if operand else []
    is_direct = frame is not None or site.op in _LOSSES
    return node.args if is_direct and len(node.args) == 2 else []
