# yaml-language-server: $schema=../entry.schema.json
title: Lightning's automatic and manual optimization are mixed
area: fine-tuning
kind: error
messages:
  - >-
    Automatic gradient clipping is not supported for manual optimization. Remove
    `Trainer(gradient_clip_val={value})` or switch to automatic optimization.
  - >-
    Automatic gradient accumulation is not supported for manual optimization. Remove
    `Trainer(accumulate_grad_batches={batches})` or switch to automatic optimization.
  - >-
    Automatic gradient accumulation and the `GradientAccumulationScheduler` is not supported for
    manual optimization. Please remove the callback or switch to automatic optimization.
  - >-
    to use {method}, please disable automatic optimization: set model property
    `automatic_optimization` as False
summary: |
  With automatic optimization, Lightning calls `backward()`, clips, accumulates and steps for you.
  With `self.automatic_optimization = False`, your `training_step` does all four. If you only remove
  the setting, as the message says, the run goes on without clipping or accumulation.
causes:
  - id: clipping
    title: "`gradient_clip_val` is set under manual optimization"
    sign: The message names `gradient_clip_val`.
    remedy: >-
      Remove it from the `Trainer`, and call `self.clip_gradients(optimizer, gradient_clip_val=...)`
      once, between the last `manual_backward` and `optimizer.step()`. This does not fit
      `precision="16-mixed"`.
    explanation: |
      This was run in full precision. With `precision="16-mixed"` the gradients are [still
      scaled](../clipping-scaled-gradients/) at that point.
    clues: ["Automatic gradient clipping"]
    needs: {packages: [lightning]}
    devices: [cpu]
    proves: values
    repro: clipping/broken.py
    fix: clipping/fixed.py
    check: clipping/check.py
    traps:
      - script: clipping/trap_remove_only.py
        fails: wrong-values
        harm: Training runs, and nothing is clipped.
  - id: accumulation
    title: "`accumulate_grad_batches` is set under manual optimization"
    sign: The message speaks of gradient accumulation.
    remedy: >-
      Remove it from the `Trainer`. Divide the loss by the number of batches, and call `step()` and
      `zero_grad()` only after that many. With several optimizers, as in a GAN, compute each loss
      and its `manual_backward` between `toggle_optimizer` and `untoggle_optimizer`.
    explanation: |
      Automatic optimization divides the loss for you, and `manual_backward` does not. Automatic
      optimization also steps after an epoch's last batch, when `self.trainer.is_last_batch` is
      true. Without the toggle, the generator's loss adds up in the discriminator's gradient.
    clues: ["Automatic gradient accumulation"]
    needs: {packages: [lightning]}
    devices: [cpu]
    proves: values
    repro: accumulation/broken.py
    fix: accumulation/fixed.py
    check: accumulation/check.py
    traps:
      - script: accumulation/trap_remove_only.py
        fails: wrong-values
        harm: The optimizer steps after every batch, so the effective batch is smaller than you set.
  - id: manual-backward
    title: "`manual_backward` is called under automatic optimization"
    sign: The message says to disable automatic optimization.
    remedy: >-
      Set `self.automatic_optimization = False` in `__init__`, given that your `training_step` also
      calls the optimizer's `step()` and `zero_grad()`.
    explanation: |
      After that, Lightning steps neither the optimizer nor a learning rate scheduler for you. A
      scheduler that your code does not step leaves the rate as it is, with no warning.
    clues: ["please disable automatic optimization"]
    needs: {packages: [lightning]}
    devices: [cpu]
    proves: values
    repro: manual-backward/broken.py
    fix: manual-backward/fixed.py
    check: manual-backward/check.py
    traps:
      - script: manual-backward/trap_no_step.py
        fails: wrong-values
        harm: >-
          With the flag set and no `step()` in `training_step`, the run ends normally and the weights
          never change.
see_also: [lightning-no-loss-returned, lightning-closure-not-run]
sources:
  - https://github.com/galilai-group/stable-pretraining/issues/246
  - https://github.com/Lightning-AI/pytorch-lightning/pull/16023
  - https://github.com/Lightning-AI/pytorch-lightning/pull/19536
