# yaml-language-server: $schema=../entry.schema.json
title: The scaler steps although it never scaled a loss
area: mixed-precision
kind: error
messages:
  - >-
    Attempted {method} but _scale is None. This may indicate your script did not use
    scaler.scale(loss or outputs) earlier in the iteration.
summary: |
  `step()`, `unscale_()` or `update()` was called on a `GradScaler` whose `scale()` has never run.
  The scaler creates its scale factor in that first call. Going on would divide gradients that were
  never multiplied, which makes an SGD step too short by that factor.
causes:
  - id: plain-backward
    title: The loop still calls loss.backward()
    sign: >-
      You call `scaler.step()` yourself, and `backward()` is not called on the result of that
      scaler's `scale()`.
    remedy: |
      Call every `backward()` on `scaler.scale(loss)`, unless it only passes on an already scaled
      gradient. Step every optimizer with that scaler, before one `scaler.update()`.
      - Gradients stay scaled until `scaler.unscale_(optimizer)`. Call that before clipping, but
        only after the step's last `backward()` and any all-reduce.
      - If you have several optimizers, they must step in the same iterations and share no
        parameter.
      - If you clip several optimizers' gradients together, [a NaN can spread between
        them](../clipping-scaled-gradients/#several-optimizers).
      - This is right only if no custom `Function` adds a gradient of its own, as for an auxiliary
        loss.
    explanation: |
      The error is raised only until the first `scale()`. A plain `backward()` later in training is
      not caught, and its gradients are divided all the same.
    needs: {torch: ">=2.3"}
    proves: values
    repro: plain-backward/broken.py
    fix: plain-backward/fixed.py
    check: plain-backward/check.py
    traps:
      - script: plain-backward/trap_discard_scaled_loss.py
        fails: wrong-values
        harm: >-
          `scaler.scale(loss)` on a line of its own creates the scale, but it returns a new tensor
          and leaves `loss` as it was. The gradients are divided without having been multiplied.
      - script: plain-backward/trap_clip_scaled.py
        fails: wrong-values
        harm: >-
          Without `unscale_()`, the limit [applies to the scaled
          gradients](../clipping-scaled-gradients/), which are then divided by the scale. SGD almost
          stops, with no error.
  - id: accelerate-backward
    title: The loop uses Accelerate, but still calls loss.backward()
    sign: >-
      The loop has `loss.backward()`, and you have one optimizer, which comes from
      `accelerator.prepare`.
    remedy: |
      Write `accelerator.backward(loss)`.
      - `accelerator.backward` divides by the accelerator's `gradient_accumulation_steps`. If you
        have already divided the loss for accumulation, multiply the loss by that number.
      - Until the step, `.grad` is now scaled, so clipping [needs Accelerate's own
        function](../scaler-unscale-twice/#accelerate-every-micro-batch).
      - This is right only if no custom `Function` adds a gradient of its own, as for an auxiliary
        loss.
    explanation: |
      With `mixed_precision="fp16"`, the prepared optimizer steps through Accelerate's scaler, and
      `accelerator.backward` is the call that scales the loss. Each prepared optimizer's `step()`
      can change the scale. A second one that uses the same `backward()` then divides by the wrong
      number.
    clues: ["accelerate/"]
    needs: {packages: [accelerate]}
    devices: [cpu]
    proves: values
    repro: accelerate-backward/broken.py
    fix: accelerate-backward/fixed.py
    check: accelerate-backward/check.py
    traps:
      - script: accelerate-backward/trap_divided_twice.py
        fails: wrong-values
        harm: >-
          Here the loss is already divided by the samples of the whole step. Accelerate divides it
          again, and the gradient is half of what it should be.
see_also: [scaler-no-inf-checks]
