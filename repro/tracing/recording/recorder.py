"""Turns the calls that the mode sees into records."""

from __future__ import annotations

import sys
import weakref
from collections import deque
from collections.abc import Callable
from types import FrameType
from typing import Any

import torch
from torch import Tensor

from repro.tracing.recording import graph, nans, operations, passes, values
from repro.tracing.recording.callers import Caller
from repro.tracing.recording.cuts import Cuts
from repro.tracing.recording.events import Call, Listener
from repro.tracing.recording.grad_mode import GradMode
from repro.tracing.recording.leaves import Leaves
from repro.tracing.recording.operations import Operation, Role
from repro.tracing.recording.records import (
    Built,
    Copies,
    Cut,
    CutKind,
    EmptyRead,
    NoGradTensor,
    Table,
)
from repro.tracing.recording.writes import Writes
from repro.tracing.stack import sites, tracebacks
from repro.tracing.stack.sites import Site

Args = tuple[Any, ...]
Kwargs = dict[str, Any]
Versions = list[tuple[Tensor, int]]


class Recorder:
    def __init__(self) -> None:
        self.active = True
        self.bug: str | None = None
        self.leaves = Leaves()
        self.grad_mode = GradMode()
        self.cuts = Cuts(self.leaves, self.grad_mode)
        self.writes = Writes()
        self.built: Table[Built] = Table()
        self.wrappers: weakref.WeakSet[torch.nn.Module] = weakref.WeakSet()  # of DDP
        self.passes: deque[passes.BackwardPass] = deque(maxlen=128)
        self.empty_read: EmptyRead | None = None
        self.latest: Site | None = None
        self.compiled: Site | None = None
        self.listeners: list[Listener] = []
        self.on_error: Callable[[Exception], None] = lambda _: None
        self.close_listeners: list[Listener] = []
        self.is_stepping = False  # torch is going through its table of step hooks
        self.eager = False

    def step_aside(self, bug: Exception) -> None:
        if self.active:
            self.active = False
            self.bug = f"{type(bug).__name__}: {bug}"
            said = f"repro: tracing stopped after a fault of its own ({self.bug!r})."
            print(said, "Your program goes on.", file=sys.stderr)

    def guarded(self, action: Callable[..., object], *args: Any) -> None:
        """Runs a piece of the tracer from a hook, out of sight of the mode and of subclasses."""
        if not self.active:
            return
        try:
            with torch._C.DisableTorchFunction():
                action(*args)
        except Exception as bug:
            self.step_aside(bug)

    def raised(self, error: Exception) -> None:
        """If the program catches it, this is the last moment at which the graph is there."""
        self.guarded(self.on_error, error)

    def forget_calls(self) -> None:
        """Between two tests. What is known of tensors stays, since a fixture may share them."""
        self.passes.clear()
        self.cuts.escapes.clear()
        self.cuts.calls.clear()
        self.empty_read = self.compiled = None

    def close(self) -> None:
        self.active = False
        for table in (self.leaves.table, self.cuts.tensors, self.writes.table, self.built):
            table.release_all()

    def before(
        self, operation: Operation, args: Args, kwargs: Kwargs, frame: FrameType, caller: Caller
    ) -> Any:
        """What `after` needs from before the call."""
        role, name = operation
        if role is Role.WRITE or role is Role.COMPUTE:
            for listener in self.close_listeners:
                listener.before_write(Call(name, None, args, kwargs, frame))
            return _versions(_targets(role, args, kwargs), caller)
        if role is Role.BACKWARD:
            return self._begin_pass(sites.capture(frame, name), args, kwargs)
        if role is Role.SWITCH:
            self.grad_mode.switching(args[0], frame)
        elif role is Role.DETACH_SELF and args[0].requires_grad:
            self.cuts.attach(args[0], self.cuts.derive(sites.capture(frame, name), [args[0]]))
        elif role is Role.REQUIRE:
            return args[0].requires_grad
        elif role is Role.SET_DATA:
            return args[0].dtype
        return None

    def after(
        self,
        operation: Operation,
        args: Args,
        kwargs: Kwargs,
        frame: FrameType,
        caller: Caller,
        earlier: Any,
        result: Any,
    ) -> None:
        role, name = operation
        if role is Role.COMPUTE or role is Role.WRITE:
            if earlier:
                self.wrote(earlier, sites.capture(frame, name), args, kwargs)
            if role is Role.COMPUTE and not caller.is_housekeeping:
                self.computed(name, frame, args, kwargs, result)
        elif role is Role.BACKWARD:
            self._end_pass(earlier, result)
        elif caller.is_housekeeping:
            return
        elif role is Role.READ_GRAD and caller.is_users:
            self._read_grad(args[0], result, sites.capture(frame, name))
        elif role is Role.ESCAPE:
            self.cuts.escape(args[0], sites.capture(frame, name), result)
        elif role is Role.REQUIRE and earlier != args[0].requires_grad:
            self._required(args[0], sites.capture(frame, name))
        elif role is Role.SET_GRAD and (len(args) < 2 or args[1] is None):
            self.leaves.of(args[0]).cleared = sites.capture(frame, name)
        elif role is Role.SET_DATA and (leaf := self.leaves.table.get(id(args[0]))):
            leaf.reassigned = sites.capture(frame, name)
            leaf.written, leaf.stepped = leaf.reassigned.tick, None
            if earlier != args[0].dtype:
                leaf.cast = leaf.reassigned

    def computed(
        self, name: str, frame: FrameType, args: Args, kwargs: Kwargs, result: Any
    ) -> None:
        if args and result is args[0]:
            return
        outputs = [result] if type(result) is torch.Tensor else graph.tensors_in(result)
        if not outputs:
            return
        site = self.latest = sites.capture(frame, name)
        inputs = graph.tensors_in((*args, *kwargs.values()) if kwargs else args)
        bare = [output for output in outputs if not self._stamp(output, site, inputs)]
        for output in bare:
            if any(output is given for given in inputs):
                continue
            sources = inputs
            if len(bare) < len(outputs) and output.is_floating_point():
                # As in `broadcast_tensors`: the graph goes on in another result, and is not cut.
                sources = [given for given in inputs if not given.requires_grad]
            record = self._without_graph(site, sources, args)
            if self.close_listeners or torch.is_anomaly_enabled():
                record.spoiled = self._spoiled(output, inputs)
                record.spoiled = record.spoiled or nans.without_graph(site, output, inputs)
            self.cuts.attach(output, record)
            if output.requires_grad and output._base is None:
                self._required(output, site)

    def _without_graph(self, site: Site, inputs: list[Tensor], args: Args) -> NoGradTensor:
        record = self.cuts.derive(site, inputs)
        if site.op not in operations.REBUILDING or not args:
            return record
        if not record.cuts and self.cuts.escapes:
            self.cuts.rebuild(record, args[-1])
        elif isinstance(args[-1], (list, tuple)) and all(torch.is_tensor(t) for t in args[-1]):
            for cut in record.cuts:
                if cut.site is site and cut.kind is CutKind.COPY:
                    cut.kind = CutKind.COPY_OF_LIST
        return record

    def _spoiled(self, output: Tensor, inputs: list[Tensor]) -> nans.Spoiled | None:
        """What spoiled an input without a graph, if the output is not finite either."""
        records = (self.cuts.tensors.get(id(given)) for given in inputs)
        earlier = next((record.spoiled for record in records if record and record.spoiled), None)
        return earlier if earlier and not values.is_finite(output) else None

    def _stamp(self, tensor: Tensor, site: Site, inputs: list[Tensor]) -> bool:
        node = graph.node_of(tensor)
        if node is None:
            return False
        node.metadata.setdefault(graph.MADE, site)
        if self.close_listeners or torch.is_anomaly_enabled():
            if site.finite is not False:  # by another of its results
                nans.look(site, tensor, inputs, self._spoiled(tensor, inputs))
        elif self.listeners:
            nans.leave_probes(node, site.op, tensor, inputs, self.step_aside)
        for given in inputs:
            if leaf := self.leaves.table.get(id(given)):
                leaf.first_use, leaf.last_use = leaf.first_use or site, site
            elif record := self.cuts.tensors.get(id(given)):
                record.copies.used = site
                if record.cuts:
                    self.cuts.join(_still_cut(record, given), node, given.numel())
            elif type(given) is torch.nn.Parameter:
                leaf = self.leaves.of(given)
                leaf.first_use = leaf.last_use = site
        return True

    def wrote(self, versions: Versions, site: Site, args: Args, kwargs: Kwargs) -> None:
        for tensor, version in versions:
            if tensor._version == version:
                continue
            base = graph.base_of(tensor)
            if leaf := self.leaves.table.get(id(base)):
                leaf.written = site.tick
            record = self.cuts.tensors.get(id(base))
            if record and record.uncounted:
                continue
            built = self.built.get(id(site.module())) if site.module else None
            self.writes.add(tensor, version, site, built.site if built else None)
            if not base.requires_grad:
                self.cuts.absorb(tensor, site, graph.tensors_in((*args, *kwargs.values())))
            elif args and torch.is_grad_enabled():
                self._stamp(base, site, graph.tensors_in(args[1:]))
            elif self.grad_mode.off and (node := graph.node_of(base)):
                # An activation keeps its graph, but what was written into it is cut off.
                self.cuts.join(self.cuts.derive(site, graph.tensors_in(args[1:])).cuts, node)

    def _required(self, tensor: Tensor, site: Site) -> None:
        leaf = self.leaves.of(tensor)
        leaf.frozen = None if tensor.requires_grad else site
        record = self.cuts.tensors.get(id(tensor))
        if tensor.requires_grad and isinstance(tensor, torch.nn.Parameter):
            leaf.thawed = site
        elif tensor.requires_grad:
            leaf.made = site
            if record:
                leaf.copies, leaf.cuts = record.copies, record.cuts
                self.cuts.join(record.cuts, None)

    def _read_grad(self, tensor: Tensor, gradient: Tensor, site: Site) -> None:
        is_leaf = tensor.is_leaf
        leaf = self.leaves.of(tensor) if is_leaf and tensor.requires_grad else None
        if leaf:
            leaf.read = site.tick
        if gradient is None:
            record = self.cuts.tensors.get(id(tensor))
            made = record.made if record and is_leaf else graph.site_of(graph.node_of(tensor))
            self.empty_read = EmptyRead(site, made, leaf, has_graph=not is_leaf)
        elif self.passes:
            self._record_gradients([gradient], self.passes[-1], site)

    def _record_gradients(
        self, gradients: list[Tensor], made_by: passes.BackwardPass, site: Site
    ) -> None:
        cut = Cut(CutKind.GRADIENT, made_by.site, made_by.leaves, key=0)
        for gradient in gradients:
            if not gradient.requires_grad:
                self.cuts.attach(gradient, NoGradTensor(site, Copies(site), (cut,)))
            elif node := graph.node_of(gradient):  # or its nodes would pass for a later line's
                node.metadata.setdefault(graph.MADE, made_by.site)

    def _begin_pass(self, site: Site, args: Args, kwargs: Kwargs) -> passes.BackwardCall:
        call = passes.begin(site, args, kwargs)
        for tensor in call.reached:
            leaf = self.leaves.of(tensor)
            call.record.leaves |= leaf.bit
            call.cuts += leaf.cuts
        self.cuts.reached(call.cuts)
        anomaly = torch.is_anomaly_enabled()
        if anomaly:
            for node, _ in graph.walk(call.roots):
                tracebacks.clean_listing(node.metadata.get("traceback_", []))
        for listener in self.listeners:
            listener.before_backward(call)
        if (anomaly or self.close_listeners) and not kwargs.get("is_grads_batched"):
            call.nan_hooks = nans.NanHooks(call.roots, self.step_aside, lambda: self.latest)
        return call

    def _end_pass(self, call: passes.BackwardCall, result: Any) -> None:
        call.mark()
        self.writes.forget_before(self.passes[-1].site.tick if self.passes else 0)
        self.passes.append(call.record)
        if call.record.site.op == "grad":
            self._record_gradients(graph.tensors_in(result), call.record, call.record.site)
        else:
            self.cuts.escapes.clear()
        for listener in self.listeners:
            listener.after_backward(call)


def _still_cut(record: NoGradTensor, tensor: Tensor) -> tuple[Cut, ...]:
    """A custom Function's result is made without a graph, and then gets one.

    Other cuts hold even if the tensor requires grad, as a view made under `no_grad` does.
    """
    if not tensor.requires_grad:
        return record.cuts
    return tuple(cut for cut in record.cuts if cut.kind is not CutKind.FUNCTION)


def _targets(role: Role, args: Args, kwargs: Kwargs) -> list[Tensor]:
    if role is Role.WRITE or kwargs.get("inplace"):
        # `nn.init` passes its tensor by keyword.
        return graph.tensors_in(args[0] if args else kwargs)
    if kwargs.get("max_norm") is not None:  # an embedding renormalises its weight
        return graph.tensors_in(args)
    return graph.tensors_in(kwargs["out"]) if "out" in kwargs else []


def _versions(targets: list[Tensor], caller: Caller) -> Versions:
    return [
        (tensor, tensor._version)
        for tensor in targets
        if (tensor.requires_grad or not caller.is_housekeeping) and not tensor.is_inference()
    ]
