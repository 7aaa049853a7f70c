# yaml-language-server: $schema=../entry.schema.json
title: Only the attention mask requires grad
area: gpu-kernels
kind: error
messages:
  - "LSE is not correctly aligned (stride{dimension})"
summary: |
  The backward kernel of memory-efficient attention needs a value from the forward pass, the
  log-sum-exp (LSE) of the scores. The forward pass did not keep it, so the kernel finds an empty
  tensor. The same fault can also be reported as an illegal memory access.
causes:
  - id: learnt-bias
    title: A learnt bias is passed as `attn_mask` to frozen attention
    sign: "`attn_mask.requires_grad` is `True`, and that of the query, key and value is `False`."
    remedy: Run that call under `torch.nn.attention.sdpa_kernel(SDPBackend.MATH)`.
    explanation: |
      PyTorch looks only at the query, key and value to decide whether a backward pass will follow.
      The math backend uses plain operations, and needs memory for all the scores.
    needs: {gpus: 1, torch: ">=2.3"}
    torch: "<2.14"
    devices: [cuda]
    repro: learnt-bias/broken.py
    fix: learnt-bias/fixed.py
    check: learnt-bias/check.py
see_also: [argument-not-differentiable]
sources:
  - https://github.com/pytorch/pytorch/issues/148476
  - https://github.com/pytorch/pytorch/pull/188302
