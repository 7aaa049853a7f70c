# yaml-language-server: $schema=../entry.schema.json
title: Checkpointing updates BatchNorm statistics twice
area: checkpointing
kind: silent
symptoms:
  - "It trains, but worse than it should"
  - "After I turned on gradient checkpointing, running_mean and the validation results changed."
summary: |
  A checkpointed block runs once in the forward pass and again in `backward()`. A BatchNorm layer
  inside it, in training mode, updates its running statistics both times, unless `torch.compile`
  compiles the checkpoint without a graph break. Two updates on one batch with the default momentum
  of 0.1 act like one with 0.19. The gradients are right, but `eval()` then uses other statistics
  than without checkpointing.
causes:
  - id: norm-inside-checkpoint
    title: A BatchNorm layer is inside the checkpointed function
    sign: >-
      In each training step, a BatchNorm layer's `num_batches_tracked` grows by two: once in the
      forward pass and once in `backward()`.
    remedy: |
      Set the momentum of each such layer to `1 - (1 - momentum) ** 0.5`.
      - A pass in training mode without a backward pass counts only once, so its batch then gets too
        little weight.
      - A layer with `momentum=None` needs no change if it counts every batch twice, from its first
        on.
    explanation: |
      Two updates on the same batch with this momentum equal one update with the old momentum.
      `num_batches_tracked` still grows by two. With `momentum=None` the statistics are a plain
      average, which stays the same when every batch counts twice.
    repro: norm-inside-checkpoint/broken.py
    fix: norm-inside-checkpoint/fixed.py
    check: norm-inside-checkpoint/check.py
    proves: values
    needs: {torch: ">=1.11"}
    alternatives:
      - script: norm-inside-checkpoint/fixed_context.py
        when: you want to keep the momentum and the count as they are without checkpointing
        remedy: |
          Give a non-reentrant `checkpoint` a `context_fn` that, during the recomputation, sets the
          momentum of each BatchNorm layer in the block to 0. Afterwards it restores the momentum
          and `num_batches_tracked`, as the script's `StatisticsPaused` does.
          - If your checkpoint is reentrant now, see
            [the limits of the non-reentrant form](../checkpoint-use-reentrant/#checkpoint).
          - This needs PyTorch 2.1.
        needs: {torch: ">=2.1"}
    traps:
      - script: norm-inside-checkpoint/trap_eval_mode.py
        fails: wrong-values
        harm: >-
          In `eval()` mode the layer's statistics are never updated, and the batch is normalized
          with the stored ones, so the outputs and the gradients change.
  - id: norm-runs-several-times
    title: A checkpointed BatchNorm layer runs, or is recomputed, several times in a step
    sign: >-
      A BatchNorm layer's `num_batches_tracked` grows during `backward()`, and by more than two in a
      whole training step.
    remedy: |
      Give a non-reentrant `checkpoint` a `context_fn` that, during the recomputation, sets the
      momentum of each BatchNorm layer in the block to 0. Afterwards it restores the momentum and
      `num_batches_tracked`, as the script's `StatisticsPaused` does.
      - If your checkpoint is reentrant now, see
        [the limits of the non-reentrant form](../checkpoint-use-reentrant/#checkpoint).
      - This needs PyTorch 2.1.
    explanation: |
      This happens with a shared block, with two batches for one loss, and with a gradient penalty,
      whose backward pass recomputes the block too. A momentum of 0 leaves the running statistics as
      they are. The layer stays in training mode, so the recomputed values are those of the forward
      pass.
    repro: norm-runs-several-times/broken.py
    fix: norm-runs-several-times/fixed.py
    check: norm-runs-several-times/check.py
    proves: values
    needs: {torch: ">=2.1"}
    traps:
      - script: norm-runs-several-times/trap_smaller_momentum.py
        fails: wrong-values
        harm: >-
          The smaller momentum makes up for one repeat of one batch. Here the real batch counts
          three times and the fake batch twice, so the statistics are still wrong.
see_also: [checkpoint-stale-closure, frozen-weights-change]
