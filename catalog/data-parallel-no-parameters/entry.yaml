# yaml-language-server: $schema=../entry.schema.json
title: A DataParallel replica has no parameters
area: ddp
kind: error
messages:
  - "Caught StopIteration in replica {replica} on device {device}."
  - >-
    Calling .zero_grad() from a module created with nn.DataParallel() has no effect. The parameters
    are copied (in a differentiable manner) from the original module. This means they are not leaf
    nodes in autograd and so don't accumulate gradients. If you need gradients in your forward method,
    consider using autograd.grad instead.
summary: |
  `nn.DataParallel` runs `forward` on copies of your model. Their weights are computed from the
  original's, so that gradients flow back to it. They are not leaves, so inside `forward`,
  `self.parameters()` is empty. The same code works on one GPU, where no copy is made.
causes:
  - id: next-parameter
    title: "`forward` asks `next(self.parameters())` for a dtype or a device"
    sign: The original traceback in the message ends at `next(self.parameters())`.
    remedy: Read it from that same first weight by its name, such as `self.layer.weight.dtype`.
    explanation: |
      A replica's weights are still there as attributes.
    clues: ["StopIteration"]
    needs: {gpus: 2, torch: ">=1.5"}
    devices: [cuda]
    repro: next-parameter/broken.py
    fix: next-parameter/fixed.py
    check: next-parameter/check.py
  - id: zero-grad-in-forward
    title: "`forward` calls `self.zero_grad()`"
    sign: >-
      The warning speaks of `.zero_grad()`, and your `forward` does not call `backward()` itself.
    remedy: |
      Move the call to the training loop, on the model that you wrapped. Call it once for each
      optimizer step, just before the first `backward()` whose gradients that step should apply.
      - With LBFGS, call it [at the start of the closure](../missing-zero-grad/#lbfgs-closure)
        instead.
    explanation: |
      On a replica the call clears nothing, so the gradients of all steps add up unless the loop
      clears them.
    clues: ["Calling .zero_grad()"]
    needs: {gpus: 2, torch: ">=1.5"}
    devices: [cuda]
    repro: zero-grad-in-forward/broken.py
    fix: zero-grad-in-forward/fixed.py
    check: zero-grad-in-forward/check.py
    traps:
      - script: zero-grad-in-forward/trap_remove_only.py
        fails: wrong-values
        harm: The warning goes, and the gradients [still add up](../missing-zero-grad/).
see_also: [data-parallel-gather-scalars]
sources:
  - https://github.com/pytorch/pytorch/issues/38493
  - https://github.com/pytorch/pytorch/issues/40457
  - https://github.com/e-bug/volta/issues/17
