# yaml-language-server: $schema=../entry.schema.json
title: The gradients overflow at every loss scale
area: sharding
kind: error
messages:
  - "Current loss scale already at minimum - cannot decrease scale anymore. Exiting run."
summary: |
  DeepSpeed [skipped step after step](../deepspeed-overflow-skipped-step/) in float16 and halved the
  loss scale, down to its minimum. The gradients are still inf or NaN at that scale,
  `min_loss_scale`. None of those steps changed the weights.
causes:
  - id: activations-overflow
    title: The model's activations do not fit in float16
    sign: >-
      The loss is inf or NaN in float16, and finite for the same batch in bfloat16.
    remedy: >-
      Replace the `"fp16"` section of the config by `"bf16": {"enabled": true}`, and cast to
      bfloat16 the inputs that reached the model in float16. Your GPU must support bfloat16.
    explanation: |
      float16 ends at 65504, and a model that was trained in bfloat16 or float32 can have larger
      activations. Here the overflow is in the forward pass, before the loss is scaled. bfloat16 has
      the range of float32.
    repro: activations-overflow/broken.py
    fix: activations-overflow/fixed.py
    check: activations-overflow/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
    traps:
      - script: activations-overflow/trap_fixed_scale.py
        fails: wrong-values
        harm: >-
          With a fixed `loss_scale` the run goes on. Here every step is still skipped, so the model
          learns nothing.
  - id: nan-in-float32-too
    title: The gradient is NaN in any precision, from a root of zero
    sign: >-
      A gradient is NaN for the same batch in float32 too, and the loss takes the square root of
      something that can be 0.
    remedy: |
      Clamp the value under the root with `.clamp(min=1e-12)`, and compute both that value and the
      root in float32.
      - This is right only if you do not divide by the root.
      - The root is then never 0, so make any test such as `distances > 0` on the unclamped value
        under the root.
      - Without ZeRO, float16 can then silently give [gradients that are too
        small](../deepspeed-direct-backward/#float16-stage-0).
    explanation: |
      The derivative of a root is infinite at 0, and the distance of a sample to itself is 0. The
      clamp gives those elements a gradient of 0. If you divide by the root, or have no root, see
      [the other remedies for NaN](../anomaly-nan/).
    repro: nan-in-float32-too/broken.py
    fix: nan-in-float32-too/fixed.py
    check: nan-in-float32-too/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
    traps:
      - script: nan-in-float32-too/trap_add.py
        fails: wrong-values
        harm: >-
          With `1e-12` added instead, the derivative at 0 is 500000. Here that magnifies rounding
          errors, and the gradient is finite but wrong.
see_also: [deepspeed-overflow-skipped-step, nan-gradient]
sources:
  - https://github.com/ymcui/Chinese-LLaMA-Alpaca/issues/534
