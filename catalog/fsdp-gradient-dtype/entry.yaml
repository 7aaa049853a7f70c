# yaml-language-server: $schema=../entry.schema.json
title: FSDP2 finds gradients of two dtypes in one module
area: sharding
kind: error
messages:
  - "FSDP reduce-scatter expects uniform gradient dtype but got {dtypes}"
summary: |
  FSDP2 (`fully_shard`) reduces all gradients of a module in one buffer. In this backward pass some
  of them are float32 and some are in half precision.
causes:
  - id: used-in-last-micro-batch
    title: A layer is used only in the last micro-batch of an accumulation
    sign: >-
      You accumulate with gradient sync off, `reduce_dtype` differs from `param_dtype`, and a layer
      is skipped in some micro-batches, always on all ranks at once.
    remedy: >-
      Leave gradient sync on for every micro-batch: remove `set_requires_gradient_sync(False)`.
    explanation: |
      While sync is off, FSDP keeps the gradients so far in `reduce_dtype`. A layer that was unused
      until the last micro-batch has only a new gradient in `param_dtype`.

      With sync on, the gradients still add up over the micro-batches, at the cost of one reduction
      for each.
    torch: "<2.15"
    repro: used-in-last-micro-batch/broken.py
    fix: used-in-last-micro-batch/fixed.py
    check: used-in-last-micro-batch/check.py
    proves: values
    needs: {torch: ">=2.8"}
    devices: [cpu]
  - id: ranks-choose-different-experts
    title: The ranks' batches use different layers
    sign: >-
      In one micro-batch, a layer can run on some ranks only, as when each rank's data chooses the
      experts or may hold no image.
    remedy: |
      Run the layer in every micro-batch, with the same operations in the same order on all ranks.
      Where it is not needed, give it real data, not zeros, and multiply what it adds by zero.
      - Momentum and weight decay then move the layer even where it is not needed.
      - This is right only if calling the layer changes no state, such as BatchNorm's statistics.
      - The layer's input must require grad on all ranks or on none.
    explanation: |
      [All ranks must use the same layers](../ranks-use-different-layers/), since FSDP does not
      check which layer another rank's values belong to. After the change, each layer has a
      gradient from the first micro-batch on, so the dtypes agree too.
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
see_also: [fsdp-unsharded-param-missing, fsdp-mixed-dtype, assigned-grad-type]
sources:
  - https://github.com/NVIDIA-NeMo/Automodel/pull/3540
