# yaml-language-server: $schema=../entry.schema.json
title: A backward kernel has no deterministic version
area: missing-derivatives
kind: error
messages:
  - >-
    {op}_backward{kernel} does not have a deterministic implementation, but you set
    'torch.use_deterministic_algorithms(True)'. You can turn off determinism just for this
    operation, or you can use the 'warn_only=True' option, if that's acceptable for your
    application. You can also file an issue at https://github.com/pytorch/pytorch/issues to help us
    prioritize adding deterministic support for this operation.
  - >-
    {op}_backward{kernel} does not have a deterministic implementation, but you set
    'torch.use_deterministic_algorithms(True, warn_only=True)'. You can file an issue at
    https://github.com/pytorch/pytorch/issues to help us prioritize adding deterministic support for
    this operation.
  - >-
    {op}_backward{kernel} does not have a deterministic implementation, but you set
    'torch.use_deterministic_algorithms(True)'. You can turn off determinism just for this operation
    if that's acceptable for your application.
  - >-
    {op}_backward{kernel} does not have a deterministic implementation, but you set
    'torch.set_deterministic(True)'. You can turn off determinism just for this operation if that's
    acceptable for your application.
summary: |
  You, or a library's `deterministic` option, asked for exactly repeatable results, and the CUDA
  backward kernel of this operation does not promise them. Its threads add to the same gradient
  element in any order, and a floating-point sum depends on the order. The gradient would be right,
  but its last digits could differ from run to run. With `warn_only=True` the message is a warning,
  and that kernel runs.
causes:
  - id: adaptive-pooling
    title: The model uses adaptive pooling
    sign: The name in the message starts with `adaptive_avg_pool2d` or `adaptive_max_pool2d`.
    remedy: >-
      If the input's size is always the same multiple of the output's, use a fixed pooling layer of
      the same kind, with that ratio as its `kernel_size`.
    explanation: |
      Adaptive windows can overlap, so several threads may add to one element. When the input's size
      is a multiple of the output's, the windows have one size and do not overlap. A fixed layer
      then computes the same result.
    clues: [{op: "*adaptive*"}]
    needs: {torch: ">=1.8", gpus: 1}
    devices: [cuda]
    repro: adaptive-pooling/broken.py
    fix: adaptive-pooling/fixed.py
    check: adaptive-pooling/check.py
    alternatives:
      - script: adaptive-pooling/fixed_on_cpu.py
        when: the sizes vary or do not divide evenly
        remedy: Run the pooling on the CPU, and move its result back.
    traps:
      - script: adaptive-pooling/trap_off_in_forward.py
        fails: same-error
        harm: The setting is read when the backward kernel runs, and by then it is on again.
  - id: grid-sampling
    title: The model samples or resizes a feature map
    sign: The name in the message starts with `grid_sampler` or `upsample`.
    remedy: >-
      Run that one operation on the CPU, and move its result back. Use `.float()` on its inputs, and
      cast the result back: on the CPU, `grid_sample` in half precision can give wrong gradients.
    explanation: |
      In `grid_sample` and in interpolation many output pixels read the same input pixel, so their
      gradients are added there. Moving a tensor between devices is differentiable, so the backward
      pass uses the CPU's kernel too. The copies cost time in every step.
    clues: [{op: "*grid_sampler*"}, {op: "*upsample*"}]
    needs: {torch: ">=1.8", gpus: 1}
    devices: [cuda]
    repro: grid-sampling/broken.py
    fix: grid-sampling/fixed.py
    check: grid-sampling/check.py
sources:
  - https://github.com/pytorch/pytorch/issues/50198
  - https://github.com/pytorch/pytorch/issues/107999
  - https://github.com/pytorch/pytorch/issues/152171
