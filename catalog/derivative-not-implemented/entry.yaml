# yaml-language-server: $schema=../entry.schema.json
title: An operation has no derivative
area: missing-derivatives
kind: error
messages:
  - "derivative for {op} is not implemented"
  - "nn criterions don't compute the gradient w.r.t. targets - please mark these tensors as not requiring gradients"
  - "nn criterions don't compute the gradient w.r.t. targets - please mark these variables as volatile or not requiring gradients"
summary: |
  The backward pass reached an operation for which PyTorch has no derivative formula. The name in
  the message tells the causes apart.
causes:
  - id: fused-attention
    title: A second derivative goes through fused attention
    sign: The name in the message contains `attention` and ends in `_backward`.
    remedy: >-
      Run the forward pass inside `with sdpa_kernel(SDPBackend.MATH):`. Both names are in
      `torch.nn.attention`. If you use `torch.func`, or the loss itself contains a second derivative
      such as a Laplacian, [a norm layer can give wrong
      derivatives](../norm-layer-higher-derivative/) with no error.
    explanation: |
      A gradient penalty, MAML or a Hessian differentiates the backward pass of
      `scaled_dot_product_attention`. `nn.TransformerEncoderLayer` calls that function for you, and
      so does `nn.MultiheadAttention` with `need_weights=False`. Its fused kernels have only a first
      derivative. The math back end computes the same attention from ordinary operations, and needs
      memory for the whole attention matrix.
    clues: [{op: "*attention*"}]
    needs: {torch: ">=2.3"}
    repro: fused-attention/broken.py
    fix: fused-attention/fixed.py
    check: fused-attention/check.py
    alternatives:
      - script: fused-attention/fixed_backends_off.py
        when: >-
          the model uses checkpointing with `use_reentrant=False`, which repeats the forward pass
          outside the block
        remedy: |
          Turn the fused kernels off at the start of the program. Call `enable_flash_sdp(False)`,
          `enable_mem_efficient_sdp(False)` and `enable_cudnn_sdp(False)` of `torch.backends.cuda`.
          - If you use `torch.func`, or the loss itself contains a second derivative such as a
            Laplacian, [a norm layer can give wrong derivatives](../norm-layer-higher-derivative/)
            with no error.
    traps:
      - script: fused-attention/trap_drop_create_graph.py
        fails: wrong-values
        harm: Without `create_graph=True` the penalty is a constant, and has no effect on training.
      - script: fused-attention/trap_math_in_backward.py
        fails: same-error
        harm: >-
          The kernel is chosen in the forward pass, so a block around `backward()` comes too late.
  - id: other-fused-kernel
    title: A second derivative goes through cdist, hardsigmoid or another single kernel
    sign: >-
      The name in the message ends in `_backward`, as in `_cdist_backward`, and contains neither
      `attention` nor `linear_backward`.
    remedy: |
      Write that operation with elementary ones. For a Euclidean `torch.cdist(a, b)`, take
      `differences = (a.unsqueeze(-2) - b.unsqueeze(-3)).double()`, then
      `((differences**2).sum(dim=-1) + 1e-12).sqrt()`, and stay in float64 up to the loss.
      - Distances that are not zero must be far above 1e-6.
      - The result is never zero, so a test such as `distances > 0` silently becomes true for every
        pair, even for a point and itself.
    explanation: |
      You take a second derivative, and the gradient of this operation is one kernel that has no
      derivative of its own. The written-out form can need much more memory. The `1e-12` keeps the
      derivatives finite where a distance is zero, as from a point to itself.

      The script uses `torch.cdist`, and runs without the error from PyTorch 2.14 on.
    clues:
      - {op: "*dist_backward*"}
      - {op: "*grid_sampler*"}
      - {op: "*sigmoid_backward*"}
      - {op: "*_cell_backward*"}
      - {op: "*ctc_loss_backward*"}
    torch: <2.14
    repro: other-fused-kernel/broken.py
    fix: other-fused-kernel/fixed.py
    check: other-fused-kernel/check.py
    traps:
      - script: other-fused-kernel/trap_float32.py
        fails: wrong-values
        harm: >-
          Where a distance is zero, the root magnifies the rounding errors of float32. Here the
          second derivative at that point is wrong.
  - id: floor-division
    title: A tensor that requires grad is divided with //
    sign: The name in the message contains `floor_divide`.
    remedy: >-
      If the result only selects a grid cell or a bin, detach the operands of `//`. No gradient then
      passes through the result.
    explanation: |
      The result of `//` is flat between its steps, so it has no useful slope. Here the gradient
      flows through the offset within the cell instead. To train through a rounded value, see [a
      gradient of zero](../zero-gradient/).
    clues: [{op: "*floor_divide*"}]
    torch: ">=1.5,!=1.10,!=1.11,!=1.12"
    repro: floor-division/broken.py
    fix: floor-division/fixed.py
    check: floor-division/check.py
  - id: unique-values
    title: The loss uses the values that unique() returns
    sign: The name in the message contains `unique`.
    remedy: >-
      Make the same call on a detached tensor with `return_inverse=True`, and average the original
      elements of each group. If the call has a `dim`, average along that dimension only.
    explanation: |
      When equal elements are merged, no rule says which of them should get the gradient.
      `return_inverse=True` gives the group of each element. The mean of a group is its value, and
      it shares the gradient equally among the elements.
    clues: [{op: "*unique*"}]
    # On 1.6 unique() itself fails an internal assertion for a tensor that requires grad.
    needs: {torch: ">=1.7"}
    repro: unique-values/broken.py
    fix: unique-values/fixed.py
    check: unique-values/check.py
  - id: target-requires-grad
    title: An argument that is only a label or an index requires grad
    sign: The message names an argument, such as `'target'`, and not an operation.
    remedy: >-
      Detach that argument in this call, if it is a label that the loss should not change.
    explanation: |
      Labels that a teacher model computes still carry its graph. From PyTorch 1.10 on,
      `binary_cross_entropy` has a derivative for its target. The same program then raises nothing
      and [sends gradients into the teacher](../target-not-detached/).
    clues: [{op: "*target*"}, {op: "'index'"}, {op: "*indices*"}, {op: "index"}, "nn criterions"]
    torch: <1.10
    repro: target-requires-grad/broken.py
    fix: target-requires-grad/fixed.py
    check: target-requires-grad/check.py
  - id: mps-linear
    title: A second derivative goes through a linear layer on an Apple GPU
    sign: The name in the message ends in `linear_backward`, and you use `mps`.
    remedy: >-
      Build the layer from a subclass of `nn.Linear` whose `forward` computes `inputs @
      self.weight.t()` and adds the bias.
    explanation: |
      On MPS, the gradient of `nn.Linear` is one kernel, which in the reported releases has no
      derivative of its own. A matrix product's gradient is made of matrix products.
    clues: [{op: "*linear_backward*"}]
    needs: {torch: ">=1.12", hardware: "an Apple GPU, and a release that lacks this derivative, such as 2.0"}
    repro: mps-linear/broken.py
    fix: mps-linear/fixed.py
    check: mps-linear/check.py
see_also: [argument-not-differentiable, cudnn-rnn-double-backward, once-differentiable]
sources:
  - https://github.com/pytorch/pytorch/issues/116350
  - https://github.com/learnables/learn2learn/issues/429
  - https://github.com/pytorch/pytorch/issues/37680
  - https://github.com/pytorch/pytorch/issues/105834
