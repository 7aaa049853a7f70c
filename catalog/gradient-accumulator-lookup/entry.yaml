# yaml-language-server: $schema=../entry.schema.json
title: A library cannot find the node that accumulates a parameter's gradient
area: sharding
kind: error
messages:
  - "'NoneType' object has no attribute 'next_functions'"
  - >-
    count_used_parameters_in_backward requires internal PyTorch APIs that are not available in this
    PyTorch build.
context:
  - "count_used_parameters_in_backward"
  - "_get_grad_fn_or_grad_acc"
  - "expand_as("
  - "view_as("
  - "param_tmp"
  - "deepspeed"
  - "megatron"
  - "fsdp"
summary: |
  To run code when a gradient is ready, sharding libraries make a view of the parameter and follow
  its `grad_fn`. The view has none if grad mode is off or the parameter is frozen.

  Public reports have this error inside DeepSpeed's `count_used_parameters_in_backward`, with
  DeepSpeed 0.18 on PyTorch 2.4 and older. There the lookup is DeepSpeed's own.
causes:
  - id: grad-mode-off
    title: The lookup runs with grad mode off
    sign: >-
      The parameter requires a gradient, and at the failing line both `torch.is_grad_enabled()` and
      `torch.is_inference_mode_enabled()` are `False`.
    remedy: >-
      Run the lookup under `torch.enable_grad()`.
    explanation: |
      Grad mode is off under `torch.no_grad()`, and also inside the hooks of an ordinary backward
      pass.
    repro: grad-mode-off/broken.py
    fix: grad-mode-off/fixed.py
    check: grad-mode-off/check.py
    proves: values
    needs: {torch: ">=2.0"}
    devices: [cpu]
see_also: [fsdp-inference-mode]
sources:
  - https://github.com/deepspeedai/DeepSpeed/pull/7841
  - https://github.com/deepspeedai/DeepSpeed/issues/7756
  - https://github.com/dexmal/dexbotic/issues/66
  - https://github.com/apple/ml-clara/issues/7
