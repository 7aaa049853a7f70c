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
      All ranks run the same modules in each micro-batch, but a module with its own `fully_shard`
      call has not run yet while you accumulate with gradient sync off and `reduce_dtype` set.
    remedy: >-
      Leave gradient sync on for every micro-batch: remove `set_requires_gradient_sync(False)`.
    explanation: |
      The gradients still add up over the micro-batches, at the cost of one reduction for each.
      `accelerator.accumulate` turns sync off for you, unless its `GradientAccumulationPlugin` has
      `sync_each_batch=True`.
    torch: "<2.15"
    repro: module-never-ran/broken.py
    fix: module-never-ran/fixed.py
    check: module-never-ran/check.py
    proves: values
    needs: {torch: ">=2.8"}
    devices: [cpu]
  - id: ranks-choose-different-experts
    title: The ranks' batches use different layers
    sign: >-
      In one micro-batch, a layer can run on some ranks only, as when each rank's data chooses the
      experts or may hold no image.
    remedy: |
      Remove the branch, so that all ranks run the same operations in the same order. Where the
      layer is not needed, give it real data, not zeros, and multiply what it adds by zero.
      - Calling the layer must change no state, such as BatchNorm's statistics.
      - The layer's input must require grad on all ranks or on none. Otherwise the ranks can mix up
        gradients with no error.
      - Momentum and weight decay then move the layer even when it is not needed.
    explanation: |
      [All ranks must use the same layers](../ranks-use-different-layers/), since FSDP does not
      check which layer another rank's values belong to.
    torch: "<2.15"
    repro: ranks-choose-different-experts/broken.py
    fix: ranks-choose-different-experts/fixed.py
    check: ranks-choose-different-experts/check.py
    proves: values
    needs: {torch: ">=2.11"}  # on 2.8, FSDP2 over gloo sums the gradients of two ranks
    devices: [cpu]
    traps:
      - script: ranks-choose-different-experts/trap_always_sync.py
        fails: wrong-values
        harm: >-
          With gradient sync left on, the error goes, but one expert's gradient is averaged with
          another's.
see_also: [fsdp-gradient-dtype]
