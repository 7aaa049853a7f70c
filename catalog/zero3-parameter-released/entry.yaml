# yaml-language-server: $schema=../entry.schema.json
title: Under ZeRO-3, a weight is empty when it is needed
area: sharding
kind: error
messages:
  - >-
    The size of tensor a ({first}) must match the size of tensor b ({second}) at non-singleton
    dimension {dimension}
  - "{found} != {expected} Cannot reduce scatter gradients whose size is not same as the params"
context: ["tensor a (0)", "tensor b (0)", "Cannot reduce scatter"]
summary: |
  One size in the message is 0. DeepSpeed's ZeRO stage 3 keeps a sharded weight as an empty tensor,
  and fills it when its module runs forward or backward. Your code or the backward pass read a
  weight while it was empty. If you do not use ZeRO-3, this entry does not apply: the empty tensor
  comes from somewhere else.
causes:
  - id: gathered-for-forward-only
    title: A weight is used outside the model, inside GatheredParameters
    sign: >-
      You compute a layer's output yourself from its `weight` inside
      `deepspeed.zero.GatheredParameters`, and call `backward` after that block.
    remedy: >-
      Call the layer itself, inside the model's `forward`. This is right only if the layer computes
      what your code did: it also adds its bias, if it has one.
    explanation: |
      The graph keeps the parameter, not a copy, and the block empties it when it ends. A call of
      the layer sets the hook that gathers it again for the backward pass.
    clues: ["run_backward"]
    repro: gathered-for-forward-only/broken.py
    fix: gathered-for-forward-only/fixed.py
    check: gathered-for-forward-only/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
  - id: backward-twice
    title: One forward pass is followed by two backward passes
    sign: >-
      You pass `retain_graph=True`, the error comes in the second `backward` of the same engine, and
      the code between the two does nothing but compute the second loss.
    remedy: >-
      Add the losses, and call `engine.backward()` once.
    explanation: |
      After one forward pass, ZeRO-3 gathers a module's weights for one backward pass. The gradient
      of a sum is the sum of the gradients.
    clues: ["run_backward"]
    repro: backward-twice/broken.py
    fix: backward-twice/fixed.py
    check: backward-twice/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
  - id: weight-edited
    title: Weights are changed in place, as when LoRA is merged
    sign: >-
      The failing line writes to a weight or its `.data`, and that weight was frozen before
      `deepspeed.initialize`, or the engine will not step or save a checkpoint again.
    remedy: >-
      On every rank, do it inside `deepspeed.zero.GatheredParameters(parameters, modifier_rank=0)`,
      with all the parameters that it reads or writes.
    explanation: |
      The block gathers the weights. With `modifier_rank=0`, rank 0's values are written back to the
      shards when it ends.
    clues: ["merge", "weight.data"]
    repro: weight-edited/broken.py
    fix: weight-edited/fixed.py
    check: weight-edited/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
  - id: zero-times-parameters
    title: Unused parameters are added to the loss, times zero
    sign: Your code has a term such as `0 * sum(p.sum() for p in layer.parameters())`.
    remedy: |
      Call the unused layer on its usual input (real data, not zeros), and add its output times
      zero.
      - All ranks must call it equally often, at the same place in `forward`.
      - The call must change no state, such as BatchNorm's statistics.
    explanation: |
      The term reads the parameters while they are empty, so their gradients are empty too. A call
      of the layer gathers them.
    clues: ["Cannot reduce scatter"]
    repro: zero-times-parameters/broken.py
    fix: zero-times-parameters/fixed.py
    check: zero-times-parameters/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
  - id: trained-weight-edited
    title: A weight that is being trained is changed in place
    sign: >-
      The failing line writes to a weight or its `.data`, that weight was trainable at
      `deepspeed.initialize`, and the engine will step or save a checkpoint afterwards.
    remedy: >-
      On every rank, compute the same new values from `safe_get_full_fp32_param(weight)`, and store
      them with `safe_set_full_fp32_param(weight, values)`. Then copy them into `weight.data` inside
      `deepspeed.zero.GatheredParameters([weight], modifier_rank=0)`.
    explanation: |
      In float16 or bfloat16, or when it is offloaded, the optimizer keeps a float32 copy of each
      trained weight, and writes it over the model's in each step. So both need the change. The two
      functions are in `deepspeed.utils`.
    repro: trained-weight-edited/broken.py
    fix: trained-weight-edited/fixed.py
    check: trained-weight-edited/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
    alternatives:
      - script: trained-weight-edited/fixed_refresh.py
        when: >-
          you make the change only once, and those calls fail because the weight is frozen now, or
          does not divide evenly over the ranks
        remedy: >-
          Change the weight inside `GatheredParameters` with `modifier_rank=0`, and call
          `engine.optimizer.refresh_fp32_params()` after the block. That rounds the optimizer's copy
          of all weights to the model's dtype.
    traps:
      - script: trained-weight-edited/trap_gather_only.py
        fails: wrong-values
        harm: >-
          With `GatheredParameters` alone, the next `engine.step()` in bfloat16 undoes the change
          without an error.
see_also: [zero3-unknown-output-type, checkpoint-recompute-mismatch, invalid-gradient-shape]
sources:
  - https://github.com/deepspeedai/DeepSpeed/issues/3539
  - https://github.com/huggingface/diffusers/issues/4006
  - https://github.com/huggingface/peft/issues/297
  - https://github.com/deepspeedai/DeepSpeed/issues/7078
