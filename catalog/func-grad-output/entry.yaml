# yaml-language-server: $schema=../entry.schema.json
title: torch.func.grad of a function that does not return one scalar
area: torch-func
kind: error
messages:
  - >-
    grad_and_value(f)(*args): Expected f(*args) to return a scalar Tensor, got tensor with {dims}
    dims. Maybe you wanted to use the vjp or jacrev APIs instead?
  - "grad_and_value(f)(*args): Expected f(*args) to return a Tensor, got {type}"
  - >-
    grad_and_value(f)(*args): output of function f should be a tuple: (output, aux) if has_aux is
    True
summary: |
  `torch.func.grad` needs its function to return one tensor with no dimensions, and yours returned
  something else. It is stricter than `backward()`, which accepts any tensor of one element. The
  message names `grad_and_value` because `grad` is built on it.
causes:
  - id: leftover-dimension
    title: The output has shape [1]
    sign: The function returns one number, but its shape is `[1]` or `[1, 1]`.
    remedy: Remove the dimensions of size one with `.squeeze()`.
    explanation: |
      A network that ends in `nn.Linear(n, 1)` returns shape `[1]` for one sample. This is common
      with `vmap(grad(model))` in physics-informed networks. Squeezing changes no value.
    repro: leftover-dimension/broken.py
    fix: leftover-dimension/fixed.py
    check: leftover-dimension/check.py
    proves: values
    needs: {torch: ">=2.0"}
  - id: extra-results
    title: The function returns the loss together with something else
    sign: >-
      The function returns a tuple, such as `(loss, predictions)`, and you want the gradient of its
      first item alone.
    remedy: Pass `has_aux=True` to `grad`, with a function that returns the pair `(loss, extras)`.
    explanation: |
      The first item is differentiated and the second is passed through, so the call returns
      `(gradient, extras)`. The extras are one tensor, or a tuple or dictionary of tensors.
    clues: [{type: "*tuple*"}, "if has_aux is True"]
    repro: extra-results/broken.py
    fix: extra-results/fixed.py
    check: extra-results/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: extra-results/trap_flag_without_pair.py
        fails: same-error
        harm: With `has_aux=True` the function has to return a pair, so the loss alone is refused.
  - id: per-sample-losses
    title: The function returns one loss for each sample
    sign: >-
      The function returns a loss for each sample, and you want one gradient, that of the average
      loss.
    remedy: If every sample counts equally and none is padding, return the `.mean()` of the losses.
    explanation: |
      The gradient of the mean is the mean of the samples' gradients. One gradient for each sample
      is [another computation](../func-autograd-inside/), with `vmap`.
    repro: per-sample-losses/broken.py
    fix: per-sample-losses/fixed.py
    check: per-sample-losses/check.py
    proves: values
    needs: {torch: ">=2.0"}
  - id: several-outputs
    title: The function has several outputs, and each needs its derivative
    sign: >-
      The function returns several values, such as class scores, and you want the derivative of
      each.
    remedy: >-
      Use `torch.func.jacrev` in place of `grad`. Through `torch.cdist`, `jacrev` [can be wrong with
      no error](../cdist-wrong-jacobian/).
    explanation: |
      `jacrev` returns the Jacobian, which has one gradient for each element of the output.
    repro: several-outputs/broken.py
    fix: several-outputs/fixed.py
    check: several-outputs/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: several-outputs/trap_mean.py
        fails: wrong-values
        harm: >-
          The mean ends the error, but averages the gradients of all outputs. The outputs of a
          softmax sum to one, so here the result is zero.
see_also: [func-input-not-tensor, functional-hessian-non-scalar, non-scalar-backward]
