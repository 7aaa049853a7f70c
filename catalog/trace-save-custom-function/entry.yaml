# yaml-language-server: $schema=../entry.schema.json
title: A traced model with a custom Function cannot be saved
area: conversions
kind: error
messages:
  - "Could not export Python function call '{function}'. Remove calls to Python functions before export. Did you forget to add @script or @script_method annotation? If this is a nn.ModuleList, add it to __constants__"
  - "Could not export Python function call '{function}'. Remove calls to Python functions before export. Did you forget add @script or @script_method annotation? If this is a nn.ModuleList, add it to __constants__"
  - "could not export python function call {function}. Remove calls to Python functions before export"
summary: |
  The trace holds a call back into Python, and a saved TorchScript file has to run without Python.
  The name in the message is usually a `torch.autograd.Function`, which the tracer records whole so
  as to keep its `backward`. The hints about `@script` and `__constants__` do not apply to one.
causes:
  - id: function-in-trace
    title: A layer calls a custom Function
    sign: >-
      The name in the message is a `torch.autograd.Function` that your model calls with `.apply`.
    remedy: >-
      Before you trace, replace the Function by built-in operations that give the same values and
      the same gradient. To stop a gradient there, use `detach()`: a trace does not record no_grad
      blocks.
    explanation: |
      Tracing works, and only `save` fails. Here the Function rounds its input and passes the
      gradient through unchanged. `x + (x.round() - x).detach()` does the same with built-in
      operations.
    needs: {torch: "<2.16"}
    repro: function-in-trace/broken.py
    fix: function-in-trace/fixed.py
    check: function-in-trace/check.py
    traps:
      - script: function-in-trace/trap_forward_only.py
        fails: wrong-values
        harm: >-
          The formula of `forward` alone gives the right values, but loses the custom `backward`.
          Here the gradient becomes zero, so the saved model cannot be trained through this layer.
see_also: [trace-constant-requires-grad]
