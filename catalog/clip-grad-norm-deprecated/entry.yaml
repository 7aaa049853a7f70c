# yaml-language-server: $schema=../entry.schema.json
title: clip_grad_norm is spelt without its underscore
area: optimizers
kind: warning
messages:
  - >-
    `torch.nn.utils.clip_grad_norm` is now deprecated in favor of `torch.nn.utils.clip_grad_norm_`.
  - "torch.nn.utils.clip_grad_norm is now deprecated in favor of torch.nn.utils.clip_grad_norm_."
summary: |
  The function was renamed to `clip_grad_norm_`, with the trailing underscore that marks in-place
  operations. The old name only calls the new one, so your results are not affected.
causes:
  - id: old-name
    title: The code uses the old name
    sign: >-
      Your code, or the library named in the warning, calls `clip_grad_norm` with no underscore at
      the end.
    remedy: Add the underscore. The arguments are the same.
    explanation: |
      Despite its name, the old function also changes the gradients in place.
    repro: old-name/broken.py
    fix: old-name/fixed.py
    check: old-name/check.py
see_also: [clipping-has-no-effect]
