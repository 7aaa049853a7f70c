# yaml-language-server: $schema=../entry.schema.json
title: A gradient is laid out differently from its parameter
area: leaves
kind: warning
messages:
  - >-
    grad and param do not obey the gradient layout contract. This is not an error, but may impair
    performance.
summary: |
  A parameter and its `.grad` have the same shape but different strides, which give the order of
  their elements in memory. The gradient's values are right, but do not ignore the warning if your
  optimizer has `fused=True`: on the CPU, fused SGD, Adam and AdamW then take a wrong step and raise
  nothing. A gradient that `backward()` creates normally gets the parameter's layout. So look for a
  gradient that was assigned by hand, or a parameter whose layout changed after its gradient was
  made.

  The warning has also been reported for convolution weights on GPUs with older releases. That case
  is not reproduced here.
causes:
  - id: assigned-transposed
    title: A transposed tensor is assigned to .grad
    sign: Your code assigns to `.grad`, and that tensor's `stride()` is not the parameter's.
    remedy: |
      Copy the gradient into the parameter's layout with
      `torch.empty_like(parameter).copy_(gradient)`.
      - This is right only if the gradient need not share memory with another tensor, such as a flat
        buffer of all gradients.
      - If the strides still differ, [the parameter is a slice with
        gaps](../fused-optimizer-gradient-layout/#sliced-parameter), and a fused step on the CPU
        stays silently wrong.
    explanation: |
      `.t()` and `.permute()` change the strides and move no data. The assignment accepts that, and
      the warning comes from the next `backward()` that adds to the gradient.
    torch: ">=1.6"
    repro: assigned-transposed/broken.py
    fix: assigned-transposed/fixed.py
    check: assigned-transposed/check.py
  - id: data-replaced
    title: The weight's data is replaced by a tensor with other strides
    sign: >-
      Your code assigns to a weight's `.data` after a `backward()`, to give it new values for good.
    remedy: |
      Write the new values with `weight.copy_(...)` under `torch.no_grad()`, which keeps the layout.
      - This is right only if the new values have the weight's shape and dtype, and need not share
        memory with the weight.
      - It overwrites the old values, also in a state dict or a `backup = weight.data` that you
        kept.
    explanation: |
      `weight.data = other` takes over the other tensor's strides, while an existing gradient keeps
      the old ones. A weight that is imported with a transpose is a typical case. In a model that
      DDP has already wrapped, this can also [give wrong gradients](../ddp-grad-strides/).
    torch: ">=1.6"
    repro: data-replaced/broken.py
    fix: data-replaced/fixed.py
    check: data-replaced/check.py
see_also:
  - assigned-grad-size
  - ddp-grad-strides
sources:
  - https://github.com/lucidrains/byol-pytorch/issues/74
  - https://github.com/pytorch/pytorch/issues/70389
