# yaml-language-server: $schema=../entry.schema.json
title: Lightning's training_step returns no loss
area: fine-tuning
kind: warning
messages:
  - "`training_step` returned `None`. If this was on purpose, ignore this warning..."
  - "In automatic_optimization, when `training_step` returns a dict, the 'loss' key needs to be present"
  - >-
    In automatic optimization, `training_step` must return a Tensor, a dict, or None (where the step
    will be skipped).
summary: |
  Lightning calls `backward()` on what `training_step` returns: a tensor, or the `"loss"` item of a
  dictionary. For `None`, a run in one process skips `backward()` and warns once. So it can end
  normally and have learnt nothing.
causes:
  - id: no-return
    title: "`training_step` computes the loss and does not return it"
    sign: >-
      The message says that it returned `None`, you did not mean to skip a batch, and
      `training_step` calls no `backward()` of its own.
    remedy: End `training_step` with `return loss`.
    explanation: |
      Logging the loss does not hand it to the optimizer.
    clues: ["returned `None`"]
    needs: {packages: [lightning]}
    devices: [cpu]
    proves: values
    repro: no-return/broken.py
    fix: no-return/fixed.py
    check: no-return/check.py
  - id: other-container
    title: The loss is returned under another key, or in a tuple
    sign: "`training_step` returns a tuple, a list, or a dictionary without the key `\"loss\"`."
    remedy: Return a dictionary with the loss tensor under `"loss"`.
    explanation: |
      The dictionary can hold other items beside it.
    clues: ["key needs to be present", "must return a Tensor"]
    needs: {packages: [lightning]}
    devices: [cpu]
    proves: values
    repro: other-container/broken.py
    fix: other-container/fixed.py
    check: other-container/check.py
see_also: [lightning-manual-optimization, trainer-no-loss]
