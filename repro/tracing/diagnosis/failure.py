"""What there is to go on after an error."""

from __future__ import annotations

from functools import cached_property

from repro.tracing.analysis.models import Models
from repro.tracing.finding import Place, Role
from repro.tracing.recording import graph
from repro.tracing.recording.interface import Recording, TorchCall
from repro.tracing.stack import places, tracebacks
from repro.tracing.stack.sites import Frame, Site
from repro.tracing.stack.variables import Variables, locals_of


class Failure:
    def __init__(self, error: BaseException, entry: str | None, recording: Recording) -> None:
        self.error = error
        self.message = str(error)
        self.entry = entry
        self.recording = recording
        self.raised = tracebacks.raised_at(error)
        self.frames = tracebacks.frames(error)
        calls = recording.failed_calls([one.tb_frame for one in tracebacks.entries(error)])
        # The innermost call into torch: with a reentrant checkpoint, the nested backward.
        self.call = calls[-1] if calls else TorchCall((), {}, None)
        self.backward = next((one.backward for one in reversed(calls) if one.backward), None)

    @cached_property
    def variables(self) -> Variables:
        return Variables(self.frames)

    @cached_property
    def models(self) -> Models:
        return Models(self.variables)

    @cached_property
    def nodes(self) -> dict[graph.Node, Site | None]:
        """The graph of the backward call, each node with the operation that made it."""
        return dict(graph.walk(self.backward.roots)) if self.backward else {}

    @property
    def site(self) -> Site:
        """The backward call, if the error came out of one, or else where it was raised."""
        return self.backward.record.site if self.backward else self.raised

    def place(
        self, role: Role, label: str, site: Site | None, frame: Frame | None = None
    ) -> Place | None:
        if site and site.module:
            return self.models.place(role, label, site, frame)
        return places.place(role, label, site, frame)

    def backward_place(self, label: str) -> Place | None:
        return self.place(Role.BACKWARD, label, self.site)

    def raised_place(self, label: str = "raised here") -> Place | None:
        return self.place(Role.RAISED, label, self.raised)

    def local(self, function: str, name: str) -> object:
        """A variable of the innermost of torch's functions with that name."""
        frames = [frame for frame in self.frames if frame.f_code.co_name == function]
        return locals_of(frames[-1]).get(name) if frames else None
