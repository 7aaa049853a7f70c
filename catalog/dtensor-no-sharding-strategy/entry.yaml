# yaml-language-server: $schema=../entry.schema.json
title: DTensor has no rule for an operator of the backward pass
area: sharding
kind: error
messages:
  - "Operator {operator} does not have a sharding strategy registered."
summary: |
  A `DTensor` needs a rule for each operator, which says how the result is split over the ranks.
  This operator has none in your release. Backward operators need rules of their own, so a forward
  pass can work and its backward pass fail.
causes:
  - id: operator-without-rule
    title: A function is applied to a DTensor, and it or its derivative has no rule
    sign: >-
      The operator in the message, often with `_backward` after its name, is that of a function that
      you apply to a `DTensor` after the last parallel layer, as in the loss.
    remedy: >-
      Apply the function to `tensor.full_tensor()`. This is right only if all ranks of the mesh
      compute the same loss from the whole result, not each from its own part or its own batch.
    explanation: |
      `full_tensor()` gives each rank the whole tensor as a plain one, and gradients flow back
      through it. It does not add up the ranks' gradients, which is why their losses must be the
      same. A parallel layer that came next could take the whole tensor for this rank's part.
    repro: operator-without-rule/broken.py
    fix: operator-without-rule/fixed.py
    check: operator-without-rule/check.py
    proves: values
    needs: {torch: ">=2.8"}
    devices: [cpu]
see_also: [dtensor-mixed-tensors]
sources:
  - https://github.com/pytorch/pytorch/pull/180311
  - https://github.com/pytorch/pytorch/issues/167917
