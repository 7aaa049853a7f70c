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
  it uses has no sparse version. The rest of the message suggests a fault in your build of PyTorch,
  but that is not the cause.
causes:
  - id: sparse-embedding
    title: The clipped model has an embedding with sparse=True
    sign: The model has an `nn.Embedding` or `nn.EmbeddingBag` with `sparse=True`.
    remedy: >-
      If the table is small enough for a dense gradient and you do not use `SparseAdam`, remove
      `sparse=True`.
    explanation: |
      The gradient has the same values either way, and clipping then covers the whole model.
      `SparseAdam` [refuses a dense gradient](../sparse-gradient-optimizer/).
    torch: ">=2.0,<2.14"
    repro: sparse-embedding/broken.py
    fix: sparse-embedding/fixed.py
    check: sparse-embedding/check.py
    alternatives:
      - script: sparse-embedding/fixed_clip_by_hand.py
        when: the gradient must stay sparse, and your own loop clips it by the default 2-norm
        remedy: |
          Replace the clipping call. Take each gradient's norm, using `grad.coalesce().values()` for
          a sparse one, then the norm of those norms. If it is above `max_norm`, multiply every
          gradient by `max_norm` divided by it.
          - Do not multiply in place. Write `param.grad = param.grad * factor`.
    traps:
      - script: sparse-embedding/trap_skip_sparse.py
        fails: wrong-values
        harm: >-
          Clipping only the dense layers leaves the embedding's gradient at full size, so the limit
          no longer holds and the step points another way.
see_also: [sparse-gradient-optimizer, sparse-uncoalesced]
sources:
  - https://github.com/pytorch/tutorials/issues/2245
  - https://github.com/amzn/pecos/pull/288
