# yaml-language-server: $schema=../entry.schema.json
title: A sharded weight is used outside the forward pass that gathers it
area: sharding
kind: error
messages:
  - "'weight' must be 2-D"
  - "weight should have at least three dimensions"
context: ["must be 2-D", "fsdp", "deepspeed", "fully_sharded"]
summary: |
  A layer got a flat or empty tensor as its weight. `FullyShardedDataParallel` (FSDP) gives a weight
  its real shape when the module that wraps it is called. That call also sets up the reduction of
  its gradient. Under DeepSpeed's ZeRO-3 a weight is [empty outside its own module's
  call](../zero3-parameter-released/). Without any sharding library, the message means only that the
  weight has the wrong shape.
causes:
  - id: layer-called-directly
    title: A layer is called from outside the wrapped model
    sign: >-
      The traceback reaches the layer without passing through `fully_sharded_data_parallel.py`, and
      `layer.weight.dim()` is 1 there.
    remedy: >-
      Move the call into the `forward` of the innermost wrapped module that holds the layer, and
      call `model(...)`. If the call ran with grad mode off, as for a target, turn it off around the
      moved call too.
    explanation: |
      FSDP passes attributes through to your model, so `model.embedding(...)` is found, but it skips
      the gathering.
    repro: layer-called-directly/broken.py
    fix: layer-called-directly/fixed.py
    check: layer-called-directly/check.py
    proves: values
    needs: {torch: ">=2.8"}
    devices: [cpu]
see_also: [zero3-parameter-released, dtensor-mixed-tensors]
sources:
  - https://github.com/pytorch/pytorch/issues/109385
