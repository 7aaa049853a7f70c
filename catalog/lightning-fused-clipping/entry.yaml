# yaml-language-server: $schema=../entry.schema.json
title: Lightning does not clip for a fused optimizer in mixed precision
area: fine-tuning
kind: error
messages:
  - >-
    The current optimizer, {optimizer}, does not allow for gradient clipping because it performs
    unscaling of gradients internally. HINT: Are you using a 'fused' optimizer?
  - "Gradient clipping is not implemented for optimizers handling the unscaling."
summary: |
  With a gradient scaler, a fused optimizer unscales the gradients inside its own step. Clipping
  comes before that, and would [act on scaled gradients](../clipping-scaled-gradients/). Lightning
  refuses the combination. Its `Trainer` does so even with `bf16-mixed`, which has no scaler.
causes:
  - id: fused-optimizer
    title: The optimizer is built with `fused=True`
    sign: >-
      You build the optimizer with `fused=True`, use a mixed `precision`, and clip with
      `gradient_clip_val` or `fabric.clip_gradients`.
    remedy: Remove `fused=True`.
    explanation: |
      The optimizer's rule stays the same. Only its kernel changes.
    needs: {packages: [lightning]}
    devices: [cpu]
    proves: values
    repro: fused-optimizer/broken.py
    fix: fused-optimizer/fixed.py
    check: fused-optimizer/check.py
    traps:
      - script: fused-optimizer/trap_no_clipping.py
        fails: wrong-values
        harm: Removing `gradient_clip_val` also ends the error, and nothing is clipped.
see_also: [clipping-scaled-gradients]
