# yaml-language-server: $schema=../entry.schema.json
title: Gradients are clipped while GradScaler still has them scaled
area: mixed-precision
kind: silent
symptoms:
  - "The loss does not go down"
  - "It trains, but worse than it should"
  - >-
    With mixed precision and clip_grad_norm_ the model barely learns, and the logged gradient norm
    is huge.
summary: |
  After `scaler.scale(loss).backward()`, every gradient is multiplied by the loss scale, which
  starts at 65536 by default. Clipping at that point cuts even ordinary gradients down to the limit,
  and `scaler.step` then divides them by the scale. SGD almost stops. Adam depends less on the size
  of the gradients, so there the harm is harder to see.
causes:
  - id: no-unscale
    title: unscale_ is not called before clipping
    sign: >-
      No `scaler.unscale_(optimizer)` stands between `scaler.scale(loss).backward()` and
      `clip_grad_norm_`.
    remedy: >-
      Call `scaler.unscale_(optimizer)` once, after the last `backward()` of the step and before you
      clip that optimizer's parameters.
    explanation: |
      `unscale_` restores the true gradients in place, and `scaler.step` then does not divide again.
      Without it, the norm that `clip_grad_norm_` returns is the true norm times
      `scaler.get_scale()`.

      If one call clips the parameters of several optimizers, unscaling them is not enough: a NaN in
      one's gradients spreads to the others, which the scaler has already passed. [Such a step has
      to be skipped](../scaler-unscale-twice/#step-skipped-after-unscale).
    needs: {torch: ">=2.3"}
    proves: values
    repro: no-unscale/broken.py
    fix: no-unscale/fixed.py
    check: no-unscale/check.py
    traps:
      - script: no-unscale/trap_clip_after_step.py
        fails: wrong-values
        harm: The gradients are unscaled by then, but the step has been taken with them unclipped.
see_also:
  - clipping-has-no-effect
  - float16-gradient-underflow
  - clipping-spreads-nan
  - scaler-unscale-twice
