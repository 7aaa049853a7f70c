"""A checkpointed function reads a variable that has another value when it is recomputed."""

from __future__ import annotations

import ast
import copy
import dis
import weakref
from collections import deque
from contextlib import suppress
from itertools import islice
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


_ITEMS = 64  # that are compared in a list or a dictionary


class Reading(NamedTuple):
    """A variable that the function takes from around it."""

    value: object  # a number or a string itself, and otherwise its id
    is_telling: bool  # an index, a layer or a tensor; other changes may be harmless
    items: dict[object, object]  # of a list or a dictionary


class Checkpointed(NamedTuple):
    site: Site
    owner: weakref.ref[Any]
    function: weakref.ref[FunctionType]
    read: dict[str, Reading]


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
            pairs = {name: (before[name], one) for name, one in now.items() if name in before}
            changed = [name for name, (was, one) in pairs.items() if was.value != one.value]
            if function and any(now[name].is_telling for name in changed):
                written = [name for name, pair in pairs.items() if _is_overwritten(*pair)]
                self.add(_note(function, changed, written, site, backward.site))


def _is_overwritten(was: Reading, now: Reading) -> bool:
    return was.value == now.value and not was.items.items() <= now.items.items()


def _read(function: FunctionType) -> dict[str, Reading]:
    code, found = function.__code__, {}
    instructions = list(dis.get_instructions(code))
    written = {one.argval for one in instructions if one.opname in ("STORE_GLOBAL", "STORE_DEREF")}
    for one in instructions:
        if one.opname == "LOAD_GLOBAL" and one.argval in function.__globals__:
            found[one.argval] = function.__globals__[one.argval]
    for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # not assigned yet
            found[name] = cell.cell_contents
    return {name: _reading(value) for name, value in found.items() if name not in written}


def _reading(value: Any) -> Reading:
    kind = type(value)
    items = value.items() if kind is dict else enumerate(value) if kind is list else ()
    return Reading(
        _identity(value),
        issubclass(kind, int | nn.Module | Tensor),
        {_identity(key): _identity(item) for key, item in islice(items, _ITEMS)},
    )


def _identity(value: object) -> object:
    return repr(value) if type(value) in (int, float, str) else id(value)


def _note(
    function: FunctionType, changed: list[str], written: list[str], site: Site, backward: Site
) -> Finding:
    frame = Frame(function.__code__, function.__code__.co_firstlineno)
    listed = places.listed([f"`{name}`" for name in changed])
    defined = places.place(Role.BUILT, f"reads {listed} when it is called", None, frame)
    defaults = ", ".join(f"{name}={name}" for name in changed)
    # A copy would hide the function's own writes, so that part is left to the user.
    copies = "".join(
        f" `{name}` is changed in place: if the function only reads it, also add "
        f"`{name}={name}.copy()`."
        for name in written
    )
    choice = Choice(
        f"Bind {listed} when the function is made: add `{defaults}` to its parameters at "
        f"{places.line(frame)}.{copies}",
        "The recomputation then reads what the forward pass read, unless an attribute changes too.",
        edits=() if written else _bound(frame, changed),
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
