# yaml-language-server: $schema=../entry.schema.json
title: A tensor hook returns something that cannot replace the gradient
area: hooks
kind: error
messages:
  - "hook '{hook}' has changed the size of value"
  - "hook '{hook}' has changed the type of value (was {was} got {got})"
  - "expected Variable, but hook returned '{type}'"
summary: |
  Whatever a tensor's hook returns, other than `None`, replaces the gradient. Yours returned
  something of another shape, dtype or kind, which the rest of the backward pass cannot use.

  If the message calls the hook `'hook'` and yours is a module's full backward hook, see [what that
  must return](../hook-gradient-count/).
causes:
  - id: logging-hook-returns
    title: A logging hook returns what it measured
    sign: >-
      Your hook should only look at the gradient, but it has a `return`, or it is a `lambda` whose
      expression has a value.
    remedy: Store the measurement, for example in a list, and return nothing from the hook.
    explanation: |
      A `lambda` returns its expression, so `lambda grad: grad.norm()` offers the norm as the new
      gradient. The return value goes to autograd, not to your code.
    clues: ["but hook returned"]
    repro: logging-hook-returns/broken.py
    fix: logging-hook-returns/fixed.py
    check: logging-hook-returns/check.py
    traps:
      - script: logging-hook-returns/trap_make_it_fit.py
        fails: wrong-values
        harm: >-
          A tensor of the right shape and dtype is accepted without an error, and replaces the true
          gradient.
  - id: indexed-gradient
    title: A masking hook selects rows instead of setting the others to zero
    sign: >-
      Your hook should stop some entries from learning, and it indexes the gradient, as in
      `grad[mask]`.
    remedy: |
      Multiply the gradient by a mask with as many dimensions: 1 to learn, 0 to freeze. For a
      matrix's rows, use `grad * mask[:, None]`.
      - With SGD or Adam, the entries stay fixed if they are masked from the first step and their
        optimizer group has `weight_decay=0`.
    explanation: |
      To train part of a tensor, the other entries need a gradient of zero. `grad[mask]` removes
      them instead, which changes the shape. A gradient of zero does not stop weight decay, which
      `AdamW` applies by default. With the fix, no entry of this parameter is decayed.
    clues: ["changed the size"]
    repro: indexed-gradient/broken.py
    fix: indexed-gradient/fixed.py
    check: indexed-gradient/check.py
    traps:
      - script: indexed-gradient/trap_return_nothing.py
        fails: wrong-values
        harm: If the hook returns nothing, the gradient is not masked, and the old rows learn too.
      - script: indexed-gradient/trap_keep_weight_decay.py
        fails: wrong-values
        harm: The old rows get a gradient of zero, but weight decay still shrinks them.
  - id: promoted-dtype
    title: Arithmetic in the hook changes the dtype
    sign: Your hook should change the gradient, and the message names two different dtypes.
    remedy: Cast the hook's result back with `.to(grad.dtype)`.
    explanation: |
      Arithmetic with a tensor of a wider dtype can give a result of that dtype. Here the rates came
      from NumPy, so they are float64. A float32 mask does the same to a half-precision gradient.
    clues: ["changed the type"]
    repro: promoted-dtype/broken.py
    fix: promoted-dtype/fixed.py
    check: promoted-dtype/check.py
    needs: {torch: ">=1.3"}
see_also: [hook-gradient-count, backward-returns-non-tensor]
