# yaml-language-server: $schema=../entry.schema.json
title: One operation gets both a DTensor and a plain tensor
area: sharding
kind: error
messages:
  - >-
    {operator} got mixed torch.Tensor and DTensor, need to convert all torch.Tensor to DTensor
    before calling distributed operators!
summary: |
  FSDP2 (`fully_shard`) and tensor parallelism turn parameters, and so their gradients, into
  `DTensor`s, which know how they are split over the ranks. A plain tensor does not say whether it
  is the same on all ranks, so PyTorch refuses to combine the two. The operator at the start of the
  message shows where they met.
causes:
  - id: root-not-sharded
    title: Only some layers are sharded, and clipping or the optimizer gets them all
    sign: >-
      You use `fully_shard`, the operator starts with `_foreach`, `_fused` or `stack`, and `{type(p)
      for p in model.parameters()}` holds two types.
    remedy: |
      After sharding the layers and adding all parameters, call `fully_shard` on the whole model,
      with the same arguments but no `mp_policy`. Then build the optimizer.
      - This is right only if no sharded layer has a weight that you tied to a weight outside that
        layer.
      - In each step, all ranks must [use the same parameters](../ranks-use-different-layers/).
      - The model must return tensors, alone or in a tuple, list or dict. Do not [change those
        tensors in place](../fsdp-view-output/).
    explanation: |
      The call on the whole model takes every parameter that no inner call took. Until then FSDP
      does not average those parameters' gradients over the ranks. Without `mp_policy`, those
      parameters and the model's inputs keep their dtypes.
    clues: ["clip_grad", "_foreach", "_fused_adam"]
    repro: root-not-sharded/broken.py
    fix: root-not-sharded/fixed.py
    check: root-not-sharded/check.py
    proves: values
    needs: {torch: ">=2.8"}
    devices: [cpu]
    traps:
      - script: root-not-sharded/trap_clip_apart.py
        fails: wrong-values
        harm: >-
          The error goes, but the plain layers' gradients are never averaged, so the ranks drift
          apart.
      - script: root-not-sharded/trap_same_policy.py
        fails: wrong-values
        harm: >-
          With the layers' `mp_policy`, the whole model's inputs are rounded to bfloat16. Here a
          timestep of 997 becomes 996, which changes the gradients.
  - id: method-other-than-forward
    title: A method other than forward uses the sharded weights
    sign: >-
      The operator is a layer's, such as `addmm`, `mm` or `embedding`, and you called a method of
      the model such as `encode` or `generate`.
    remedy: |
      After `fully_shard`, call `register_fsdp_forward_method(model, "encode")` with that method's
      name. After a call that no `backward()` goes through, call `reshard()` on each sharded module.
      - If you train through the method, it must call the model's layers, not the model itself.
      - A method that you train through must return tensors, alone or in a tuple, list or dict. Do
        not change those tensors in place.
    explanation: |
      FSDP2 gathers the weights into plain tensors in a hook around `forward`. Another method does
      not run that hook, and can find the shards. Registering the method gives it the same hooks,
      for the backward pass too. They can release the weights when the method returns, so a
      `forward` that calls it and then uses other weights can fail with the same message.
    clues: ["aten.addmm", "aten.mm.", "aten.embedding", "aten.convolution"]
    repro: method-other-than-forward/broken.py
    fix: method-other-than-forward/fixed.py
    check: method-other-than-forward/check.py
    proves: values
    needs: {torch: ">=2.8"}
    devices: [cpu]
    traps:
      - script: method-other-than-forward/trap_left_gathered.py
        fails: wrong-values
        harm: >-
          Without `reshard()`, the model still holds the gathered weights after the preview. The
          optimizer is built on those, so its step changes nothing.
  - id: tensor-parallel-clipping
    title: Tensor parallelism leaves some parameters plain, and all are clipped together
    sign: >-
      You use `parallelize_module` without `fully_shard`, and the traceback passes through
      `clip_grad_norm_`.
    remedy: |
      Replace that call. Set each `DTensor` gradient to
      `p.grad.redistribute(placements=p.placements)`. Take the norm of each gradient to clip, with
      `full_tensor()` for a `DTensor`. With `total` the norm of those norms, assign `p.grad =
      p.grad * min(1.0, max_norm / (total + 1e-6))`.
      - Each `.grad` that is not a `DTensor` must have the same values on all ranks. That is not
        true of a plain layer that all attention heads share.
    explanation: |
      Layers outside the plan keep plain parameters, and their gradients count once. If all
      attention heads share a plain layer, each rank has only a part of its gradient. The gradient
      of a `SequenceParallel` layer can still be in parts too, which `redistribute` adds up. Without
      it, PyTorch 2.8 silently gives too large a norm.
    clues: ["clip_grad"]
    repro: tensor-parallel-clipping/broken.py
    fix: tensor-parallel-clipping/fixed.py
    check: tensor-parallel-clipping/check.py
    proves: values
    needs: {torch: ">=2.8"}
    devices: [cpu]
see_also: [dtensor-different-meshes, dtensor-no-sharding-strategy, fsdp-view-output]
sources:
  - https://github.com/karpathy/build-nanogpt/issues/17
  - https://github.com/huggingface/accelerate/pull/4219
  - https://github.com/NVIDIA-NeMo/Automodel/pull/1252
