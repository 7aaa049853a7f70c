# yaml-language-server: $schema=../entry.schema.json
title: Tracing meets a weight that the traced module does not own
area: conversions
kind: error
messages:
  - "Cannot insert a Tensor that requires grad as a constant. Consider making it a parameter or input, or detaching the gradient"
summary: |
  `torch.jit.trace` met a tensor that requires grad, and that is neither an input nor registered on
  the module being traced. Such a tensor would be stored in the trace as a constant, and a constant
  cannot be trained. If the tensor's values follow the message, they help to find it.
causes:
  - id: unregistered-layers
    title: Layers are kept in a plain list
    sign: >-
      You trace a module that keeps layers in a plain Python list, so they are missing from
      `print(model)`.
    remedy: >-
      Hold them in an `nn.ModuleList`, and freeze any that should never train. Before you export the
      model, check that the others were trained: your optimizer and your checkpoints may have missed
      them too.
    explanation: |
      Layers in a Python list are also missing from `parameters()` and `state_dict()`. So they may
      [never have been trained](../parameter-not-in-optimizer/) or saved.
    needs: {torch: "<2.16"}
    repro: unregistered-layers/broken.py
    fix: unregistered-layers/fixed.py
    check: unregistered-layers/check.py
    traps:
      - script: unregistered-layers/trap_freeze.py
        fails: wrong-values
        harm: >-
          Frozen, the layers become constants. The trace runs, and has no parameters to train or
          load.
  - id: traced-function
    title: A function or lambda that calls the model is traced in place of the model
    sign: The first argument of `torch.jit.trace` is a function or a lambda that calls your model.
    remedy: |
      Trace a module that holds the model and does the function's other steps.
      - A trace does not record `no_grad` blocks. If you train through it, gradients flow through
        their results unless those are detached.
    explanation: |
      The tracer takes its parameters from the object that it is given. A function has none, so the
      weights of the model that it calls would become constants.
    clues: ["<lambda>"]
    needs: {torch: "<2.16"}
    repro: traced-function/broken.py
    fix: traced-function/fixed.py
    check: traced-function/check.py
  - id: autocast-cache
    title: The model is traced under autocast
    sign: You trace a module inside a `torch.autocast` block, and all its weights are registered.
    remedy: Pass `cache_enabled=False` to `torch.autocast`.
    explanation: |
      Autocast keeps the half-precision copy of a weight until its block ends. Here a warm-up made
      that copy before the trace began, so the tracer cannot see which weight it came from.
    needs: {torch: ">=1.10,<2.16"}
    devices: [cpu]
    repro: autocast-cache/broken.py
    fix: autocast-cache/fixed.py
    check: autocast-cache/check.py
