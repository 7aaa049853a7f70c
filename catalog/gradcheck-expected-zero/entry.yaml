# yaml-language-server: $schema=../entry.schema.json
title: gradcheck finds a slope where autograd has no graph
area: gradcheck
kind: error
messages:
  - "Numerical gradient for function expected to be zero"
summary: |
  No output of the function under test requires grad, but an output changes when `gradcheck` changes
  an input a little. For autograd the function is a constant, so `gradcheck` expected finite
  differences of zero.
causes:
  - id: graph-cut
    title: The result is rebuilt from plain numbers
    sign: >-
      The function builds its result from computed values with `torch.tensor(...)` or
      `new_tensor(...)`.
    remedy: >-
      Keep the values as tensors all the way from the input, and make each constant among them a
      tensor of the same shape and dtype. Join them with `torch.stack`, and `reshape` the result to
      the shape that it had before.
    explanation: |
      A new tensor copies the numbers and not their history. `.item()`, `.detach()` and NumPy [cut
      the graph](../no-grad-fn/) in the same way.
    repro: graph-cut/broken.py
    fix: graph-cut/fixed.py
    check: graph-cut/check.py
    traps:
      - script: graph-cut/trap_require_grad_on_result.py
        fails: other-error
        message: Jacobian mismatch for output
        harm: >-
          The result becomes a new leaf with no link to the input, so its analytical derivative is
          still zero.
      - script: graph-cut/trap_stack_only.py
        fails: wrong-values
        harm: >-
          Here each value has the shape `[1]`, so the result is `[2, 1]` and no longer `[2]`.
          `gradcheck` passes, and the loss broadcasts it against the weights.
see_also: [no-grad-fn, gradcheck-mismatch]
