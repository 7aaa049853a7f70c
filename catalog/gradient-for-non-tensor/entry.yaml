# yaml-language-server: $schema=../entry.schema.json
title: A custom backward returns a gradient for something that is not a tensor
area: custom-functions
kind: error
messages:
  - >-
    function {node} returned a gradient different than None at position {position}, but the
    corresponding forward input was not a Variable
summary: |
  The `backward` of a custom `Function` returned a value in the position of an argument that was not
  a tensor. Only `None` is allowed there. Autograd has nowhere to send that gradient, and dropping
  it could hide that some tensor is not getting it.

  The position counts from 1 and leaves out `ctx`. "Variable" is the old name for a tensor.
causes:
  - id: wrong-order
    title: The gradients are not in the order of the arguments
    sign: The value that `backward` returns at that position is the gradient of another argument.
    remedy: >-
      Return the gradients in exactly the order in which `apply` takes its arguments, with `None` at
      each non-tensor.
    explanation: |
      `backward` lists the gradients first and the `None`s last, but in `forward` a number or a flag
      stands between two tensors. The gradient of the later tensor goes to the number, and the
      tensor gets the `None`.
    repro: wrong-order/broken.py
    fix: wrong-order/fixed.py
    check: wrong-order/check.py
    traps:
      - script: wrong-order/trap_wrap_number_in_tensor.py
        fails: wrong-values
        harm: The misplaced gradient is now accepted and thrown away, and the shortcut gets none.
      - script: wrong-order/trap_none_at_position.py
        fails: wrong-values
        harm: >-
          Replacing the value with `None` ends the error, but it was the gradient of the shortcut,
          which now gets none.
  - id: optional-argument
    title: An optional tensor was passed as None
    sign: >-
      `backward` returns that argument's own gradient, but this call passed `None` for it, or a
      number that is meant to be a constant.
    remedy: >-
      Compute that gradient only `if ctx.needs_input_grad[i]`, and return `None` otherwise. `i` is
      the position in the message minus one.
    explanation: |
      The `Function` works for a layer with a bias and fails for one built with `bias=False`,
      because `backward` computes the gradient of the bias in both cases. `ctx.needs_input_grad` is
      false for an argument that is not a tensor, and for a tensor that does not require grad.
    repro: optional-argument/broken.py
    fix: optional-argument/fixed.py
    check: optional-argument/check.py
  - id: parameter-as-number
    title: A learnt value is passed as a Python number
    sign: >-
      `backward` returns that argument's own gradient, and the value should be learnt, but the
      caller made it a number with `.item()` or `float()`.
    remedy: >-
      Remove that call, and pass a `.clone()` of the tensor to `apply`. Return its gradient in the
      shape of that tensor.
    explanation: |
      A Python number has no link to the tensor that it came from, so the gradient cannot reach that
      tensor. A clone keeps the link. It also protects the learnt value from a line such as `scale
      /= 2`, which changes a tensor in place.
    repro: parameter-as-number/broken.py
    fix: parameter-as-number/fixed.py
    check: parameter-as-number/check.py
    traps:
      - script: parameter-as-number/trap_skip_the_gradient.py
        fails: wrong-values
        harm: "`ctx.needs_input_grad` ends the error, and the scale gets no gradient."
      - script: parameter-as-number/trap_no_clone.py
        fails: wrong-values
        harm: Without the clone, the `/=` in this `forward` halves the learnt scale in each call.
  - id: tensors-in-a-list
    title: Tensors are passed inside a list
    sign: The argument at that position is a list or a tuple of tensors.
    remedy: >-
      Make it the last argument and unpack it, as in `apply(x, *tensors)`. Take `*tensors` in
      `forward`. Return the gradients in the new order, with one for each tensor. Any index into
      `ctx.needs_input_grad` must follow that order too.
    explanation: |
      `apply` looks for tensors only among its direct arguments. A list counts as one argument that
      is not a tensor, and autograd does not connect the tensors in it to the result.
    repro: tensors-in-a-list/broken.py
    fix: tensors-in-a-list/fixed.py
    check: tensors-in-a-list/check.py
    traps:
      - script: tensors-in-a-list/trap_none_for_the_list.py
        fails: wrong-values
        harm: >-
          It does what the message asks, and the tensors in the list get no gradient from this call.
see_also: [gradient-count, backward-returns-non-tensor]
