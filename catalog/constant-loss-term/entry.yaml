# yaml-language-server: $schema=../entry.schema.json
title: One term of the loss has no effect
area: conversions
kind: silent
symptoms:
  - "It trains, but worse than it should"
  - "Gradients disagree with finite differences"
  - >-
    Changing the weight of my regularisation term changes the printed loss but not the training.
summary: |
  A term of the loss has been turned into a plain number, so it adds to the value and nothing to the
  gradient. If that had happened to the whole loss, `backward()` would [refuse to
  run](../no-grad-fn/). With one term still connected it runs, and the parameters that this term
  reaches still get a gradient. Print each term before you add them up: one that shows no `grad_fn`
  does not train the model's layers.
causes:
  - id: item-in-loss
    title: The term passes through .item()
    sign: >-
      A term that should train the model passes through `.item()` or `float()` before it is added to
      the loss.
    remedy: >-
      Add up the tensors, and call `.item()` only on what you log. Keep it on a factor that is meant
      to be constant, and detach any fixed target inside the term.
    explanation: |
      `.item()` returns a Python float, which has no history. It is the right way to [keep a running
      total for display](../graph-kept-across-steps/), and the habit spreads to sums that are
      trained on. [`math` functions and `torch.tensor([a, b])`](../scalar-conversion/) cut the graph
      in the same way.
    repro: item-in-loss/broken.py
    fix: item-in-loss/fixed.py
    check: item-in-loss/check.py
    traps:
      - script: item-in-loss/trap_requires_grad.py
        fails: wrong-values
        harm: >-
          The penalty is a tensor that requires grad again, but a new leaf with no link to the
          weights. Their gradient is unchanged.
  - id: computed-in-numpy
    title: The term is computed with NumPy
    sign: >-
      A term of the loss is computed from the result of `.numpy()`, which is not a fixed target or
      weight but something that the model should learn through.
    remedy: |
      Write the term with torch operations, and compare its value with NumPy's. Detach only what
      should be constant, such as a target.
      - A threshold, `argmax` or rounding still passes on no gradient.
      - [A square root of 0](../nan-gradient/#sqrt-of-zero) can make the gradient NaN.
    explanation: |
      The `.detach().numpy()` that [an error message suggests](../numpy-requires-grad/) hides the
      computation from autograd. Torch's operations do not always give NumPy's values. Some defaults
      differ: `torch.std` divides by `n - 1`, and `np.std` by `n`.
    repro: computed-in-numpy/broken.py
    fix: computed-in-numpy/fixed.py
    check: computed-in-numpy/check.py
see_also:
  - no-grad-fn
  - numpy-requires-grad
  - parameter-without-gradient
  - penalty-without-create-graph
