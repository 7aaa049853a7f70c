# yaml-language-server: $schema=../entry.schema.json
title: autograd.grad() is asked about a tensor that the output does not depend on
area: backward-call
kind: error
messages:
  - >-
    The differentiated Tensor at index {index} appears to not have been used in the graph. Set
    allow_unused=True if this is the desired behavior.
  - >-
    One of the differentiated Tensors appears to not have been used in the graph. Set
    allow_unused=True if this is the desired behavior.
  - "One of the differentiated Variables appears to not have been used in the graph"
summary: |
  Going back from the output, autograd never reached one of the tensors in `inputs`. It follows the
  tensors that the forward pass used, so a later slice or copy with the same values does not count.
  It raises instead of returning zero, because a missing link is often a mistake.

  With `allow_unused=True`, the results that are `None` show which tensors it missed. Keep that flag
  only if the output really should not depend on them.
causes:
  - id: sliced-after-forward
    title: The input is sliced, reshaped or moved after the forward pass
    sign: >-
      What you pass as the input is a slice, a reshape or a moved copy that is made after the
      forward pass, such as `x[:, 0]` inside the `grad` call.
    remedy: >-
      Differentiate with respect to the tensor that you sliced, reshaped or moved: `x` in place of
      `x[:, 0]`. Then slice, reshape or move the result in the same way.
    explanation: |
      Each of these makes a new tensor, and so does a move to another device. The new tensor is
      computed from the input, but the output was not computed from it.
    proves: values
    repro: sliced-after-forward/broken.py
    fix: sliced-after-forward/fixed.py
    check: sliced-after-forward/check.py
    traps:
      - script: sliced-after-forward/trap_allow_unused.py
        fails: wrong-values
        harm: The derivative comes back as `None`.
      - script: sliced-after-forward/trap_zeros_for_unused.py
        fails: wrong-values
        harm: >-
          Replacing `None` with zeros, as `materialize_grads=True` does, silently drops this
          derivative from your equation.
  - id: unused-parameter
    title: Some of the model's parameters take no part in this loss
    sign: >-
      You pass the model's own parameters, and some belong to a layer that this loss is not meant to
      use.
    remedy: >-
      Pass `allow_unused=True`, and check that each `None` belongs to such a layer. Store the other
      results under their parameters' names. Do not just drop each `None` from a list: that shifts
      the results after it.
    explanation: |
      MAML, influence functions and gradient surgery pass `model.parameters()`. The model may have a
      pooler, an auxiliary classifier or another task's head that this loss leaves out. `backward()`
      skips such parameters silently, and `grad` does not. Their gradient really is zero.
    clues: ["learn2learn", ".parameters()"]
    proves: values
    repro: unused-parameter/broken.py
    fix: unused-parameter/fixed.py
    check: unused-parameter/check.py
    alternatives:
      - script: unused-parameter/fixed_zeros.py
        when: >-
          each result must keep its place, as in a list of fast weights or one joined vector
        remedy: >-
          Pass `allow_unused=True`, and put `torch.zeros_like(p)` in place of each `None`, where `p`
          is its parameter. In an optimizer, a zero gradient lets momentum and weight decay move
          that parameter.
    traps:
      - script: unused-parameter/trap_drop_first.py
        fails: wrong-values
        harm: >-
          Dropping each `None` first shifts the results. Here one head gets the other head's
          gradients.
  - id: requires-grad-too-late
    title: requires_grad is set after the forward pass
    sign: The line that sets `requires_grad` on the input comes after the forward pass.
    remedy: >-
      Call `requires_grad_()` on the input before the forward pass, and before you compute anything
      else from it for the model.
    explanation: |
      The flag is often added just above the `grad` call, to end the error ["does not require
      grad"](../input-without-grad/). Links are recorded while the forward pass runs, and at that
      time the input was a constant. Setting the flag later does not add them.
    proves: values
    repro: requires-grad-too-late/broken.py
    fix: requires-grad-too-late/fixed.py
    check: requires-grad-too-late/check.py
    traps:
      - script: requires-grad-too-late/trap_allow_unused.py
        fails: wrong-values
        harm: The gradient comes back as `None`, although the output does depend on the input.
  - id: cut-in-forward
    title: The forward pass detaches the input on the way
    sign: >-
      Every path from the input to the output goes through `detach()`, `.data` or `torch.no_grad()`.
    remedy: >-
      Remove the cut from each of those paths, and keep any other `detach()`, such as a
      straight-through estimator's. Do not do this if a cut protects earlier weights from your
      training loss: that loss would then train them.
    explanation: |
      You pass the right tensor, and the output has a `grad_fn`, but only through the weights after
      the cut. The cut is often in preprocessing, or around a backbone that should not learn.
    proves: values
    repro: cut-in-forward/broken.py
    fix: cut-in-forward/fixed.py
    check: cut-in-forward/check.py
    alternatives:
      - script: cut-in-forward/fixed_frozen.py
        when: the only weights before the last cut are those of a backbone that no loss should train
        remedy: >-
          Remove the cut from each path, and keep any other `detach()`, such as a straight-through
          estimator's. Set `requires_grad = False` on each of the backbone's parameters. The
          gradient still passes through to the input.
    traps:
      - script: cut-in-forward/trap_allow_unused.py
        fails: wrong-values
        harm: The gradient comes back as `None`, although the output does depend on the input.
  - id: fast-weights-not-used
    title: An inner loop updates copies of the weights, but the model still uses its own
    sign: >-
      An inner loop computes new weights, as in `w = w - lr * grad`, but the next forward pass still
      calls `model(x)`.
    remedy: |
      Use the updated tensors for both the inner and the outer loss. Replace each layer with its
      function, as in `F.conv1d(x, fast_weight, stride=layer.stride)`, and pass everything that the
      layer uses, including its bias and its settings.
      - PyTorch's `weight_norm` can silently give [wrong second
        derivatives](../weight-norm-second-derivative/).
    explanation: |
      The fast weights are new tensors, which `model(x)` does not use.
    clues: ["fast_weight", "fast_params", "gradient_update_parameters"]
    proves: values
    repro: fast-weights-not-used/broken.py
    fix: fast-weights-not-used/fixed.py
    check: fast-weights-not-used/check.py
    alternatives:
      - script: fast-weights-not-used/fixed_functional_call.py
        when: >-
          you want to keep the model's own `forward`, and have PyTorch 2.0 or later
        remedy: |
          For those passes call `torch.func.functional_call(model, fast_weights, (x,))`, with a
          dictionary from the parameters' names to the updated tensors.
          - The model must use no gradient checkpointing.
          - The model must hold each layer under one name, and read each weight from its layer on
            every call.
          - The model must not use `weight_norm`, which can silently give [wrong second
            derivatives](../weight-norm-second-derivative/).
        needs: {torch: ">=2.0"}
    traps:
      - script: fast-weights-not-used/trap_allow_unused.py
        fails: wrong-values
        harm: Every gradient after the first inner step is `None`, so the later steps do nothing.
      - script: fast-weights-not-used/trap_outer_loss.py
        fails: wrong-values
        harm: >-
          If the outer loss still calls `model(x)`, nothing is raised, and the inner steps have no
          effect on training.
      - script: fast-weights-not-used/trap_default_stride.py
        fails: wrong-values
        harm: >-
          Without the layer's stride, `F.conv1d` computes another function. Here pooling hides the
          change of shape, so nothing is raised.
see_also: [input-without-grad, no-grad-fn]
sources:
  - https://github.com/pytorch/pytorch/issues/73697
  - https://github.com/learnables/learn2learn/issues/363
  - https://github.com/tristandeleu/pytorch-meta/issues/91
