# yaml-language-server: $schema=../entry.schema.json
title: NumPy or an extension reads a tensor that a transform has wrapped
area: torch-func
kind: error
messages:
  - "Cannot access data pointer of Tensor that doesn't have storage"
  - "Cannot access storage of TensorWrapper"
  - "Cannot access storage of BatchedTensorImpl"
summary: |
  Something asked for the raw memory of a tensor that has none of its own, for example `.numpy()`
  inside `torch.func.grad`, `jacrev` or `vmap`. A transform wraps tensors to track the derivative or
  the batch dimension, and code that read the memory directly would lose both. `.detach()` returns
  another wrapper, so it does not help. Outside a transform, `data_ptr()` on a sparse tensor gives
  the same message.
causes:
  - id: numpy-in-function
    title: Part of the function is computed in NumPy or SciPy
    sign: >-
      The NumPy result goes into what the function returns, and the derivative should include that
      step.
    remedy: >-
      Compute the same value with torch operations on the tensor itself, without `.detach()`.
    explanation: |
      The last frame of your code has `.numpy()`, or a NumPy function applied to a tensor. The
      transform can differentiate torch operations, so this step becomes part of the gradient.
    repro: numpy-in-function/broken.py
    fix: numpy-in-function/fixed.py
    check: numpy-in-function/check.py
    proves: values
    needs: {torch: ">=2.0"}
    alternatives:
      - script: numpy-in-function/fixed_function.py
        when: torch has no such operation, and you need a first derivative with `grad`
        remedy: >-
          Call NumPy in the `forward` of an `autograd.Function` with `setup_context`, and write its
          `backward` with torch operations.
    traps:
      - script: numpy-in-function/trap_item.py
        fails: wrong-values
        harm: >-
          `.item()` is allowed under `grad`, but the number that it returns is a constant, so that
          term is missing from the gradient.
  - id: logging
    title: A value is converted for logging or plotting
    sign: >-
      The converted value is only logged, plotted or stored, and the result of the function does not
      use it.
    remedy: >-
      Under `grad`, return the tensor as a second result, pass `has_aux=True`, and convert it after
      the call.
    explanation: |
      `x.detach().cpu().numpy()` works in an ordinary training step, but not inside a transform.
      What the outermost transform returns is an ordinary tensor again.
    clues: ["matplotlib", "tensorboard", "wandb"]
    repro: logging/broken.py
    fix: logging/fixed.py
    check: logging/check.py
    proves: values
    needs: {torch: ">=2.0"}
  - id: numpy-constant
    title: A scale or a weight is computed in NumPy as a constant
    sign: >-
      The NumPy result is a scale, a weight or a target that the gradient should treat as a
      constant.
    remedy: >-
      Compute the same value with torch operations on `tensor.detach()`. Functions of the same name
      can differ: `np.std` is `std(unbiased=False)`.
    explanation: |
      No gradient flows through NumPy code, and `.detach()` keeps it that way.
    repro: numpy-constant/broken.py
    fix: numpy-constant/fixed.py
    check: numpy-constant/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: numpy-constant/trap_not_detached.py
        fails: wrong-values
        harm: >-
          Without `.detach()` the gradient also flows through the scale, so the model can lower the
          loss by making the scale larger.
see_also: [func-vmap-rule, vmap-item, vmap-escaped, numpy-requires-grad]
sources:
  - https://github.com/pytorch/functorch/issues/626
  - https://github.com/pytorch/pytorch/issues/94451
  - https://github.com/pytorch/pytorch/issues/96041
