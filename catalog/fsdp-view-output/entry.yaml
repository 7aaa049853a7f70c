# yaml-language-server: $schema=../entry.schema.json
title: A module under FSDP2 returns a view
area: sharding
kind: warning
messages:
  - >-
    FSDP2-wrapped module ({module}) returned a view tensor. An in-place op on this view (e.g., `x +=
    y`) will silently drop the pre-backward hook and skip the all-gather, which can cause backward
    to fail or produce wrong gradients. Use out-of-place ops (`out = out + y`, not `out += y`) or
    `.clone()` the output before any in-place op.
summary: |
  FSDP2 (`fully_shard`) gathers a module's weights for the backward pass in a hook on the module's
  output. If that output is a view and you change it in place, the hook is lost. The warning comes
  for the view alone: if nothing changes it in place, the gradients are right.
causes:
  - id: linear-output
    title: The sharded module ends in a linear layer or a reshape
    sign: >-
      The module that the warning names returns a tensor whose `_base` is not `None`, alone or among
      other outputs.
    remedy: >-
      In that module's `forward`, call `.clone()` on each such tensor, and return the clone in its
      place.
    explanation: |
      A reshape can return a view, and before torch 2.15 so can a linear layer with a bias. A clone
      is no view, so its hook survives an in-place operation. Without it, an in-place operation can
      make backward [read weights that were released](../saved-storage-freed/).
    repro: linear-output/broken.py
    fix: linear-output/fixed.py
    check: linear-output/check.py
    proves: values
    needs: {torch: ">=2.13"}
    devices: [cpu]
see_also: [saved-storage-freed, fsdp-training-state]
