# yaml-language-server: $schema=../entry.schema.json
title: The scaler is used again after step(), before update()
area: mixed-precision
kind: error
messages:
  - "step() has already been called since the last update()."
  - "unscale_() is being called after step()."
summary: |
  `GradScaler` has already stepped this optimizer, and `scaler.update()` has not run since. The
  order is `unscale_()` if you need it, then `step()`, then `update()`. The update clears the
  scaler's record of that step, and adjusts the loss scale.
causes:
  - id: update-left-out
    title: The loop never calls scaler.update()
    sign: The first step works and the second fails, with no `scaler.update()` between them.
    remedy: >-
      Call `scaler.update()` right after the last optimizer's `scaler.step()`, each time that you
      step. It can change the scale, so this is right only if no optimizer is still accumulating
      gradients at that point.
    explanation: |
      The second step fails at `unscale_()` if the loop calls it, and otherwise at `step()`. An
      optimizer can step once between two updates, so each round of an inner loop, as for a critic,
      needs its own update.
    needs: {torch: ">=2.3"}
    proves: values
    repro: update-left-out/broken.py
    fix: update-left-out/fixed.py
    check: update-left-out/check.py
    traps:
      - script: update-left-out/trap_plain_step.py
        fails: wrong-values
        harm: >-
          `optimizer.step()` does not divide by the loss scale. The step is taken with scaled
          gradients, and under SGD the weights blow up.
      - script: update-left-out/trap_update_between.py
        fails: wrong-values
        harm: >-
          Here both optimizers use one `backward()`. When an update between them changes the scale,
          the second one's gradients are divided by the wrong number.
  - id: clipping-after-step
    title: Gradients are unscaled and clipped after the step
    sign: >-
      The first iteration fails, and `scaler.unscale_()` stands below the same optimizer's
      `scaler.step()`, with no `backward()` between them.
    remedy: |
      Move `scaler.unscale_()` and the gradient clipping to just before `scaler.step()`.
      - Clip only parameters that this optimizer holds. One clip over several optimizers needs [all
        of them unscaled first, and a test of the
        norm](../clipping-scaled-gradients/#several-optimizers).
    explanation: |
      `scaler.step()` has already unscaled the gradients and applied them, so clipping afterwards
      cannot affect that step.
    needs: {torch: ">=2.3"}
    proves: values
    repro: clipping-after-step/broken.py
    fix: clipping-after-step/fixed.py
    check: clipping-after-step/check.py
    traps:
      - script: clipping-after-step/trap_remove_unscale.py
        fails: wrong-values
        harm: Deleting the failing call leaves the clipping after the step, where it limits nothing.
see_also: [scaler-unscale-twice]
