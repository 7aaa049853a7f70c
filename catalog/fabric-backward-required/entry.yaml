# yaml-language-server: $schema=../entry.schema.json
title: loss.backward() under Lightning Fabric
area: fine-tuning
kind: error
messages:
  - >-
    The current strategy and precision selection requires you to call `fabric.backward(loss)` instead
    of `loss.backward()`.
summary: |
  Some strategies and precisions do work of their own around the backward pass, such as scaling the
  loss for float16. `fabric.setup` hooks the model's output, and the hook refuses any backward pass
  that Fabric did not start.
causes:
  - id: plain-backward
    title: The loop still calls `loss.backward()`
    sign: The traceback goes through your `loss.backward()`.
    remedy: Call `fabric.backward(loss)`.
    explanation: |
      On one device in full precision both calls work, so the error appears when you change
      `precision` or `strategy`.
    needs: {packages: [lightning]}
    devices: [cpu]
    repro: plain-backward/broken.py
    fix: plain-backward/fixed.py
    check: plain-backward/check.py
  - id: gradient-penalty
    title: "`torch.autograd.grad` runs through the model, as for a gradient penalty"
    sign: The traceback goes through `torch.autograd.grad`, and you already use `fabric.backward`.
    remedy: >-
      On one device, compute that output with the inner model, `model.module`, under
      `fabric.autocast()`.
    explanation: |
      The hook is added by Fabric's wrapper, so the inner model's output has none. The wrapper also
      casts the inputs, so with `bf16-true` a float32 input now raises an error about dtypes.
    clues: ["autograd.grad("]
    needs: {packages: [lightning]}
    devices: [cpu]
    repro: gradient-penalty/broken.py
    fix: gradient-penalty/fixed.py
    check: gradient-penalty/check.py
see_also: [scaler-loss-not-scaled]
sources:
  - https://github.com/Lightning-AI/pytorch-lightning/pull/19447
