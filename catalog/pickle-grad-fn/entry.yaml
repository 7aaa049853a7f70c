# yaml-language-server: $schema=../entry.schema.json
title: A graph node cannot be pickled
area: conversions
kind: error
messages:
  - "cannot pickle '{operation}Backward{number}' object"
  - "can't pickle {operation}Backward{number} objects"
summary: |
  Something that you are saving or copying holds a `grad_fn`, a node of the autograd graph. A node
  points to saved activations and to the nodes before it, all in this process's memory, and cannot
  be written out. A tensor alone does not cause this error: `pickle` leaves its `grad_fn` behind.
causes:
  - id: node-in-a-record
    title: A debugging record keeps `tensor.grad_fn`
    sign: Your code, or a tool that it uses, stores `tensor.grad_fn` in the object that you save.
    remedy: Keep its name, `type(tensor.grad_fn).__name__`, in place of the node.
    explanation: |
      The type in the message is the node's, and names the operation that made the tensor. Look for
      `.grad_fn` in hooks, graph viewers and loggers, and for what they leave on the model. A node
      that is kept also keeps the graph behind it alive.
    proves: values
    repro: node-in-a-record/broken.py
    fix: node-in-a-record/fixed.py
    check: node-in-a-record/check.py
see_also: [deepcopy-non-leaf, serialize-non-leaf]
