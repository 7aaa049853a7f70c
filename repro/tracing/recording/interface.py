"""All that the rooms above may ask of the recorder."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from types import FrameType
from typing import Any, NamedTuple

from torch import Tensor, nn

from repro.tracing.recording import checkpoints, graph, patches
from repro.tracing.recording import mode as modes
from repro.tracing.recording.events import Listener
from repro.tracing.recording.passes import BackwardCall, BackwardPass
from repro.tracing.recording.recorder import Recorder
from repro.tracing.recording.records import Cut, CutCall, EmptyRead, Leaf, NoGradTensor
from repro.tracing.recording.writes import History
from repro.tracing.stack import sites
from repro.tracing.stack.sites import Site
from repro.tracing.stack.variables import locals_of


class TorchCall(NamedTuple):
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    backward: BackwardCall | None

    @property
    def tensors(self) -> list[Tensor]:
        return graph.tensors_in((*self.args, *self.kwargs.values()))


class Recording:
    """Records from its construction until `undo` is closed. A set of leaves is an int of bits."""

    def __init__(self, undo: ExitStack, on_error: Callable[[Exception], None], eager: bool) -> None:
        recorder = self._recorder = Recorder()
        recorder.on_error, recorder.eager = on_error, eager
        undo.callback(recorder.close)
        self._mode = modes.Mode(recorder)
        for patch in patches.ALWAYS:
            patch.install(self._mode, undo)
        modes.enter(self._mode)
        undo.callback(modes.leave, self._mode)

    def listen(self, listener: Listener, undo: ExitStack) -> None:
        """While anyone listens, values and gradients are also looked at for NaNs."""
        recorder = self._recorder
        if not recorder.listeners:
            for patch in patches.FOR_LISTENERS:
                patch.install(self._mode, undo)
        undo.callback(self.sort_listeners)
        recorder.listeners = [*recorder.listeners, listener]
        undo.callback(self._remove, listener)
        self.sort_listeners()

    def sort_listeners(self) -> None:
        """To be called when a listener's `is_close` has changed."""
        self._recorder.close_listeners = [one for one in self._recorder.listeners if one.is_close]

    def _remove(self, listener: Listener) -> None:
        """The list is replaced, since a listener may leave while it is being told of a step."""
        self._recorder.listeners = [x for x in self._recorder.listeners if x is not listener]

    def guarded(self, action: Callable[[], object]) -> None:
        """Runs out of the mode's sight. An exception stops the tracing, and not the program."""
        self._recorder.guarded(action)

    def forget_calls(self) -> None:
        self._recorder.forget_calls()

    @property
    def bug(self) -> str | None:
        """The tracer's own exception, after which it stepped aside."""
        return self._recorder.bug

    @property
    def passes(self) -> Sequence[BackwardPass]:
        """The latest backward passes that ended well, oldest first."""
        return list(self._recorder.passes)

    @property
    def latest_operation(self) -> Site | None:
        return self._recorder.latest

    @property
    def latest_compiled_call(self) -> Site | None:
        return self._recorder.compiled

    @property
    def latest_inference_mode(self) -> Site | None:
        return self._recorder.grad_mode.inference

    @property
    def latest_empty_read(self) -> EmptyRead | None:
        return self._recorder.empty_read

    def leaf(self, tensor: Tensor) -> Leaf:
        return self._recorder.leaves.of(tensor)

    def known_leaf(self, tensor: Tensor) -> Leaf | None:
        return self._recorder.leaves.table.get(id(tensor))

    def leaves(self, bits: int = -1) -> list[Leaf]:
        return self._recorder.leaves.among(bits, sites.tick())

    def bits(self, tensors: Sequence[Tensor]) -> int:
        return sum({self.leaf(tensor).bit for tensor in tensors})

    def leaves_below(self, node: graph.Node) -> int:
        if type(node) is graph.AccumulateGrad:
            return self.leaf(node.variable).bit
        return self._recorder.leaves.below(node)

    def without_graph(self, tensor: Tensor) -> NoGradTensor | None:
        return self._recorder.cuts.tensors.get(id(tensor))

    def made(self, tensor: Tensor) -> Site | None:
        if node := graph.node_of(tensor):
            return graph.site_of(node) or graph.site_of(graph.settled_node(tensor))
        leaf, record = self._recorder.leaves.table.get(id(tensor)), self.without_graph(tensor)
        return (leaf.made if leaf else None) or (record.made if record else None)

    def built(self, owner: object) -> Site | None:
        """Where an optimizer or a DDP wrapper was constructed."""
        record = self._recorder.built.get(id(owner))
        return record.site if record else None

    def ddp_wrappers(self) -> list[nn.Module]:
        return list(self._recorder.wrappers)

    def cut_calls(self) -> list[CutCall]:
        return list(self._recorder.cuts.calls.values())

    def escapes(self) -> list[Cut]:
        """The values that went to Python or NumPy since the last backward pass."""
        return [cut for cut, _ in list(self._recorder.cuts.escapes)]

    def writes_to(self, tensor: Tensor) -> History | None:
        return self._recorder.writes.to(tensor)

    def all_writes(self) -> list[History]:
        return list(self._recorder.writes.table.values())

    @staticmethod
    def checkpoint(torchs_record: object) -> checkpoints.Checkpoint | None:
        return getattr(torchs_record, checkpoints.KEY, None)

    @staticmethod
    def failed_calls(frames: list[FrameType]) -> list[TorchCall]:
        """The calls into torch that an error came out of, outermost first."""
        # A frame's own snapshot would hold the error, and so make a cycle that keeps the graph.
        ours = (locals_of(f) for f in frames if f.f_code is modes.Mode.__torch_function__.__code__)
        return [
            TorchCall(
                local.get("args", ()),
                local.get("kwargs") or {},
                local["earlier"] if isinstance(local.get("earlier"), BackwardCall) else None,
            )
            for local in ours
        ]
