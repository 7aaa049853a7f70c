# yaml-language-server: $schema=../entry.schema.json
title: apply_() or map_() on a tensor that requires grad
area: conversions
kind: error
messages:
  - "Can't call apply_() on Variable that requires grad. Use var.detach().apply_() instead."
  - "Can't call map_() on Variable that requires grad. Use var.detach().map_() instead."
  - "Can't call map2_() on Variable that requires grad. Use var.detach().map2_() instead."
summary: |
  `apply_` and `map_` hand each element to your function as a Python number, where autograd cannot
  follow it. The `detach()` in the message does not make a copy: `x.detach().apply_(...)` overwrites
  `x` itself, and autograd does not record the change.
causes:
  - id: elementwise-function
    title: An activation of your own is applied element by element
    sign: >-
      You pass a Python function to `apply_` or `map_`, on a layer's output that leads to the loss.
    remedy: |
      Write the function with tensor operations, with `torch.where` for each `if`. Use its result
      wherever the code read the changed elements.
      - A branch can make the gradient NaN even where it is not chosen. There, use another
        `torch.where` to give it an input at which its value and derivative are finite.
    explanation: |
      Tensor operations are recorded, so the gradient passes through them. Unlike an `if`,
      `torch.where` computes both branches for every element. A branch with an infinite or NaN
      derivative [can make the gradient NaN](../nan-gradient/), even where it is not chosen.
    devices: [cpu]
    repro: elementwise-function/broken.py
    fix: elementwise-function/fixed.py
    check: elementwise-function/check.py
    traps:
      - script: elementwise-function/trap_detach.py
        fails: wrong-values
        harm: >-
          The values change and the graph does not, so the activation is missing from the gradient.
      - script: elementwise-function/trap_unclamped.py
        fails: wrong-values
        harm: >-
          The values are right. But the root is also taken of the negative element, and its gradient
          is NaN.
      - script: elementwise-function/trap_clamp.py
        fails: wrong-values
        torch: "<2.14"
        harm: >-
          `clamp(min=0)` protects the negative element. But the root's slope at 0 is infinite, so
          before torch 2.14 the element that is exactly 0 still gets a NaN gradient.
see_also: [numpy-requires-grad]
