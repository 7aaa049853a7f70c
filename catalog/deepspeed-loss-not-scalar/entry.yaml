# yaml-language-server: $schema=../entry.schema.json
title: "DeepSpeed refuses the loss: it is no scalar, or has no grad_fn"
area: sharding
kind: error
messages:
  - >-
    loss must be a scalar tensor. If you need to pass output gradients, backward() of output tensors
  - "loss must be a scalar tensor with grad_fn. For non-scalar tensors, use tensor.backward(grad)"
  - "Optimizer's backward() only accepts a scalar tensor"
summary: |
  `engine.backward(loss)` needs a tensor that has one element and a `grad_fn`. The message speaks of
  scalars, but a scalar that is not connected to the model gets it too. `print(loss.shape,
  loss.grad_fn)` shows which you have. If the loss has no `grad_fn` for every batch, see [the causes
  of that](../no-grad-fn/).
causes:
  - id: constant-loss
    title: A batch without labels returns a constant loss
    sign: >-
      For a batch without labels your code returns a new tensor such as `torch.tensor(0.0,
      requires_grad=True)`.
    remedy: |
      For a batch without labels, still run the model, and return `output.flatten()[:0].sum()` as
      the loss, added up over all the outputs that the loss normally uses.
      - The model's outputs must be finite for that batch.
      - This is right only if the usual loss has no learnt parameters of its own.
    explanation: |
      The sum of an empty slice is 0 and is still connected to the model. The parameters behind
      those outputs get a gradient of zeros, so this rank takes part in the reduction. The step
      still happens, and momentum and weight decay still move the weights.
    repro: constant-loss/broken.py
    fix: constant-loss/fixed.py
    check: constant-loss/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
    traps:
      - script: constant-loss/trap_multiply.py
        fails: other-error
        message: list index out of range
        harm: >-
          The constant now has a `grad_fn`, but no parameter gets a gradient, and ZeRO fails on its
          empty bucket.
  - id: per-sample-loss
    title: The loss has one value for each sample
    sign: >-
      The loss holds one value for each sample or token, already summed over any classes.
    remedy: |
      Take the mean before `engine.backward()`.
      - This is right only if all values count equally. If any is masked, ignored or has a class
        weight, the mean silently divides by the wrong number.
    explanation: |
      A loss with `reduction="none"` keeps its values apart, and the engine needs one number.
    repro: per-sample-loss/broken.py
    fix: per-sample-loss/fixed.py
    check: per-sample-loss/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
  - id: detached-loss
    title: The loss is detached for logging, and that copy goes to backward
    sign: >-
      The loss has a `grad_fn`, but what you pass to `engine.backward()` was made from it with
      `detach()`, `.data` or `item()`.
    remedy: Pass the loss itself to `engine.backward()`, and detach only the copy that you log.
    explanation: |
      A detached tensor has the loss's value but not its graph.
    repro: detached-loss/broken.py
    fix: detached-loss/fixed.py
    check: detached-loss/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
see_also: [non-scalar-backward, no-grad-fn, deepspeed-nothing-to-reduce]
