# yaml-language-server: $schema=../entry.schema.json
title: The gradient norm is NaN or infinite when clipping
area: nan
kind: error
messages:
  - >-
    The total norm of order {order} for gradients from `parameters` is non-finite, so it cannot be
    clipped. To disable this error and scale the gradients by the non-finite norm anyway, set
    `error_if_nonfinite=False`
  - >-
    Non-finite norm encountered in torch.nn.utils.clip_grad_norm_; continuing anyway. Note that
    the default behavior will change in a future release to error out if a non-finite total norm
    is encountered. At that point, setting error_if_nonfinite=false will be required to retain the
    old behavior.
summary: |
  A gradient was already NaN or infinite when `clip_grad_norm_` was called, or so large that the norm
  overflowed. Clipping multiplies all the gradients by one factor that it computes from their joint
  norm, so a single NaN would spread to all of them. To list the parameters, print
  `[n for n, p in model.named_parameters() if p.grad is not None and not p.grad.isfinite().all()]`
  before the call.
causes:
  - id: nan-gradient
    title: One parameter has a NaN or infinite gradient
    sign: >-
      A gradient is NaN or infinite even when the batch runs without a `GradScaler`.
    remedy: |
      For the square root of a sum of squares, use `norm(p=2)`, with the sum's `dim` and `keepdim`.
      [Anomaly mode](../anomaly-nan/) finds the operation that makes a NaN, and its entry has other
      fixes.
      - Anomaly mode does not report an infinite gradient.
      - Where the norm is zero, a second derivative or a later division, logarithm or root can still
        give NaN.
    explanation: |
      Clipping limits large gradients and cannot repair a NaN. Here a hand-written penalty meets a
      bias that starts at zero, where the slope of the square root is infinite. The gradient of
      `norm()` at zero is zero.
    needs: {torch: ">=1.9"}
    repro: nan-gradient/broken.py
    fix: nan-gradient/fixed.py
    check: nan-gradient/check.py
    traps:
      - script: nan-gradient/trap_disable_the_error.py
        fails: wrong-values
        harm: With `error_if_nonfinite=False`, as the message offers, the healthy weight's gradient becomes NaN too.
  - id: loss-scale-overflow
    title: GradScaler is still looking for its scale
    sign: >-
      In float16 training with a `GradScaler`, one optimizer holds all the parameters that you clip,
      and the same batch has finite gradients when you keep `autocast` and leave out the scaler.
    remedy: |
      Pass `error_if_nonfinite=False` while the scaler is enabled. After the step's last
      `backward()` and any all-reduce, call `scaler.unscale_(optimizer)`, then clip. Step with
      `scaler.step(optimizer)`.
      - This is wrong if you clip each micro-batch on purpose, as for differential privacy. Only
        their sum is then clipped, with no error.
    explanation: |
      The scaler starts with a scale that may overflow float16, and lowers it after each step that
      does. `scaler.unscale_` has already noted the overflow, so `scaler.step` skips that step, and
      what clipping does to those gradients does not reach the weights.

      With one optimizer, the model does not learn while `scaler.get_scale()` falls at every step.
    clues:
      - "scaler"
      - "precision/amp.py"
    needs: {torch: ">=2.3"}
    proves: values
    repro: loss-scale-overflow/broken.py
    fix: loss-scale-overflow/fixed.py
    check: loss-scale-overflow/check.py
  - id: several-optimizers
    title: One call clips the scaled gradients of several optimizers
    sign: >-
      In float16 training with a `GradScaler`, one call clips the parameters of several optimizers,
      and the same batch has finite gradients when you keep `autocast` and leave out the scaler.
    remedy: >-
      Pass `error_if_nonfinite=False`, and call `scaler.step` for the optimizers only if the norm
      that clipping returns is finite. Keep `scaler.unscale_` for each optimizer before clipping,
      and `scaler.update()` in every step.
    explanation: |
      The scaler expects some steps to overflow. It notes an overflow for each optimizer separately,
      in `scaler.unscale_`. Clipping then spreads the overflow to gradients that the scaler has
      already found finite, so all the optimizers have to skip that step.
    repro: several-optimizers/broken.py
    fix: several-optimizers/fixed.py
    check: several-optimizers/check.py
    clues:
      - "scaler"
    needs: {torch: ">=2.3"}
    proves: values
    traps:
      - script: several-optimizers/trap_every_optimizer_steps.py
        fails: wrong-values
        harm: >-
          With the flag alone, only the optimizer that overflowed skips the step. Here the other one
          writes NaN into its parameter.
see_also: [anomaly-nan, nan-gradient, clipping-spreads-nan]
