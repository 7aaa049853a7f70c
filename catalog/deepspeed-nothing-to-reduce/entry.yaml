# yaml-language-server: $schema=../entry.schema.json
title: ZeRO finds no gradient, or no trainable parameter, where it expects one
area: sharding
kind: error
messages:
  - "list index out of range"
  - "torch.cat(): expected a non-empty list of Tensors"
  - "'NoneType' object is not subscriptable"
context:
  - "reduce_ipg_grads"
  - "bucket.buffer["
  - "ipg_buffer"
  - "bit16_groups"
  - "flatten_dense_tensors_aligned"
  - "_configure_zero_optimizer"
summary: |
  ZeRO stages 1 and 2 join parameters and gradients into flat buffers, and one of those has nothing
  to hold. In `reduce_ipg_grads`, a backward pass ended without a gradient for any parameter. In
  `deepspeed.initialize`, a parameter group has no trainable parameter. In older releases an error
  about `ipg_buffer` means that a gradient came outside this engine's `backward`, as [from another
  engine's](../deepspeed-gradient-computed-twice/).
causes:
  - id: loss-not-connected
    title: The loss of some batches does not depend on any trainable parameter
    sign: >-
      The error comes in `engine.backward()` for a batch without labels, whose loss your code built
      from a constant.
    remedy: |
      For a batch without labels, still run the model. Return `output[:0].sum()` as the loss, added
      up over the predictions (such as logits, not a scalar loss) that the loss normally uses.
      - The forward pass must stay finite for that batch.
      - This is right only if the usual loss has no learnt parameters of its own.
    explanation: |
      The sum of an empty slice is 0 and is still connected to the model. The parameters behind
      those outputs get a gradient of zeros, so this rank takes part in the reduction. The step
      still happens, and momentum and weight decay still move the weights.
    clues: ["reduce_ipg_grads"]
    repro: loss-not-connected/broken.py
    fix: loss-not-connected/fixed.py
    check: loss-not-connected/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
  - id: frozen-group
    title: A parameter group holds only frozen parameters
    sign: >-
      The error comes in `deepspeed.initialize`, and one of the optimizer's groups has no parameter
      with `requires_grad=True`.
    remedy: |
      Build the optimizer from the trainable parameters, and leave out each group that has none.
      - This is for layers that stay frozen. A layer that you unfreeze later is not trained.
      - The later groups move up, so adjust anything that goes by a group's position.
    explanation: |
      ZeRO drops the frozen parameters of a group and then flattens the rest.
    clues: ["_configure_zero_optimizer"]
    repro: frozen-group/broken.py
    fix: frozen-group/fixed.py
    check: frozen-group/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
  - id: gradient-penalty
    title: torch.autograd.grad goes through the engine's output
    sign: >-
      You use ZeRO stage 1 or 2, and the traceback passes through your call of `torch.autograd.grad`
      on the inputs, as for a gradient penalty.
    remedy: >-
      Compute that output with `engine.module(inputs)`. This leaves out the engine's
      `"torch_autocast"`, so the inputs need the dtype of the model's weights. Call
      `engine.backward()` on the whole loss as before.
    explanation: |
      The engine puts a hook on its outputs, and takes any pass through it for a training step's
      backward pass. `torch.autograd.grad` with respect to the inputs gives the parameters no
      gradient.
    clues: ["autograd.grad("]
    repro: gradient-penalty/broken.py
    fix: gradient-penalty/fixed.py
    check: gradient-penalty/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
see_also: [deepspeed-loss-not-scalar, deepspeed-empty-param-group]
sources:
  - https://github.com/deepspeedai/DeepSpeed/issues/7710
  - https://github.com/deepspeedai/DeepSpeed/issues/7595
  - https://github.com/deepspeedai/DeepSpeed/issues/4923
  - https://github.com/starVLA/starVLA/issues/24
