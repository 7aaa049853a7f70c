# yaml-language-server: $schema=../entry.schema.json
title: A loss built from a gradient does not train
area: higher-order
kind: silent
symptoms:
  - "It trains, but worse than it should"
  - "The loss diverges or oscillates"
  - "Gradients disagree with finite differences"
  - "The gradient penalty in my WGAN-GP keeps growing and its weight makes no difference."
summary: |
  Without `create_graph=True`, `torch.autograd.grad` returns a constant, so the next `backward()`
  does not differentiate through that gradient. If another term of the loss still has its graph,
  `backward()` can run with no error. The gradient that you got back has no `grad_fn`.
  With the flag, fused attention can raise [another
  error](../derivative-not-implemented/#fused-attention).
causes:
  - id: gradient-penalty
    title: A gradient penalty is computed without create_graph=True
    sign: >-
      A loss term penalises or fits a derivative from `autograd.grad`, and that call has no
      `create_graph=True`.
    remedy: |
      If that term should train the model, pass `create_graph=True` to every `autograd.grad` call
      that it comes from. For a GAN's critic, detach the fakes, and call `requires_grad_()` on the
      penalty's input.
      - Gradients through a custom `Function` can be silently wrong unless it has [a differentiable
        `backward`](../once-differentiable/).
      - If the term contains a second derivative, gradients through [LayerNorm, BatchNorm and
        InstanceNorm](../norm-layer-higher-derivative/) can be silently wrong.
      - If the term contains a gradient of the weights, gradients through [weight
        normalization](../weight-norm-second-derivative/) can be silently wrong.
    explanation: |
      The value of the penalty is right and shows in the logs, but the critic is not trained to
      lower it. The derivatives in a physics-informed loss and the forces of an energy model go
      wrong in the same way.
    repro: gradient-penalty/broken.py
    fix: gradient-penalty/fixed.py
    check: gradient-penalty/check.py
    traps:
      - script: gradient-penalty/trap_retain_graph.py
        fails: wrong-values
        harm: >-
          This keeps the forward graph for another pass. It does not record the backward pass, so
          the penalty is still a constant.
  - id: inner-step
    title: An inner update is differentiated without create_graph=True
    sign: >-
      You compute new weights from the result of `autograd.grad` without `create_graph=True`, as in
      `weights - lr * grad`, and then differentiate a loss of those weights.
    remedy: |
      For the full second-order gradient, pass `create_graph=True` at every inner step.
      - The new weights must keep that graph. `detach`, `.data`, `no_grad` and ordinary optimizers
        drop it.
      - Gradients through a custom `Function` can be silently wrong unless it has [a differentiable
        `backward`](../once-differentiable/).
      - Second-order gradients through [weight normalization](../weight-norm-second-derivative/) can
        be silently wrong.
    explanation: |
      The adapted weights depend on the initial ones in two ways: directly, and through the inner
      gradient. Without the flag only the direct path is left. That is first-order MAML, so it is a
      fault only if you meant the full method.
    repro: inner-step/broken.py
    fix: inner-step/fixed.py
    check: inner-step/check.py
see_also:
  - constant-loss-term
  - no-grad-fn
  - backward-second-time
