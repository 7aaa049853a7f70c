# yaml-language-server: $schema=../entry.schema.json
title: Something other than a tensor is assigned to .grad
area: leaves
kind: error
messages:
  - "assigned grad expected to be a Tensor or None but got grad of type {type}"
summary: |
  `.grad` can hold a tensor or `None`, and you assigned something else. Its type is at the end of
  the message. `backward()` adds into `.grad`, and a number, a tuple or a NumPy array is not
  converted for you. Old releases refuse it too, but in
  [the words that they use for a custom backward](../backward-returns-non-tensor/).
causes:
  - id: cleared-with-zero
    title: The gradient is cleared with the number 0
    sign: >-
      The failing line assigns `0` to `.grad`, to clear it for the next `backward()`.
    remedy: Assign `None`.
    explanation: |
      `None` frees the gradient. The next `backward()` that reaches the tensor makes a new one.
    clues: [{type: "int*"}, {type: "float*"}]
    torch: ">=1.10"
    proves: values
    repro: cleared-with-zero/broken.py
    fix: cleared-with-zero/fixed.py
    check: cleared-with-zero/check.py
  - id: tuple-from-grad
    title: The result of autograd.grad is assigned whole
    sign: The failing line assigns the result of `torch.autograd.grad(...)` to `.grad`.
    remedy: |
      If you asked for the gradient of this one tensor, take it out of the tuple with `[0]`. Unless
      it is sparse, assign it in the tensor's memory layout:
      `torch.empty_like(weights).copy_(gradient)`.
      - If the tensor is [a slice with gaps](../fused-optimizer-gradient-layout/#sliced-parameter),
        its layout is not copied. A fused optimizer on the CPU can then silently take a wrong step.
    explanation: |
      `torch.autograd.grad` returns a tuple with one gradient for each input, in the order of the
      inputs. It does so even when you pass a single tensor. The gradient can have other strides
      than the tensor, and an optimizer with `fused=True`
      [then takes a wrong step](../grad-layout-contract/).
    clues: [{type: "tuple*"}, "autograd.grad("]
    torch: ">=1.10"
    repro: tuple-from-grad/broken.py
    fix: tuple-from-grad/fixed.py
    check: tuple-from-grad/check.py
see_also:
  - backward-returns-non-tensor
  - assigned-grad-size
  - assigned-grad-type
  - none-grad
