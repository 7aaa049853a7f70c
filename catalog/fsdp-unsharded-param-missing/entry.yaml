# yaml-language-server: $schema=../entry.schema.json
title: FSDP2 accumulates gradients for a module that has never run
area: sharding
kind: error
messages:
  - "'FSDPParam' object has no attribute '_unsharded_param'"
summary: |
  At the end of a backward pass with gradient sync off, FSDP2 (`fully_shard`) looks at the gathered
  weights of every sharded module. One module has not run yet, so its weights were never gathered.
causes:
  - id: module-never-ran
    title: A separately sharded module is skipped in the first micro-batch
    sign: >-
      You accumulate with gradient sync off, you set `reduce_dtype`, and a module with its own
      `fully_shard` call has not run yet, such as a vision encoder on text.
    remedy: >-
      Leave gradient sync on for every micro-batch: remove `set_requires_gradient_sync(False)`.
    explanation: |
      The gradients still add up over the micro-batches, at the cost of one reduction for each. In
      each micro-batch, [all ranks must use the same layers](../ranks-use-different-layers/).
    torch: "<2.15"
    repro: module-never-ran/broken.py
    fix: module-never-ran/fixed.py
    check: module-never-ran/check.py
    proves: values
    needs: {torch: ">=2.8"}
    devices: [cpu]
see_also: [fsdp-gradient-dtype]
