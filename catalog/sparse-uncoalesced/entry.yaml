# yaml-language-server: $schema=../entry.schema.json
title: values() or indices() of an uncoalesced sparse tensor
area: complex-sparse
kind: error
messages:
  - "Cannot get values on an uncoalesced tensor, please call .coalesce() first"
  - "Cannot get indices on an uncoalesced tensor, please call .coalesce() first"
summary: |
  A sparse tensor may list the same position more than once, and its true value there is the sum of
  those items. A norm or a clamp of the raw list could be wrong, so `values()` and `indices()`
  refuse to return it until `coalesce()` has merged the repeats.
causes:
  - id: embedding-gradient
    title: The gradient of a sparse embedding is inspected
    sign: The tensor is the `.grad` of an embedding with `sparse=True`.
    remedy: >-
      Read the values from `grad.coalesce().values()`, and any indices from the coalesced tensor
      too. This is only for reading: a write to these values may not reach `.grad`.
    explanation: |
      The gradient lists a row again each time that its token occurs in the batch. `coalesce()` can
      return a copy.
    proves: values
    repro: embedding-gradient/broken.py
    fix: embedding-gradient/fixed.py
    check: embedding-gradient/check.py
    traps:
      - script: embedding-gradient/trap_private_values.py
        fails: wrong-values
        harm: >-
          `_values()` skips the check and returns the unmerged items. Here a token occurs three
          times, and the norm is too small.
  - id: built-from-edges
    title: A matrix from sparse_coo_tensor is read back
    sign: You built the tensor with `torch.sparse_coo_tensor`.
    remedy: >-
      Call `.coalesce()` after the last change to its values, and take both `indices()` and
      `values()` from the result. Any other list with one item for each edge may no longer line up
      with them.
    explanation: |
      `torch.sparse_coo_tensor` does not look for repeats, so its result can count as uncoalesced
      even when there are none. `coalesce()` is differentiable. It adds up the values of a repeated
      edge, and sorts the items.
    clues: ["adj.", "adjacency", "edge_index", "sparse_coo_tensor"]
    repro: built-from-edges/broken.py
    fix: built-from-edges/fixed.py
    check: built-from-edges/check.py
    traps:
      - script: built-from-edges/trap_own_edge_list.py
        fails: wrong-values
        harm: >-
          The values are now sorted and your own edge list is not, so the weights are paired with
          the wrong edges.
see_also: [sparse-gradient-clipping, sparse-gradient-optimizer]
