# yaml-language-server: $schema=../entry.schema.json
title: Clipping turns one NaN gradient into all of them
area: nan
kind: silent
symptoms:
  - "Gradients are NaN although the loss is finite"
  - "The loss diverges or oscillates"
  - "Every layer's gradient becomes NaN in the same step, and clip_grad_norm_ returns nan."
summary: |
  `clip_grad_norm_` multiplies all the gradients that you give it by one factor, which it computes
  from their joint norm. On current releases a single NaN makes that factor NaN, and with it every
  gradient. This also hides where the NaN began, so look at the gradients before the call:
  `[n for n, p in model.named_parameters() if p.grad is not None and p.grad.isnan().any()]`.
causes:
  - id: one-bad-parameter
    title: One parameter's gradient is NaN before clipping
    sign: "`clip_grad_norm_` returns `nan`, and before the call only some of the gradients hold a NaN."
    remedy: |
      If the NaN comes from the square root of a sum of squares, use `norm(p=2)`, with the sum's
      `dim` and `keepdim`.
      - If the root goes into a division, a logarithm or a second derivative, see [NaN
        gradients](../nan-gradient/) instead.
      - If the NaN has another source, or stays after this change, see [NaN
        gradients](../nan-gradient/).
    explanation: |
      Here a penalty takes the square root of an offset that starts at zero, so only the offset's
      gradient is NaN before clipping. The gradient of `norm()` at zero is zero.
    needs: {torch: ">=1.10"}
    repro: one-bad-parameter/broken.py
    fix: one-bad-parameter/fixed.py
    check: one-bad-parameter/check.py
    traps:
      - script: one-bad-parameter/trap_clip_harder.py
        fails: wrong-values
        harm: A lower threshold does not help, because any number divided by NaN is NaN.
see_also:
  - nan-gradient
  - anomaly-nan
  - clipping-has-no-effect
  - clip-non-finite
