# yaml-language-server: $schema=../entry.schema.json
title: A tensor that requires grad is turned into a Python number
area: conversions
kind: warning
messages:
  - "Converting a tensor with requires_grad=True to a scalar may lead to unexpected behavior. Consider using tensor.detach() first."
summary: |
  `float(x)`, or a function that converts for you, turned a tracked tensor into a Python number,
  which has no gradient. For a log that is what you want. In a loss, [it makes that value a
  constant](../constant-loss-term/). The warning is given once in a process, so a harmless case can
  hide a harmful one later. Older releases do the same conversion without a warning.
causes:
  - id: logging
    title: The loss is converted for a log or a scheduler
    sign: >-
      No gradient should flow through the number: you print it, store it, pass it to a scheduler or
      use it as a constant.
    remedy: >-
      Convert the tensor with `.item()`, as in `loss.item()`.
    explanation: |
      `float(loss)`, `"%f" % loss` and `ReduceLROnPlateau.step(loss)` need only the value, so the
      training is not affected. `item()` gives the same number without the warning, which keeps the
      one warning for a place where it matters.
    clues: ["lr_scheduler.py", "print(", ".append(float("]
    torch: ">=2.8"
    proves: values
    repro: logging/broken.py
    fix: logging/fixed.py
    check: logging/check.py
  - id: math-in-loss
    title: A `math` function is applied to a learnt value
    sign: >-
      The result of a `math` function goes into the loss, and the tensor that it got should learn
      through that result.
    remedy: |
      Use the tensor's own operation: `log_variance.exp()` in place of `math.exp(log_variance)`.
      - To make a vector or a matrix of such results, [stack them](#list-of-terms).
      - Where the function's slope is infinite, as for the square root of 0, [the gradient can be
        NaN](../nan-gradient/).
    explanation: |
      `math.exp`, `math.sqrt` and `math.log` accept a tensor with one element and return a float.
      The loss has the right value, but this path is missing from the gradient. `math` computes in
      float64. A float32 tensor's `exp()` overflows sooner, at about 89.
    clues: ["math."]
    torch: ">=2.8"
    repro: math-in-loss/broken.py
    fix: math-in-loss/fixed.py
    check: math-in-loss/check.py
    traps:
      - script: math-in-loss/trap_detach.py
        fails: wrong-values
        harm: >-
          Detaching, as the warning suggests, keeps the wrong gradient. Here the variance is pushed
          down at every step, however large the errors are.
      - script: math-in-loss/trap_item.py
        fails: wrong-values
        harm: "`item()`, which is right for a log, hides the warning and keeps the wrong gradient."
  - id: list-of-terms
    title: Terms of the loss are collected with `torch.tensor([...])`
    sign: >-
      You use `torch.tensor([a, b])` to collect computed scalars that the model should learn
      through, not fixed targets or weights.
    remedy: >-
      Use `torch.stack([torch.as_tensor(term, device=...).reshape(()) for term in terms])`, with the
      device that the result should have. For a nested list, do this for each row and stack the
      rows. If the old call had a `dtype`, convert the result to it.
    explanation: |
      `torch.tensor` reads each element as a Python number, so the new tensor has no history.
      `torch.stack` is recorded like any other operation. `as_tensor` keeps a tensor's history, and
      also takes a plain `0.0`. `reshape(())` makes each term a scalar, so that the result has the
      shape `[N]`, as it had before.
    clues: ["torch.tensor(["]
    torch: ">=2.8"
    repro: list-of-terms/broken.py
    fix: list-of-terms/fixed.py
    check: list-of-terms/check.py
    traps:
      - script: list-of-terms/trap_item.py
        fails: wrong-values
        harm: With `item()` the warning goes, and the penalty still gives no gradient.
      - script: list-of-terms/trap_plain_stack.py
        fails: wrong-values
        harm: >-
          Terms of shape `[1]` stack to `[N, 1]`, which broadcasts against weights of shape `[N]`.
          Every term is then multiplied by every weight.
see_also: [copy-construct, numpy-requires-grad]
