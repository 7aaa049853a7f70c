# yaml-language-server: $schema=../entry.schema.json
title: A tensor that requires grad is shared with another array library
area: conversions
kind: error
messages:
  - "Can't export tensors that require gradient, use tensor.detach()"
  - "Can't get __cuda_array_interface__ on Variable that requires grad. If gradients aren't required, use var.detach() to get Variable that doesn't require grad."
summary: |
  Another library asked for the memory of a tensor that requires grad, through DLPack or the CUDA
  array interface. Autograd would see neither what that library computes nor what it overwrites. The
  `detach()` in the message is wrong if the model should learn through what that library computes.
causes:
  - id: foreign-operation
    title: Another library computes a step of the model
    sign: >-
      What the other library computes goes into the loss, and the model should learn through that
      computation.
    remedy: |
      Wrap the step in a `torch.autograd.Function`. In its `forward`, give the library
      `tensor.detach().clone()`. In `backward`, apply the derivative to the incoming gradient with
      torch operations.
      - Every tensor that needs a gradient must be an argument of the Function.
      - For second derivatives, as in a gradient penalty, the derivative too must come from torch
        operations on the saved inputs.
      - Under autocast, an input that `custom_fwd` casts is saved as a copy with no graph. Second
        derivatives are then silently wrong.
    explanation: |
      Inside `forward` the input still reports `requires_grad`, so the `detach()` is needed there
      too. It is harmless in that place, because the Function links its output to its input, and
      your `backward` gives the derivative of what happened between them. The `clone()` protects the
      saved input from a library that overwrites it.
    clues: ["dlpack", "export tensors"]
    needs: {torch: ">=2.0"}
    devices: [cpu]
    repro: foreign-operation/broken.py
    fix: foreign-operation/fixed.py
    check: foreign-operation/check.py
    traps:
      - script: foreign-operation/trap_detach.py
        fails: wrong-values
        harm: >-
          Detached outside a Function, the term is a constant. Here only the penalty has a gradient.
  - id: read-only
    title: Another library only reads the values
    sign: >-
      The tensor goes to a `from_dlpack` function, and the result is only plotted, scored, saved or
      used as a constant, such as a target.
    remedy: >-
      Pass `tensor.detach().clone()`.
    explanation: |
      The other library's array shares memory with the tensor that you pass. Without `clone()`, the
      array of a weight would change at every optimizer step.
    clues: ["dlpack", "export tensors"]
    needs: {torch: ">=2.0"}
    devices: [cpu]
    repro: read-only/broken.py
    fix: read-only/fixed.py
    check: read-only/check.py
  - id: cuda-kernel-argument
    title: A CUDA tensor is passed to a Numba kernel or to CuPy
    sign: >-
      The message names `__cuda_array_interface__`, and the model should not learn through the
      kernel's result.
    remedy: Pass `tensor.detach()`, if the kernel only reads it.
    explanation: |
      Numba and CuPy read `__cuda_array_interface__` from their arguments, so your code need not
      mention it. The script reads it directly. A detached tensor shares its memory with the
      original, and autograd does not notice when a kernel writes to it.
    clues: ["__cuda_array_interface__", "numba/", "cupy/"]
    needs: {gpus: 1}
    devices: [cuda]
    repro: cuda-kernel-argument/broken.py
    fix: cuda-kernel-argument/fixed.py
    check: cuda-kernel-argument/check.py
see_also: [numpy-requires-grad]
