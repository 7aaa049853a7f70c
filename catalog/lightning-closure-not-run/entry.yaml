# yaml-language-server: $schema=../entry.schema.json
title: Lightning's optimizer step does not run its closure
area: fine-tuning
kind: error
messages:
  - >-
    The closure hasn't been executed. HINT: did you call `optimizer_closure()` in your
    `optimizer_step` hook? It could also happen because the `optimizer.step(optimizer_closure)` call
    did not execute it internally.
summary: |
  Lightning packs `training_step`, `zero_grad()` and `backward()` into one function, the closure, and
  hands it to the optimizer's `step`. Nothing called it, so this batch has no gradients.
causes:
  - id: hook-drops-closure
    title: Your `optimizer_step` hook calls `step()` without the closure
    sign: >-
      Your `optimizer_step` hook always calls `optimizer.step()` with no closure, and the code above
      that call neither uses gradients nor changes weights.
    remedy: Pass `closure=optimizer_closure` to that call.
    explanation: |
      The optimizer runs the closure first, and then updates the weights with its gradients.
    needs: {packages: [lightning]}
    devices: [cpu]
    proves: values
    repro: hook-drops-closure/broken.py
    fix: hook-drops-closure/fixed.py
    check: hook-drops-closure/check.py
    traps:
      - script: hook-drops-closure/trap_closure_afterwards.py
        fails: wrong-values
        harm: >-
          If the closure is called after `step()`, each update uses the gradients of the batch
          before.
  - id: optimizer-ignores-closure
    title: The optimizer's `step` ignores its `closure` argument
    sign: The optimizer is not from `torch.optim`, and its `step` never calls `closure()`.
    remedy: >-
      At the start of its `step`, call the `closure`, if there is one, under `torch.enable_grad()`.
    explanation: |
      The closure computes this batch's gradients, so it must run before the update reads them.
    needs: {packages: [lightning]}
    devices: [cpu]
    proves: values
    repro: optimizer-ignores-closure/broken.py
    fix: optimizer-ignores-closure/fixed.py
    check: optimizer-ignores-closure/check.py
  - id: hook-clips
    title: Your `optimizer_step` hook clips the gradients and drops the closure
    sign: >-
      Your `optimizer_step` hook uses gradients or changes weights, as clipping or weight decay
      does, and then always calls `optimizer.step()` with no closure.
    remedy: >-
      Move the code that comes before `step()` into `on_before_optimizer_step(self, optimizer)`, and
      pass `closure=optimizer_closure` to `step()`. With `16-mixed`, use an optimizer that is not
      fused, or that hook sees scaled gradients.
    explanation: |
      This batch has no gradients until the closure runs. Lightning calls
      `on_before_optimizer_step` after the closure and before the update.
    needs: {packages: [lightning]}
    devices: [cpu]
    proves: values
    repro: hook-clips/broken.py
    fix: hook-clips/fixed.py
    check: hook-clips/check.py
    traps:
      - script: hook-clips/trap_clip_above.py
        fails: wrong-values
        harm: >-
          If you only pass the closure, the clipping runs before this batch's `backward()`. The
          update is not clipped, and nothing is raised.
see_also: [lbfgs-closure, lightning-manual-optimization]
sources:
  - https://github.com/spmallick/learnopencv/issues/757
  - https://github.com/lessw2020/Ranger-Deep-Learning-Optimizer/issues/46
