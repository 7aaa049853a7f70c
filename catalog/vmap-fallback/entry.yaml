# yaml-language-server: $schema=../entry.schema.json
title: vmap runs an operation in a loop
area: torch-func
kind: warning
messages:
  - >-
    There is a performance drop because we have not yet implemented the batching rule for {op}.
    Please file us an issue on GitHub so that we can prioritize its implementation.
summary: |
  `vmap` has no batched form of the named operation, so it calls it once for each sample and stacks
  the results. The warning is about speed, and matters if that operation takes much of the time. A
  name that ends in `_backward` comes from a mapped backward pass, as in `jacrev` or
  `vmap(grad(...))`.
causes:
  - id: fused-attention
    title: Attention uses a fused kernel
    sign: The operation in the warning has `scaled_dot_product` in its name.
    remedy: >-
      Run the mapped call, and the forward pass that it differentiates, inside `with
      sdpa_kernel(SDPBackend.MATH):`, from `torch.nn.attention` (torch 2.3 or later).
    explanation: |
      `scaled_dot_product_attention` picks a fused kernel when it can. The math back end is made of
      matrix products and a softmax, which have batching rules. It stores the whole attention
      matrix, so for long sequences it needs more memory and may be slower than the loop.
    clues: [{op: "*scaled_dot_product*"}]
    repro: fused-attention/broken.py
    fix: fused-attention/fixed.py
    check: fused-attention/check.py
    proves: values
    needs: {torch: ">=2.3"}
  - id: transformer-fast-path
    title: A Transformer layer takes its fast path for inference
    sign: >-
      The warning names `_transformer_encoder_layer_fwd` or `_native_multi_head_attention`.
    remedy: >-
      Call `torch.backends.mha.set_fastpath_enabled(False)`, and run the mapped call inside `with
      sdpa_kernel(SDPBackend.MATH):`, from `torch.nn.attention` (torch 2.5 or later). The first
      setting holds for the whole process: `nn.TransformerEncoder` then no longer returns zeros at
      padded positions.
    explanation: |
      In evaluation mode and without gradients, `nn.TransformerEncoderLayer` and
      `nn.MultiheadAttention` can run as one fused operation, which `sdpa_kernel` alone does not
      prevent.
    clues: [{op: "*_transformer_encoder_layer_fwd*"}, {op: "*_native_multi_head_attention*"}]
    repro: transformer-fast-path/broken.py
    fix: transformer-fast-path/fixed.py
    check: transformer-fast-path/check.py
    devices: [cpu]  # a default device, which `verify` sets for a GPU, turns the fast path off
    proves: values
    needs: {torch: ">=2.5"}
  - id: rare-operation
    title: The function uses a less common operation
    sign: >-
      The operation in the warning is not part of attention or of a Transformer layer.
    remedy: >-
      If the loop is too slow, compute the same result with operations that have batching rules.
    explanation: |
      Here `histc` becomes a `scatter_add` of ones, which is batched. The two agree here because
      every value is between `min` and `max`: `histc` ignores values outside that range.
    # Holds for every operation, so that this cause leads unless the name is an attention kernel's.
    clues: [{op: "aten::*"}]
    repro: rare-operation/broken.py
    fix: rare-operation/fixed.py
    check: rare-operation/check.py
    proves: values
    needs: {torch: ">=2.0"}
see_also: [vmap-no-batching-rule, forward-ad-not-implemented]
sources:
  - https://github.com/pytorch/pytorch/issues/111082
  - https://github.com/pytorch/pytorch/issues/144850
