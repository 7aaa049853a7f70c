# yaml-language-server: $schema=../entry.schema.json
title: A custom operator has no autograd formula
area: custom-functions
kind: error
messages:
  - >-
    Trying to backward through {op} but no autograd formula was registered. Please use
    register_autograd to add one.
  - >-
    Cannot register autograd formula for non-functional operator {op} with schema {schema}. Please
    create a functional operator and register an autograd formula for that.
summary: |
  An operator made with `torch.library.custom_op` has no derivative that PyTorch can use. Autograd
  does not look inside such an operator, even if its body is plain torch code.
causes:
  - id: not-registered
    title: register_autograd was never called
    sign: >-
      The message says "no autograd formula was registered", and the gradient should pass through
      the operator to its inputs.
    remedy: >-
      Write the derivative, and register it with
      `op.register_autograd(backward, setup_context=...)`.
    explanation: |
      `setup_context` saves what the derivative needs, and `backward` returns one gradient for each
      input, as in a custom `Function`. If the operator is not yours, the first part of its name is
      the namespace of the library that defined it.
    clues: ["no autograd formula was registered"]
    needs: {torch: ">=2.4"}
    repro: not-registered/broken.py
    fix: not-registered/fixed.py
    check: not-registered/check.py
    alternatives:
      - script: not-registered/fixed_plain_function.py
        when: the body can be written with differentiable torch operations alone
        remedy: Write it that way, and remove the `custom_op` decorator.
    traps:
      - script: not-registered/trap_detach_the_input.py
        fails: wrong-values
        harm: The result of the operator becomes a constant, and the gradient through it is lost.
      - script: not-registered/trap_remove_decorator.py
        fails: wrong-values
        harm: >-
          With a body that computes in NumPy, the error goes and the gradient through it is lost.
  - id: constant-result
    title: The result is meant to be a constant
    sign: >-
      The message says "no autograd formula was registered", and no gradient should pass through the
      operator, as when it computes the targets of a loss.
    remedy: >-
      Call `.detach()` on each tensor that the operator returns. If the result goes into a reentrant
      checkpoint, that block [can stop training](../checkpoint-no-input-grad/).
    explanation: |
      Leaving out the formula does not stop the gradient. Here `logits` requires grad, so autograd
      connects the targets to it and asks for the derivative.
    clues: ["no autograd formula was registered"]
    needs: {torch: ">=2.4"}
    repro: constant-result/broken.py
    fix: constant-result/fixed.py
    check: constant-result/check.py
    traps:
      - script: constant-result/trap_plain_function.py
        fails: wrong-values
        harm: The error goes, but the gradient now passes through the targets too.
  - id: mutating-operator
    title: The operator writes into one of its arguments
    sign: >-
      The message says "non-functional operator", and the operator writes into a buffer that you
      pass to it.
    remedy: |
      Allocate a result like that buffer inside the operator, return it, and declare
      `mutates_args=()`. Use the returned tensor wherever the buffer was read afterwards.
      - This is right only if the operator writes into no other argument, and overwrites the buffer
        completely without reading it.
      - The buffer must share its memory with no other tensor.
    explanation: |
      `register_autograd` describes how the returned values depend on the inputs. It refuses this
      operator because an argument is overwritten. The kernel can still fill a buffer, if the
      operator creates that buffer.
    clues: ["non-functional operator"]
    needs: {torch: ">=2.4"}
    repro: mutating-operator/broken.py
    fix: mutating-operator/fixed.py
    check: mutating-operator/check.py
    alternatives:
      - script: mutating-operator/fixed_slice.py
        when: the buffer is a slice of a larger tensor that is made in each forward pass
        remedy: >-
          Make the operator allocate and return its result, and assign that to the slice, as in
          `features[:3] = sine(phase)`. The operator must overwrite the whole slice without reading
          it, and write into nothing else.
see_also: [autograd-kernel-not-registered, function-method-missing]
