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
    remedy: |
      Remove it from the `Trainer`. In your module's `on_before_optimizer_step(self, optimizer)`,
      call `self.clip_gradients(optimizer, gradient_clip_val=...)`.
      - You must step the wrapper from `self.optimizers()`. The plain optimizer skips this hook, so
        nothing is clipped.
      - Under DeepSpeed, `clip_gradients` does nothing. The limit there is `gradient_clipping` in
        DeepSpeed's config.
    explanation: |
      With `precision="16-mixed"`, Lightning undoes the loss scaling before it calls that hook.
      For a fused optimizer it does not, and [refuses to clip](../lightning-fused-clipping/).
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
      - script: clipping/trap_clip_in_training_step.py
        fails: wrong-values
        harm: >-
          In float16, the gradients are [still scaled](../clipping-scaled-gradients/) after
          `manual_backward`. Clipping them there almost stops SGD, with no error.
  - id: accumulation
    title: "`accumulate_grad_batches` is set under manual optimization"
    sign: The message speaks of gradient accumulation, and you have one optimizer.
    remedy: |
      Remove it from the `Trainer`, and divide the loss by that number. Only after that many
      batches, or when `self.trainer.is_last_batch` is true, do any clipping, `step()`,
      `zero_grad()` and per-update scheduler step.
      - Schedulers need their length in updates. `estimated_stepping_batches` no longer divides by
        the number of accumulated batches.
    explanation: |
      Automatic optimization divides the loss for you, and `manual_backward` does not. Without the
      step after the last batch, what is left of one epoch is added to the next.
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
      - script: accumulation/trap_schedule_in_batches.py
        fails: wrong-values
        harm: >-
          Here `estimated_stepping_batches` counts batches, so the run ends before the learning rate
          has come down.
  - id: manual-backward
    title: "`manual_backward` is called under automatic optimization"
    sign: >-
      The message says to disable automatic optimization, and no hook of yours, such as
      `optimizer_step`, `configure_gradient_clipping` or `on_before_zero_grad`, does part of the
      update.
    remedy: >-
      Set `self.automatic_optimization = False` in `__init__`. Your code must then call the
      optimizer's `step()` and `zero_grad()`, and the `step()` of any scheduler from
      `self.lr_schedulers()`. Lightning stepped a scheduler once an epoch, unless you gave it
      another `interval`.
    explanation: |
      Under manual optimization, Lightning steps neither the optimizer nor a learning rate scheduler
      for you.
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
      - script: manual-backward/trap_scheduler_not_stepped.py
        fails: wrong-values
        harm: >-
          A scheduler that your code does not step leaves the learning rate as it is, with no error.
  - id: accumulation-in-gan
    title: >-
      `accumulate_grad_batches` is set for a GAN
    sign: >-
      The message speaks of gradient accumulation, and you have several optimizers, as in a GAN.
    remedy: |
      Remove it from the `Trainer`. Divide each loss by that number, and run its whole forward pass
      and `manual_backward` between `toggle_optimizer` and `untoggle_optimizer`. Clip, `step()` and
      `zero_grad()` only after that many batches or at `self.trainer.is_last_batch`.
      - This is right only if each loss should train the parameters of one optimizer. The toggle
        freezes those of the others.
      - Do not use this with `16-mixed`: accumulated gradients can be [divided by the wrong loss
        scale](../scaler-missing-update/), with no error.
      - Schedules must count optimizer updates, and `estimated_stepping_batches` does not.
    explanation: |
      A `zero_grad()` for every batch used to discard what the generator's loss left in the
      discriminator. While gradients accumulate, the toggle keeps it out, by freezing the other
      optimizers' parameters.

      With `16-mixed`, one optimizer's step can change the loss scale. The gradients that the other
      has accumulated are then [divided by the wrong number](../scaler-missing-update/).
    repro: accumulation-in-gan/broken.py
    fix: accumulation-in-gan/fixed.py
    check: accumulation-in-gan/check.py
    clues: ["Automatic gradient accumulation"]
    needs: {packages: [lightning]}
    devices: [cpu]
    proves: values
    traps:
      - script: accumulation-in-gan/trap_no_toggle.py
        fails: wrong-values
        harm: >-
          Without the toggle, the generator's loss adds up in the discriminator's gradient, with no
          error.
  - id: update-in-hook
    title: "`manual_backward` is called, and a hook does part of the update"
    sign: >-
      The message says to disable automatic optimization, and a hook such as `optimizer_step` does
      part of the update.
    remedy: >-
      Remove the `manual_backward` call, and return its loss from `training_step`. This is right if
      `training_step` only computes one loss and passes it to `manual_backward`.
    explanation: |
      Under manual optimization, Lightning does not call `optimizer_step`,
      `configure_gradient_clipping` or `on_before_zero_grad`.
    clues: ["please disable automatic optimization"]
    needs: {packages: [lightning]}
    devices: [cpu]
    proves: values
    repro: update-in-hook/broken.py
    fix: update-in-hook/fixed.py
    check: update-in-hook/check.py
    traps:
      - script: update-in-hook/trap_manual.py
        fails: wrong-values
        harm: If you switch to manual optimization, the hook's warm-up is lost, with no error.
see_also: [lightning-no-loss-returned, lightning-closure-not-run]
sources:
  - https://github.com/galilai-group/stable-pretraining/issues/246
  - https://github.com/Lightning-AI/pytorch-lightning/pull/16023
  - https://github.com/Lightning-AI/pytorch-lightning/pull/19536
