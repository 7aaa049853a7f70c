# yaml-language-server: $schema=../entry.schema.json
title: detach_() on a view
area: in-place
kind: error
messages:
  - "Can't detach views in-place. Use detach() instead. If you are using DistributedDataParallel (DDP) for training, and gradient_as_bucket_view is set as True, gradients are views of DDP buckets, and hence detach_() cannot be called on these gradients. To fix this error, please refer to the Optimizer.zero_grad() function in torch/optim/optimizer.py as the solution."
  - "Can't detach views in-place. Use detach() instead"
summary: |
  `detach_()` was called on a view, such as a slice or a transpose of another tensor. A view's
  history is derived from the tensor that it views, so it cannot be cut in place. The message can
  mention DDP even if you do not use it.
causes:
  - id: sliced-state
    title: A recurrent state that is a slice of the output is detached in place
    sign: >-
      The failing line calls `detach_()` on a hidden state or another computed tensor, not on a
      `.grad`.
    remedy: >-
      Use `hidden = hidden.detach()`, and store the result where the next step reads the state. A
      reentrant checkpoint then [needs another input that requires
      grad](../checkpoint-no-input-grad/).
    explanation: |
      `outputs[-1]` is a view, and so is the result of `view` or `squeeze`. `detach()` accepts a
      view. It returns a new tensor without history, and leaves the old one as it was.
    clues: ["hidden", "state.detach_"]
    repro: sliced-state/broken.py
    fix: sliced-state/fixed.py
    check: sliced-state/check.py
    traps:
      - script: sliced-state/trap_unassigned.py
        fails: other-error
        message: "Trying to backward through the graph a second time"
        harm: >-
          If you only remove the underscore, the result is thrown away and the state keeps its
          history.
  - id: gradients-in-a-bucket
    title: A hand-written `zero_grad` detaches gradients that are views of one buffer
    sign: >-
      The failing line is `p.grad.detach_()`, in code that clears gradients, and
      `p.grad.requires_grad` is `False`.
    remedy: >-
      Remove `p.grad.detach_()` and keep `p.grad.zero_()`.
    explanation: |
      DDP with `gradient_as_bucket_view=True` makes each `.grad` a slice of a shared buffer. The
      script builds such a buffer by hand. After an ordinary `backward()` a gradient has no history,
      so there is nothing to detach.
    clues: ["grad.detach_()"]
    repro: gradients-in-a-bucket/broken.py
    fix: gradients-in-a-bucket/fixed.py
    check: gradients-in-a-bucket/check.py
    alternatives:
      - script: gradients-in-a-bucket/fixed_zero_grad.py
        when: >-
          the loop does nothing but clear the gradients of exactly this model's parameters
        remedy: Replace it with `model.zero_grad(set_to_none=False)`.
        needs: {torch: ">=1.7"}
    traps:
      - script: gradients-in-a-bucket/trap_set_to_none.py
        fails: wrong-values
        torch: ">=2.0"
        harm: >-
          From torch 2.0 on, a plain `zero_grad()` sets each `.grad` to `None`. The next gradients
          are new tensors, and a buffer that you built yourself no longer gets them.
see_also: [backward-second-time]
