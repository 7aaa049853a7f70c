"""What there is to go on after an error."""

from __future__ import annotations

from functools import cached_property
from typing import Any

from repro.tracing.analysis.models import Models
from repro.tracing.finding import Step
from repro.tracing.recording import graph
from repro.tracing.recording.mode import Mode
from repro.tracing.recording.passes import BackwardCall
from repro.tracing.recording.recorder import Recorder
from repro.tracing.stack import places, tracebacks
from repro.tracing.stack.sites import Frame, Site


class Failure:
    def __init__(self, error: BaseException, recorder: Recorder) -> None:
        self.error = error
        self.message = str(error)
        self.recorder = recorder
        self.raised = tracebacks.raised_at(error)
        self.frames = [entry.tb_frame for entry in tracebacks.entries(error)]
        calls = [frame for frame in self.frames if frame.f_code is Mode.__torch_function__.__code__]
        # The innermost call into torch: with a reentrant checkpoint, the nested backward.
        call = calls[-1].f_locals if calls else {}
        self.args: tuple[Any, ...] = call.get("args", ())
        self.kwargs: dict[str, Any] = call.get("kwargs", {})
        earlier = call.get("earlier")
        self.running = earlier if isinstance(earlier, BackwardCall) else None

    @cached_property
    def models(self) -> Models:
        return Models()

    @cached_property
    def nodes(self) -> dict[graph.Node, Site | None]:
        return dict(graph.walk(self.running.roots)) if self.running else {}

    @property
    def call(self) -> Site:
        """The backward call, with the frames above the one that caught the error."""
        return self.running.record.site if self.running else self.raised

    def step(self, label: str, site: Site | None, frame: Frame | None = None) -> Step | None:
        module = self.models.module_at(site) if site and site.module else None
        return places.step(label, site, frame, module)

    def made(self, tensor: Any) -> Site | None:
        if node := graph.node_of(tensor):
            return graph.stamp_of(node) or graph.stamp_of(graph.settled_node(tensor))
        leaf = self.recorder.leaves.table.get(id(tensor))
        note = self.recorder.cuts.notes.get(id(tensor))
        return (leaf.made if leaf else None) or (note.made if note else None)

    def local(self, function: str, name: str) -> Any:
        frames = [frame for frame in self.frames if frame.f_code.co_name == function]
        return frames[-1].f_locals.get(name) if frames else None
