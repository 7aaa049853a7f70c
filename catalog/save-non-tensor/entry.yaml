# yaml-language-server: $schema=../entry.schema.json
title: save_for_backward is given something that is not a tensor
area: custom-functions
kind: error
messages:
  - "save_for_backward can only save variables, but argument {index} is of type {type}"
summary: |
  `ctx.save_for_backward` takes only tensors and `None`, and one of its arguments, counted from 0,
  was something else. The error is raised after `forward` returns, so the traceback points to
  `apply`.
causes:
  - id: python-value
    title: A number, a shape or a flag is saved with the tensors
    sign: >-
      The argument that the message counts is a number, a flag, a shape or another value that holds
      no tensors or arrays.
    remedy: |
      Store it as an attribute, such as `ctx.exponent = exponent`, and read it from there in
      `backward`. Keep `save_for_backward` for tensors.
      - This is right only if the value is not changed in place before `backward`.
    explanation: |
      An attribute that you set on `ctx` in `forward` can be read in `backward`. The same code may
      have worked in evaluation, because the arguments are not checked under `torch.no_grad()`.
    repro: python-value/broken.py
    fix: python-value/fixed.py
    check: python-value/check.py
  - id: list-of-tensors
    title: The tensors are saved as one list
    sign: The argument that the message counts is a list or a tuple of tensors.
    remedy: >-
      Put `*` before the list, as in `ctx.save_for_backward(*tensors)`. In `backward`, read each of
      its tensors as a separate item of `ctx.saved_tensors`. Tensors that you pass to `apply` inside
      a list still get no gradient from this `Function`.
    explanation: |
      Each tensor must be an argument of its own, and `ctx.saved_tensors` gives them back as one
      flat tuple. Do not keep the list as an attribute of `ctx`. Autograd does not check attributes
      for in-place changes, so [an overwritten tensor](../saved-tensor-overwritten/) would give a
      wrong gradient without an error.
    clues: [{type: "list"}]
    repro: list-of-tensors/broken.py
    fix: list-of-tensors/fixed.py
    check: list-of-tensors/check.py
    traps:
      - script: list-of-tensors/trap_first_item.py
        fails: wrong-values
        harm: >-
          `ctx.saved_tensors[0]` is the first tensor and not the list. `backward` takes its elements
          for the factors, and the gradient is wrong without an error.
  - id: numpy-array
    title: A NumPy array is saved for backward
    sign: The type in the message is `numpy.ndarray`.
    remedy: >-
      Store a copy as an attribute, such as `ctx.result = result.copy()`, and read it from there in
      `backward`.
    explanation: |
      `.numpy()` and `torch.from_numpy` do not copy, so the array can share its memory with an input
      or an output. Autograd does not check attributes of `ctx` for in-place changes. The copy keeps
      the values that `forward` saw.
    clues: [{type: "numpy.ndarray"}]
    devices: [cpu]
    repro: numpy-array/broken.py
    fix: numpy-array/fixed.py
    check: numpy-array/check.py
    traps:
      - script: numpy-array/trap_no_copy.py
        fails: wrong-values
        harm: >-
          Without the copy, a later `+=` on the output also changes the array. The gradient is
          wrong, and there is no error.
see_also: [saved-tensors-not-writable, tuple-in-backward]
