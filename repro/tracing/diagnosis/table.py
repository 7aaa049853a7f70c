"""Picks the diagnosis for an error by its message."""

from __future__ import annotations

import re
from collections.abc import Callable

import torch

from repro.tracing.diagnosis import (
    anomaly,
    custom_function,
    inference,
    leaf,
    no_graph,
    not_scalar,
    overwritten,
    second_backward,
    unused,
)
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Finding
from repro.tracing.recording.recorder import Recorder

_FAMILIES: dict[str, Callable[[Failure], Finding | None]] = {
    r"modified by an inplace operation": overwritten.diagnose,
    r"backward through the graph a second time": second_backward.diagnose,
    r"does not require grad and does not have a grad_fn": no_graph.diagnose,
    r"differentiated Tensor.* does not require grad": no_graph.input_without_grad,
    r"implicitly created only for scalar outputs": not_scalar.diagnose,
    r"returned nan values in its": anomaly.diagnose,
    r"not have been used in the graph": unused.grad_input,
    r"finished reduction in the prior iteration": unused.ddp_parameter,
    r"Inference tensors cannot be saved|Inplace update to inference tensor": inference.diagnose,
    r"returned an (incorrect number of|invalid) gradient": custom_function.diagnose,
    r"returned a gradient different than None": custom_function.diagnose,
    r"can't optimize a non-leaf Tensor": leaf.in_optimizer,
    r"leaf Variable that requires grad .* in-place operation": leaf.written_to,
    r"NoneType": leaf.empty_gradient,
}


def diagnose(error: BaseException, recorder: Recorder) -> tuple[bool, Finding | None]:
    """Whether the error's cause usually lies on another line, and what was found."""
    message = str(error)
    family = next((one for text, one in _FAMILIES.items() if re.search(text, message)), None)
    if family is None:
        return False, None
    with torch._C.DisableTorchFunction():
        return True, family(Failure(error, recorder))
