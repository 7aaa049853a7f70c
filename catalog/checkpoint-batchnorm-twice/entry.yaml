# yaml-language-server: $schema=../entry.schema.json
title: Checkpointing updates BatchNorm statistics twice
area: checkpointing
kind: silent
symptoms:
  - "It trains, but worse than it should"
  - "After I turned on gradient checkpointing, running_mean and the validation results changed."
summary: |
  A checkpointed block runs once in the forward pass and again in `backward()`. A BatchNorm layer
  inside it, in training mode, updates its running statistics both times. With the default momentum
  of 0.1, that acts like a momentum of 0.19. The gradients are right, but `eval()` then uses
  statistics that depend more on the last few batches.
causes:
  - id: norm-inside-checkpoint
    title: A BatchNorm layer is inside the checkpointed function
    sign: >-
      A BatchNorm layer's `num_batches_tracked` grows during `backward()`.
    remedy: >-
      Set the momentum of each BatchNorm layer inside a checkpoint to `1 - (1 - momentum) ** 0.5`.
      This is right if, in training mode, the layer runs once before each `backward()` and is
      recomputed once.
    explanation: |
      Two updates on the same batch with this momentum equal one update with the old momentum.
      `num_batches_tracked` still grows by two. The formula does not apply to a layer with
      `momentum=None`.
    repro: norm-inside-checkpoint/broken.py
    fix: norm-inside-checkpoint/fixed.py
    check: norm-inside-checkpoint/check.py
    proves: values
    needs: {torch: ">=1.11"}
    alternatives:
      - script: norm-inside-checkpoint/fixed_context.py
        when: >-
          the layer runs several times before a `backward()`, or some passes are not recomputed
        remedy: >-
          Give a non-reentrant `checkpoint` a `context_fn` that sets the momentum to 0 during the
          recomputation, and then restores it and `num_batches_tracked`. This needs PyTorch 2.1. The
          script's context manager can be entered only once, so it fails on a second `backward()`
          through the same graph.
        needs: {torch: ">=2.1"}
    traps:
      - script: norm-inside-checkpoint/trap_eval_mode.py
        fails: wrong-values
        harm: >-
          The statistics are now never updated, and the batch is normalized with the stored ones, so
          the outputs and the gradients change.
see_also: [checkpoint-stale-closure, frozen-weights-change]
