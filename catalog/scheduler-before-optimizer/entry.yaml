# yaml-language-server: $schema=../entry.schema.json
title: The scheduler steps before the optimizer has
area: optimizers
kind: warning
messages:
  - >-
    Detected call of `lr_scheduler.step()` before `optimizer.step()`. In PyTorch 1.1.0 and later,
    you should call them in the opposite order: `optimizer.step()` before `lr_scheduler.step()`.
    Failure to do this will result in PyTorch skipping the first value of the learning rate
    schedule.
summary: |
  `scheduler.step()` ran before any `step()` of the optimizer that it was given. A scheduler sets
  the first learning rate when it is built, and each `step()` without an argument sets the next. So
  such a call before the first update skips the first rate.

  The warning is harmless if you skip rates on purpose, to resume a run. It is also harmless if that
  optimizer has already updated the weights through another method, such as SAM's `second_step()`.
causes:
  - id: scaler-skipped-step
    title: GradScaler skipped the first step
    sign: >-
      `scheduler.step()` follows every `scaler.step(optimizer)` of your one optimizer, and
      `print(scaler.get_scale())` goes down in the first iteration.
    remedy: >-
      Read `scaler.get_scale()` before and after `scaler.update()`. Call `scheduler.step()` only if
      the scale has not gone down.
    explanation: |
      Your calls are in the right order. The scaler starts with a large scale, and when the
      gradients overflow it skips `optimizer.step()` and halves the scale. That is normal in the
      first few iterations. Without the fix, the schedule is ahead by one step for each step that
      was skipped.
    clues: ["scaler", "fp16", "16-mixed", "autocast"]
    needs: {torch: ">=2.3"}
    proves: values
    repro: scaler-skipped-step/broken.py
    fix: scaler-skipped-step/fixed.py
    check: scaler-skipped-step/check.py
    traps:
      - script: scaler-skipped-step/trap_extra_step.py
        fails: wrong-values
        harm: >-
          A direct `optimizer.step()` applies the overflowed gradients that the scaler had just
          rejected, and destroys the weights.
  - id: top-of-epoch
    title: scheduler.step() is at the top of the epoch
    sign: >-
      `scheduler.step()` runs once in each epoch, with no argument, before the loop over the
      batches.
    remedy: >-
      Move it to just after the epoch's training, before you save a checkpoint. The first epoch then
      uses the schedule's first rate, so a warm-up must start above zero.
    explanation: |
      Every change of the learning rate comes one epoch early, because the first epoch already runs
      with the schedule's second value.
    torch: ">=1.2"
    proves: values
    repro: top-of-epoch/broken.py
    fix: top-of-epoch/fixed.py
    check: top-of-epoch/check.py
  - id: every-micro-batch
    title: The scheduler steps on every micro-batch of an accumulation
    sign: >-
      `optimizer.step()` stands under an `if` for gradient accumulation, and `scheduler.step()` runs
      for every micro-batch, with no argument.
    remedy: >-
      Move `scheduler.step()` under the same condition, after `optimizer.step()`. Set the
      scheduler's warm-up, total length and rate of decay for optimizer steps, not for
      micro-batches.
    explanation: |
      A schedule that counts optimizer steps runs too fast, by the number of micro-batches in a
      step.
    clues: ["accumul"]
    torch: ">=1.2"
    proves: values
    repro: every-micro-batch/broken.py
    fix: every-micro-batch/fixed.py
    check: every-micro-batch/check.py
  - id: swapped-in-batch-loop
    title: The two calls are swapped in the loop over the batches
    sign: >-
      Inside the loop over the batches, `scheduler.step()` has no argument and comes before
      `optimizer.step()`, and both run equally often.
    remedy: Move `scheduler.step()` to just after `optimizer.step()`, in the same block.
    explanation: |
      Each optimizer step uses the learning rate that was meant for the next one. Here the rate
      falls to zero, so the last batch teaches nothing.
    torch: ">=1.2"
    proves: values
    repro: swapped-in-batch-loop/broken.py
    fix: swapped-in-batch-loop/fixed.py
    check: swapped-in-batch-loop/check.py
    traps:
      - script: swapped-in-batch-loop/trap_after_epoch.py
        fails: wrong-values
        harm: >-
          At the end of the epoch the call gives no warning. But this schedule counts batches, so it
          now runs too slowly and never reaches its end.
see_also: [scaler-no-inf-checks, clipping-scaled-gradients, float16-gradient-underflow]
sources:
  - https://github.com/pytorch/pytorch/issues/44511
  - https://github.com/pytorch/pytorch/issues/55585
  - https://github.com/Lightning-AI/pytorch-lightning/issues/21339
