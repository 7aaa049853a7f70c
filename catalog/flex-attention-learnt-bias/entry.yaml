# yaml-language-server: $schema=../entry.schema.json
title: FlexAttention cannot differentiate a tensor that score_mod reads
area: gpu-kernels
kind: error
messages:
  - >-
    Using multiple indexing operations on the same tensor that requires gradients in a score_mod
    function is not currently supported.
  - "Captured buffers that require grad are not yet supported."
  - "Captured buffers from mask mod that require grad are not supported."
  - "vmap(<lambda>(), ...): `<lambda>()` can not return a BatchedTensor when out_dim is None"
summary: |
  Your `score_mod` reads a tensor from outside that requires grad, such as a learnt bias.
  FlexAttention has to build that tensor's gradient inside its backward kernel, and can do so only
  for some ways of reading it.
causes:
  - id: indexed-twice
    title: One learnt tensor is indexed twice
    sign: "Your `score_mod` reads one learnt tensor twice, as in `bias[row] + bias[column]`."
    remedy: >-
      In every forward pass, clone the tensor outside `score_mod`, and let the second read use the
      clone.
    explanation: |
      The clone is part of the graph, so the gradients of both reads reach the tensor. A clone that
      is made once, as in `__init__`, keeps the first values while the tensor learns.
    clues: ["multiple indexing operations"]
    needs: {gpus: 1, torch: ">=2.7"}
    devices: [cuda]
    repro: indexed-twice/broken.py
    fix: indexed-twice/fixed.py
    check: indexed-twice/check.py
    traps:
      - script: indexed-twice/trap_detach.py
        fails: wrong-values
        harm: A detached copy drops the gradient of the second read.
  - id: learnt-scalar
    title: A learnt scalar is used without an index
    sign: >-
      Your `score_mod` multiplies or divides the score by a tensor of shape `[]` that requires grad,
      such as a temperature.
    remedy: |
      Remove that step from `score_mod`. Multiply or divide the query by the tensor instead, in the
      call of `flex_attention`.
      - This is right only if that step comes first and applies to every raw score.
      - `score_mod` must not use the tensor anywhere else.
    explanation: |
      The scores are linear in the query, so the result is the same.
    clues: ["can not return a BatchedTensor"]
    needs: {gpus: 1, torch: ">=2.6"}
    torch: "<2.14"
    devices: [cuda]
    repro: learnt-scalar/broken.py
    fix: learnt-scalar/fixed.py
    check: learnt-scalar/check.py
  - id: before-2-6
    title: PyTorch 2.5 has no gradients for such tensors at all
    sign: "`torch.__version__` starts with 2.5, and your `score_mod` only adds a bias to the score."
    remedy: >-
      Call `F.scaled_dot_product_attention` instead, with the same `scale` and grouped-query
      setting. As `attn_mask`, pass the bias that `score_mod` adds, with `-inf` wherever a
      `block_mask` hides a position. Run it in float32, outside autocast: 16 bits round a large bias
      too much.
    explanation: |
      That function computes the gradient of a float mask.
    clues: ["are not yet supported"]
    needs: {gpus: 1, torch: ">=2.5,<2.6"}
    devices: [cuda]
    repro: before-2-6/broken.py
    fix: before-2-6/fixed.py
    check: before-2-6/check.py
see_also: [flex-attention-no-backward, sdpa-mask-only-gradient]
sources:
  - https://github.com/meta-pytorch/attention-gym/issues/69
  - https://github.com/meta-pytorch/attention-gym/issues/171
  - https://github.com/pytorch/pytorch/issues/145208
