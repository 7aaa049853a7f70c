# yaml-language-server: $schema=../entry.schema.json
title: Gradient clipping does nothing
area: optimizers
kind: silent
symptoms:
  - "The loss diverges or oscillates"
  - "The gradients still explode although I call clip_grad_norm_."
summary: |
  `clip_grad_norm_` rescales the gradients that exist at the moment of the call. It is not a setting
  that later backward passes obey. Called at the wrong point, it misses the gradients that the step
  will use.
causes:
  - id: outside-backward-and-step
    title: The call is not between backward() and step()
    sign: >-
      In your loop, `clip_grad_norm_` stands before `backward()` or after `optimizer.step()`, or it
      is outside the loop.
    remedy: |
      Clip between the last `backward()` of an update and `optimizer.step()`.
      - If you accumulate gradients, even with Accelerate, clip only on the last micro-batch. That
        limits their sum, not each micro-batch as differential privacy needs.
      - With a `GradScaler` or Accelerate's `fp16`, moving the call is not enough, because [the
        gradients are still scaled](../clipping-scaled-gradients/).
      - With `FullyShardedDataParallel`, moving the call is not enough, because [it clips each shard
        alone](../fsdp-clips-each-shard/).
      - With DeepSpeed, [clip in its config](../deepspeed-grad-is-none/#clipping-by-hand) instead.
        Under Megatron's DDP, the call also clips nothing, because `.grad` is `None`.
      - If you pass the optimizer a closure, the last `backward()` is inside it, so clip there. Do
        not do this with LBFGS, which can then diverge.
    explanation: |
      Between `zero_grad()` and `backward()` there is nothing to clip. A single call next to the
      line that builds the optimizer is the same mistake.
    proves: values
    repro: outside-backward-and-step/broken.py
    fix: outside-backward-and-step/fixed.py
    check: outside-backward-and-step/check.py
    alternatives:
      - script: outside-backward-and-step/fixed_scaler.py
        when: your own code calls a `GradScaler`
        remedy: |
          After the last `backward()` of an update, call `scaler.unscale_(optimizer)`, then clip,
          and then step.
          - If one call clips the parameters of several optimizers, follow [these
            steps](../clipping-scaled-gradients/#several-optimizers), or an overflow can make
            weights NaN.
        needs: {torch: ">=2.3"}
    traps:
      - script: outside-backward-and-step/trap_after_step.py
        fails: wrong-values
        harm: >-
          The returned norm now looks plausible, but the weights have already taken the unclipped
          step.
see_also: [clipping-scaled-gradients, clip-empty-generator, clipping-spreads-nan]
