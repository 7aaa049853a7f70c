# yaml-language-server: $schema=../entry.schema.json
title: A parameter is listed twice in one optimizer group
area: optimizers
kind: warning
messages:
  - >-
    optimizer contains a parameter group with duplicate parameters; in future, this will cause an
    error; see github.com/pytorch/pytorch/issues/40967 for more information
summary: |
  The same tensor occurs more than once in the list that you gave the optimizer. `step()` goes
  through the list, so it updates that tensor once for each occurrence. With plain SGD that is the
  same as a higher learning rate for that tensor.
causes:
  - id: shared-module
    title: The lists of two models that share a layer are joined
    sign: You join the `parameters()` of two models that have a layer in common.
    remedy: >-
      Put both models in one `nn.ModuleList` and pass its `parameters()` straight to the optimizer.
      Each tensor then comes once.
    explanation: |
      An actor and a critic with a common trunk each list the shared weights, and so do an encoder
      and a decoder with tied embeddings. The gradient already sums both uses, so one update is
      enough. Unlike your list, `parameters()` is used up by the optimizer, so [clipping the same
      variable would do nothing](../clip-empty-generator/).
    torch: ">=1.7"
    proves: values
    repro: shared-module/broken.py
    fix: shared-module/fixed.py
    check: shared-module/check.py
    alternatives:
      - script: shared-module/fixed_remove_repeats.py
        when: you have only the list, or use it for clipping too
        remedy: Remove the repeats with `list(dict.fromkeys(parameters))`, which keeps the order.
see_also: [optimizer-groups-overlap]
