# yaml-language-server: $schema=../entry.schema.json
title: checkpoint is called without use_reentrant
area: checkpointing
kind: warning
messages:
  - >-
    torch.utils.checkpoint: the use_reentrant parameter should be passed explicitly. Starting in
    PyTorch {release}, calling checkpoint without use_reentrant will raise an exception.
    use_reentrant=False is recommended, but if you need to preserve the current
    default behavior, you can pass use_reentrant=True. Refer to docs for more details on the
    differences between the two variants.
  - >-
    torch.utils.checkpoint: the use_reentrant parameter should be passed explicitly. In a future
    release, calling checkpoint without use_reentrant will raise an exception.
    use_reentrant=False is recommended, but if you need to preserve the current
    default behavior, you can pass use_reentrant=True. Refer to docs for more details on the
    differences between the two variants.
  - >-
    torch.utils.checkpoint: the use_reentrant parameter should be passed explicitly. In version
    {release} we will raise an exception if use_reentrant is not passed.
    use_reentrant=False is recommended, but if you need to preserve the current
    default behavior, you can pass use_reentrant=True. Refer to docs for more details on the
    differences between the two variants.
  - >-
    torch.utils.checkpoint:
    please pass in use_reentrant=True or use_reentrant=False explicitly. The default value of
    use_reentrant will be updated to be False in the future. To maintain current behavior, pass
    use_reentrant=True. It is recommended that you use use_reentrant=False. Refer to docs for more
    details on the differences between the two variants.
  - >-
    torch.utils.checkpoint.checkpoint_sequential: the use_reentrant parameter should be passed
    explicitly. In version {release} we will raise an exception if use_reentrant is not passed.
    use_reentrant=False is recommended, but if you need to preserve the current
    default behavior, you can pass use_reentrant=True. Refer to docs for more details on the
    differences between the two variants.
  - >-
    torch.utils.checkpoint.checkpoint_sequential: the use_reentrant parameter should be passed
    explicitly. In a future release, we will raise an exception if use_reentrant is not passed.
    use_reentrant=False is recommended, but if you need to preserve the current
    default behavior, you can pass use_reentrant=True. Refer to docs for more details on the
    differences between the two variants.
  - >-
    torch.utils.checkpoint.checkpoint_sequential:
    please pass in use_reentrant=True or use_reentrant=False explicitly. The default value of
    use_reentrant will be updated to be False in the future. To maintain current behavior, pass
    use_reentrant=True. It is recommended that you use use_reentrant=False. Refer to docs for more
    details on the differences between the two variants.
summary: |
  `torch.utils.checkpoint` has two forms. You did not choose one, so PyTorch used the older,
  reentrant form. That form runs the block without a graph and starts a second backward pass inside
  the first. It [loses the block's gradients](../checkpoint-no-input-grad/) when no input requires
  one, [refuses `torch.autograd.grad`](../checkpoint-grad-incompatible/), and [can break
  DDP](../ddp-marked-ready-twice/).

  The non-reentrant form has none of these three limits. If it raises a `CheckpointError`, check
  whether your block [does something else when it is recomputed](../checkpoint-recompute-mismatch/).
causes:
  - id: checkpoint
    title: A call of checkpoint leaves the argument out
    sign: Your code, or the code of your model, calls `checkpoint(...)` without `use_reentrant`.
    remedy: |
      Pass `use_reentrant=False` to `checkpoint`.
      - This is right only if [nothing that the block reads changes](../checkpoint-stale-closure/)
        before `backward()`. Dropout is safe, but spectral norm silently gets wrong gradients.
      - `backward()` must [also work without checkpointing](../checkpoint-hides-inplace/).
      - The block must do the same with grad mode on and off.
      - If the block changes a setting for its own call, [restore it under
        `finally`](../checkpoint-stale-closure/#setting-not-restored).
    explanation: |
      The gradients here are the same with both forms. The non-reentrant form records the graph as
      usual and only drops the saved activations. It can skip the end of the block when it
      recomputes it. Grad mode is on in both of its runs, so a counter that you update under
      `if torch.is_grad_enabled():` can now count twice.
    repro: checkpoint/broken.py
    fix: checkpoint/fixed.py
    check: checkpoint/check.py
    torch: ">=2.1"
    needs: {torch: ">=1.11"}
  - id: transformers-model
    title: The checkpointing options of a Transformers model leave it out
    sign: >-
      A Transformers model does the checkpointing, and you set no `use_reentrant` in its
      `gradient_checkpointing_kwargs`.
    remedy: >-
      Add `"use_reentrant": False` to `gradient_checkpointing_kwargs` in `TrainingArguments`, and
      set `gradient_checkpointing=True` there. Either form is right only if the model, with its
      hooks and active adapter, [stays unchanged](../checkpoint-stale-closure/) from each forward
      pass to its backward pass.
    explanation: |
      The model passes these options to `checkpoint` for each of its layers. They do not reach a
      model whose own code calls `checkpoint` directly.
    clues: ["transformers/", "peft/", "trl/", "trainable params", "gradient_checkpointing"]
    repro: transformers-model/broken.py
    fix: transformers-model/fixed.py
    check: transformers-model/check.py
    proves: values
    needs: {packages: [transformers, accelerate]}
    devices: [cpu]
    alternatives:
      - script: transformers-model/fixed_own_loop.py
        when: you do not use `Trainer`
        remedy: >-
          Add `"use_reentrant": False` to the `gradient_checkpointing_kwargs` that you pass to
          `model.gradient_checkpointing_enable`. Either form is right only if the model, with its
          hooks and active adapter, [stays unchanged](../checkpoint-stale-closure/) from each
          forward pass to its backward pass.
  - id: checkpoint-sequential
    title: A call of checkpoint_sequential leaves the argument out
    sign: The warning starts with `torch.utils.checkpoint.checkpoint_sequential`.
    remedy: |
      Pass `use_reentrant=False` to `checkpoint_sequential`.
      - This is right only if [nothing that a layer reads changes](../checkpoint-stale-closure/)
        before `backward()`. Dropout is safe, but spectral norm silently gets wrong gradients.
      - `backward()` must [also work without checkpointing](../checkpoint-hides-inplace/).
      - Each layer must do the same with grad mode on and off.
      - If a layer changes a setting for its own call, [restore it under
        `finally`](../checkpoint-stale-closure/#setting-not-restored).
    explanation: |
      `checkpoint_sequential` passes the choice on to each segment. It matters here, because the
      first segment gets the batch, which requires no gradient. In the non-reentrant form, a
      checkpointed segment that starts with an in-place layer raises [the in-place
      error](../modified-inplace/).
    clues: ["checkpoint_sequential"]
    repro: checkpoint-sequential/broken.py
    fix: checkpoint-sequential/fixed.py
    check: checkpoint-sequential/check.py
    torch: ">=2.2"
    needs: {torch: ">=2.0"}
    traps:
      - script: checkpoint-sequential/trap_reentrant.py
        fails: wrong-values
        harm: >-
          `use_reentrant=True` ends this warning by keeping the old form. If the input requires no
          gradient, that form trains only the last segment.
see_also: [checkpoint-no-input-grad, checkpoint-recompute-mismatch]
sources:
  - https://github.com/modelscope/ms-swift/issues/2590
