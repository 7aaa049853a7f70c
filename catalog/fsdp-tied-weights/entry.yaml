# yaml-language-server: $schema=../entry.schema.json
title: A tied weight is split between two FSDP2 groups
area: sharding
kind: error
messages:
  - >-
    Parameter '{name}' is shared with a parameter already managed by another FSDP group. For
    shared/tied parameters, use fully_shard([module_a, module_b]) to place them in the same FSDP
    group.
summary: |
  Two layers share one weight, and different `fully_shard` calls took them. Each call makes a
  sharded copy of its own, so the two would get separate gradients and drift apart.
causes:
  - id: embedding-sharded-alone
    title: The embedding is sharded apart from the output layer that shares its weight
    sign: >-
      Before sharding, the output layer's weight `is` the embedding's, and a `fully_shard` call
      takes one of the two layers without the other.
    remedy: |
      Remove each `fully_shard` call that takes only one of the two layers, and make the last call
      on the whole model.
      - The model should return a tensor, tuple, list, dict or dataclass. With outputs inside
        another kind of object, the weights can silently get no gradient.
      - Do not [change the model's output in place](../fsdp-view-output/), as in
        `logits /= temperature`. The weights can then get no gradient, with only a warning.
      - In each step, all ranks must [use the same parameters](../ranks-use-different-layers/).
    explanation: |
      One call keeps the tie, and the weight gets the sum of both layers' gradients.
    repro: embedding-sharded-alone/broken.py
    fix: embedding-sharded-alone/fixed.py
    check: embedding-sharded-alone/check.py
    proves: values
    needs: {torch: ">=2.13"}
    devices: [cpu]
sources:
  - https://github.com/huggingface/accelerate/pull/4171
  - https://github.com/pytorch/torchtitan/pull/2522
