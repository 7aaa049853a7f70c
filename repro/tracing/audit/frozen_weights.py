"""Weights that the program has tried to freeze, and that a step still changes."""

from __future__ import annotations

import ast

import torch
from torch import Tensor, nn
from torch.optim import Optimizer

from repro.tracing.advice import edits
from repro.tracing.analysis.models import Models
from repro.tracing.audit.rule import Rule, Step
from repro.tracing.audit.training import Training
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording import values
from repro.tracing.recording.events import parameters_of
from repro.tracing.recording.records import Leaf
from repro.tracing.stack import places, source
from repro.tracing.stack.sites import Frame, Site


class Id(Ids):
    ENTRY = "frozen-weights-change"
    FLAG_ON_MODULE = "flag-on-module"
    MOMENTUM_ON_ZERO_GRADIENT = "momentum-on-zero-gradient"


_FLAGS = ("requires_grad", "require_grad", "required_grad", "requires_grads", "requires_grad_")
_THAWED = " An optimizer or DDP wrapper that is built while they are frozen can leave them out."
Flag = tuple[Frame, ast.Assign, ast.Attribute]


class FrozenWeights(Rule):
    def __init__(self, training: Training) -> None:
        super().__init__(training)
        self._before: dict[int, tuple[Leaf, Tensor]] = {}  # one for each line that froze some

    def before_step(self, optimizer: Optimizer) -> None:
        self._before = {}
        for parameter in parameters_of(optimizer):
            if parameter.requires_grad or parameter.grad is None:
                continue
            leaf, state = self.training.of(parameter)
            is_left = state.passes and not state.is_fed and values.is_readable(parameter)
            if leaf.frozen and is_left and leaf.frozen.key() not in self._before:
                self._before[leaf.frozen.key()] = leaf, parameter.detach().clone()

    def after_step(self, step: Step) -> None:
        before, self._before = self._before, {}
        for leaf, was in before.values():
            now, frozen = leaf.tensor(), leaf.frozen
            has_moved = now is not None and values.is_finite(now) and not torch.equal(now, was)
            if has_moved and frozen and self.is_first(frozen):
                self.add(_coasting(frozen, step.site, self.training.search().quoted(now)))
        if self.training.schedule.is_milestone:
            self._look_for_flags(step)

    def _look_for_flags(self, step: Step) -> None:
        """Setting an attribute tells nobody, so the search starts from the source."""
        learning = [p for p in step.parameters if p.requires_grad and p.grad is not None]
        made = {self.recording.leaf(p).made for p in learning[:1] + learning[-1:]}
        frames = [frame for site in (step.site, *made) if site for frame in site.user_frames()]
        flags = [flag for frame in {f.file: f for f in frames}.values() for flag in _flags(frame)]
        if self.found or not flags:
            return
        models, moving = self.training.search(), set(map(id, learning))
        for owner in (*models.modules, *learning):
            inside = nn.Module.parameters(owner) if isinstance(owner, nn.Module) else [owner]
            fitting = [flag for flag in flags if vars(owner).get(flag[2].attr) is False]
            if fitting and any(id(parameter) in moving for parameter in inside):
                self._blame(owner, fitting, step.site, models)

    def _blame(self, owner: object, flags: list[Flag], step: Site, models: Models) -> None:
        targets = [(flag, models.variables.value(flag[0], flag[2].value)) for flag in flags]
        sure = [flag for flag, target in targets if target is owner]
        is_module = isinstance(owner, nn.Module)
        likely = [flag for flag in flags if not (is_module and _is_on_parameters(flag))]
        if sure or len(likely) == 1:
            self.add(_flagged((sure or likely)[0], models.quoted(owner), step))


def _assignments(frame: Frame) -> list[Flag]:
    return [
        (Frame(frame.code, node.lineno), node, target)
        for node in ast.walk(source.tree(frame))
        if isinstance(node, ast.Assign)
        if isinstance(target := node.targets[0], ast.Attribute) and target.attr in _FLAGS
    ]


def _flags(frame: Frame) -> list[Flag]:
    return [flag for flag in _assignments(frame) if _may_freeze(flag)]


def _may_freeze(flag: Flag) -> bool:
    """`self.requires_grad = flag` only stores an argument."""
    value = flag[1].value
    if isinstance(value, ast.Constant):
        return value.value is False
    return ast.unparse(flag[2].value) != "self"


def _is_alike(one: Flag, other: Flag) -> bool:
    return ast.unparse(one[2]) == ast.unparse(other[2])


def _call(flag: Flag) -> str:
    frame, statement, target = flag
    return f"{edits.code(frame, target.value)}.requires_grad_({edits.code(frame, statement.value)})"


def _is_on_parameters(flag: Flag) -> bool:
    loops = (node for node in source.ancestors(flag[1]) if isinstance(node, ast.For))
    is_looped = any("param" in ast.unparse(loop.iter) for loop in loops)
    return is_looped or source.last_name(flag[2].value) in ("weight", "bias")


def _flagged(flag: Flag, name: str, step: Site) -> Finding:
    frame, statement, target = flag
    # The line that was meant to unfreeze them has had no effect either.
    others = [
        one for one in _assignments(frame) if one[1] is not statement and _is_alike(one, flag)
    ]
    changes = [f"`{_call(one)}` at {places.line(one[0])}" for one in (flag, *others)]
    setting = places.place(Role.FROZEN, "sets an attribute that nothing reads", None, frame)
    choice = Choice(
        f"Write {places.listed(changes)}.{_THAWED * bool(others)}",
        "While the flag is False, the weights then get no gradient.",
        edits=edits.together(edits.replace(one[0], one[1], _call(one)) for one in (flag, *others)),
    )
    return Finding.of(
        Id.FLAG_ON_MODULE,
        [setting, places.place(Role.STEP, "the weights are updated here", step)],
        setting,
        seen=f"{name} has an attribute `{target.attr}` that is False, and still gets gradients.",
        advice=Advice(f"{name} is not frozen.", [choice]),
    )


def _only_freezes(statement: ast.stmt | None) -> bool:
    """With a computed flag, the line also runs for parameters whose gradients are needed."""
    nodes = ast.walk(statement) if statement else ()
    return any(isinstance(node, ast.Constant) and node.value is False for node in nodes)


def _coasting(frozen: Site, step: Site, name: str) -> Finding:
    frame = frozen.user_frame()
    statement = source.statement(frame)
    target = getattr(statement, "targets", [getattr(source.call(frame), "func", None)])[0]
    owner = target.value if isinstance(target, ast.Attribute) else None
    text = None
    is_flag = source.last_name(target).startswith("requires_grad")
    if frame and owner and is_flag and _only_freezes(statement):
        clearing = ".grad = None" if frozen.direct_frame() else ".zero_grad(set_to_none=True)"
        text = edits.code(frame, owner) + clearing
    choice = Choice(
        f"After {places.line(frame)}, set the gradients of the frozen parameters to None"
        f"{f': `{text}`' if text else ''}.",
        "The optimizer skips a parameter without a gradient, so it stays as it is.",
        edits=edits.after(frame, statement, text) if text else (),
    )
    freezing = places.place(Role.FROZEN, "frozen here", frozen)
    summary = (
        "A frozen parameter still has a `.grad`, so momentum and weight decay go on moving it."
    )
    return Finding.of(
        Id.MOMENTUM_ON_ZERO_GRADIENT,
        [freezing, places.place(Role.STEP, "still changed here", step)],
        freezing,
        seen=f"{name} does not require grad, and the step changed it.",
        advice=Advice(summary, [choice]),
    )
