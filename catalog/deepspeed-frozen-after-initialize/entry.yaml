# yaml-language-server: $schema=../entry.schema.json
title: Under ZeRO, a layer that is frozen after deepspeed.initialize still moves
area: sharding
kind: silent
symptoms:
  - "Frozen layers still change with DeepSpeed"
summary: |
  ZeRO goes on updating every parameter that was trainable when the engine was made. A layer that
  you freeze later is still moved by momentum and weight decay. In the same way, [a layer that you
  unfreeze later never trains](../deepspeed-grad-is-none/#unfrozen-later).
causes:
  - id: before-training
    title: A layer that should never train is frozen too late
    sign: You freeze the layer after `deepspeed.initialize`, before the first step and for good.
    remedy: Freeze it before you build the optimizer and call `deepspeed.initialize`.
    explanation: |
      ZeRO then leaves the layer out of its buffers. Otherwise weight decay shrinks it in each step,
      and `AdamW` decays by default.
    repro: before-training/broken.py
    fix: before-training/fixed.py
    check: before-training/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
  - id: during-training
    title: A layer is frozen after some steps
    sign: The layer trains at first, and its weights still change after you freeze it.
    remedy: >-
      Give the layer its own parameter group before `deepspeed.initialize`. When you freeze it, also
      set that group's `"lr"` to 0. A scheduler can overwrite this, so with one, set it again before
      each `engine.step()`.
    explanation: |
      The optimizer still steps the layer, but a learning rate of 0 cancels both momentum and weight
      decay.
    repro: during-training/broken.py
    fix: during-training/fixed.py
    check: during-training/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
    traps:
      - script: during-training/trap_grad_none.py
        fails: wrong-values
        harm: Setting `.grad` to `None` is enough in plain PyTorch, but ZeRO has its own buffers.
see_also: [deepspeed-grad-is-none, frozen-weights-change]
