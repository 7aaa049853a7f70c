"""Hears from the recorder, and hands each event to the rules that are due."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack

import torch
from torch.optim import Optimizer

from repro.catalog.plurals import counted
from repro.tracing.audit.notes import Notes
from repro.tracing.audit.options import Options
from repro.tracing.audit.rule import Backward, Rule, Step
from repro.tracing.audit.rules import RULES
from repro.tracing.audit.training import Training
from repro.tracing.finding import Finding
from repro.tracing.output.messages import say
from repro.tracing.recording import graph
from repro.tracing.recording.events import Call, parameters_of
from repro.tracing.recording.interface import Recording
from repro.tracing.recording.passes import BackwardCall
from repro.tracing.stack import sites

# After this many backward passes without a step, each pass moves the schedule on.
LONGEST_ACCUMULATION = 256


class Auditor:
    def __init__(
        self,
        recording: Recording,
        undo: ExitStack,
        options: Options,
        on_change: Callable[[Auditor], None],
        on_last_step: Callable[[], None],
    ) -> None:
        self.is_close = True
        self._training = Training(recording)
        self._rules = [rule(self._training) for rule in RULES]
        self._due: dict[tuple[str, bool], list[Rule]] = {}
        self._notes = Notes(self._training, options.ignore)
        self._last_step, self._on_last_step = options.steps, on_last_step
        self._on_change = on_change
        self._step_began = self._close_steps = self._passes_since_step = 0
        self._stepped: set[int] = set()  # the optimizers, since the last backward pass
        self._is_stepping = self._has_ended = False
        recording.listen(self, undo)

    @property
    def certain(self) -> list[Finding]:
        return self._notes.certain

    @property
    def likely(self) -> list[Finding]:
        """They hold so far, and would be told if the program ended now."""
        return self._notes.likely

    @property
    def step(self) -> int:
        return self._training.step

    def end(self, *, failed: bool) -> None:
        if not self._has_ended:
            self._has_ended = self._training.has_ended = True
            self._each(self._rules, lambda rule: rule.ended(failed=failed))
            self._review()

    def summary(self) -> str:
        training = self._training
        if not training.passes and not training.steps:
            return f"the audit has {self._notes.tally()}. It saw no backward pass and no step."
        count = training.steps or training.passes
        unit = ("optimizer step",) if training.steps else ("backward pass", "backward passes")
        closely = "all" if self._close_steps >= count else self._close_steps
        compiled = training.recording.latest_compiled_call
        return (
            f"the audit has {self._notes.tally()}. Its {len(self._rules)} rules watched the loss "
            f"and {counted(training.reached.bit_count(), 'gradient')} for {counted(count, *unit)}"
            f", {closely} of them closely"
            f"{', but not inside compiled code' * bool(compiled)}."
            f"{' No optimizer stepped.' * (not training.steps)}"
        )

    def optimizer_built(self, optimizer: Optimizer) -> None:
        built = self._training.recording.built(optimizer)
        self._training.add_optimized(parameters_of(optimizer), built)

    def before_write(self, call: Call) -> None:
        self._send("before_write", call)

    def after_call(self, call: Call) -> None:
        self._send("after_call", call)

    def function_applied(self, node: graph.Node) -> None:
        self._send("function_applied", node)

    def checkpointed(self, owner: object, function: object) -> None:
        self._send("checkpointed", owner, function)

    def before_backward(self, call: BackwardCall) -> None:
        training = self._training
        if call.record.site.op != "grad":
            if call.record.leaves & training.optimized & ~training.reached:
                training.schedule.watch_next()  # a part of the model has begun to learn
                self._follow_schedule()
            training.reached |= call.record.leaves & (-1 if self.is_close else training.optimized)
        if not self.is_close:
            return
        if call.record.site.op != "grad":
            # The recorder's own walk stops at nodes that an earlier pass has marked.
            call.walked = list(graph.walk(call.roots))
            call.reached = [n.variable for n, _ in call.walked if type(n) is graph.AccumulateGrad]
        self._send("before_backward", _backward(call))

    def after_backward(self, call: BackwardCall) -> None:
        backward, training = _backward(call), self._training
        self._send("after_backward", backward)
        if backward.site.op != "grad":
            training.add_backward(backward.reached if self.is_close else [], backward.site)
        if backward.is_nested:
            return
        self._stepped.clear()
        self._passes_since_step += 1
        is_a_step = not training.has_optimizer or self._passes_since_step > LONGEST_ACCUMULATION
        if is_a_step and self.is_close:
            self._review()
        training.passes += 1
        if is_a_step:
            self._advance()

    def before_step(self, optimizer: Optimizer) -> None:
        self._step_began, self._is_stepping = sites.tick(), True
        if self.is_close:
            self._send("before_step", optimizer)

    def after_step(self, optimizer: Optimizer) -> None:
        if not self._is_stepping:  # it has only handed the step to another optimizer
            return
        self._is_stepping, self._passes_since_step, training = False, 0, self._training
        if training.awaits_step and not self.is_close:
            self._send("after_step", self._step(optimizer))
        elif self.is_close:
            step = self._step(optimizer)
            training.add_optimized(step.parameters, None)  # a group may have been added
            self._send("after_step", step)
            training.add_step(step.parameters, step.site)
            self._review()
        # Several optimizers that share one backward pass make one step.
        if not self._stepped or id(optimizer) in self._stepped:
            self._stepped.clear()
            training.steps += 1
            self._advance()
        self._stepped.add(id(optimizer))

    def _step(self, optimizer: Optimizer) -> Step:
        return Step(optimizer, parameters_of(optimizer), sites.here("step"), self._step_began)

    def _advance(self) -> None:
        self._close_steps += self.is_close
        self._training.schedule.now += 1
        self._follow_schedule()
        if self._last_step and self._training.step >= self._last_step:
            self._on_last_step()

    def _follow_schedule(self) -> None:
        if self._training.schedule.is_close == self.is_close:
            return
        self.is_close = not self.is_close
        self._training.recording.sort_listeners()
        if self.is_close:
            self._training.resume()
            self._send("resumed")

    def _send(self, event: str, *args: object) -> None:
        due = self._due.get((event, self.is_close))
        if due is None:
            hearing = [
                r for r in self._rules if getattr(type(r), event) is not getattr(Rule, event)
            ]
            due = [rule for rule in hearing if self.is_close or rule.every_step]
            self._due[event, self.is_close] = due
        for rule in () if self._has_ended else due:
            try:
                getattr(rule, event)(*args)
            except Exception as bug:
                self._drop(rule, bug)
        if self._training.has_news:
            self._review()

    def _each(self, rules: list[Rule], action: Callable[[Rule], object]) -> None:
        for rule in rules:
            try:
                action(rule)
            except Exception as bug:
                self._drop(rule, bug)

    def _drop(self, rule: Rule, bug: Exception) -> None:
        self._rules, self._due = [one for one in self._rules if one is not rule], {}
        say(
            f"the audit's rule {type(rule).__name__} stopped at step {self._training.step} "
            f"after a fault of its own ({bug!r}). The other rules go on."
        )

    def _review(self) -> None:
        self._training.has_news = False
        held: list[tuple[Finding, int]] = []

        def ask(rule: Rule) -> None:
            if not (rule.is_last_resort and held):
                held.extend((note, rule.patience(note)) for note in rule.notes())

        self._each(self._rules, ask)
        if self._notes.update(held):
            self._on_change(self)


def _backward(call: BackwardCall) -> Backward:
    reached = [] if call.record.site.op == "grad" else call.reached
    return Backward(call, call.walked, reached, torch._C._current_graph_task_id() != -1)
