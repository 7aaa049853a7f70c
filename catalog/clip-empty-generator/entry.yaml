# yaml-language-server: $schema=../entry.schema.json
title: Gradient clipping is given a used-up generator
area: optimizers
kind: warning
messages:
  - "`parameters` is an empty generator, no gradient clipping will occur."
summary: |
  `clip_grad_norm_` found no parameters in what you passed, so it clipped nothing and returned a
  norm of zero. `model.parameters()` is a generator, and is empty once something has looped over it.
  Older releases skip the clipping too, without the warning.
causes:
  - id: shared-with-optimizer
    title: The same generator was given to the optimizer
    sign: >-
      You keep `model.parameters()` in a variable, and pass that variable to `clip_grad_norm_` after
      it has been used once.
    remedy: |
      Make it a list, as in `parameters = list(model.parameters())`.
      - Do that after the model is loaded, moved and sharded. The list does not follow later changes
        to the model.
      - With a `GradScaler`, this alone [clips gradients that are still
        scaled](../clipping-scaled-gradients/).
      - Under FSDP, this alone can [clip each shard separately](../fsdp-clips-each-shard/).
    explanation: |
      Here the optimizer looped over the generator when it was built, which used it up. A stored
      `filter(...)` or `itertools.chain(...)` is used up in the same way, and gives no warning.
    torch: ">=2.8"
    proves: values
    repro: shared-with-optimizer/broken.py
    fix: shared-with-optimizer/fixed.py
    check: shared-with-optimizer/check.py
    traps:
      - script: shared-with-optimizer/trap_list_too_late.py
        fails: wrong-values
        harm: >-
          The list is made from the exhausted generator, so it is empty. The warning goes away and
          the step is still unclipped.
see_also: [clipping-has-no-effect, empty-parameter-list]
