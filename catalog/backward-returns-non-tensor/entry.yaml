# yaml-language-server: $schema=../entry.schema.json
title: A custom backward returns something that is not a tensor
area: custom-functions
kind: error
messages:
  - "expected Variable or None (got {type})"
summary: |
  The `backward` of a custom `Function` returned a NumPy array, a number or a list where the
  gradient of a tensor belongs. Autograd does not convert it, and accepts only a tensor or `None`.
  "Variable" is the old name for a tensor.

  If the traceback ends at an assignment such as `weight.grad = 0`, see [a `.grad` that is not a
  tensor](../assigned-grad-not-tensor/).
causes:
  - id: numpy-gradient
    title: The gradient is computed in NumPy and not converted back
    sign: The type in the message starts with `numpy`.
    remedy: >-
      Return `input.new_tensor(array.copy())`, in the shape of `input`, the tensor that the gradient
      belongs to. This is wrong if you need second derivatives, as a gradient penalty does: the
      result has no graph, so that part of them is left out.
    explanation: |
      A `Function` that wraps NumPy or SciPy needs four conversions: into and out of `forward`, and
      into and out of `backward`. The last is easy to forget, because the forward pass works without
      it. `new_tensor` gives the gradient the dtype and the device of the input. It refuses a
      reversed view such as `array[::-1]`, but accepts its copy.
    clues: [{type: "numpy*"}]
    repro: numpy-gradient/broken.py
    fix: numpy-gradient/fixed.py
    check: numpy-gradient/check.py
  - id: zero-for-none
    title: A plain 0 stands for "no gradient"
    sign: >-
      `backward` returns a plain `0` for a tensor that does not require grad, such as labels or a
      mask.
    remedy: Return `None` for that input.
    explanation: |
      `None` is how `backward` says that an input gets no gradient. A Python number is not accepted,
      even if it is zero.
    clues: [{type: "int"}]
    repro: zero-for-none/broken.py
    fix: zero-for-none/fixed.py
    check: zero-for-none/check.py
  - id: gradient-as-number
    title: A gradient is turned into a Python number
    sign: "`backward` computes a gradient and passes it through `.item()` or `float()`."
    remedy: Remove that call, and return the tensor, in the shape of its input.
    explanation: |
      The gradient of a learnt scale or threshold is a single number, but autograd still needs it as
      a tensor.
    clues: [{type: "float"}]
    repro: gradient-as-number/broken.py
    fix: gradient-as-number/fixed.py
    check: gradient-as-number/check.py
    traps:
      - script: gradient-as-number/trap_return_none.py
        fails: wrong-values
        harm: The error goes, and the scale gets no gradient.
see_also: [gradient-for-non-tensor, gradient-count, hook-return-value, assigned-grad-not-tensor]
