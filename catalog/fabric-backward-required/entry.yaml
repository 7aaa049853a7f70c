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
    sign: >-
      The traceback goes through your `loss.backward()`.
    remedy: |
      Call `fabric.backward(loss)`, keeping any other arguments, and step the optimizer that
      `fabric.setup` returns. To clip all of that optimizer's gradients, call
      `fabric.clip_gradients(model, optimizer, ...)` with `clip_val`, or with `max_norm=...,
      error_if_nonfinite=False`.
      - In float16, your own code before clipping or stepping sees scaled gradients.
      - In float16, each optimizer must clear its gradients, run its own backward pass and step
        before the next starts. Otherwise gradients can be silently [divided by the wrong
        scale](../scaler-missing-update/).
      - In float16, a gradient passed from one `fabric.backward` to another is silently scaled
        twice. A custom backward that ignores its incoming gradient returns an unscaled gradient.
      - In float16, Fabric refuses to clip for a fused optimizer.
    explanation: |
      On one device in full precision both calls work, so the error appears when you change
      `precision` or `strategy`. In float16, `fabric.backward` leaves the gradients multiplied by
      the loss scale, and Fabric's own calls divide them again. An overflow now and then is normal
      there, so it should not raise an error. Each `step()` can change the loss scale.
    needs: {packages: [lightning]}
    devices: [cpu]
    repro: plain-backward/broken.py
    fix: plain-backward/fixed.py
    check: plain-backward/check.py
    traps:
      - script: plain-backward/trap_torch_clip.py
        fails: wrong-values
        harm: >-
          In float16, PyTorch's own function [clips the scaled
          gradients](../clipping-scaled-gradients/). SGD almost stops, with no error.
      - script: plain-backward/trap_plain_optimizer.py
        fails: wrong-values
        harm: >-
          An optimizer that Fabric has not set up steps with the scaled gradients. Here nothing
          clips them, and the step is far too long.
  - id: gradient-penalty
    title: "`torch.autograd.grad` runs through the model, as for a gradient penalty"
    sign: The traceback goes through `torch.autograd.grad`, and you already use `fabric.backward`.
    remedy: >-
      On one device, compute that output with the inner model, `model.module`, under
      `fabric.autocast()`.
    explanation: |
      The hook is added by Fabric's wrapper, so the inner model's output has none. The inner model
      also lacks the wrapper's casts of inputs and outputs. This was run with `bf16-mixed`.
    clues: ["autograd.grad("]
    needs: {packages: [lightning]}
    devices: [cpu]
    repro: gradient-penalty/broken.py
    fix: gradient-penalty/fixed.py
    check: gradient-penalty/check.py
see_also: [scaler-loss-not-scaled]
sources:
  - https://github.com/Lightning-AI/pytorch-lightning/pull/19447
