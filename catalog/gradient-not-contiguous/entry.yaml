# yaml-language-server: $schema=../entry.schema.json
title: view() fails on a gradient that is not contiguous
area: custom-functions
kind: error
messages:
  - >-
    view size is not compatible with input tensor's size and stride (at least one dimension spans
    across two contiguous subspaces). Use .reshape(...) instead.
  - >-
    view size is not compatible with input tensor's size and stride (at least one dimension spans
    across two contiguous subspaces). Call .contiguous() before .view().
context: ["in backward", "user_fn(", "_forward_cls.backward", "run_backward", "grad_output"]
summary: |
  Code that runs during backward called `view` on a gradient that is not contiguous. Autograd
  promises the shape of a gradient, but not its strides. Those depend on the operations that came
  *after* yours in the forward pass. `view` does not copy, so it refuses strides that do not fit the
  new shape.
causes:
  - id: view-of-gradient
    title: A custom backward flattens grad_output with view
    sign: >-
      The traceback ends at a `view` of `grad_output` in a custom `backward`, with no `transpose` or
      `permute` of your own before it.
    remedy: Start `backward` with `grad_output = grad_output.contiguous().clone()`.
    explanation: |
      The `Function` can pass its tests and then fail in a model where a `transpose`, `permute` or
      `cat` follows it. The backward of those returns a view of a reordered or larger gradient.
      `contiguous()` copies it only if it is not contiguous already. Without `clone()`, a write
      through the view can also change the gradient of a skip connection, which shares that tensor.
    repro: view-of-gradient/broken.py
    fix: view-of-gradient/fixed.py
    check: view-of-gradient/check.py
    alternatives:
      - script: view-of-gradient/fixed_reshape.py
        when: you only read the result of `view`
        remedy: Use `reshape` instead. It may return a copy, so a write to its result can be lost.
    traps:
      - script: view-of-gradient/trap_contiguous_input.py
        fails: same-error
        harm: >-
          The input was contiguous already. The gradient's layout comes from the `transpose` that
          follows.
  - id: mps-convolution
    title: A convolution is trained on an Apple GPU with PyTorch 2.5
    sign: You use `mps`, and the traceback ends in `run_backward` with no `view` of your own.
    remedy: >-
      Make the gradient of the convolution's output contiguous, with
      `output.register_hook(torch.Tensor.contiguous)`. That call raises an error unless
      `output.requires_grad` is true.
    explanation: |
      The `view` is in PyTorch's own backward kernel for convolutions on MPS. It was reported as a
      bug at the end of 2024, for convolutions whose output is transposed.
    clues: ["/opt/homebrew/", "'mps'", "\"mps\""]
    needs: {torch: ">=2.5,<2.6", hardware: an Apple GPU}
    repro: mps-convolution/broken.py
    fix: mps-convolution/fixed.py
    check: mps-convolution/check.py
see_also: [invalid-gradient-shape]
sources:
  - https://github.com/pytorch/pytorch/issues/142344
