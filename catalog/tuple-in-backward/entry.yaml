# yaml-language-server: $schema=../entry.schema.json
title: A tuple is used as a tensor during backward
area: custom-functions
kind: error
messages:
  - "'tuple' object has no attribute '{attribute}'"
context: ["saved_tensors", "user_fn(", "_forward_cls.backward", "run_backward", "in backward"]
summary: |
  Code that runs during backward called a tensor method on a tuple. `ctx.saved_tensors`, and the
  `grad_input` and `grad_output` of a module's backward hook, are tuples even when they hold a
  single tensor.
causes:
  - id: saved-tensors
    title: ctx.saved_tensors is not unpacked
    sign: Your `backward` has a line like `x = ctx.saved_tensors`, with one name and no comma.
    remedy: Write `(x,) = ctx.saved_tensors`, with the comma.
    explanation: |
      With two saved tensors, `a, b = ctx.saved_tensors` unpacks the tuple. With one, only the comma
      makes Python unpack it.
    clues: ["saved_tensors", "autograd/function.py"]
    repro: saved-tensors/broken.py
    fix: saved-tensors/fixed.py
    check: saved-tensors/check.py
  - id: hook-gradients
    title: A module's backward hook treats grad_output as a tensor
    sign: >-
      The traceback ends in a module's backward hook that only reads or logs, at a tensor method
      that is called on `grad_output`.
    remedy: >-
      Take `grad_output[0]`, the gradient of the module's first output. It can be `None` if the loss
      does not use that output.
    explanation: |
      A forward hook gets the module's output as it is, and its code is often copied into the
      backward hook. A hook from `register_full_backward_hook` gets a tuple. [What it
      returns](../hook-gradient-count/) replaces `grad_input`, not `grad_output`.
    clues: ["utils/hooks.py", "self.hook(module"]
    needs: {torch: ">=1.8"}
    proves: values
    repro: hook-gradients/broken.py
    fix: hook-gradients/fixed.py
    check: hook-gradients/check.py
see_also: [save-non-tensor]
