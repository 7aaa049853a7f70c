# yaml-language-server: $schema=../entry.schema.json
title: FSDP clips on a rank that has no gradients
area: sharding
kind: warning
messages:
  - >-
    Called FSDP.clip_grad_norm_() on rank {rank} with no gradients -- returning the total norm in
    the default dtype {dtype}
summary: |
  `model.clip_grad_norm_()` found no gradient on this rank. If the norm that it returns is 0,
  nothing was clipped. If the norm is above 0, other ranks hold the trainable parameters and the
  clipping worked. That can happen with `use_orig_params=True` when most of the model is frozen.
causes:
  - id: before-backward
    title: The gradients are clipped before they exist
    sign: Every rank gives the warning, and `model.clip_grad_norm_()` returns 0.
    remedy: |
      Move the `model.clip_grad_norm_()` call to just before the optimizer's `step()`, after the
      last `backward()`. With a gradient scaler, call `scaler.unscale_(optimizer)` before it.
      - This clips the sum of the micro-batches' gradients. It is wrong if you mean to clip each
        micro-batch separately.
    explanation: |
      Clipping scales the gradients that are there at the call. It sets no limit for later ones.
    repro: before-backward/broken.py
    fix: before-backward/fixed.py
    check: before-backward/check.py
    proves: values
    needs: {torch: ">=2.8"}
    devices: [cpu]
    traps:
      - script: before-backward/trap_still_scaled.py
        fails: wrong-values
        harm: >-
          The gradients are clipped while they are [still scaled](../clipping-scaled-gradients/).
          The scaler then divides them, and almost nothing is left.
see_also: [fsdp-clips-each-shard, clipping-has-no-effect]
