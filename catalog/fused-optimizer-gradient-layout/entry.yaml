# yaml-language-server: $schema=../entry.schema.json
title: A fused optimizer takes a wrong step with an assigned gradient
area: optimizers
kind: silent
symptoms:
  - "It trains, but worse than it should"
  - "With fused=True the optimizer updates the weights differently, although .grad is right."
summary: |
  On the CPU, SGD, Adam and AdamW with `fused=True` pair the elements of a parameter and its
  gradient by their order in memory. If the two have different strides, elements are updated with
  each other's gradients.
causes:
  - id: assigned-gradient
    title: The assigned .grad has other strides than its parameter
    sign: >-
      The optimizer has `fused=True`, your code assigns to `.grad`, and `parameter.grad.stride()` is
      not `parameter.stride()`.
    remedy: >-
      Assign `torch.empty_like(parameter).copy_(gradient)`, which has the parameter's layout. This
      is a copy, so make it in each step, after your last change to the gradient.
    explanation: |
      `.t()` changes the strides and moves no data. The assignment accepts that, and the gradient
      prints the right values.
    repro: assigned-gradient/broken.py
    fix: assigned-gradient/fixed.py
    check: assigned-gradient/check.py
    proves: values
    needs: {torch: ">=2.4"}
    devices: [cpu]
    traps:
      - script: assigned-gradient/trap_clone.py
        fails: wrong-values
        harm: "`clone()` keeps the transposed strides."
see_also: [grad-layout-contract, assigned-grad-size]
