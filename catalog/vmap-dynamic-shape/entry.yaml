# yaml-language-server: $schema=../entry.schema.json
title: A result's shape depends on the data under vmap
area: torch-func
kind: error
messages:
  - >-
    vmap: We do not support batching operators that can support dynamic shape. Attempting to batch
    over indexing with a boolean mask.
  - >-
    vmap: We do not support batching operators that can output dynamic shape. Attempted to vmap over
    {op}. Please file an issue at {url} if you need this feature.
  - >-
    vmap: We do not support batching operators that can output dynamic shape. Attempted to vmap over
    {op}. Please voice your support in
summary: |
  The size of an operation's result depends on the values of a mapped tensor, so `vmap` may not be
  able to stack the results of different samples. It refuses indexing with a mapped boolean mask,
  `nonzero`, `unique` and the one-argument `torch.where`, even when every sample would give the same
  size.
causes:
  - id: boolean-mask
    title: Padding is dropped with a boolean mask
    sign: >-
      The failing line selects with a boolean mask and takes the mean, as in `errors[mask].mean()`.
    remedy: |
      Write `torch.where(mask, errors, 0.0).sum() / mask.sum()`.
      - The mask must have the shape of the values.
      - The dropped values must have finite derivatives. A NaN among them, or a square root at zero,
        can make the gradient NaN.
      - Convert float16 values to float32 first, or a large count overflows and the gradient is
        zero.
    explanation: |
      This is the sum of the selected elements divided by their count, and no shape depends on the
      data. The dropped values are still computed.
    clues: ["boolean mask"]
    repro: boolean-mask/broken.py
    fix: boolean-mask/fixed.py
    check: boolean-mask/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: boolean-mask/trap_mean_of_product.py
        fails: wrong-values
        harm: >-
          `(errors * mask).mean()` divides by the padded length, so the gradient of a short sequence
          shrinks with its share of padding.
  - id: nonzero-position
    title: A position is looked up with nonzero
    sign: The failing line uses `nonzero` or the one-argument `torch.where` to find the first match.
    remedy: |
      Write `condition.int().argmax(0, keepdim=True)` for `condition.nonzero()[0]`. For a position
      with no dimensions, leave out `keepdim`.
      - Every sample must have a match. When nothing matches, `argmax` returns 0 with no error.
      - `condition` must be a boolean tensor with one dimension.
    explanation: |
      `argmax` returns the position of the first of several equal maxima, and its result has a fixed
      size.
    clues: [{op: "*nonzero*"}, {op: "*where*"}]
    repro: nonzero-position/broken.py
    fix: nonzero-position/fixed.py
    check: nonzero-position/check.py
    needs: {torch: ">=2.0"}
see_also: [vmap-item, vmap-control-flow]
