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
      You accumulate under `no_sync()` without `cpu_offload`, and a separately wrapped module gets a
      gradient for some batches only.
    remedy: Remove the `no_sync()` block, and go on calling `backward()` for each micro-batch.
    explanation: |
      FSDP then reduces after every micro-batch and adds up the shards, which takes more
      communication. In each micro-batch, [all ranks must use the same
      modules](../ranks-use-different-layers/). With CPU offloading, FSDP's documentation warns that
      a new gradient replaces the earlier ones outside `no_sync()`.
    repro: skipped-in-last-micro-batch/broken.py
    fix: skipped-in-last-micro-batch/fixed.py
    check: skipped-in-last-micro-batch/check.py
    proves: values
    needs: {torch: ">=2.8"}
    devices: [cpu]
sources:
  - https://github.com/pytorch/pytorch/issues/150799
