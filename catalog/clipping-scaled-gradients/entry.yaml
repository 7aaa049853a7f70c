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
      After `scaler.scale(loss).backward()`, you clip one optimizer's parameters with no
      `scaler.unscale_(optimizer)` first.
    remedy: |
      Call `scaler.unscale_(optimizer)` once, after the step's last `backward()` and any all-reduce
      of the gradients. Then clip.
      - Clip only parameters that this optimizer holds, since other gradients are still scaled.
      - This is right only if your clipping limit is not multiplied by the loss scale.
      - No other optimizer may hold the clipped parameters.
      - This is wrong if you clip each micro-batch on purpose, as for differential privacy. Only
        their sum is then clipped, with no error.
    explanation: |
      `unscale_` restores the true gradients in place, and `scaler.step` then does not divide again.
      It also makes the check for an overflow, so one that arrives later from another rank is
      missed. Without `unscale_`, the norm that `clip_grad_norm_` returns is the true norm times
      `scaler.get_scale()`.
    needs: {torch: ">=2.3"}
    proves: values
    repro: no-unscale/broken.py
    fix: no-unscale/fixed.py
    check: no-unscale/check.py
    traps:
      - script: no-unscale/trap_clip_after_step.py
        fails: wrong-values
        harm: The gradients are unscaled by then, but the step has been taken with them unclipped.
  - id: several-optimizers
    title: One call clips the scaled gradients of several optimizers
    sign: >-
      After `scaler.scale(loss).backward()`, one `clip_grad_norm_` covers several optimizers, with
      no `scaler.unscale_()` first.
    remedy: |
      After the step's last `backward()` and any all-reduce, call `scaler.unscale_(optimizer)` for
      each optimizer, then clip. Step them only if the norm that `clip_grad_norm_` returns is
      finite. Call `scaler.update()` and clear the gradients in both cases.
      - Each clipped parameter must be in exactly one of the optimizers.
      - This is right only if your clipping limit is not multiplied by the loss scale.
      - This is wrong if you clip each micro-batch on purpose, as for differential privacy. Only
        their sum is then clipped, with no error.
    explanation: |
      The scaler looks for an overflow during `unscale_`, for each optimizer separately. The
      clipping comes later, and spreads a NaN from one optimizer's gradients to all the others.
    needs: {torch: ">=2.3"}
    proves: values
    repro: several-optimizers/broken.py
    fix: several-optimizers/fixed.py
    check: several-optimizers/check.py
    traps:
      - script: several-optimizers/trap_unscale_only.py
        fails: wrong-values
        harm: >-
          Without the test of the norm, an overflow in the encoder makes the head's weights NaN.
  - id: clamping-hook
    title: A hook clamps the gradients while they are scaled
    sign: >-
      You use a `GradScaler`, and a hook on your parameters clamps their gradients to a fixed range.
    remedy: |
      Remove the hook. Before each optimizer's step, call `scaler.unscale_(optimizer)`. Then call
      `clip_grad_value_`, with the same limit, on that optimizer's parameters that had the hook, if
      there are any.
      - This is right only if you train in one process, with one `backward()` for each step.
      - No parameter may be in two optimizers.
    explanation: |
      The hook runs during `backward()`, before the gradients can be unscaled.
    needs: {torch: ">=2.3"}
    proves: values
    repro: clamping-hook/broken.py
    fix: clamping-hook/fixed.py
    check: clamping-hook/check.py
    traps:
      - script: clamping-hook/trap_keep_hook.py
        fails: wrong-values
        harm: With the hook still there, `unscale_()` comes too late, and SGD almost stops.
see_also:
  - clipping-has-no-effect
  - float16-gradient-underflow
  - clipping-spreads-nan
  - scaler-unscale-twice
