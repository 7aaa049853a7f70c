# yaml-language-server: $schema=../entry.schema.json
title: DDP does not average the gradients
area: ddp
kind: silent
symptoms:
  - "It trains, but worse than it should"
  - >-
    With DistributedDataParallel, the ranks have different gradients and their weights drift apart.
summary: |
  `DistributedDataParallel` (DDP) averages the gradients once, in the first `backward()` after a
  call of the wrapper outside `no_sync()`. A gradient that no such averaging includes before the
  optimizer's step stays on its own rank. DDP copies the weights between ranks only when it is
  built, so the ranks then drift apart.

  To test for it, print `p.grad.norm()` for a weight on every rank, just before the optimizer's
  step. The norms should be equal.
causes:
  - id: wrapper-bypassed
    title: The forward pass calls the inner module
    sign: >-
      Your training step calls `model.module`, one of its methods, or the model from before the
      wrapping.
    remedy: >-
      Call the wrapper itself, as `model(inputs)`, so that the training computation runs through
      `forward`.
    explanation: |
      The wrapper does not have your model's own methods, so `model.compute_loss(...)` fails.
      `model.module.compute_loss(...)` runs, but DDP does not see that pass and averages nothing.
    repro: wrapper-bypassed/broken.py
    fix: wrapper-bypassed/fixed.py
    check: wrapper-bypassed/check.py
    proves: values
    needs: {torch: ">=1.5"}
    devices: [cpu]
  - id: second-backward
    title: A second backward pass follows one forward pass
    sign: >-
      You call `backward()` twice, with no call of the wrapper between the two.
    remedy: >-
      Add the losses and call `backward()` once. This is right only if no `step()` or `zero_grad()`
      stands between the two calls.
    explanation: |
      If the first `backward()` reaches every trainable parameter, DDP averages those gradients and
      is done. Each rank then adds its own second gradient on top.
    repro: second-backward/broken.py
    fix: second-backward/fixed.py
    check: second-backward/check.py
    proves: values
    needs: {torch: ">=1.5"}
    devices: [cpu]
  - id: reentrant-twice
    title: All trainable weights run twice under reentrant checkpoints
    sign: A model with reentrant checkpoints runs twice for one loss, as on a query and a document.
    remedy: Pass `use_reentrant=False` to `checkpoint`.
    explanation: |
      Each reentrant checkpoint runs a backward pass of its own. If all trainable parameters are
      inside checkpoints, DDP has a gradient for each of them after one of the two runs. It averages
      those, and each rank adds the gradient of the other run on top. In other models the same
      mistake [raises an error](../ddp-marked-ready-twice/).
    repro: reentrant-twice/broken.py
    fix: reentrant-twice/fixed.py
    check: reentrant-twice/check.py
    proves: values
    needs: {torch: ">=1.11"}
    devices: [cpu]
see_also: [ddp-unfinished-reduction, accumulation-wrong-scale, ddp-marked-ready-twice]
