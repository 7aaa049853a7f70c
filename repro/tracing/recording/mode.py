"""The `TorchFunctionMode` through which the recorder sees the program."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType
from typing import Any

import torch
from torch._C import DisableTorchFunction, _are_functorch_transforms_active, _is_tracing
from torch._C._dynamo import eval_frame
from torch.compiler import is_dynamo_compiling
from torch.overrides import TorchFunctionMode, handle_torch_function

from repro.tracing.recording import callers, operations
from repro.tracing.recording.events import Call
from repro.tracing.recording.operations import Role
from repro.tracing.recording.passes import BackwardCall
from repro.tracing.recording.recorder import Recorder

_RELAY = handle_torch_function.__code__
_PLAIN, _COMPUTE, _BACKWARD = Role.PLAIN, Role.COMPUTE, Role.BACKWARD
_WRITING = frozenset(("inplace", "out", "max_norm"))  # keywords that make a function write
_stack = torch.overrides._get_current_function_mode_stack
_set_eval_frame = eval_frame.set_eval_frame


class Mode(TorchFunctionMode):  # type: ignore[misc]
    def __init__(self, recorder: Recorder) -> None:
        super().__init__()
        self.recorder = recorder

    def __torch_function__(
        self, func: Any, types: Any, args: tuple[Any, ...] = (), kwargs: Any = None
    ) -> Any:
        """One long function, because it runs for every operation and each call costs.

        `Recording.failed_call` reads `args`, `kwargs` and `earlier` from this frame in a traceback.
        """
        if kwargs is None:
            kwargs = {}
        if is_dynamo_compiling():
            return func(*args, **kwargs)
        recorder, caller, earlier = self.recorder, None, None
        # Between two graphs of a compiled function, Dynamo would compile the recorder too.
        dynamo = _set_eval_frame(None)
        try:
            operation = operations.known.get(func) or operations.classify(func)
            if operation[0] is not _PLAIN and not dynamo:
                frame: Any = sys._getframe(1)
                if frame.f_code is _RELAY:
                    frame = frame.f_back.f_back
                caller = callers.known.get((id(frame.f_code), frame.f_lasti))
                caller = caller or callers.learn(frame)
                seen = recorder.active and not (_are_functorch_transforms_active() or _is_tracing())
                if seen and (operation[0] is not _COMPUTE or not _WRITING.isdisjoint(kwargs)):
                    with DisableTorchFunction():
                        earlier = recorder.before(operation, args, kwargs, frame, caller)
                    if operation[0] is _BACKWARD:
                        self._enter_functions(earlier)
        except Exception as bug:
            caller = None
            recorder.step_aside(bug)
        finally:
            if dynamo is not None:
                _set_eval_frame(dynamo)
        if caller is None:
            return func(*args, **kwargs)
        try:
            result = caller.call(func, args, kwargs)
        except Exception as error:
            if seen:
                recorder.raised(error)
            raise
        finally:
            if type(earlier) is BackwardCall:
                earlier.release()
        if seen:
            try:
                with DisableTorchFunction():
                    if operation[0] is not _COMPUTE or earlier:
                        recorder.after(operation, args, kwargs, frame, caller, earlier, result)
                    elif not caller.is_housekeeping:  # nearly every call
                        recorder.computed(operation[1], frame, args, kwargs, result)
                    for listener in recorder.close_listeners:
                        listener.after_call(Call(operation[1], func, args, kwargs, frame, result))
            except Exception as bug:
                recorder.step_aside(bug)
        return result

    def _enter_functions(self, call: BackwardCall) -> None:
        """The mode is off during backward, where a reentrant checkpoint runs its forward."""
        for node in call.functions:
            if not node.name().startswith("Compiled"):
                # The engine restores the thread's state after each node, which ends this entry.
                call.handles.append(node.register_prehook(lambda _: enter(self)))


def enter(mode: Mode) -> None:
    torch._C._push_on_torch_function_stack(mode)


def is_watching(mode: Mode) -> bool:
    return mode.recorder.active and not is_inside_compiled() and mode in _stack()


def is_inside_compiled() -> bool:
    """Whether this is Python code between two graphs, where Dynamo compiles each new frame."""
    dynamo = _set_eval_frame(None)
    _set_eval_frame(dynamo)
    return bool(dynamo)


def leave(mode: Mode) -> int | None:
    """Takes the mode off this thread's stack, wherever it is, and returns how many were above."""
    stack = _stack()
    if mode not in stack:
        return None
    above = stack[stack.index(mode) + 1 :]
    _replace_top(len(above) + 1, above)
    return len(above)


@contextmanager
def lifted(mode: Mode) -> Iterator[bool]:
    """Runs a block as if there were no tracer. Gives whether there was one."""
    depth = leave(mode)
    try:
        yield depth is not None
    finally:
        if depth is not None:
            stack = _stack()
            above = stack[max(len(stack) - depth, 0) :]
            _replace_top(len(above), [mode, *above])


def _replace_top(count: int, modes: list[TorchFunctionMode]) -> None:
    for _ in range(count):
        torch._C._pop_torch_function_stack()
    for mode in modes:
        torch._C._push_on_torch_function_stack(mode)


def keep_from_dynamo(code: CodeType) -> None:
    """Dynamo may inline this code into a user's graph, but never compiles it as its own frame."""
    if hasattr(eval_frame, "set_code_exec_strategy"):
        action = eval_frame._FrameAction
        strategy = eval_frame._FrameExecStrategy(action.SKIP, action.DEFAULT)
        eval_frame.set_code_exec_strategy(code, strategy)
    else:
        eval_frame.skip_code(code)


for _function in (Mode.__torch_function__, is_watching, is_inside_compiled):
    keep_from_dynamo(_function.__code__)
