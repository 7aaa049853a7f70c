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
      Use a forward hook that picks the tensor from the output, and calls `register_hook` on it when
      it requires a gradient. This replaces a hook that works on `grad_output`.
    explanation: |
      A forward hook gets the whole container, so the model does not have to change. The tensor's
      hook gets its total gradient. If the module itself goes on to use that tensor, the total
      includes the gradient from that use. If the tensor is a view, as the output of `nn.Linear` for
      a 3-D input is, and later code changes it in place, this hook does not run either,
      before torch 2.15.
    repro: dict-output/broken.py
    fix: dict-output/fixed.py
    check: dict-output/check.py
    needs: {torch: ">=2.0"}
    traps:
      - script: dict-output/trap_ignore_the_warning.py
        fails: wrong-values
        harm: The hook never runs, so nothing is clipped.
see_also: [non-full-backward-hook]
