# yaml-language-server: $schema=../entry.schema.json
title: A multi-grad hook watches a leaf during autograd.grad
area: hooks
kind: error
messages:
  - >-
    A leaf node was passed to _will_engine_execute_node but we are currently running
    autograd.grad(). This is currently not supported.
summary: |
  A hook made by `register_multi_grad_hook` watches a leaf tensor, and you asked
  `torch.autograd.grad` for that leaf's gradient. The hook asks autograd which nodes will run, to
  know how many gradients to wait for. During `autograd.grad`, autograd cannot answer that for this
  leaf.
causes:
  - id: watched-leaf
    title: The input of autograd.grad is watched directly
    sign: >-
      The tensor whose gradient you ask for is a leaf, and you watch it with a multi-grad hook or
      pass it to a module under `FlopCounterMode`.
    remedy: >-
      In each forward pass, make a new view with `x.view_as(x)`. Use it in place of the leaf, both
      in the computation and for the hook.
    explanation: |
      The view has the same values as the leaf, but it is not a leaf, so autograd can answer for it.
      A hook on an old view can stop running once an optimizer has changed the leaf.

      You may not have registered the hook yourself. On newer releases, such as 2.5,
      `FlopCounterMode` puts one on the inputs of the modules that it counts.
    repro: watched-leaf/broken.py
    fix: watched-leaf/fixed.py
    check: watched-leaf/check.py
    proves: values
    needs: {torch: ">=2.0"}
