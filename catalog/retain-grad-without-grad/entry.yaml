# yaml-language-server: $schema=../entry.schema.json
title: retain_grad() on a tensor that does not require grad
area: leaves
kind: error
messages:
  - "can't retain_grad on Tensor that has requires_grad=False"
  - "can't retain_grad on Variable that has requires_grad=False"
summary: |
  You asked to keep the gradient of a tensor that does not require grad, so none will be computed
  for it. `retain_grad()` only stores a gradient that `backward()` computes anyway. Common reasons
  are that autograd was off, as it also is inside a reentrant checkpoint, that the layers before the
  tensor are frozen, or that [it was detached](../parameter-without-gradient/).
causes:
  - id: hook-during-evaluation
    title: The call is in `forward` or a hook, and also runs under `no_grad`
    sign: >-
      The call works in training and fails in a validation pass, whose gradients you do not need.
    remedy: >-
      Put the call under `if output.requires_grad:`. If you store the tensor and validation does not
      read it, put the line that stores it there too.
    explanation: |
      Under `torch.no_grad()` the same hook sees a tensor without a graph. That pass has no gradient
      to keep.
    clues: ["in validat", "in evaluate", "decorate_context"]
    torch: ">=1.5"
    repro: hook-during-evaluation/broken.py
    fix: hook-during-evaluation/fixed.py
    check: hook-during-evaluation/check.py
  - id: frozen-layers
    title: Every layer before the tensor is frozen
    sign: >-
      `torch.is_grad_enabled()` is `True` at the failing line, and every layer before the tensor is
      frozen.
    remedy: >-
      Add `features.requires_grad_()` just before `retain_grad()`. Both must run before the later
      layers use the tensor.
    explanation: |
      With frozen weights and a plain input, autograd records nothing up to this point. This happens
      when Grad-CAM is run on a frozen backbone. The activation is then a leaf, so it can be made to
      require grad, and keeps its `.grad`. As a leaf it [cannot be changed in
      place](../leaf-inplace/), for example by `ReLU(inplace=True)`.
    clues: ["gradcam", "grad_cam"]
    torch: ">=1.5"
    repro: frozen-layers/broken.py
    fix: frozen-layers/fixed.py
    check: frozen-layers/check.py
    traps:
      - script: frozen-layers/trap_guard.py
        fails: wrong-values
        harm: >-
          The guard that is right for validation skips the gradient that you want, and `.grad` stays
          `None`.
  - id: explained-under-no-grad
    title: The pass that you want to explain runs under `no_grad`
    sign: >-
      Your code has switched autograd off with `no_grad` or `set_grad_enabled(False)`, and you want
      the tensor's gradient from this very pass, to look at.
    remedy: |
      Run the forward pass and compute the score under `with torch.enable_grad():`. In that block,
      get the gradient from `torch.autograd.grad(score, features)[0]`, in place of `retain_grad()`
      and `backward()`.
      - Under autocast before torch 2.11, first [clear autocast's
        cache](../no-grad-fn/#autocast-cache).
      - If `features` comes from inside a compiled model, `torch.autograd.grad` can raise an error
        that the tensor was not used in the graph.
    explanation: |
      Grad-CAM or saliency code is called from an evaluation loop that has switched autograd off.
      `enable_grad` switches it back on for one block, but not under `inference_mode`, and it does
      not unfreeze any layer. `torch.autograd.grad` returns the gradient and leaves the `.grad` of
      the model's parameters alone.
    torch: ">=1.5"
    repro: explained-under-no-grad/broken.py
    fix: explained-under-no-grad/fixed.py
    check: explained-under-no-grad/check.py
    traps:
      - script: explained-under-no-grad/trap_guard.py
        fails: other-error
        message: "does not require grad"
        harm: The guard skips the call, but there is still no graph, so `backward()` fails.
      - script: explained-under-no-grad/trap_backward.py
        fails: wrong-values
        harm: >-
          With `enable_grad` alone the explanation is right, but its `backward()` adds to the
          `.grad` of the parameters. Unless that is cleared, it becomes part of the next training
          step.
  - id: reentrant-checkpoint
    title: The call is inside a block that is checkpointed with `use_reentrant=True`
    sign: >-
      The call fails in a training pass, and the traceback passes through `forward` in
      `torch/utils/checkpoint.py`.
    remedy: |
      Put the call, and the line that stores the tensor, under `if output.requires_grad:`. Keep the
      tensor under its layer's name.
      - Read the stored tensor only after `backward()`.
      - The blocks store their tensors from last to first, so a layer that they share keeps the
        first block's.
    explanation: |
      A reentrant checkpoint runs its block twice: first without a graph, and again with one during
      `backward()`. The guard skips the first run, and keeps the tensor of the second, which gets
      the gradient. The second run happens only if [an input of the block requires
      grad](../checkpoint-no-input-grad/).
    clues: ["utils/checkpoint.py"]
    needs: {torch: ">=1.11"}
    repro: reentrant-checkpoint/broken.py
    fix: reentrant-checkpoint/fixed.py
    check: reentrant-checkpoint/check.py
    traps:
      - script: reentrant-checkpoint/trap_not_reentrant.py
        fails: wrong-values
        harm: >-
          `use_reentrant=False` ends the error. But here the second run replaces the stored tensor
          by one that gets no gradient, so its `.grad` is `None`.
see_also: [non-leaf-grad]
