# yaml-language-server: $schema=../entry.schema.json
title: The memory of a saved tensor was released before backward()
area: graph-lifetime
kind: error
messages:
  - >-
    setStorage: sizes {sizes}, strides {strides}, storage offset {offset}, and itemsize {itemsize}
    requiring a storage size of {needed} are out of bounds for storage of size 0
  - >-
    setStorage: sizes {sizes}, strides {strides}, and storage offset {offset} requiring a storage
    size of {needed} are out of bounds for storage with numel 0
context: ["backward", "autograd"]
summary: |
  The backward pass needs a tensor whose shape is intact but whose storage has been shrunk to 0
  bytes. The graph keeps a reference to each tensor that it needs, not a copy. Releasing a weight's
  memory after the forward pass therefore takes it from the graph too.
causes:
  - id: offloaded-weight
    title: A weight is offloaded after the forward pass and not brought back
    sign: >-
      Just before `backward()`, `weight.untyped_storage().size()` is 0 for a weight that the forward
      pass used, and your own code released it.
    remedy: >-
      Before the backward pass reaches that layer, resize the same storage and copy the values that
      the forward pass saw back into `weight.data`.
    explanation: |
      Sharding and offloading code saves memory with `untyped_storage().resize_(0)`, and refills the
      same storage just before it is needed. Here the refill did not run. A write through `.data` is
      hidden from autograd. That is safe here only because it restores the same values.
    needs: {torch: ">=2.0"}
    repro: offloaded-weight/broken.py
    fix: offloaded-weight/fixed.py
    check: offloaded-weight/check.py
see_also: [backward-second-time]
