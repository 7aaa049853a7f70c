"""Records each backward pass and optimizer step, and ends a trial after its last pass."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from torch import Tensor
from torch.optim import Optimizer
from torch.optim.optimizer import register_optimizer_step_pre_hook

from repro.fixing.outcome import OPTIMIZED, Job, Outcome, Parameter, Pass, Step, first_line
from repro.fixing.trial import gradients

_MOST_OPTIMIZERS = 64  # a program may build one for each sample


@contextmanager
def _unseen() -> Iterator[None]:
    with torch._C.DisableTorchFunction(), torch.no_grad():
        yield


class Probe:
    def __init__(self, job: Job, outcome: Outcome, stop: Callable[[], None]) -> None:
        self._job, self._outcome, self._stop = job, outcome, stop
        self._optimizers: list[Optimizer] = []
        self._first_values: dict[str, list[float]] = {}

    def install(self) -> None:
        # Every way to start a backward pass ends in this function.
        run, build = torch.autograd._engine_run_backward, Optimizer.__init__

        @functools.wraps(build)
        def built(optimizer: Optimizer, *args: Any, **kwargs: Any) -> None:
            build(optimizer, *args, **kwargs)
            if len(self._optimizers) < _MOST_OPTIMIZERS:
                self._optimizers.append(optimizer)

        Optimizer.__init__ = built
        torch.autograd._engine_run_backward = functools.partial(self._backward, run)
        register_optimizer_step_pre_hook(self._step)

    def optimized(self, only: Optimizer | None = None) -> dict[str, Tensor]:
        found: dict[int, tuple[str, Tensor]] = {}
        for number, optimizer in enumerate(self._optimizers):
            held = (one for group in optimizer.param_groups for one in group["params"])
            for at, one in enumerate(held if only in (None, optimizer) else ()):
                if one.requires_grad and one.is_leaf:
                    found.setdefault(id(one), (f"{OPTIMIZED} {number} {at}", one))
        return dict(found.values())

    def finish(self) -> None:
        groups = [group["params"] for one in self._optimizers for group in one.param_groups]
        with _unseen():
            self._outcome.holds_frozen = not all(p.requires_grad for one in groups for p in one)
            for key, tensor in self.optimized().items():
                state = self._outcome.parameters.setdefault(key, Parameter())
                if key in self._first_values and not state.has_gradient:
                    state.is_updated_otherwise = gradients.folded(tensor) != self._first_values[key]

    def _backward(self, run: Callable[..., Any], losses: Any, *args: Any, **kwargs: Any) -> Any:
        is_nested = torch._C._current_graph_task_id() != -1  # as in a reentrant checkpoint
        if is_nested or torch._C._are_functorch_transforms_active():
            return run(losses, *args, **kwargs)
        with _unseen():
            record = Pass(*gradients.digest(losses))
        self._outcome.passes.append(record)
        try:
            results = run(losses, *args, **kwargs)
        except Exception as error:
            record.failed = True
            self._outcome.error = self._outcome.error or first_line(error)
            self._stop_if_last()
            raise
        with _unseen():
            self._note_who_has_gradients()
            if self._is_measured():
                self._measure(record, losses, results or ())
        self._stop_if_last()
        return results

    def _note_who_has_gradients(self) -> None:
        for key, tensor in self.optimized().items():
            state = self._outcome.parameters.setdefault(key, Parameter())
            state.has_gradient |= tensor.grad is not None
            if self._job.audit and not state.has_gradient and key not in self._first_values:
                self._first_values[key] = gradients.folded(tensor)

    def _measure(self, record: Pass, losses: Sequence[Any], results: Sequence[Any]) -> None:
        optimized = self.optimized()
        leaves = optimized | gradients.other_leaves(losses, optimized.values())
        returned = {f"result {n}": one for n, one in enumerate(results) if one is not None}
        record.gradients = gradients.of(leaves)
        record.gradients |= {key: gradients.folded(one) for key, one in returned.items()}
        if cut_off := {key: one for key, one in optimized.items() if key in self._job.cut_off}:
            others = [one for key, one in optimized.items() if key not in cut_off]
            bits = gradients.before_a_layer(losses, list(cut_off.values()), others)
            self._outcome.before_a_layer |= {key for n, key in enumerate(cut_off) if bits >> n & 1}

    def _step(self, optimizer: Optimizer, *_: object) -> None:
        if optimizer in self._optimizers:
            with _unseen():
                used = gradients.of(self.optimized(optimizer)) if self._is_measured() else {}
            step = Step(self._optimizers.index(optimizer), len(self._outcome.passes), used)
            self._outcome.steps.append(step)

    def _is_measured(self) -> bool:
        return self._job.measured is not None and len(self._outcome.passes) > self._job.measured[0]

    def _stop_if_last(self) -> None:
        if self._job.measured and len(self._outcome.passes) > self._job.measured[1]:
            self._stop()
