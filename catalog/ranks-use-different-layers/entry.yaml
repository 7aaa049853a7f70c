# yaml-language-server: $schema=../entry.schema.json
title: The ranks do not run the same layers
area: sharding
kind: error
messages:
  - >-
    Detected mismatch between collectives on ranks. Rank {rank} is running collective: {ours}, but
    Rank {other} is running collective: {theirs}.Collectives differ in the following aspects:
    {aspects}
  - >-
    Detected mismatch between collectives on ranks. Rank {rank} is running inconsistent collective:
    {collective}
  - "Detected a disagreement on list contents between rank0 and rank{rank}: {lists}"
  - "Detected a disagreement on list length between rank0 and rank{rank}: {lengths}"
  - "disagreement between rank0 and rank{rank}: rank0: {lists}"
summary: |
  FSDP and ZeRO gather weights and reduce gradients layer by layer, and all ranks must do so for the
  same layers in the same order. One rank's batch took another path through the model. The run can
  then hang, or mix one layer's values with another's. `TORCH_DISTRIBUTED_DEBUG=DETAIL` turns on
  PyTorch's message, but its check can miss a mix-up between layers of the same size.

  Any other call that only some ranks make, such as an `all_reduce` for logging, can give PyTorch's
  message too.
causes:
  - id: fsdp-branch
    title: Under FSDP2, a layer runs for some ranks' batches only
    sign: >-
      You use `fully_shard`, and `forward` skips a layer depending on the batch, as with experts or
      a vision encoder.
    remedy: |
      Remove the branch, so that all ranks run the same operations in the same order. Where the
      layer is not needed, give it real data, not zeros, and multiply what it adds by zero.
      - Calling the layer must change no state, such as BatchNorm's statistics.
      - The layer's input must require grad on all ranks or on none. Otherwise the ranks can mix up
        gradients with no error.
      - Momentum and weight decay then move the layer even when it is not needed.
    explanation: |
      Every rank then has a gradient for the layer, which is zero where it was not needed. An input
      of zeros can make a layer divide 0 by 0, and NaN times zero is NaN. If a sharded module's
      input requires grad on some ranks only, the ranks can reduce in different orders, and mix up
      gradients without an error. That can happen when a rank skips the only trained layer before
      that module. Under checkpointing, a separate branch for the unneeded layer can also mix up
      values without an error.
    clues: ["distributed/fsdp"]
    repro: fsdp-branch/broken.py
    fix: fsdp-branch/fixed.py
    check: fsdp-branch/check.py
    proves: values
    needs: {torch: ">=2.11"}
    devices: [cpu]
    alternatives:
      - script: fsdp-branch/fixed_unused_params.py
        when: >-
          your release has this method, and each module with its own `fully_shard` call runs on all
          ranks
        remedy: |
          Call `model.set_reduce_scatter_unused_params(True)`, which gives unused parameters a
          gradient of zeros.
          - Gradient sync must stay on.
          - The branch must not be checkpointed.
          - The input of each module with its own `fully_shard` call must require grad on all ranks
            or on none. Otherwise the ranks can mix up gradients with no error.
          - Momentum and weight decay then move the unused parameters.
        needs: {torch: ">=2.13"}
  - id: zero3-experts
    title: Under ZeRO-3, the ranks send their tokens to different experts
    sign: >-
      You use ZeRO stage 3, and a block that every rank calls runs only those of its submodules that
      the batch needs.
    remedy: |
      Before `deepspeed.initialize`, call `deepspeed.utils.set_z3_leaf_modules(model, [Block])` with
      the class of the block that holds the experts.
      - The block must return a tensor or a tuple of tensors. If it returns a dict, its gradients
        are not reduced.
      - The block must get its input by position.
      - The block's input must require grad. If it does not, as behind frozen layers, the backward
        pass can fail on an empty weight.
    explanation: |
      ZeRO-3 then gathers and reduces the whole block as one, whichever experts run.
    clues: ["disagreement", "stage3.py", "partitioned_param_coordinator"]
    repro: zero3-experts/broken.py
    fix: zero3-experts/fixed.py
    check: zero3-experts/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
  - id: zero2-branch
    title: Under ZeRO-2, a layer runs for some ranks' batches only
    sign: >-
      You use ZeRO stage 2, and `forward` skips a layer depending on the batch.
    remedy: |
      Run the layer on every rank, at the same place in `forward`. Where the batch does not need it,
      give it its usual input (real data, not zeros), and add its output times zero.
      - Calling the layer must change no state, such as BatchNorm's statistics.
      - Momentum and weight decay then move the layer even when it is not needed.
    explanation: |
      ZeRO-2 fills its bucket with gradients as they come. A rank that skips a layer reduces a
      shorter bucket than the others. One that runs it at another place fills the bucket in another
      order, and the gradients are mixed up without an error.
    clues: ["stage_1_and_2.py"]
    repro: zero2-branch/broken.py
    fix: zero2-branch/fixed.py
    check: zero2-branch/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
see_also: [ddp-unfinished-reduction, zero3-parameter-in-flight]
sources:
  - https://github.com/pytorch/pytorch/issues/158719
  - https://github.com/deepspeedai/DeepSpeed/issues/7461
  - https://github.com/deepspeedai/DeepSpeed/issues/7044
  - https://github.com/PKU-YuanGroup/Chat-UniVi/issues/6
  - https://github.com/2U1/Phi3-Vision-Finetune/issues/41
