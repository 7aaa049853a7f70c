# yaml-language-server: $schema=../entry.schema.json
title: no_sync() under ZeRO stage 2 or 3
area: sharding
kind: error
messages:
  - "no_sync context manager is incompatible with gradient partitioning logic of ZeRO stage {stage}"
summary: |
  `no_sync()` asks DeepSpeed to keep whole gradients on each rank without reducing them. ZeRO stages
  2 and 3 save memory by reducing each gradient at once and keeping only a part of it, so they
  refuse.
causes:
  - id: accumulation
    title: Gradients are accumulated under no_sync(), as with DDP
    sign: >-
      Your loop, or a library that it calls, enters `no_sync()` for all micro-batches but the last.
    remedy: >-
      Remove `no_sync()` and set `gradient_accumulation_steps` in the DeepSpeed config. Call
      `engine.backward(loss)` and `engine.step()` for every micro-batch, and do not divide the loss
      by that number yourself. If you divide by the token count of the whole step, keep that, and
      multiply the loss by `gradient_accumulation_steps`.
    explanation: |
      The engine divides the loss by the number of micro-batches, and updates the weights only in
      the last `step()` of each accumulation.
    repro: accumulation/broken.py
    fix: accumulation/fixed.py
    check: accumulation/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
    traps:
      - script: accumulation/trap_divide_twice.py
        fails: wrong-values
        harm: >-
          The loop still divides the loss and the engine divides it again, so the gradient is too
          small by the number of micro-batches.
see_also: [accumulation-wrong-scale]
