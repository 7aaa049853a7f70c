# yaml-language-server: $schema=../entry.schema.json
title: DeepSpeed skips a step because a gradient is inf or NaN
area: sharding
kind: warning
messages:
  - >-
    [deepspeed] OVERFLOW! Rank {rank} Skipping step. Attempted loss scale: {old}, reducing to {new}
  - >-
    [deepspeed] OVERFLOW! Rank {rank} Skipping step. Attempted loss scale: {old}, but hysteresis is
    {left}. Reducing hysteresis to {next}
  - "[deepspeed] OVERFLOW! Skipping step. Gradients are non-finite, weights were not updated."
  - "OVERFLOW! Rank {rank} Skipping step."
  - "Overflow detected. Skipping step. Attempted loss scale: {old}, reducing to {new}"
  - >-
    fp16 dynamic loss scale overflow! Skipping step. Attempted loss scale: {old}, reducing to {new}
  - "Grad overflow on iteration {step}"
  - "assert all_groups_norm > 0."
summary: |
  A gradient held inf or NaN, so DeepSpeed threw the step away and kept the weights. In float16 a
  few of these lines are normal, at the start and now and then later: that is how DeepSpeed finds
  the largest loss scale that works. If every step gives one, the model is not learning, and in
  float16 [the scale falls to its minimum](../deepspeed-loss-scale-at-minimum/).

  In bfloat16, older releases stop at `assert all_groups_norm > 0` instead. That also fails when
  every gradient is exactly 0.
causes:
  - id: scale-starts-high
    title: The loss scale starts too high
    sign: >-
      You train in float16, the loss is finite, and the lines stop by themselves once the scale has
      come down.
    remedy: >-
      Set `"initial_scale_power"` in the `"fp16"` config so that 2 to that power is the scale at
      which the lines stopped. Left as it is, the run loses only the skipped batches.
    explanation: |
      DeepSpeed multiplies the loss by the scale, so that small gradients do not round to zero in
      float16. Too large a scale pushes the large ones past 65504, and it is then halved.
    clues: ["Attempted loss scale"]
    repro: scale-starts-high/broken.py
    fix: scale-starts-high/fixed.py
    check: scale-starts-high/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
  - id: no-labels
    title: The loss of a batch without labels is 0 divided by 0
    sign: >-
      Your code divides the loss by the number of unmasked labels, and that number is 0 for a batch
      in the skipped steps.
    remedy: >-
      Where you divide by the number of labels, clamp that number with `.clamp(min=1)`.
    explanation: |
      No loss scale can mend a NaN. With the clamp, the batch here has a loss of 0 and gradients of
      0. Its step is no longer skipped, so momentum and weight decay move the weights.
    clues: ["Gradients are non-finite"]
    repro: no-labels/broken.py
    fix: no-labels/fixed.py
    check: no-labels/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
see_also: [deepspeed-loss-scale-at-minimum, nan-gradient]
sources:
  - https://github.com/deepspeedai/DeepSpeed/issues/931
  - https://github.com/deepspeedai/DeepSpeed/issues/697
  - https://github.com/zai-org/CogVideo/issues/233
  - https://github.com/deepspeedai/DeepSpeed/pull/8614
