# yaml-language-server: $schema=../entry.schema.json
title: Old gradients are never cleared
area: optimizers
kind: silent
symptoms:
  - "The loss diverges or oscillates"
  - "It trains, but worse than it should"
  - "Gradients disagree with finite differences"
  - "The loss goes down and then up again, and the gradient norm keeps growing."
  - "I get a different gradient every time I call backward() on the same input."
summary: |
  `backward()` adds to `.grad` instead of replacing it, and `optimizer.step()` clears nothing. A
  gradient that nobody clears becomes part of the next one. Adding is what lets several losses or
  micro-batches share one step, so PyTorch cannot tell that you did not mean it.
causes:
  - id: never-cleared
    title: The training loop has no zero_grad()
    sign: >-
      Your loop, with an optimizer other than `LBFGS`, calls `optimizer.step()` more often than
      `zero_grad()`, or writes `zero_grad` without its parentheses.
    remedy: |
      Call `optimizer.zero_grad()` once for each `optimizer.step()`, just before the first
      `backward()` whose gradients that step should apply.
      - This place is [wrong inside `accelerator.accumulate`](../zero-grad-before-step/).
      - Until that step, a loss that should not train these weights [must add nothing to their
        gradients](#left-by-other-loss).
      - This call does not clear gradients that no optimizer holds. If you clip such gradients, they
        must not be left over from earlier steps.
    explanation: |
      Without it, each step applies the sum of all gradients since they were last cleared, like
      momentum that never decays. In the script the weights shoot past the minimum and keep swinging
      around it.
    proves: values
    repro: never-cleared/broken.py
    fix: never-cleared/fixed.py
    check: never-cleared/check.py
    alternatives:
      - script: never-cleared/fixed_accelerate.py
        when: you train one network inside `accelerator.accumulate`
        remedy: |
          Call `optimizer.zero_grad()` right after `optimizer.step()`, inside the block.
          - A loss that should not train these weights [must add nothing to their
            gradients](#left-by-other-loss).
          - Clip only gradients that the optimizer holds, because this call clears no others.
        needs: {packages: [accelerate]}
        devices: [cpu]
    traps:
      - script: never-cleared/trap_lower_lr.py
        fails: wrong-values
        harm: Here the swings get slower, but they do not die down. A short run can look healthy.
  - id: left-by-other-loss
    title: Another network's loss leaves gradients behind
    sign: >-
      One network's loss runs through a second that it should not train, as in a GAN, and its
      `backward()` comes between the second network's `zero_grad()` and that network's next
      `step()`.
    remedy: >-
      Finish one network before you start the other: call its optimizer's `zero_grad()`, then
      `backward()` on its own loss, then its `step()`. If the other's loss runs through the updated
      network, run that forward pass after this step.
    explanation: |
      A generator's loss runs through the discriminator, so its `backward()` fills the gradients of
      both networks. The generator's optimizer clears only its own. The discriminator's next step
      then includes a gradient that asks it to be fooled.
    repro: left-by-other-loss/broken.py
    fix: left-by-other-loss/fixed.py
    check: left-by-other-loss/check.py
    alternatives:
      - script: left-by-other-loss/fixed_inputs.py
        when: >-
          you accumulate gradients, so that you cannot clear them between the two losses, and you
          use neither FSDP nor reentrant checkpointing
        remedy: >-
          Give each `backward()` all the trainable parameters of its own optimizer as `inputs`. Here
          that is `g_loss.backward(inputs=list(generator.parameters()))`, and likewise for the
          discriminator.
        needs: {torch: ">=1.8"}
  - id: input-gradient
    title: The gradient of an input is not cleared
    sign: >-
      You read the `.grad` of the same input tensor after several `backward()` calls, and only the
      first result is right.
    remedy: Set `image.grad = None` before each `backward()` whose gradient you want by itself.
    explanation: |
      `model.zero_grad()` clears the model's parameters, and an input is not one of them. In
      saliency maps and iterative attacks, each gradient after the first is then added to all those
      before it.
    proves: values
    repro: input-gradient/broken.py
    fix: input-gradient/fixed.py
    check: input-gradient/check.py
    alternatives:
      - script: input-gradient/fixed_autograd_grad.py
        when: >-
          you need no gradients for the model's weights, and use no reentrant checkpointing
        remedy: >-
          Use `(gradient,) = torch.autograd.grad(score, image)`, which returns a new gradient each
          time.
  - id: lightning-manual
    title: Lightning's manual optimization has no zero_grad()
    sign: >-
      Your `LightningModule` sets `automatic_optimization = False` with an optimizer other than
      `LBFGS`, and `training_step` does not call `zero_grad()`.
    remedy: |
      In `training_step`, call each optimizer's `zero_grad()` once for each of its steps, just
      before the first `self.manual_backward` whose gradients that step should apply.
      - Until that step, a loss that should not train these weights [must add nothing to their
        gradients](#left-by-other-loss).
      - Clip only gradients that an optimizer holds, because these calls clear no others.
    explanation: |
      In manual optimization, Lightning does not clear the gradients for you. The place matters in a
      GAN: cleared only at the top of `training_step`, the discriminator would keep what the
      generator's loss adds later.
    needs: {packages: [lightning]}
    devices: [cpu]
    proves: values
    repro: lightning-manual/broken.py
    fix: lightning-manual/fixed.py
    check: lightning-manual/check.py
  - id: lbfgs-closure
    title: The closure of LBFGS has no zero_grad()
    sign: The optimizer is `LBFGS`, and the closure that you pass to `step()` clears no gradients.
    remedy: Call `optimizer.zero_grad()` at the start of the closure.
    explanation: |
      L-BFGS calls the closure many times in one step, with other weights each time. Each call adds
      its gradient to those of the calls before it.
    proves: values
    repro: lbfgs-closure/broken.py
    fix: lbfgs-closure/fixed.py
    check: lbfgs-closure/check.py
    traps:
      - script: lbfgs-closure/trap_once_per_step.py
        fails: wrong-values
        harm: >-
          With `zero_grad()` only before `step()`, the gradients still add up within the step. Here
          the weights miss the minimum.
see_also: [zero-grad-before-step, accumulation-wrong-scale, none-grad]
