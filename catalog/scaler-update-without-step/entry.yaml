# yaml-language-server: $schema=../entry.schema.json
title: scaler.update() is called without a step
area: mixed-precision
kind: error
messages:
  - "No inf checks were recorded prior to update."
summary: |
  `scaler.update()` ran, but no `scaler.step()` or `scaler.unscale_()` has checked a gradient since
  the last update. The update adjusts the loss scale according to whether those calls found an
  infinity, so it needs one of them first.
causes:
  - id: update-on-every-micro-batch
    title: With gradient accumulation, update() stands outside the condition
    sign: "`scaler.step()` stands under an `if`, and `scaler.update()` does not."
    remedy: Move `scaler.update()` under the same condition as `scaler.step()`, after it.
    explanation: |
      The scale must stay the same while gradients accumulate. Otherwise their sum would mix two
      scales, and no single division could undo that.
    needs: {torch: ">=2.3"}
    proves: values
    repro: update-on-every-micro-batch/broken.py
    fix: update-on-every-micro-batch/fixed.py
    check: update-on-every-micro-batch/check.py
  - id: optimizer-stepped-directly
    title: The loop still calls optimizer.step()
    sign: Your loop has `optimizer.step()`, and no `scaler.step(optimizer)`.
    remedy: Replace `optimizer.step()` with `scaler.step(optimizer)`.
    explanation: |
      `scaler.step` divides the gradients by the scale and checks them before it steps. If
      `optimizer.step()` has already run, it used the scaled gradients, so start again from weights
      that were saved before it.
    needs: {torch: ">=2.3"}
    proves: values
    repro: optimizer-stepped-directly/broken.py
    fix: optimizer-stepped-directly/fixed.py
    check: optimizer-stepped-directly/check.py
    traps:
      - script: optimizer-stepped-directly/trap_remove_update.py
        fails: wrong-values
        harm: >-
          With the failing line deleted, the gradients stay scaled and unchecked, and an SGD step is
          too long by the factor of the loss scale.
see_also: [scaler-no-inf-checks]
