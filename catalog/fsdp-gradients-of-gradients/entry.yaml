# yaml-language-server: $schema=../entry.schema.json
title: backward(create_graph=True) under FSDP
area: sharding
kind: error
messages:
  - "FSDP does not support gradients of gradients"
summary: |
  A parameter of a `FullyShardedDataParallel` (FSDP) model got a gradient that has a graph of its
  own, which is what `backward(create_graph=True)` makes. FSDP averages and shards gradients outside
  autograd, so that graph would be lost.
causes:
  - id: flag-not-needed
    title: create_graph=True is passed, but no gradient is differentiated
    sign: >-
      No two `backward()` calls go through the same part of a graph, and neither your code nor your
      optimizer differentiates a `.grad`, or anything that is computed from one.
    remedy: Remove `create_graph=True` from `backward()`.
    explanation: |
      The flag does not change the values of the gradients. It only records how they were computed,
      for a second derivative.
    repro: flag-not-needed/broken.py
    fix: flag-not-needed/fixed.py
    check: flag-not-needed/check.py
    proves: values
    needs: {torch: ">=2.5"}
    devices: [cpu]
  - id: second-derivative
    title: The method needs a derivative of the parameters' gradients
    sign: >-
      You train on a loss plus a penalty that is computed from the parameters' gradients, such as
      their norm.
    remedy: |
      Do not wrap this model. Take the penalty's gradients from
      `torch.autograd.grad(..., create_graph=True)`, and call `backward()` once, on loss plus
      penalty. Then add up each `.grad` with `dist.all_reduce` and divide it by the number of ranks.
      - All ranks must start from the same weights.
      - This is right only if the penalty may use each rank's own gradients, not their average over
        the ranks.
      - The result can be [wrong through weight_norm](../weight-norm-second-derivative/).
    explanation: |
      Each rank then needs memory for the whole model. In a transformer, the second derivative can
      [fail in fused attention](../derivative-not-implemented/#fused-attention).
    clues: ["hessian"]
    repro: second-derivative/broken.py
    fix: second-derivative/fixed.py
    check: second-derivative/check.py
    proves: values
    needs: {torch: ">=2.8"}
    devices: [cpu]
see_also: [saved-storage-freed, create-graph-cycle]
