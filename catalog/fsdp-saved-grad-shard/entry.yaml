# yaml-language-server: $schema=../entry.schema.json
title: An FSDP module got a gradient under no_sync, and none afterwards
area: sharding
kind: error
messages:
  - >-
    All sharded parameters that received a gradient in the post-backward should use
    `_saved_grad_shard`
summary: |
  A `FullyShardedDataParallel` (FSDP) module holds a gradient that was never reduced. FSDP reduces a
  module's gradient when a backward pass outside `no_sync()` reaches it, and the last one did not.
  The optimizer would have missed that gradient.
causes:
  - id: skipped-in-last-micro-batch
    title: A wrapped module is skipped in the last micro-batch
    sign: >-
      You accumulate under `no_sync()` without `cpu_offload`, and a separately wrapped module gets
      no gradient in some micro-batches, always on all ranks at once.
    remedy: Remove the `no_sync()` block, and go on calling `backward()` for each micro-batch.
    explanation: |
      FSDP then reduces after every micro-batch and adds up the shards, which takes more
      communication. With CPU offloading, FSDP's documentation warns that a new gradient replaces
      the earlier ones outside `no_sync()`.
    repro: skipped-in-last-micro-batch/broken.py
    fix: skipped-in-last-micro-batch/fixed.py
    check: skipped-in-last-micro-batch/check.py
    proves: values
    needs: {torch: ">=2.8"}
    devices: [cpu]
  - id: ranks-choose-different-experts
    title: The ranks' batches use different layers
    sign: >-
      In one micro-batch, a layer can run on some ranks only, as when each rank's data chooses the
      experts or may hold no image.
    remedy: |
      Remove the branch that skips the layer, so that all ranks run the same operations in the same
      order. Where the layer is not needed, multiply what it adds by zero.
      - This is right only if calling the layer changes no state, such as BatchNorm's statistics.
      - Give the layer real data, not zeros. That data must require grad on all ranks or on none.
      - Momentum and weight decay then move the layer's weights even where it is not needed.
    explanation: |
      [All ranks must use the same layers](../ranks-use-different-layers/), since FSDP does not
      check which layer another rank's values belong to. After the change, the last backward pass
      reaches every module.
    repro: ranks-choose-different-experts/broken.py
    fix: ranks-choose-different-experts/fixed.py
    check: ranks-choose-different-experts/check.py
    proves: values
    needs: {torch: ">=2.8"}
    devices: [cpu]
    traps:
      - script: ranks-choose-different-experts/trap_always_sync.py
        fails: wrong-values
        harm: >-
          Without `no_sync()`, the error goes, but one expert's gradient is averaged with
          another's.
sources:
  - https://github.com/pytorch/pytorch/issues/150799
