# yaml-language-server: $schema=../entry.schema.json
title: A number is passed where backward() expects a gradient tensor
area: backward-call
kind: error
messages:
  - "'float' object is not iterable"
  - "'int' object is not iterable"
  - "'bool' object is not iterable"
  - "gradients can be either Tensors or None, but got {type}"
context:
  - "_tensor_or_tensors_to_tuple"
  - "list(grad_tensors)"
  - "list(grad_outputs)"
  - "backward(True"
  - "backward(0"
  - "backward(1"
  - "backward(-"
  - "gradients can be either Tensors"
summary: |
  You passed a Python number or a boolean where `backward()` expects the gradient of the output.
  That argument takes a tensor or a sequence of tensors. A single number is tried as a sequence,
  which is why the message can say "not iterable".
causes:
  - id: number-as-weight
    title: A loss weight or a sign is passed to backward()
    sign: >-
      You pass a number to weight a scalar loss, as in `loss.backward(0.5)` or `loss.backward(-1)`.
    remedy: >-
      Multiply the loss by that number, as in `(0.5 * loss).backward()`, and keep the call's other
      arguments.
    explanation: |
      The gradient argument does scale the result, but it must be a tensor. Scaling the loss gives
      the same gradients.
    repro: number-as-weight/broken.py
    fix: number-as-weight/fixed.py
    check: number-as-weight/check.py
  - id: flag-by-position
    title: retain_graph is passed without its name
    sign: You call `loss.backward(True)`, and mean to keep the graph for another backward pass.
    remedy: Write `loss.backward(retain_graph=True)`.
    explanation: |
      `retain_graph` is the second parameter of `Tensor.backward`, so a bare `True` goes to the
      first one, `gradient`.
    clues: ["'bool' object", "backward(True)"]
    repro: flag-by-position/broken.py
    fix: flag-by-position/fixed.py
    check: flag-by-position/check.py
  - id: list-of-weights
    title: Several losses are given a list of Python numbers as their weights
    sign: >-
      You pass a list of numbers to weight scalar losses, as in `torch.autograd.backward(losses,
      [1.0, 0.1])`.
    remedy: >-
      Remove the list of numbers, and differentiate the weighted sum of the losses. Keep the call's
      other arguments.
    explanation: |
      The list is a valid sequence, so the message is about its items. A weighted sum gives the
      gradients that you meant, in one backward pass.
    clues: ["gradients can be either Tensors", "_make_grads"]
    repro: list-of-weights/broken.py
    fix: list-of-weights/fixed.py
    check: list-of-weights/check.py
  - id: list-for-a-vector
    title: The gradient of a vector is a Python list
    sign: >-
      The output is one tensor with several elements, and you pass a list with a number for each, as
      in `output.backward([0.1, 1.0, -0.5])`.
    remedy: >-
      Pass those numbers as a tensor of the output's shape, as in `output.new_tensor([0.1, 1.0,
      -0.5])`. Keep the call's other arguments.
    explanation: |
      Autograd reads a list as one gradient for each output tensor, not for each element.
    clues: ["gradients can be either Tensors", "_make_grads"]
    repro: list-for-a-vector/broken.py
    fix: list-for-a-vector/fixed.py
    check: list-for-a-vector/check.py
    traps:
      - script: list-for-a-vector/trap_ones.py
        fails: wrong-values
        harm: A tensor of ones gives each element the same weight, and your numbers are lost.
see_also: [grad-output-shape, backward-second-time]
