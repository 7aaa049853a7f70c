# yaml-language-server: $schema=../entry.schema.json
title: A full backward hook is on a module that returns a dict
area: hooks
kind: warning
messages:
  - >-
    For backward hooks to be called, module output should be a Tensor or a tuple of Tensors but
    received {type}
summary: |
  The hooked module returned a dict, a list or another container, so its backward hook is never
  called. PyTorch looks for outputs only in a tensor or in the items of a tuple. The gradients are
  computed as usual, without the logging or clipping that the hook should have done.
causes:
  - id: dict-output
    title: The module returns its results by name
    sign: >-
      The type in the message is what the hooked module's `forward` returns, such as a dict or a
      Transformers `ModelOutput`.
    remedy: >-
      Use a forward hook that picks the tensor from the output, calls `register_hook` on it when it
      requires a gradient, and puts a `clone()` of it back in its place. This replaces a hook that
      works on `grad_output`.
    explanation: |
      A forward hook gets the whole container, so the model does not have to change. The tensor's
      hook gets its total gradient, including the part from any use inside the module. The clone
      keeps later in-place changes away from the hooked tensor.
    repro: dict-output/broken.py
    fix: dict-output/fixed.py
    check: dict-output/check.py
    needs: {torch: ">=2.0"}
    traps:
      - script: dict-output/trap_ignore_the_warning.py
        fails: wrong-values
        harm: The hook never runs, so nothing is clipped.
      - script: dict-output/trap_no_clone.py
        fails: wrong-values
        torch: ">=2.0,<2.15"
        harm: >-
          Here the output is a view that is changed in place later. Its hook then does not run, and
          nothing is clipped or raised.
see_also: [non-full-backward-hook]
