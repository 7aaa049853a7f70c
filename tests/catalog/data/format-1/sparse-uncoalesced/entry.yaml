# yaml-language-server: $schema=../entry.schema.json
title: values() or indices() of an uncoalesced sparse tensor
area: complex-sparse
kind: error
messages:
  - "Cannot get values on an uncoalesced tensor, please call .coalesce() first"
  - "Cannot get indices on an uncoalesced tensor, please call .coalesce() first"
summary: |
  The sparse tensor may list the same position more than once, with the true value being the sum of
  those items. Anything nonlinear that you computed from the raw list, such as a norm or a clamp,
  would be wrong, so `values()` and `indices()` wait until the repeats have been merged.
causes:
  - id: embedding-gradient
    title: The gradient of a sparse embedding is inspected
    remedy: Read `grad.coalesce().values()`.
    explanation: |
      The gradient holds one item for every token of the batch, repeats included, because merging
      them takes a sort. `coalesce()` returns a new tensor and leaves the old one as it is, so keep
      its result.
    repro: embedding-gradient/broken.py
    fix: embedding-gradient/fixed.py
    check: embedding-gradient/check.py
    proves: values
    traps:
      - script: embedding-gradient/trap_private_values.py
        fails: wrong-values
        harm: |
          `_values()` skips the check and returns the unmerged items, so the norm is wrong whenever
          a token occurs twice.
  - id: built-from-edges
    title: A matrix from sparse_coo_tensor is read back
    remedy: Call `.coalesce()` on the matrix when you build it.
    explanation: |
      `torch.sparse_coo_tensor` does not look for repeats, so its result counts as uncoalesced even
      when there are none. Coalescing is differentiable. It also sorts the items, so from then on
      take the positions from `indices()`, not from your own edge list.
    clues: ["adj.", "adjacency", "edge_index", "sparse_coo_tensor"]
    repro: built-from-edges/broken.py
    fix: built-from-edges/fixed.py
    check: built-from-edges/check.py
see_also: [sparse-gradient-clipping, sparse-gradient-optimizer]
