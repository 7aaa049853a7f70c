# yaml-language-server: $schema=../entry.schema.json
title: The backward pass finds tensors on two devices
area: fine-tuning
kind: error
messages:
  - "Expected all tensors to be on the same device, but found at least two devices, {first} and {second}!"
  - >-
    Expected all tensors to be on the same device, but got {argument} is on {first}, different from
    other tensors on {second}
context: ["run_backward"]
summary: |
  The forward pass worked, but an operation of the backward pass got tensors on two devices. This
  entry is for a traceback that goes through `backward()`.
causes:
  - id: offloaded-after-forward
    title: A model is moved to the CPU between its forward and its backward pass
    sign: >-
      You call `.cpu()` or `.to("cpu")` on a model between its forward pass and `backward()`.
    remedy: Move the model to the CPU only after `backward()`.
    explanation: |
      Where an operation saved a parameter itself, the graph sees the move. A frozen model's weights
      are needed too, when a gradient passes through it to an earlier layer.
    clues: ["offload"]
    needs: {gpus: 1}
    devices: [cuda]
    repro: offloaded-after-forward/broken.py
    fix: offloaded-after-forward/fixed.py
    check: offloaded-after-forward/check.py
see_also: [invalid-gradient-device]
sources:
  - https://github.com/bghira/SimpleTuner/issues/1975
