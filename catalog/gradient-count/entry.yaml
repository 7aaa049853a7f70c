# yaml-language-server: $schema=../entry.schema.json
title: A custom backward returns the wrong number of gradients
area: custom-functions
kind: error
messages:
  - "function {node} returned an incorrect number of gradients (expected {expected}, got {got})"
summary: |
  The `backward` of a custom `Function` must return one value for each argument of `apply`, and it
  returned more or fewer. Autograd pairs gradients with arguments by position, so it cannot tell
  which one is missing.

  The name in the message begins with the name of your class. "Expected" counts the arguments,
  tensors or not, without `ctx`. Extra values at the end are accepted if they are all `None`.
causes:
  - id: missing-none
    title: An argument that is not a tensor has no None in the result
    sign: >-
      "Got" is less than "expected", and every argument that `backward` leaves out is meant to be a
      constant, such as a fixed number, a flag or a mask.
    remedy: Return `None` in the position of each such argument.
    explanation: |
      Often `forward` gained a scale, a flag or a process group, and `backward` still returns what
      it did before.

      An argument with a default counts when the caller passes it, so the same class can work in one
      place and fail in another. In a class with `setup_context` it can count even when the caller
      leaves it out.
    repro: missing-none/broken.py
    fix: missing-none/fixed.py
    check: missing-none/check.py
    traps:
      - script: missing-none/trap_none_first.py
        fails: other-error
        message: returned a gradient different than None at position
        harm: The count is right, but the gradient is now in the position of `strength`.
  - id: missing-tensor-gradient
    title: The gradient of a second tensor is never computed
    sign: >-
      "Got" is less than "expected", and `backward` leaves out a tensor that should get a gradient
      through this `Function`, such as a weight.
    remedy: >-
      Compute the gradient of each such tensor, and return one value for each argument, in their
      order.
    explanation: |
      A hand-written layer often starts with the gradient of its input alone, and the weight is
      forgotten. `print(ctx.needs_input_grad)` in `backward` shows which arguments need a gradient
      in this call. A `backward` without any `return` gives "got 1", because its `None` counts as
      one value. So does a list in place of a tuple.
    repro: missing-tensor-gradient/broken.py
    fix: missing-tensor-gradient/fixed.py
    check: missing-tensor-gradient/check.py
    traps:
      - script: missing-tensor-gradient/trap_pad_with_none.py
        fails: wrong-values
        harm: "`None` sends no gradient to the gain, so it is not trained, and nothing tells you."
  - id: gradient-per-output
    title: backward returns a gradient for each output
    sign: >-
      "Got" is more than "expected", and `backward` returns a separate term for each output of
      `forward`.
    remedy: >-
      Add up the terms that belong to the same input, and return one sum for each input. Each term
      must already have that input's shape.
    explanation: |
      `backward` receives one gradient for each output and returns one for each input. When several
      outputs depend on an input, the chain rule adds their contributions.
    clues:
      - {expected: "1"}
      - {expected: "2", got: "3"}
      - {expected: "2", got: "4"}
      - {expected: "3", got: "4"}
    repro: gradient-per-output/broken.py
    fix: gradient-per-output/fixed.py
    check: gradient-per-output/check.py
  - id: tensor-not-passed
    title: backward returns a gradient for a tensor that was not passed to apply
    sign: >-
      "Got" is more than "expected", and `backward` returns the gradient of a tensor that is not an
      argument of `apply`.
    remedy: >-
      Pass that tensor to `apply` as an argument of its own, in the position where `backward`
      returns its gradient. Add a parameter for it to `forward`.
    explanation: |
      `forward` reached a weight through a module, a global or a closure. Autograd connects the
      result only to the tensors that are direct arguments of `apply`, so it has nowhere to send
      that gradient.
    clues:
      - {expected: "1"}
      - {expected: "2", got: "3"}
      - {expected: "2", got: "4"}
      - {expected: "3", got: "4"}
    repro: tensor-not-passed/broken.py
    fix: tensor-not-passed/fixed.py
    check: tensor-not-passed/check.py
    traps:
      - script: tensor-not-passed/trap_drop_the_extra.py
        fails: wrong-values
        harm: The count is right, and the gain gets no gradient.
      - script: tensor-not-passed/trap_add_them_up.py
        fails: wrong-values
        harm: >-
          The terms belong to different tensors. The signal's gradient is wrong, and the gain gets
          none.
see_also: [gradient-for-non-tensor, backward-signature, invalid-gradient-shape]
sources:
  - https://github.com/evanmy/sae/issues/5
  - https://github.com/huawei-noah/AdderNet/issues/21
  - https://github.com/jy0205/Pyramid-Flow/issues/242
