"""A checkpointed function reads a variable that has another value when it is recomputed."""

from __future__ import annotations

import ast
import copy
import dis
import weakref
from collections import deque
from contextlib import suppress
from types import FunctionType
from typing import Any, NamedTuple

from torch import Tensor, nn

from repro.tracing.advice import edits
from repro.tracing.audit.rule import Backward, Rule
from repro.tracing.audit.training import Training
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording import graph
from repro.tracing.recording.events import Call
from repro.tracing.stack import places, sites, source
from repro.tracing.stack.sites import Frame, Site


class Id(Ids):
    ENTRY = "checkpoint-stale-closure"
    LOOP_VARIABLE = "loop-variable"


class Checkpointed(NamedTuple):
    site: Site
    owner: weakref.ref[Any]
    function: weakref.ref[FunctionType]
    read: dict[str, int]


class StaleClosure(Rule):
    def __init__(self, training: Training) -> None:
        super().__init__(training)
        self._calls_since: deque[Checkpointed] = deque(maxlen=256)

        self._reentrant: weakref.ref[graph.Node] | None = None

    def function_applied(self, node: graph.Node) -> None:
        if type(node).__name__ == "CheckpointFunctionBackward":
            self._reentrant = weakref.ref(node)

    def after_call(self, call: Call) -> None:
        """By its first call of torch, a reentrant checkpoint has put its function on `ctx`."""
        node = self._reentrant() if self._reentrant else None
        if function := getattr(node, "run_function", None):
            self._reentrant = None
            self.checkpointed(node, function)

    def checkpointed(self, owner: object, function: object) -> None:
        if type(function) is FunctionType and sites.is_users(function.__code__.co_filename):
            refs = weakref.ref(owner), weakref.ref(function)
            self._calls_since.append(Checkpointed(sites.here(), *refs, _read(function)))

    def resumed(self) -> None:
        self._calls_since.clear()

    def before_backward(self, backward: Backward) -> None:
        while self._calls_since:
            site, owner, ref, before = self._calls_since.popleft()
            function = ref() if owner() is not None else None
            now = _read(function) if function else {}
            changed = [name for name, value in now.items() if before.get(name, value) != value]
            if function and changed:
                self.add(_note(function, changed, site, backward.site))


def _read(function: FunctionType) -> dict[str, int]:
    """The indices, and the ids of the layers and tensors, that it takes from around it."""
    code, found = function.__code__, {}
    instructions = list(dis.get_instructions(code))
    written = {one.argval for one in instructions if one.opname in ("STORE_GLOBAL", "STORE_DEREF")}
    for one in instructions:
        if one.opname == "LOAD_GLOBAL" and one.argval in function.__globals__:
            found[one.argval] = function.__globals__[one.argval]
    for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # not assigned yet
            found[name] = cell.cell_contents
    return {
        name: value if type(value) is int else id(value)
        for name, value in found.items()
        if name not in written and issubclass(type(value), int | nn.Module | Tensor)
    }


def _note(function: FunctionType, changed: list[str], site: Site, backward: Site) -> Finding:
    frame = Frame(function.__code__, function.__code__.co_firstlineno)
    listed = places.listed([f"`{name}`" for name in changed])
    defined = places.place(Role.BUILT, f"reads {listed} when it is called", None, frame)
    defaults = ", ".join(f"{name}={name}" for name in changed)
    choice = Choice(
        f"Bind {listed} when the function is made: add `{defaults}` to its parameters at "
        f"{places.line(frame)}.",
        "The recomputation then repeats the forward pass, and the gradients are right.",
        edits=_bound(frame, changed),
    )
    checkpoint = places.place(Role.USED, "checkpointed here", site)
    return Finding.of(
        Id.LOOP_VARIABLE,
        [defined, checkpoint, places.place(Role.BACKWARD, "recomputed here", backward)],
        defined,
        seen=f"Between the forward pass and backward, {listed} came to mean something else.",
        advice=Advice("Backward recomputes another function than forward ran.", [choice]),
    )


def _bound(frame: Frame, changed: list[str]) -> edits.Edits:
    nodes = ast.walk(source.tree(frame))
    here = [node for node in nodes if isinstance(node, ast.Lambda) and node.lineno == frame.line]
    if len(here) != 1:
        return ()
    arguments = copy.copy(here[0].args)
    arguments.kwonlyargs = [*arguments.kwonlyargs, *(ast.arg(name) for name in changed)]
    arguments.kw_defaults = [*arguments.kw_defaults, *(ast.Name(name) for name in changed)]
    text = f"lambda {ast.unparse(arguments)}: {edits.code(frame, here[0].body)}"
    return edits.replace(frame, here[0], text)
