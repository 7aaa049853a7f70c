# yaml-language-server: $schema=../entry.schema.json
title: A fused optimizer takes a wrong step when the strides differ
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
    remedy: |
      Assign `torch.empty_like(parameter).copy_(gradient)`.
      - This is a copy, so make it in each step, after your last change to the gradient.
      - If the strides still differ, [the parameter is at
        fault](../fused-optimizer-gradient-layout/#sliced-parameter).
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
  - id: sliced-parameter
    title: The parameter is a slice with gaps in memory
    sign: >-
      The optimizer has `fused=True`, a parameter was cut from a larger tensor, and
      `torch.empty_like(parameter).stride()` is not `parameter.stride()`.
    remedy: >-
      If the parameter need not share memory with the larger tensor, add `.clone()` to the slice,
      inside `nn.Parameter(...)`.
    explanation: |
      A slice such as `pretrained[:, :4]` skips the other columns in memory, but its gradient has no
      gaps. The step is then wrong even if you never assign to `.grad`. A clone has no gaps.
    repro: sliced-parameter/broken.py
    fix: sliced-parameter/fixed.py
    check: sliced-parameter/check.py
    proves: values
    needs: {torch: ">=2.4"}
    devices: [cpu]
    alternatives:
      - script: sliced-parameter/fixed_not_fused.py
        when: the step must also change the larger tensor
        remedy: >-
          Remove `fused=True`. Loading a state that the fused optimizer saved turns it on again.
see_also: [grad-layout-contract, assigned-grad-size]
