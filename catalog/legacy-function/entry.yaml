# yaml-language-server: $schema=../entry.schema.json
title: A custom Function is called in the legacy style
area: custom-functions
kind: error
messages:
  - >-
    Legacy autograd function with non-static forward method is deprecated. Please use new-style
    autograd function with static forward method.
  - >-
    Legacy autograd function with non-static forward method is deprecated and will be removed in
    1.3. Please use new-style autograd function with static forward method.
summary: |
  An instance of a `torch.autograd.Function` was called like a module, as in `MyFunction()(x)`. A
  `Function` is run with `MyFunction.apply(x)`, which makes a new `ctx` for each call, so that one
  call cannot overwrite what another has saved.

  The error comes from calling the instance. Adding `@staticmethod` alone does not end it.
causes:
  - id: old-style-class
    title: The class keeps its settings on self
    sign: >-
      The class has a `backward` and uses `self`, but neither `forward` nor `backward` changes a
      value on `self` that a later batch needs.
    remedy: >-
      Make `forward` and `backward` static. Move the constructor's work to where the instance was
      made, and pass the current values of its settings to `apply`. Keep them on `ctx`, and return
      `None` for each one that is not trained.
    explanation: |
      Early code for gradient reversal, guided ReLU or RoI pooling is written this way. Delete
      `__init__`, and give `forward` a parameter for each value that it stored. Put `@staticmethod`
      on both methods, and replace `self` with `ctx`. Then give `backward` one more result for each
      new parameter.
    torch: ">=1.3"
    repro: old-style-class/broken.py
    fix: old-style-class/fixed.py
    check: old-style-class/check.py
    traps:
      - script: old-style-class/trap_call_forward.py
        fails: wrong-values
        harm: >-
          `forward` runs as a plain function, and your `backward` is never used. Here the gradient
          is not reversed.
      - script: old-style-class/trap_inherit_from_module.py
        fails: wrong-values
        harm: >-
          Autograd does not call the `backward` method of an `nn.Module`. The error goes, and here
          the gradient is not reversed.
  - id: instance-called
    title: The class is modern, but the caller still makes an instance
    sign: >-
      The class has a static `forward`, a static `backward` and no `__init__`, and some line makes
      an instance of it, such as `RoundThrough()`.
    remedy: >-
      Use the class's `apply` in place of the instance: `RoundThrough.apply` for `RoundThrough()`.
    explanation: |
      A line such as `self.quantize = RoundThrough()` treats the class as a layer. The traceback
      shows where the instance is called. The line to change is the one that made it, often in
      `__init__`.
    torch: ">=1.3"
    repro: instance-called/broken.py
    fix: instance-called/fixed.py
    check: instance-called/check.py
  - id: no-backward-needed
    title: Post-processing inherits from Function and has no backward
    sign: >-
      The class has no `backward` method and inherits none from a class of yours, and no training
      loss uses its result.
    remedy: >-
      Inherit from `nn.Module` instead, with `super().__init__()` as the first line of `__init__`.
      Make `forward` an ordinary method that takes `self`, without `@staticmethod`.
    explanation: |
      Some SSD detectors define their box decoding as `class Detect(Function)` and call it only in
      evaluation, so training works and the first evaluation fails. The class was never meant to be
      differentiated. As an `nn.Module` it keeps its constructor and its calls. Outside
      `torch.no_grad()`, autograd now records its `forward`, and a call with `out=` in it can fail.
    clues: ["/ssd.py", "self.detect(", "self.priors"]
    torch: ">=1.3"
    proves: values
    repro: no-backward-needed/broken.py
    fix: no-backward-needed/fixed.py
    check: no-backward-needed/check.py
  - id: step-counter
    title: The class keeps a value from one call to the next
    sign: >-
      The class has a `backward`, but only `forward` updates a value on `self` that the next call
      needs, such as a step counter.
    remedy: |
      Keep and update that value in an `nn.Module` that you create once, and pass it to `apply`.
      Make the function's methods static, keep the argument on `ctx`, and return `None` for it.
      - If the value is a tensor, pass a clone. Otherwise an in-place update in the next call also
        changes the value that this call kept for `backward`.
      - Detach any tensor that the update reads.
      - In compiled code, do not update a tensor in place. Under `torch.compile`, that can silently
        change the gradient even with a clone.
    explanation: |
      A gradient reversal whose strength grows during training is often written this way. A module
      lasts from one call to the next, but `ctx` is new in each call.
    torch: ">=1.3"
    repro: step-counter/broken.py
    fix: step-counter/fixed.py
    check: step-counter/check.py
    traps:
      - script: step-counter/trap_count_on_ctx.py
        fails: wrong-values
        harm: >-
          The count starts again in every call, so the reversal stays as weak as in the first step.
  - id: state-in-backward
    title: The backward method keeps a value from one batch to the next
    sign: >-
      `backward` updates a value on `self` that a later batch needs, such as a step counter or a
      running norm of the gradient.
    remedy: |
      Where the instance was made, create a dict for all values that last between batches. Make both
      methods static. Pass the dict and any settings to `apply`, keep them on `ctx`, and return
      `None` for each untrained one.
      - Read and update the lasting values in the dict. A number that `backward` stores on `ctx` is
        silently lost.
    explanation: |
      `ctx` is new in each call, but every call gets the same dict.
    torch: ">=1.3"
    repro: state-in-backward/broken.py
    fix: state-in-backward/fixed.py
    check: state-in-backward/check.py
    traps:
      - script: state-in-backward/trap_pass_number.py
        fails: wrong-values
        harm: If you pass the count as a number, it starts again in every call.
see_also: [function-instantiated, custom-backward-not-called, gradient-count]
sources:
  - https://github.com/amdegroot/ssd.pytorch/issues/444
  - https://github.com/amdegroot/ssd.pytorch/issues/508
  - https://github.com/pytorch/pytorch/issues/34473
