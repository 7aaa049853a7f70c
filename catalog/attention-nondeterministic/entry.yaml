# yaml-language-server: $schema=../entry.schema.json
title: The backward pass of fused attention is not deterministic
area: gpu-kernels
kind: warning
messages:
  - >-
    Memory Efficient attention defaults to a non-deterministic algorithm. To explicitly enable
    determinism call torch.use_deterministic_algorithms(True, warn_only=False).
  - >-
    Flash Attention defaults to a non-deterministic algorithm. To explicitly enable determinism call
    torch.use_deterministic_algorithms(True, warn_only=False).
  - >-
    cuDNN Attention defaults to a non-deterministic algorithm. To explicitly enable determinism call
    torch.use_deterministic_algorithms(True, warn_only=False).
summary: |
  The kernel adds parts of a gradient in an order that can change from run to run, so the last digits
  can differ. The gradients are not wrong.
causes:
  - id: warn-only
    title: Determinism is asked for with `warn_only=True`
    sign: "`torch.is_deterministic_algorithms_warn_only_enabled()` is `True`."
    remedy: Call `torch.use_deterministic_algorithms(True)`, without `warn_only`.
    explanation: |
      With `warn_only=True`, attention keeps its faster kernel and warns. Without it, any other
      operation that has no deterministic kernel [raises an error](../nondeterministic-backward/).
    needs: {gpus: 1, torch: ">=2.1"}
    devices: [cuda]
    repro: warn-only/broken.py
    fix: warn-only/fixed.py
    check: warn-only/check.py
see_also: [nondeterministic-backward]
sources:
  - https://github.com/pytorch/pytorch/pull/101847
