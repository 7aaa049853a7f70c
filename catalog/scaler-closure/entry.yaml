# yaml-language-server: $schema=../entry.schema.json
title: A closure is passed to scaler.step()
area: mixed-precision
kind: error
messages:
  - "Closure use is not currently supported if GradScaler is enabled."
summary: |
  `GradScaler` cannot step an optimizer through a closure. It unscales and checks the gradients
  once, before the step. A closure computes new ones during the step, and those would reach the
  optimizer still scaled and unchecked.
causes:
  - id: lbfgs
    title: L-BFGS runs in a loop written for float16
    sign: You pass `closure=` to `scaler.step()`, and the optimizer is `LBFGS`.
    remedy: >-
      Remove autocast and the scaler, so that it trains in float32, and call
      `optimizer.step(closure)`.
    explanation: |
      L-BFGS calls the closure many times in one step, so the scaler has no chance to unscale the
      gradients in between.
    needs: {torch: ">=2.3"}
    proves: values
    repro: lbfgs/broken.py
    fix: lbfgs/fixed.py
    check: lbfgs/check.py
  - id: optional-closure
    title: A closure is passed for an optimizer that does not need one
    sign: You pass `closure=` to `scaler.step()`, and the optimizer is `SGD`, `Adam` or `AdamW`.
    remedy: |
      Call the closure yourself, then call `scaler.step(optimizer)` without it. The closure must
      call `backward()` on `scaler.scale(loss)`.
      - If the closure clips or uses the gradients, [unscale them](../clipping-scaled-gradients/)
        first, but only after the last `backward()` and any all-reduce.
      - Until you unscale the gradients, any code that reads them gets scaled values, and so do
        hooks.
    explanation: |
      These optimizers call the closure once, before they update anything, so calling it yourself
      does the same.
    needs: {torch: ">=2.3"}
    repro: optional-closure/broken.py
    fix: optional-closure/fixed.py
    check: optional-closure/check.py
