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
      Replace the two joined lists with `list(nn.ModuleList([actor, critic]).parameters())`, which
      has each tensor once.
    explanation: |
      An actor and a critic with a common trunk each list the shared weights. The gradient already
      sums both uses, so one update is enough. The `list` lets you [use the variable for clipping
      too](../clip-empty-generator/).
    torch: ">=1.7"
    proves: values
    repro: shared-module/broken.py
    fix: shared-module/fixed.py
    check: shared-module/check.py
    alternatives:
      - script: shared-module/fixed_remove_repeats.py
        when: the list is filtered or holds other tensors too
        remedy: >-
          Remove the repeats with `parameters = list(dict.fromkeys(parameters))`, which keeps the
          order.
see_also: [optimizer-groups-overlap]
