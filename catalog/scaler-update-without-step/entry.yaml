# yaml-language-server: $schema=../entry.schema.json
title: scaler.update() is called without a step
area: mixed-precision
kind: error
messages:
  - "No inf checks were recorded prior to update."
summary: |
  `scaler.update()` ran, but no `scaler.step()` or `scaler.unscale_()` has checked a gradient since
  the last update. The update adjusts the loss scale according to whether those calls found an
  infinity, so it needs one of them first.

  An optimizer with `fused=True` also gives this message when [none of its parameters has a
  gradient](../scaler-no-inf-checks/).
causes:
  - id: update-on-every-micro-batch
    title: With gradient accumulation, update() stands outside the condition
    sign: >-
      Every `scaler.step()` stands under the same `if`, which counts micro-batches, and
      `scaler.update()` does not.
    remedy: Move `scaler.update()` under that condition, after the last `scaler.step()`.
    explanation: |
      The scale must stay the same while gradients accumulate. Otherwise their sum would mix two
      scales, and no single division could undo that.
    needs: {torch: ">=2.3"}
    proves: values
    repro: update-on-every-micro-batch/broken.py
    fix: update-on-every-micro-batch/fixed.py
    check: update-on-every-micro-batch/check.py
  - id: optimizer-stepped-directly
    title: The loop still calls optimizer.step()
    sign: >-
      Your loop has `optimizer.step()`, and no `scaler.step(optimizer)`.
    remedy: |
      Replace each `optimizer.step()` with `scaler.step(optimizer)`. To clip or use its gradients,
      first call `scaler.unscale_(optimizer)`, but only after the step's last `backward()` and any
      all-reduce.
      - This is right only if every `backward()` is called on a scaled loss.
      - No gradient may accumulate across a `scaler.update()`, and no two optimizers may share a
        parameter.
      - Gradients outside that optimizer, and all gradients that you read before `unscale_`, are
        still scaled.
      - To clip the gradients of several optimizers together, see [clipping scaled
        gradients](../clipping-scaled-gradients/#several-optimizers).
    explanation: |
      `scaler.step` divides the gradients by the scale and checks them before it steps. An
      `optimizer.step()` that has already run used the scaled gradients, so the weights in memory
      may be spoiled.
    needs: {torch: ">=2.3"}
    proves: values
    repro: optimizer-stepped-directly/broken.py
    fix: optimizer-stepped-directly/fixed.py
    check: optimizer-stepped-directly/check.py
    traps:
      - script: optimizer-stepped-directly/trap_remove_update.py
        fails: wrong-values
        harm: >-
          With the failing line deleted, the gradients stay scaled and unchecked. For a parameter
          that is not clipped, an SGD step is too long by the factor of the loss scale.
      - script: optimizer-stepped-directly/trap_clip_scaled.py
        fails: wrong-values
        harm: >-
          Without `unscale_()`, the limit [applies to the scaled
          gradients](../clipping-scaled-gradients/), which are then divided by the scale. SGD almost
          stops, with no error.
  - id: fused-adapter-frozen
    title: A saved PEFT adapter is loaded frozen, and the optimizer is fused
    sign: >-
      You load a LoRA adapter with `PeftModel.from_pretrained`, and
      `model.print_trainable_parameters()` shows 0 trainable parameters.
    remedy: >-
      Pass `is_trainable=True` to `PeftModel.from_pretrained`. If you use
      `prepare_model_for_kbit_training`, run it before that call, or it freezes the adapter again.
    explanation: |
      By default PEFT loads an adapter with its weights frozen, so the scaler has no gradient to
      check. With a fused optimizer, such as `optim="adamw_torch_fused"` in `TrainingArguments`,
      `scaler.step()` does not complain, and `scaler.update()` is the first call to fail.
    clues: ["peft", "trl/", "transformers/trainer.py"]
    needs: {packages: [transformers, peft, accelerate]}
    devices: [cpu]
    proves: values
    repro: fused-adapter-frozen/broken.py
    fix: fused-adapter-frozen/fixed.py
    check: fused-adapter-frozen/check.py
see_also: [scaler-no-inf-checks]
