# yaml-language-server: $schema=../entry.schema.json
title: DataParallel turns the replicas' scalars into a vector
area: ddp
kind: warning
messages:
  - >-
    Was asked to gather along dimension 0, but all input tensors were scalars; will instead
    unsqueeze and return a vector.
summary: |
  Your model returns a scalar, usually its loss, and `DataParallel` has made a vector with one such
  scalar for each GPU. It joins the outputs along the batch dimension, and a scalar has none.

  The mean of that vector gives each GPU the same weight. That is the mean over the batch only if
  each GPU averaged the same number of samples, or of unmasked tokens. Without any reduction,
  `backward()` [fails](../non-scalar-backward/).
causes:
  - id: loss-in-forward
    title: The loss is reduced inside forward
    sign: >-
      The `forward` of the model inside `DataParallel` reduces the losses of its samples or tokens
      to a single number.
    remedy: >-
      Return the losses unreduced, with their batch dimension, and reduce them outside the wrapper
      as `forward` did. A plain `mean()` is wrong if `forward` left out masked tokens or used class
      weights.
    explanation: |
      Unreduced losses are gathered like any other output, so a sample's weight no longer depends on
      how the batch was split.
    repro: loss-in-forward/broken.py
    fix: loss-in-forward/fixed.py
    check: loss-in-forward/check.py
    needs: {gpus: 2}
    devices: [cuda]
    traps:
      - script: loss-in-forward/trap_unsqueeze.py
        fails: wrong-values
        harm: >-
          The warning goes, but the result is still a mean of means. Samples on a GPU with a smaller
          share count for more.
see_also: [non-scalar-backward]
