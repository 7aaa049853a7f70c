# yaml-language-server: $schema=../entry.schema.json
title: A captured training step waits for the GPU
area: gpu-kernels
kind: error
messages:
  - "CUDA error: operation not permitted when stream is capturing"
  - "CUDA error: operation failed due to a previous error during capture"
context: ["backward", "autograd", "make_graphed_callables"]
summary: |
  While a CUDA graph is captured, kernels are recorded and not run. Nothing in the step can read a
  value from the GPU, because there is none yet. If the message speaks of a previous error, look
  further up in the traceback for the first one.
causes:
  - id: value-read-in-step
    title: The step reads a loss or a gradient, as with `.item()` in a hook
    sign: >-
      The captured code or a gradient hook calls `.item()` or prints a tensor, only for logging.
    remedy: >-
      Keep the value as a tensor during the capture, and call `.item()` on it after each `replay()`.
      Move only logging there. Code that skips the step or changes gradients would come too late.
    explanation: |
      Python code runs only during the capture. Each replay writes the new value into the same tensor.
    needs: {gpus: 1, torch: ">=1.10"}
    devices: [cuda]
    repro: value-read-in-step/broken.py
    fix: value-read-in-step/fixed.py
    check: value-read-in-step/check.py
see_also: [cuda-graph-legacy-stream]
sources:
  - https://github.com/pytorch/pytorch/issues/128396
  - https://github.com/pytorch/pytorch/pull/63269
