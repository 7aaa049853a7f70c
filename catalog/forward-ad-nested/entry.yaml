# yaml-language-server: $schema=../entry.schema.json
title: One dual_level() inside another
area: forward-mode
kind: error
messages:
  - "Nested forward mode AD is not supported at the moment"
summary: |
  A `dual_level()` block was opened while another level was still open. `torch.autograd.forward_ad`
  keeps one level of tangents, so it cannot take the derivative of a forward-mode derivative.
  `torch.func.jvp` inside a `dual_level()` block gives the same error, and so does a block after an
  `enter_dual_level()` whose level was never closed.
causes:
  - id: second-derivative
    title: A helper that uses dual_level() is applied to itself
    sign: Code inside a `dual_level()` block opens another one, or calls `torch.func.jvp`.
    remedy: |
      Take both derivatives with `torch.func.jvp` in place of the `dual_level()` blocks. Then
      compare the result with finite differences in float64, and use it only if they agree.
      - Through [LayerNorm, BatchNorm or InstanceNorm](../norm-layer-higher-derivative/), a custom
        `Function` and some other operations, the result can be wrong with no error.
      - Keep the calls out of inference mode. There, torch 2.11 and earlier return zero, with no
        error.
    explanation: |
      `torch.func.jvp` can be nested inside itself, and keeps the tangents of each call apart. But
      the outer call does not differentiate the `jvp` method of a custom `Function`. In PyTorch
      2.13, the second derivative is also wrong through LayerNorm, InstanceNorm, a BatchNorm in
      training mode, and `det`, `slogdet` and `solve` of `torch.linalg`. There may be others.

      A BatchNorm that updates its running statistics gives [another
      error](../func-mutate-captured/) under `torch.func.jvp`.
    repro: second-derivative/broken.py
    fix: second-derivative/fixed.py
    check: second-derivative/check.py
    proves: values
    needs: {torch: ">=2.0"}
see_also: [forward-ad-no-level]
