"""The diagnosis for each entry of the catalog."""

from __future__ import annotations

from collections.abc import Callable

import torch

from repro.tracing.diagnosis import (
    anomaly_nan,
    backward_second_time,
    checkpoint_mismatch,
    ddp_unfinished_reduction,
    inference_tensor,
    input_without_grad,
    leaf_inplace,
    modified_inplace,
    no_grad_fn,
    node_error,
    non_scalar_backward,
    none_grad,
    numpy_requires_grad,
    optimize_non_leaf,
    refused_call,
    requires_grad_non_leaf,
    returned_gradients,
    unscale_fp16,
    unused_input,
    view_inplace,
)
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Finding, Ids

Diagnosis = Callable[[Failure], Finding | None]

_BY_IDS: dict[type[Ids], Diagnosis] = {
    anomaly_nan.Id: anomaly_nan.diagnose,
    backward_second_time.Id: backward_second_time.diagnose,
    checkpoint_mismatch.Id: checkpoint_mismatch.diagnose,
    ddp_unfinished_reduction.Id: ddp_unfinished_reduction.diagnose,
    inference_tensor.Saved: inference_tensor.diagnose,
    inference_tensor.InPlace: inference_tensor.diagnose,
    input_without_grad.Id: input_without_grad.diagnose,
    leaf_inplace.Whole: leaf_inplace.diagnose,
    leaf_inplace.View: leaf_inplace.diagnose,
    modified_inplace.Id: modified_inplace.diagnose,
    no_grad_fn.Id: no_grad_fn.diagnose,
    non_scalar_backward.Id: non_scalar_backward.diagnose,
    none_grad.Id: none_grad.diagnose,
    numpy_requires_grad.Id: numpy_requires_grad.diagnose,
    optimize_non_leaf.Id: optimize_non_leaf.diagnose,
    requires_grad_non_leaf.Id: requires_grad_non_leaf.diagnose,
    returned_gradients.Count: returned_gradients.diagnose,
    returned_gradients.ForNonTensor: returned_gradients.diagnose,
    returned_gradients.Shape: returned_gradients.diagnose,
    returned_gradients.Device: returned_gradients.diagnose,
    unscale_fp16.Id: unscale_fp16.diagnose,
    unused_input.Id: unused_input.diagnose,
    view_inplace.OneOfSeveral: view_inplace.diagnose,
    view_inplace.FromNoGrad: view_inplace.diagnose,
    view_inplace.FromFunction: view_inplace.diagnose,
}
DIAGNOSES: dict[str | None, Diagnosis] = {
    **dict.fromkeys(refused_call.ENTRIES, refused_call.diagnose),
    **{ids["ENTRY"].entry: diagnosis for ids, diagnosis in _BY_IDS.items()},
}


def diagnose(failure: Failure) -> Finding | None:
    with torch._C.DisableTorchFunction():
        if diagnosis := DIAGNOSES.get(failure.entry):
            return diagnosis(failure)
        # Python has more wordings for a misused None than the catalog can list.
        from_none = none_grad.diagnose(failure) if failure.entry is None else None
        return from_none or node_error.diagnose(failure)
