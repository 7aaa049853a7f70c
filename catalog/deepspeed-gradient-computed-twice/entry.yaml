# yaml-language-server: $schema=../entry.schema.json
title: ZeRO gets a parameter's gradient twice before it has reduced it
area: sharding
kind: error
messages:
  - >-
    The parameter {parameter} has already been reduced. Gradient computed twice for this partition.
    Multiple gradient reductions are currently not supported
  - >-
    The parameter {parameter} has already been reduced. Gradient computed twice for this partition.
    Multiple gradient reduction is currently not supported
  - "Invalid to reduce Param {parameter} with None gradient"
  - "'NoneType' object has no attribute 'view'"
  - "'NoneType' object has no attribute 'numel'"
  - "assert len(set(p.ds_id for p in params_in_bucket)) == len(params_in_bucket)"
  - "assert len(set(p.ds_id for p in self.params_in_ipg_bucket)) == len(self.params_in_ipg_bucket)"
context:
  - "already been reduced"
  - "computed twice"
  - "Multiple gradient reduction"
  - "Invalid to reduce"
  - "ipg_bucket"
  - "ipg_grads"
  - "params_in_bucket"
  - "and_remove_grads"
  - "new_grad_tensor"
summary: |
  DeepSpeed's ZeRO stages 2 and 3 take each gradient away as soon as autograd has computed it, and
  expect it once in each backward pass. One parameter's gradient came twice. Stage 3 reports this as
  a bare `AssertionError` about its bucket of parameters. Older releases can fail on a gradient that
  is `None`, because they have already taken it away.
causes:
  - id: reentrant-checkpoint-twice
    title: The same layers run twice, under reentrant checkpoints
    sign: >-
      Reentrant gradient checkpointing is on, and the same layers run more than once for one loss,
      as for two texts, several images or shared weights.
    remedy: |
      Pass `use_reentrant=False`.
      - Check that `backward()` also runs with checkpointing off, because the non-reentrant form can
        [hide an in-place error](../checkpoint-hides-inplace/).
      - The block must do the same with grad mode on and off.
      - If the block changes a setting for its own call, [restore it under
        `finally`](../checkpoint-stale-closure/#setting-not-restored).
    explanation: |
      A reentrant checkpoint runs a backward pass of its own for each call, so a shared weight gets
      its gradient in several parts. The other form stays in one graph, where autograd adds the
      parts up first.
    clues: ["utils/checkpoint.py"]
    repro: reentrant-checkpoint-twice/broken.py
    fix: reentrant-checkpoint-twice/fixed.py
    check: reentrant-checkpoint-twice/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
  - id: second-engine
    title: One engine's backward pass runs through another engine's weights
    sign: >-
      You have two engines, as in a GAN, and the loss of one is computed through the model of the
      other, which that loss should not train.
    remedy: |
      Freeze the other model's trainable parameters with `requires_grad_(False)` for that forward
      and backward pass, and unfreeze the same ones afterwards. In that pass, call the frozen model
      itself, not its engine.
      - A call without the engine leaves out `"torch_autocast"`, so the inputs need the weights'
        dtype.
    explanation: |
      The generator's backward pass also gives the discriminator gradients. They wait in the
      discriminator's engine until its own backward pass brings more. Gradients still flow through a
      frozen model to its input.
    clues: ["discriminator", "generator"]
    repro: second-engine/broken.py
    fix: second-engine/fixed.py
    check: second-engine/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
    traps:
      - script: second-engine/trap_through_engine.py
        fails: wrong-values
        harm: >-
          Calling the discriminator's engine ends the error, but the generator's loss is then added
          to the discriminator's gradient.
see_also: [ddp-marked-ready-twice, checkpoint-use-reentrant]
sources:
  - https://github.com/deepspeedai/DeepSpeed/issues/700
  - https://github.com/deepspeedai/DeepSpeed/pull/7780
  - https://github.com/deepspeedai/DeepSpeed/issues/988
  - https://github.com/deepspeedai/DeepSpeed/issues/4505
  - https://github.com/deepspeedai/DeepSpeed/issues/4923
  - https://github.com/huggingface/transformers/issues/18330
  - https://github.com/OpenBMB/MiniCPM-V/issues/1003
