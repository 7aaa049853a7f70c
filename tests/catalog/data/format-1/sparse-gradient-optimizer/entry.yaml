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
  An embedding with `sparse=True` gets a gradient that lists only the rows that the batch used, and
  the optimizer cannot work with the kind of gradient that it found. Adam, AdamW and RMSprop update
  the state of every row at every step, so they take only dense gradients. `SparseAdam` updates only
  the listed rows, and takes only sparse ones. SGD and Adagrad take both, as long as the sparse
  parameter has no weight decay.
causes:
  - id: sparse-embedding
    title: A sparse embedding is given to Adam
    remedy: |
      Remove `sparse=True`. If the table is too large for that, give it to `SparseAdam` and the
      other layers to `Adam`.
    explanation: |
      `sparse=True` on `nn.Embedding` or `nn.EmbeddingBag` changes only how the gradient is stored,
      so without it the model and its gradients are the same. It pays off when a batch touches a
      small part of a very large table.
    repro: sparse-embedding/broken.py
    fix: sparse-embedding/fixed.py
    check: sparse-embedding/check.py
    proves: values
    traps:
      - script: sparse-embedding/trap_sparse_adam_for_all.py
        fails: same-error
        harm: |
          Switching the whole model to `SparseAdam`, as the message seems to say, fails on the first
          dense layer. It works only for a model made of sparse embeddings alone.
  - id: dense-layers
    title: SparseAdam is given ordinary layers
    remedy: Use two optimizers, `SparseAdam` for the sparse embeddings and `Adam` for the rest.
    explanation: |
      Call `zero_grad()` and `step()` on both. What counts is the gradient's layout, not how many
      of its values are zero: an embedding without `sparse=True` is dense, and so is one whose weight
      is also used in a matrix product or a penalty on the whole table.
    clues: ["does not support dense gradients", "sparse_adam.py"]
    repro: dense-layers/broken.py
    fix: dense-layers/fixed.py
    check: dense-layers/check.py
    proves: values
    traps:
      - script: dense-layers/trap_embedding_only.py
        fails: wrong-values
        harm: With only the embedding in the optimizer, the other layers keep their initial weights.
  - id: weight-decay
    title: Adagrad has weight decay on a sparse embedding
    remedy: Put the embedding in a parameter group with `weight_decay=0`.
    explanation: |
      Weight decay adds the whole table to the gradient, which would make it dense. To regularise
      the embedding, add a penalty on the vectors that the batch looked up to the loss. SGD has the
      same limit, and reports it as "add(sparse, dense) is not supported".
    clues: ["weight_decay option"]
    repro: weight-decay/broken.py
    fix: weight-decay/fixed.py
    check: weight-decay/check.py
    proves: values
see_also: [sparse-gradient-clipping, sparse-uncoalesced]
sources:
  - https://github.com/pytorch/pytorch/issues/101370
  - https://github.com/pytorch/pytorch/issues/84537
