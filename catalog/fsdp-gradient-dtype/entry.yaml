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
      You accumulate with gradient sync off, `reduce_dtype` differs from `param_dtype`, and some
      layers run only for some batches, as experts or a vision encoder do.
    remedy: >-
      Leave gradient sync on for every micro-batch: remove `set_requires_gradient_sync(False)`.
    explanation: |
      While sync is off, FSDP keeps the gradients so far in `reduce_dtype`. A layer that was unused
      until the last micro-batch has only a new gradient in `param_dtype`.

      With sync on, the gradients still add up over the micro-batches, at the cost of one reduction
      for each. In each micro-batch, [all ranks must use the same
      layers](../ranks-use-different-layers/).
    torch: "<2.15"
    repro: used-in-last-micro-batch/broken.py
    fix: used-in-last-micro-batch/fixed.py
    check: used-in-last-micro-batch/check.py
    proves: values
    needs: {torch: ">=2.8"}
    devices: [cpu]
see_also: [fsdp-unsharded-param-missing, fsdp-mixed-dtype, assigned-grad-type]
sources:
  - https://github.com/NVIDIA-NeMo/Automodel/pull/3540
