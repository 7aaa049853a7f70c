# yaml-language-server: $schema=../entry.schema.json
title: A hand-written backward returns the wrong numbers
area: custom-functions
kind: silent
symptoms:
  - "Gradients disagree with finite differences"
  - "The loss does not go down"
  - "It trains, but worse than it should"
  - "The model trains with the built-in operation but not with my autograd.Function."
summary: |
  Autograd does not check the values of the gradients that a custom `backward` returns. It even
  accepts a gradient whose shape is a broadcast of the input's, and sums it. A wrong value passes on
  to the earlier layers without an error. `torch.autograd.gradcheck(MyFunction.apply, inputs)`, with
  `float64` inputs that require grad, compares your `backward` with finite differences.
causes:
  - id: grad-output-ignored
    title: backward returns the derivative without multiplying by grad_output
    sign: >-
      `backward` should give the true gradient of a real function with one output, and what it
      returns does not depend on its `grad_output` argument.
    remedy: >-
      Multiply the derivative of each output element by the matching element of `grad_output`,
      before any sum over the output's elements. If the output is one number, multiply the whole
      derivative.
    explanation: |
      `backward` must return the gradient of the loss, and `grad_output` is all that it knows about
      the loss. A quick test with `output.sum().backward()` passes, because `grad_output` is then
      all ones. A custom loss hides the fault in the same way if you call `backward()` on it
      directly.

      If an output element depends on several input elements, as in a softmax, the chain rule is a
      vector-Jacobian product and not an element-wise one.
    repro: grad-output-ignored/broken.py
    fix: grad-output-ignored/fixed.py
    check: grad-output-ignored/check.py
    traps:
      - script: grad-output-ignored/trap_multiply_the_sum.py
        fails: wrong-values
        harm: >-
          The scale's derivative is summed first and multiplied afterwards. The result has the
          output's shape, which autograd sums again without an error, and the scale's gradient is
          wrong.
  - id: gradients-swapped
    title: The gradients are returned in the wrong order
    sign: "`backward` returns its gradients in another order than `forward` takes its arguments."
    remedy: >-
      Return them in the order of `forward`'s arguments. If you read `ctx.needs_input_grad`, its
      indices must follow that order too.
    explanation: |
      Gradients are matched to inputs by position. When two inputs have the same shape, autograd
      cannot tell that their gradients were exchanged. This can follow a change to the signature of
      `forward`.
    repro: gradients-swapped/broken.py
    fix: gradients-swapped/fixed.py
    check: gradients-swapped/check.py
see_also:
  - custom-backward-not-called
  - saved-tensor-overwritten
  - gradient-count
  - invalid-gradient-shape
  - gradcheck-mismatch
