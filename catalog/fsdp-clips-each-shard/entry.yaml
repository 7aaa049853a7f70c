# yaml-language-server: $schema=../entry.schema.json
title: Under FSDP, each rank clips by the norm of its own shard
area: sharding
kind: silent
symptoms:
  - "The gradient norm differs between ranks under FSDP"
  - "The gradient norm is smaller with FSDP than with DDP"
summary: |
  Under `FullyShardedDataParallel` (FSDP), a rank's `.grad`s hold only its shard of the gradient.
  `torch.nn.utils.clip_grad_norm_` does not know of the other ranks, so each rank scales its shard
  by another factor. The whole gradient changes direction, and can stay above the limit.
causes:
  - id: plain-clipping
    title: torch.nn.utils.clip_grad_norm_ is called on an FSDP model
    sign: >-
      `clip_grad_norm_` gets all parameters of one `FullyShardedDataParallel` model and no others,
      and the norm that it returns differs from rank to rank.
    remedy: >-
      Replace the call by `model.clip_grad_norm_(max_norm)` on the outermost FSDP module, on every
      rank. Keep its limit and its type of norm.
    explanation: |
      The method adds up the norm over all ranks first.
    repro: plain-clipping/broken.py
    fix: plain-clipping/fixed.py
    check: plain-clipping/check.py
    proves: values
    needs: {torch: ">=2.8"}
    devices: [cpu]
see_also: [fsdp-clip-no-gradients]
sources:
  - https://github.com/pytorch/pytorch/pull/90028
