# yaml-language-server: $schema=../entry.schema.json
title: Gradient clipping meets a sparse gradient
area: complex-sparse
kind: error
messages:
  - "Could not run 'aten::linalg_vector_norm' with arguments from the 'Sparse{device}' backend."
  - "Could not run 'aten::_foreach_norm.Scalar' with arguments from the 'Sparse{device}' backend."
context: ["clip_grad", "grad_norm", "total_norm", "gradient_clip", "clipping", ".grad"]
summary: |
  `clip_grad_norm_` tried to take the norm of a sparse gradient, and on your release the norm that
  it uses has no sparse version. The gradient comes from an `nn.Embedding` or `nn.EmbeddingBag` with `sparse=True`.
  Nothing is wrong with your build, whatever the rest of the message suggests.
causes:
  - id: sparse-embedding
    title: The clipped model has an embedding with sparse=True
    remedy: |
      Remove `sparse=True` from the embedding, and replace `SparseAdam` with `Adam` if you use it.
      Or upgrade to PyTorch 2.14, which can clip a sparse gradient.
    explanation: |
      The gradient has the same values either way, and clipping then covers the whole model.
      `SparseAdam` [refuses a dense gradient](../sparse-gradient-optimizer/), and `Adam` differs from
      it in also moving the rows that earlier batches used. To keep `SparseAdam`, or if the table is
      too large for a dense gradient, clip by hand: take the norm of
      `grad.coalesce().values()` for the sparse gradients, combine it with the norms of the others,
      and multiply every gradient by the same factor. Without
      [`coalesce()`](../sparse-uncoalesced/) a repeated token is counted wrongly.
    torch: ">=2.0,<2.14"
    repro: sparse-embedding/broken.py
    fix: sparse-embedding/fixed.py
    check: sparse-embedding/check.py
    traps:
      - script: sparse-embedding/trap_skip_sparse.py
        fails: wrong-values
        harm: |
          Clipping only the dense layers leaves the embedding's gradient at full size, so the limit
          no longer holds and the step points another way.
see_also: [sparse-gradient-optimizer, sparse-uncoalesced]
sources:
  - https://github.com/pytorch/tutorials/issues/2245
  - https://github.com/amzn/pecos/pull/288
