# yaml-language-server: $schema=../entry.schema.json
title: The optimizer does not take this mix of sparse and dense gradients
area: complex-sparse
kind: error
messages:
  - "Adam does not support sparse gradients, please consider SparseAdam instead"
  - "{optimizer} does not support sparse gradients"
  - "SparseAdam does not support dense gradients, please consider Adam instead"
  - "weight_decay option is not compatible with sparse gradients"
summary: |
  An embedding with `sparse=True` gets a gradient that lists only the rows that the batch used.
  Adam, AdamW and RMSprop take only dense gradients, and `SparseAdam` takes only sparse ones. With
  their default options, SGD and Adagrad take both.
causes:
  - id: sparse-embedding
    title: A sparse embedding is given to Adam
    sign: The message says that the optimizer "does not support sparse gradients".
    remedy: >-
      If the table is small enough for a dense gradient, remove `sparse=True` from the embedding.
    explanation: |
      `sparse=True` on `nn.Embedding` or `nn.EmbeddingBag` changes how the gradient is stored, not
      its values. It saves memory when a batch uses a small part of a large table.
    proves: values
    repro: sparse-embedding/broken.py
    fix: sparse-embedding/fixed.py
    check: sparse-embedding/check.py
    alternatives:
      - script: sparse-embedding/fixed_two_optimizers.py
        when: you use `Adam` and the table is too large for that
        remedy: |
          Move the embedding from `Adam` to a `SparseAdam` with the same `lr`, `betas` and `eps`.
          Zero, step, schedule and save both optimizers.
          - `SparseAdam` updates only the rows that the batch used, and has no weight decay.
          - Where gradients are about as small as `eps`, its early steps are shorter than Adam's.
          - With a `GradScaler`, step both optimizers through it, and see [how to
            clip](../clipping-scaled-gradients/#several-optimizers).
    traps:
      - script: sparse-embedding/trap_sparse_adam_for_all.py
        fails: same-error
        harm: >-
          Switching the whole model to `SparseAdam`, as the message seems to say, fails on the first
          dense layer.
  - id: dense-layers
    title: SparseAdam is given ordinary layers
    sign: The message says "SparseAdam does not support dense gradients".
    remedy: |
      Give `SparseAdam` only the embeddings whose gradient is sparse, and `Adam` the other
      parameters, with the same `lr`, `betas` and `eps`. Zero, step, schedule and save both
      optimizers.
      - With a `GradScaler`, step both optimizers through it, and see [how to
        clip](../clipping-scaled-gradients/#several-optimizers).
    explanation: |
      What counts is the layout of the gradient, which `grad.is_sparse` tells, and not how many of
      its values are zero. An embedding without `sparse=True` has a dense gradient. So has one whose
      weight is also used in a matrix product, as in a tied output layer.
    clues: ["does not support dense gradients", "sparse_adam.py"]
    proves: values
    repro: dense-layers/broken.py
    fix: dense-layers/fixed.py
    check: dense-layers/check.py
    traps:
      - script: dense-layers/trap_embedding_only.py
        fails: wrong-values
        harm: With only the embedding in the optimizer, the other layers keep their initial weights.
  - id: weight-decay
    title: Adagrad has weight decay on a sparse embedding
    sign: The message names the `weight_decay` option.
    remedy: >-
      Put the embedding in a parameter group of its own, with `weight_decay=0` and its other
      settings as before. Its weights are then not decayed.
    explanation: |
      Weight decay adds a multiple of the whole table to the gradient, which would make it dense.
      The other groups keep their weight decay.
    clues: ["weight_decay option"]
    proves: values
    repro: weight-decay/broken.py
    fix: weight-decay/fixed.py
    check: weight-decay/check.py
see_also: [sparse-gradient-clipping, sparse-uncoalesced]
sources:
  - https://github.com/pytorch/pytorch/issues/101370
  - https://github.com/pytorch/pytorch/issues/84537
