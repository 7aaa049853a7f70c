# yaml-language-server: $schema=../entry.schema.json
title: A leaf became the result of an operation before its gradient arrived
area: graph-lifetime
kind: error
messages:
  - "leaf variable has been moved into the graph interior"
summary: |
  A tensor was a leaf when the graph was recorded, and an in-place write has since given it a
  `grad_fn`. The backward pass has reached the place where it would add to that tensor's `.grad`.
  But the tensor is now the result of another operation, so autograd stops.
causes:
  - id: filled-by-index
    title: A tensor is created with requires_grad=True and then filled by index
    sign: >-
      You create a tensor with `requires_grad=True` only to collect results, and assign them into
      it, as in `out[i] = ...`.
    remedy: >-
      Create it without `requires_grad`. It joins the graph when you write a result that requires
      grad into it. This is wrong for a tensor that you train.
    explanation: |
      The flag is for tensors whose own gradient you want, not for a tensor that collects results.
      Once filled, it holds that step's graph, so using it again can lead to [a second backward
      pass](../backward-second-time/) through that graph. Newer releases stop at the assignment,
      with [a message about a view of a leaf](../leaf-view-inplace/).
    torch: "<1.7"
    repro: filled-by-index/broken.py
    fix: filled-by-index/fixed.py
    check: filled-by-index/check.py
    traps:
      - script: filled-by-index/trap_data.py
        fails: wrong-values
        harm: Only the values are copied, so the model gets no gradient.
  - id: overwritten-before-backward
    title: A parameter is frozen and overwritten between the forward and the backward pass
    sign: >-
      Between the forward pass and `backward()`, you call `requires_grad_(False)` or `detach_()` on
      a parameter, only so that you can write into it.
    remedy: >-
      Remove that call. Do the write right after `backward()`, under `torch.no_grad()`. This is
      right only if nothing reads the new value before `backward()`.
    explanation: |
      Autograd [refuses an in-place write to a leaf](../leaf-inplace/) that requires grad, and those
      calls get past that check. But a copy from a tensor that requires grad is still recorded, so
      the parameter gets a history. Look for code that syncs or averages weights.
    repro: overwritten-before-backward/broken.py
    fix: overwritten-before-backward/fixed.py
    check: overwritten-before-backward/check.py
see_also: [leaf-inplace, leaf-view-inplace]
