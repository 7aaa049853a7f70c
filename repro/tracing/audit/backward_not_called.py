"""A class has a hand-written `backward`, but its `forward` runs as ordinary code."""

from __future__ import annotations

import ast
from types import CodeType

from repro.tracing.advice import edits
from repro.tracing.audit.rule import Backward, Rule
from repro.tracing.audit.training import Training
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.stack import places, sites, source
from repro.tracing.stack.sites import Frame, Site


class Id(Ids):
    ENTRY = "custom-backward-not-called"
    FORWARD_CALLED_DIRECTLY = "forward-called-directly"
    BACKWARD_ON_MODULE = "backward-on-module"


_EFFECT = "Autograd then calls that `backward`, in place of differentiating `forward`."


class BackwardNotCalled(Rule):
    def __init__(self, training: Training) -> None:
        super().__init__(training)
        self._judged: dict[int, CodeType] = {}

    def before_backward(self, backward: Backward) -> None:
        for site in {site for _, site in backward.nodes if site}:
            for code, _ in site.stack:
                if code.co_name == "forward" and id(code) not in self._judged:
                    self._judged[id(code)] = code
                    if sites.is_users(code.co_filename):
                        self._judge(site, code)

    def _judge(self, site: Site, code: CodeType) -> None:
        frames = site.frames()
        position = next(number for number, frame in enumerate(frames) if frame.code is code)
        inside, caller = frames[position], next(iter(frames[position + 1 :]), None)
        forward = source.scope(inside)
        kind = source.parent(forward)
        backward = _method(kind, "backward")
        if not (isinstance(kind, ast.ClassDef) and backward and caller):
            return
        bases = {source.last_name(base) for base in kind.bases}
        if "Function" in bases and not site.ran_in("autograd/function.py"):
            self.add(_called_directly(site, kind, caller))
        elif "Module" in bases and _takes_gradient(backward) and not _is_called(inside):
            self.add(_on_module(site, kind, inside))
        else:
            return
        lines = range(getattr(forward, "lineno", 0), (getattr(forward, "end_lineno", 0)) + 1)
        self.training.explained.update((inside.file, line) for line in lines)


def _method(kind: ast.AST | None, name: str) -> ast.FunctionDef | None:
    methods = (node for node in getattr(kind, "body", ()) if isinstance(node, ast.FunctionDef))
    return next((method for method in methods if method.name == name), None)


def _takes_gradient(backward: ast.FunctionDef) -> bool:
    """A flow's `backward` is its inverse, and a trainer's takes the loss."""
    returns = any(isinstance(node, ast.Return) and node.value for node in ast.walk(backward))
    return returns and any("grad" in argument.arg for argument in backward.args.args[1:2])


def _is_called(frame: Frame) -> bool:
    calls = (node for node in ast.walk(source.tree(frame)) if isinstance(node, ast.Call))
    return any(source.last_name(call) == "backward" and call.args for call in calls)


def _called_directly(site: Site, kind: ast.ClassDef, caller: Frame) -> Finding:
    called = places.place(Role.USED, "`forward` is called directly here", site, caller)
    call, made = source.call(caller), edits.Edits()
    has_ctx = _method(kind, "setup_context") is None
    if call and source.last_name(call) == "forward" and not call.keywords:
        given = ", ".join(edits.code(caller, argument) for argument in call.args[has_ctx:])
        made = edits.replace(caller, call, f"{kind.name}.apply({given})")
    change = (
        f"Call `{kind.name}.apply(...)` at {places.line(caller)}"
        f"{', without the `ctx` argument' * has_ctx}. Each tensor that needs a gradient must be "
        "an argument of its own."
    )
    return Finding.of(
        Id.FORWARD_CALLED_DIRECTLY,
        [called if sites.is_users(caller.file) else None],
        called if source.last_name(call) == "forward" else None,
        seen=f"The operations inside `{kind.name}.forward` are in the graph themselves.",
        advice=Advice(f"`{kind.name}.backward` never runs.", [Choice(change, _EFFECT, edits=made)]),
    )


def _on_module(site: Site, kind: ast.ClassDef, inside: Frame) -> Finding:
    line = (_method(kind, "backward") or kind).lineno
    defined = places.place(Role.BUILT, "defined here", None, Frame(inside.code, line))
    change = (
        f"Move `forward` and `backward` of `{kind.name}` into a `torch.autograd.Function`, as "
        "static methods that take `ctx`, and call its `apply`. Pass it each parameter that "
        "`forward` uses, and return a gradient for each from `backward`."
    )
    return Finding.of(
        Id.BACKWARD_ON_MODULE,
        [defined, places.place(Role.USED, "differentiated as it stands here", site, inside)],
        defined,
        seen=f"`{kind.name}` is an `nn.Module`, and autograd never calls a module's `backward`.",
        advice=Advice(f"`{kind.name}.backward` never runs.", [Choice(change, _EFFECT)]),
    )
