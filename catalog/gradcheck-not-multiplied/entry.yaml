# yaml-language-server: $schema=../entry.schema.json
title: gradcheck finds that backward ignores grad_output
area: gradcheck
kind: error
messages:
  - "backward not multiplied by grad_output"
summary: |
  `gradcheck` sent a gradient of zero into your `backward`, and the result was not zero. By the
  chain rule, `backward` returns the local derivative *times* the incoming gradient, so zero must
  give zero.
causes:
  - id: loss-ignores-gradient
    title: A custom loss returns its derivative as it is
    sign: "`forward` returns one number, and `backward` does not use its `grad_output` argument."
    remedy: Multiply each gradient that `backward` returns by `grad_output`.
    explanation: |
      When you call `backward()` directly on this loss, `grad_output` is 1, so the fault does not
      show, and the Jacobian test passes too. The gradient is wrong as soon as the loss is weighted,
      divided for gradient accumulation, or scaled by a `GradScaler`.
    repro: loss-ignores-gradient/broken.py
    fix: loss-ignores-gradient/fixed.py
    check: loss-ignores-gradient/check.py
    traps:
      - script: loss-ignores-gradient/trap_skip_the_check.py
        fails: wrong-values
        harm: The weight of 0.1 changes the reported loss and has no effect on the gradient.
see_also: [gradcheck-mismatch]
