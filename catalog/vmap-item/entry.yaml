# yaml-language-server: $schema=../entry.schema.json
title: A tensor is turned into a Python number under vmap
area: torch-func
kind: error
messages:
  - >-
    vmap: It looks like you're calling .item() on a Tensor. We don't support vmap over calling
    .item() on a Tensor, please try to rewrite what you're doing with other operations. If error is
    occurring somewhere inside PyTorch internals, please file a bug report.
  - >-
    vmap: It looks like you're either (1) calling .item() on a Tensor or (2) attempting to use a
    Tensor in some data-dependent control flow or (3) encountering this error in PyTorch internals.
    For (1): we don't support vmap over calling .item() on a Tensor, please try to rewrite what
    you're doing with other operations. For (2): {advice}. For (3): please file an issue.
summary: |
  Code under `vmap` needed one Python number from a tensor that holds a different value for each
  sample. `vmap` runs your function once for the whole batch, so there is no single number to
  return. Your code may have no `.item()`: slicing, `int()`, `float()` and the `math` module also
  ask for a number. Under `vmap(grad(...))`, so do indexing with a scalar tensor and an `if`.
causes:
  - id: scalar-index
    title: A mapped integer is used as an index
    sign: The failing line indexes a tensor with a mapped integer, as in `log_probs[label]`.
    remedy: >-
      For a vector and an index that is not negative, write
      `values.gather(0, index[None]).squeeze()`.
    explanation: |
      Inside the function a label has no dimensions, and PyTorch can treat such an index as a Python
      integer. `gather` keeps the index a tensor, so every sample picks its own element.
    repro: scalar-index/broken.py
    fix: scalar-index/fixed.py
    check: scalar-index/check.py
    proves: values
    needs: {torch: ">=2.0"}
  - id: slice-bounds
    title: A mapped integer is the start or the end of a slice
    sign: >-
      The failing line reads a slice that starts at a mapped integer and has no step, as in
      `signal[start:start + 3]`.
    remedy: >-
      If the length is fixed and the window lies inside the tensor, call `index_select(dim, start +
      torch.arange(length, device=start.device))`, once for each sliced dimension.
    explanation: |
      The bounds of a slice are Python integers. An index tensor of fixed length can take the window
      from a different place in each sample. The result is a copy, so writing to it does not change
      the tensor. A window whose length varies has [a shape that depends on the
      data](../vmap-dynamic-shape/).
    repro: slice-bounds/broken.py
    fix: slice-bounds/fixed.py
    check: slice-bounds/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: slice-bounds/trap_two_index_tensors.py
        fails: wrong-values
        harm: >-
          Two index tensors in one pair of brackets are paired element by element, so you get only
          the diagonal of the window.
  - id: explicit-conversion
    title: The function calls .item() or float() to get a constant
    sign: >-
      The failing line calls `.item()` or `float()` on a value, such as a normaliser, that the
      gradient should treat as a constant.
    remedy: |
      Replace the conversion with `.detach().clone().squeeze()`.
      - The value must be float32 or float64, or results can be silently wrong. In float16 an added
        1e-8 rounds to zero, and in uint8 255 + 1 is 0.
    explanation: |
      `.item()` copies a value and also cuts it from the graph. `.detach().clone()` does both but
      keeps a tensor. A value for a log has to be [returned from the function](../vmap-escaped/).
    clues: [".item() +", ".item() *", ".item() /", ").item()", "loss.item()", "= float("]
    repro: explicit-conversion/broken.py
    fix: explicit-conversion/fixed.py
    check: explicit-conversion/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: explicit-conversion/trap_item_deleted.py
        fails: wrong-values
        harm: >-
          Without `.detach()` the gradient flows through the normaliser too, so you get the gradient
          of another function.
      - script: explicit-conversion/trap_no_clone.py
        fails: wrong-values
        harm: >-
          `.detach()` alone shares memory with the loss, so a later `+=` changes the constant too.
  - id: math-on-tensor
    title: A value that needs a gradient goes through math or float()
    sign: >-
      The failing line turns a tensor into a number, as in `math.exp(x)`, and the gradient should
      flow through that value.
    remedy: |
      Keep the value a tensor and use the torch function, as in `torch.exp(x)`.
      - If a result can overflow, the tensor must be float64, which is what `math` computes in. In
        float32, the exponential of 89 is infinite.
    explanation: |
      The `math` module converts its argument to a Python float. Without `vmap` that raises no
      error, but the result is a constant and its part of the gradient is lost. The torch function
      can be mapped and differentiated.
    clues: ["math.exp(", "math.log(", "math.sin(", "math.cos("]
    repro: math-on-tensor/broken.py
    fix: math-on-tensor/fixed.py
    check: math-on-tensor/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: math-on-tensor/trap_detached.py
        fails: wrong-values
        harm: >-
          `.detach()` ends the error too, but this term is then missing from the gradient.
  - id: branch-under-grad
    title: An if tests a tensor inside vmap(grad(...))
    sign: The failing line is an `if` on the value of a tensor.
    remedy: |
      If the `if` is in your own code, compute both branches and select with `torch.where`.
      - Both branches must have finite values and derivatives for every input.
      - Each branch must only compute a new value, with no in-place write.
      - The values of the two branches must have the same shape.
    explanation: |
      This is the [control flow error](../vmap-control-flow/) in other words. That page has the fix
      for a branch that can give NaN, and the fixes for a Transformers model that tests its
      attention mask.
    clues: ["transformers/", ".all()", "torch.all(", ".any()"]
    repro: branch-under-grad/broken.py
    fix: branch-under-grad/fixed.py
    check: branch-under-grad/check.py
    proves: values
    needs: {torch: ">=2.0"}
see_also: [vmap-control-flow, vmap-dynamic-shape, func-no-storage]
sources:
  - https://github.com/pytorch/pytorch/issues/124423
  - https://github.com/pytorch/pytorch/issues/102109
  - https://github.com/pytorch/functorch/issues/770
