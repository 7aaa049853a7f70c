# yaml-language-server: $schema=../entry.schema.json
title: Anomaly mode prints the forward call of a failed operation
area: nan
kind: warning
messages:
  - "Error detected in {node}. Traceback of forward call that caused the error:"
  - >-
    Previous calculation was induced by {node}. Traceback of forward call that induced the
    previous calculation:
  - "Traceback of forward call that caused the error:"
summary: |
  This warning is not the error. It shows which line of your forward pass made the operation that
  then failed in backward. An ordinary traceback ends at `loss.backward()`, long after that line
  ran, so anomaly mode keeps the stack of each operation.

  Read the last frame in your own code, then find the error itself, usually at the end of the
  output. It can be, among others, [a NaN gradient](../anomaly-nan/),
  [a tensor modified in place](../modified-inplace/) or [a second backward](../backward-second-time/).
causes:
  - id: nan-follows
    title: The error below it is a NaN gradient
    sign: The error says "returned nan values", and the line shown is not a call of `autograd.grad` or `backward`.
    remedy: >-
      If your code takes the root of a single square, as in `(x * x).sqrt()`, write `x.abs()`. [The
      entry for that error](../anomaly-nan/) has the fixes for other operations.
    explanation: |
      The line shown made the operation whose gradient first held a NaN. The cause can be in
      another line: a NaN from earlier in the forward pass can show up at the loss. Here a flat
      region of an image puts exactly zero under a square root.
    clues:
      - "returned nan values"
      # Reentrant checkpointing prints "Previous calculation" too, with no second derivative.
      - "induced by CheckpointFunctionBackward"
    repro: nan-follows/broken.py
    fix: nan-follows/fixed.py
    check: nan-follows/check.py
  - id: inplace-follows
    title: The error below it is an in-place change
    sign: The error says "modified by an inplace operation".
    remedy: |
      If a later `*=` or `+=` changes the shown line's result, write it out of place:
      `gates = gates * 2`.
      - Update every list or name that holds the old tensor, or it silently keeps the old values.
      - This is right only if no other tensor, such as a slice, shares that result's memory.
    explanation: |
      The line shown saved a tensor for backward, and the write is on that line or runs after it.
      Here the warning shows the `sigmoid`, and the write is two lines below it. Other writes, such
      as `optimizer.step()`, need other fixes: see [the entry for that error](../modified-inplace/).
    clues:
      - "inplace operation"
      - "induced by CheckpointFunctionBackward"
      - {node: "Relu*"}
      - {node: "Sigmoid*"}
      - {node: "Tanh*"}
    repro: inplace-follows/broken.py
    fix: inplace-follows/fixed.py
    check: inplace-follows/check.py
    traps:
      - script: inplace-follows/trap_old_tensor_kept.py
        fails: wrong-values
        harm: >-
          The error goes, but the list still holds the gates from before the multiplication, so here
          their gradient is halved.
  - id: second-order
    title: The operation was made by an earlier backward pass
    sign: >-
      The error says "returned nan values", and the line shown is a call of `autograd.grad` or
      `backward` with `create_graph=True`.
    remedy: |
      Find the forward line under "Previous calculation". If it is a power from 1.5 to 2 whose base
      reaches zero, add an epsilon to the base: `(x + 1e-8) ** 1.5`.
      - The base must never be negative, and the epsilon must be far below its other values.
      - In float16, 1e-8 rounds to zero.
      - If the base is a Euclidean distance, this epsilon does not help: [the square root of
        zero](../anomaly-nan/#sqrt-at-zero) still gives a NaN gradient.
    explanation: |
      With `create_graph=True`, as in a gradient penalty, backward builds operations of its own.
      When one of them fails, the first traceback shows only your call of `autograd.grad`. On
      current releases a second one follows for the forward operation.

      Here that is `x ** 1.5`. At zero its first derivative is 0, but its second is infinite. The
      epsilon also changes the first derivative there: to 0.00015 here, but to 0.17 for a power of
      1.1.
    clues:
      - "Previous calculation was induced by"
      - "induced the previous calculation"
    repro: second-order/broken.py
    fix: second-order/fixed.py
    check: second-order/check.py
see_also: [anomaly-nan, modified-inplace, backward-second-time, anomaly-no-forward-trace]
sources:
  - https://github.com/Dmmm1997/DenseUAV/issues/7
