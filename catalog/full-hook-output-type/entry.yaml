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
      The module returns a dict, a list or a Transformers `ModelOutput`, and the hook should get the
      whole gradient of one tensor in it, including the part from inside the module.
    remedy: |
      Use a forward hook that picks the tensor from the output and calls `register_hook` on it if it
      requires a gradient. Then put a `clone()` of the tensor back in its place.
      - Register the forward hook before any hook that keeps the tensor for the loss.
      - This is right only for a tensor that each call of the module computes anew.
    explanation: |
      A forward hook gets the whole container, so the model does not have to change. The clone keeps
      later in-place changes away from the hooked tensor.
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
  - id: used-inside
    title: The module also uses the tensor that it returns
    sign: >-
      The hook should get only the gradient from outside the module, for a tensor from which the
      module computes another output, as a backbone does with early features.
    remedy: |
      Use a forward hook that first replaces the tensor in the output with a `clone()`. Then call
      `register_hook` on the clone if it requires a gradient.
      - Register the forward hook before any hook that keeps the tensor for the loss.
    explanation: |
      The module's own layers used the original tensor, so their gradient does not pass through the
      clone. The hook gets what `grad_output` would have held. It does not run if the loss never
      uses the clone, as when the module computes the loss itself.
    repro: used-inside/broken.py
    fix: used-inside/fixed.py
    check: used-inside/check.py
    needs: {torch: ">=2.0"}
    traps:
      - script: used-inside/trap_hook_before_clone.py
        fails: wrong-values
        harm: >-
          A hook on the original tensor also scales the gradient that comes back through the
          module's later layers.
see_also: [non-full-backward-hook]
