# yaml-language-server: $schema=../entry.schema.json
title: A pipeline stage has no gradient to send back for one of its inputs
area: sharding
kind: error
messages:
  - >-
    [{stage}] for chunk {chunk} has gradients None and is expecting to send gradients to stage
    {previous}
  - "assert buffer.grad is not None"
  - "assert inputs.grad is not None"
context: ["expecting to send gradients", "_exec_send_grads", "pipe/engine.py"]
summary: |
  After its backward pass, a pipeline stage sends the gradient of each tensor that it received to
  the stage before it, which is waiting for them. One of those tensors got no gradient, as when the
  stage ignores it or uses it only in a comparison. DeepSpeed's pipeline engine reports this as a
  bare `AssertionError` in `_exec_send_grads`.
causes:
  - id: input-not-used
    title: A stage receives a float tensor that its outputs do not depend on
    sign: >-
      One stage returns several tensors, and the next stage ignores one of them.
    remedy: |
      Remove that tensor from the earlier stage's outputs and from the later stage's inputs.
      - This is right only if neither the loss nor a later stage is meant to use that tensor.
    explanation: |
      Autograd leaves `.grad` as `None` for a tensor that the loss does not depend on.
    repro: input-not-used/broken.py
    fix: input-not-used/fixed.py
    check: input-not-used/check.py
    proves: values
    torch: "<2.12"
    needs: {torch: ">=2.8"}
    devices: [cpu]
sources:
  - https://github.com/pytorch/pytorch/issues/153484
  - https://github.com/deepspeedai/DeepSpeed/issues/3302
