# yaml-language-server: $schema=../entry.schema.json
title: DDP expected a sparse gradient from an embedding
area: ddp
kind: error
messages:
  - "Expected variable to have sparse gradient."
  - "Expected sparse gradient to be defined."
summary: |
  The model has an `nn.Embedding` or `nn.EmbeddingBag` with `sparse=True`, and its weight got a
  dense gradient or none. `DistributedDataParallel` (DDP) reads that flag when it is built, and then
  expects a sparse gradient from every rank in every iteration.
causes:
  - id: weight-also-used-densely
    title: The embedding's weight is also used as a whole
    sign: >-
      The message says "Expected variable to have sparse gradient", and your code also uses the
      embedding's `weight` directly.
    remedy: >-
      Remove `sparse=True` from the embedding. Its optimizer must accept dense gradients, which
      SparseAdam does not.
    explanation: |
      An output layer that is tied to the embedding, or a penalty on the whole table, gives the
      weight a dense gradient. A dense gradient plus a sparse one is dense.
    clues: ["to have sparse gradient"]
    repro: weight-also-used-densely/broken.py
    fix: weight-also-used-densely/fixed.py
    check: weight-also-used-densely/check.py
    needs: {torch: ">=1.6"}
    devices: [cpu]
  - id: embedding-unused
    title: The embedding is skipped for a batch
    sign: >-
      The message says "Expected sparse gradient to be defined", and `forward` skips the embedding
      for some batches.
    remedy: |
      Remove `sparse=True` from the embedding, and use `find_unused_parameters=True`, with no static
      graph.
      - The optimizer must accept dense gradients, which SparseAdam does not.
      - Momentum can then move rows that a batch did not use.
      - On every rank, each backward pass must reach a trainable parameter of the model. Otherwise
        the ranks hang, or silently average gradients of different steps.
      - Never call `backward()` twice without a forward pass between. The second gradient can
        [silently go unaveraged](../ddp-gradients-not-averaged/#second-backward).
    explanation: |
      With `find_unused_parameters=True`, DDP sends zeros for a dense parameter that a batch did not
      use. It does not do that for a sparse one.
    clues: ["gradient to be defined"]
    repro: embedding-unused/broken.py
    fix: embedding-unused/fixed.py
    check: embedding-unused/check.py
    needs: {torch: ">=1.6"}
    devices: [cpu]
    alternatives:
      - script: embedding-unused/fixed_keep_sparse.py
        when: the gradient has to stay sparse, as for `SparseAdam`
        remedy: >-
          Keep a spare row that no batch uses. When a batch skips the embedding, look
          up that row, and add zero times it to a tensor that reaches the loss. `SparseAdam` would
          move a used row by its momentum.
see_also: [ddp-unfinished-reduction]
