# yaml-language-server: $schema=../entry.schema.json
title: hessian of a function that does not return one number
area: higher-order
kind: error
messages:
  - "The Tensor returned by the function given to {function} should contain a single element"
  - "The function given to {function} should return a single Tensor"
summary: |
  `hessian`, `hvp` and `vhp` of `torch.autograd.functional` need a function that returns one tensor
  with one element, and yours did not. A Hessian is the matrix of second derivatives of a single
  value.
causes:
  - id: batch-of-points
    title: The function returns one value for each sample
    sign: The input is a batch of independent samples, and you want one Hessian for each.
    remedy: |
      Call `hessian` on each sample, keep the call's other arguments, and stack the results. Wrap
      the function in a `lambda` that gives it `x.unsqueeze(0)`, a batch of one.
      - Anything else that belongs to that sample, such as its label, must also be passed as a batch
        of one.
      - The Hessian can be silently wrong through [a custom `Function`](../once-differentiable/).
    explanation: |
      For one sample the function returns one number. For samples of shape `[n]`, the stacked result
      has shape `[batch, n, n]`.
    repro: batch-of-points/broken.py
    fix: batch-of-points/fixed.py
    check: batch-of-points/check.py
    proves: values
    needs: {torch: ">=1.5"}
    alternatives:
      - script: batch-of-points/fixed_vmap.py
        when: >-
          the function works on one sample under `vmap`, and you have torch 2.0 or later
        remedy: |
          Call `vmap(jacrev(jacrev(f)))` from `torch.func`, which needs no loop. Pass any labels as
          a second argument.
          - If `f` returns shape `[1]` and not `[]`, the result has an extra dimension: `[batch, 1,
            n, n]`.
          - This is right only if no normalization layer's `weight` is computed from the sample.
        needs: {torch: ">=2.0"}
    traps:
      - script: batch-of-points/trap_sum.py
        fails: wrong-values
        harm: >-
          Summing over the samples gives the Hessian for the whole batch at once, of shape
          `[batch, n, batch, n]`. Your matrices are on its diagonal and the rest is zeros, so memory
          grows with the square of the batch size.
      - script: batch-of-points/trap_vmap_hessian.py
        fails: wrong-values
        torch: ">=2.0,<2.15"
        devices: [cpu]
        harm: >-
          `torch.func.hessian` uses forward mode. Under `vmap`, PyTorch 2.13 gets that wrong through
          `logdet`, `linalg.det` and `linalg.solve`, with no error.
  - id: per-sample-losses
    title: The loss is not reduced over the batch
    sign: The input is the weights, and the function returns one loss for each sample.
    remedy: |
      Return the `.mean()` of the losses.
      - This is right if the loss that you train on is that plain mean, with no padding or class
        weights.
      - The Hessian can be silently wrong through [weight
        normalization](../weight-norm-second-derivative/) or [a custom
        `Function`](../once-differentiable/).
    explanation: |
      The Hessian of the mean is the mean of the samples' Hessians. For `n` weights it has shape
      `[n, n]`.
    repro: per-sample-losses/broken.py
    fix: per-sample-losses/fixed.py
    check: per-sample-losses/check.py
    proves: values
    needs: {torch: ">=1.5"}
  - id: extra-results
    title: The function returns the loss together with something else
    sign: The function returns a tuple, such as `(loss, predictions)`.
    remedy: |
      Wrap the function in a `lambda` that returns only the loss.
      - The Hessian can be silently wrong through [a custom `Function`](../once-differentiable/).
      - If the input is the weights, the Hessian can be silently wrong through [weight
        normalization](../weight-norm-second-derivative/).
    explanation: |
      These functions have no `has_aux` argument, so they cannot pass other results through.
    clues: ["should return a single Tensor"]
    repro: extra-results/broken.py
    fix: extra-results/fixed.py
    check: extra-results/check.py
    proves: values
    needs: {torch: ">=1.5"}
see_also: [func-grad-output, functional-vector]
