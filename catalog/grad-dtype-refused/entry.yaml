# yaml-language-server: $schema=../entry.schema.json
title: grad_dtype is used on the wrong tensor or too late
area: dtypes-devices
kind: error
messages:
  - "grad_dtype can only be set on leaf tensors."
  - "grad_dtype can only be accessed on leaf tensors."
  - >-
    Cannot set grad_dtype to '{wanted}' because there is already a gradient with dtype '{present}'.
    Please clear the gradient (.grad = None) before changing grad_dtype, or ensure the new
    grad_dtype matches the existing gradient's dtype.
summary: |
  `grad_dtype` chooses the dtype in which a leaf accumulates its `.grad`. So it can be set only on a
  leaf, and must agree with a gradient that is already there. One use is to sum the gradients of a
  `bfloat16` weight in `float32`. Not every optimizer accepts a gradient of another dtype than its
  weight: on 2.13, Adam raises an error.
causes:
  - id: cast-copy
    title: The weight was cast after it was made to require grad
    sign: >-
      You cast the weight after `requires_grad=True`, and `print(weight.is_leaf)` shows `False`.
    remedy: >-
      Create the weight in its final dtype, if you do not need the `float32` original. This is wrong
      if the optimizer updates that original: in `bfloat16`, small updates are lost to rounding.
    explanation: |
      `.bfloat16()` on a `float32` tensor that requires grad returns a computed copy. The leaf is
      the original.
    clues: ["on leaf tensors"]
    needs: {torch: ">=2.10"}
    repro: cast-copy/broken.py
    fix: cast-copy/fixed.py
    check: cast-copy/check.py
  - id: gradient-present
    title: A backward pass has already left a gradient
    sign: "`print(weight.grad)` shows a tensor just before you set `grad_dtype`."
    remedy: Set `weight.grad = None` first, if you no longer need that gradient.
    explanation: |
      A warm-up pass is enough to create the gradient in the old dtype. Filling it with zeros, as
      `zero_grad(set_to_none=False)` does, keeps that tensor.
    clues: ["already a gradient"]
    needs: {torch: ">=2.10"}
    repro: gradient-present/broken.py
    fix: gradient-present/fixed.py
    check: gradient-present/check.py
see_also:
  - assigned-grad-type
  - non-leaf-grad
  - optimize-non-leaf
