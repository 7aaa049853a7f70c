# yaml-language-server: $schema=../entry.schema.json
title: Gradients are cleared before the optimizer uses them
area: optimizers
kind: silent
symptoms:
  - "The loss does not go down"
  - "Some weights never change"
  - "It trains, but worse than it should"
  - "The loss is exactly the same in every epoch although backward() gives gradients."
summary: |
  `zero_grad()` runs after a `backward()` whose gradients `step()` has not yet applied, so they are
  thrown away. The optimizer reads whatever is in `.grad` at that moment, and neither `None` nor
  zeros is an error to it.
causes:
  - id: between-backward-and-step
    title: zero_grad() stands between backward() and step()
    sign: >-
      Outside `accelerator.accumulate`, `zero_grad()` runs between your loss's `backward()` and
      `step()`, so that `.grad` is `None` or all zeros at the step.
    remedy: |
      Move `zero_grad()` to just before the first `backward()` whose gradients this optimizer should
      apply. Call it once for each `step()`, even if you accumulate.
      - From that call until the step, a loss that should not train these weights [must add nothing
        to their gradients](../missing-zero-grad/#left-by-other-loss).
      - This fix is not for the `LBFGS` optimizer.
    explanation: |
      The call can be hidden: `model.zero_grad()` has the same effect, and so has the `zero_grad()`
      of a second optimizer that holds the same parameters.
    proves: values
    repro: between-backward-and-step/broken.py
    fix: between-backward-and-step/fixed.py
    check: between-backward-and-step/check.py
    traps:
      - script: between-backward-and-step/trap_remove_zero_grad.py
        fails: wrong-values
        harm: >-
          The weights move at last, but by [the sum of every gradient so
          far](../missing-zero-grad/), and here they do not settle.
  - id: inside-accumulation
    title: zero_grad() runs for every micro-batch while accumulating
    sign: >-
      You accumulate gradients without `accelerator.accumulate`, and `zero_grad()` runs before every
      micro-batch's `backward()`.
    remedy: |
      Call `zero_grad()` once for each `step()`, before its first micro-batch.
      - [Scale the losses](../accumulation-wrong-scale/), if nothing does yet.
      - Do not update a GradScaler between the micro-batches of one step.
      - A `backward()` that should not train these weights, such as a GAN generator's or an
        attack's, [must add nothing to their gradients](../missing-zero-grad/#left-by-other-loss).
      - This fix is not for the `LBFGS` optimizer.
    explanation: |
      When accumulation is added to an ordinary loop, `zero_grad()` is easily left where it was.
      Only the last micro-batch of each step then counts. The model still learns, but from a
      fraction of the data.
    repro: inside-accumulation/broken.py
    fix: inside-accumulation/fixed.py
    check: inside-accumulation/check.py
  - id: accelerate-before-backward
    title: zero_grad() drops micro-batches inside accelerator.accumulate
    sign: >-
      Inside `with accelerator.accumulate(model):`, you call `optimizer.zero_grad()` above
      `optimizer.step()`, or you call `model.zero_grad()` for every micro-batch.
    remedy: |
      Move each `zero_grad()` to just after the `step()` that uses those gradients, inside the
      block. Put it under `if accelerator.sync_gradients:`.
      - The optimizer must come from `accelerator.prepare`.
      - A `backward()` that should not train these weights, such as a GAN generator's or one that
        makes adversarial examples, [must add nothing to their
        gradients](../missing-zero-grad/#left-by-other-loss).
    explanation: |
      Accelerate skips the optimizer's `zero_grad()` and `step()` until the last micro-batch of a
      step. On that one, a `zero_grad()` above `step()` throws away the gradients of all the earlier
      micro-batches.
    needs: {packages: [accelerate]}
    devices: [cpu]
    proves: values
    repro: accelerate-before-backward/broken.py
    fix: accelerate-before-backward/fixed.py
    check: accelerate-before-backward/check.py
    traps:
      - script: accelerate-before-backward/trap_model_zero_grad.py
        fails: wrong-values
        harm: >-
          Accelerate does not skip `model.zero_grad()`. Without the `if`, it clears every
          micro-batch even after `step()`, so only the last one counts.
see_also: [missing-zero-grad, accumulation-wrong-scale, parameter-not-in-optimizer, none-grad]
