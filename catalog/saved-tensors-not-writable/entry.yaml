# yaml-language-server: $schema=../entry.schema.json
title: ctx.saved_tensors is assigned to
area: custom-functions
kind: error
messages:
  - "attribute 'saved_tensors' of 'torch._C._FunctionBase' objects is not writable"
summary: |
  `ctx.saved_tensors` can only be read. Tensors get there through `ctx.save_for_backward`, which
  lets autograd notice in-place changes to them and free them after the backward pass.
causes:
  - id: assigned-in-forward
    title: forward assigns the tuple that backward reads
    sign: "`forward` has a line that starts with `ctx.saved_tensors =`."
    remedy: Call `ctx.save_for_backward(a, b)` in `forward`, once, with all the tensors.
    explanation: |
      `forward` writes with the method, and `backward` reads the attribute. A second call of the
      method replaces what the first one saved. The method [refuses plain
      numbers](../save-non-tensor/).
    repro: assigned-in-forward/broken.py
    fix: assigned-in-forward/fixed.py
    check: assigned-in-forward/check.py
see_also: [save-non-tensor]
