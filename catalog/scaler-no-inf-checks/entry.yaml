# yaml-language-server: $schema=../entry.schema.json
title: GradScaler steps an optimizer that has no gradients
area: mixed-precision
kind: error
messages:
  - "No inf checks were recorded for this optimizer."
summary: |
  No parameter of the optimizer that you passed to `scaler.step()` has a gradient. The scaler checks
  the gradients for infinities before it allows a step, and it found none to check.

  This is not an overflow. A plain `optimizer.step()` would silently do nothing here, so turning
  mixed precision off only hides the fault.
causes:
  - id: optimizer-holds-other-parameters
    title: The optimizer was built before the trained layers were put in
    sign: >-
      Just before `scaler.step()`, the layers that you train have a `.grad`, and you added or
      replaced them after building the optimizer.
    remedy: >-
      Move the lines that collect the parameters, and build the optimizer and any scheduler, to
      after you have added or replaced layers. Under DDP, move the wrapping there too, or the new
      layers' gradients are not averaged.
    explanation: |
      An optimizer keeps the tensors that it was given. It does not see a head or an adapter that
      you put in later. Here all that it holds is frozen or no longer in the model.
    needs: {torch: ">=2.3"}
    repro: optimizer-holds-other-parameters/broken.py
    fix: optimizer-holds-other-parameters/fixed.py
    check: optimizer-holds-other-parameters/check.py
    traps:
      - script: optimizer-holds-other-parameters/trap_plain_step.py
        fails: wrong-values
        harm: >-
          Calling `optimizer.step()` directly skips the check. The loop runs, and no weight moves.
  - id: adapter-loaded-frozen
    title: A saved PEFT adapter is loaded frozen
    sign: >-
      You load a LoRA adapter with `PeftModel.from_pretrained`, and
      `model.print_trainable_parameters()` shows 0 trainable parameters.
    remedy: >-
      Pass `is_trainable=True` to `PeftModel.from_pretrained`. If you use
      `prepare_model_for_kbit_training`, run it before that call, or it freezes the adapter again.
    explanation: |
      By default PEFT loads an adapter for inference, with its weights frozen. In the script
      `backward()` still runs, because with gradient checkpointing Transformers makes the output of
      the embeddings require grad. The scaler is the first to notice. PEFT refuses
      `is_trainable=True` for prompt tuning and prefix tuning.
    clues: ["peft", "trl/", "lora_", "_lora", "transformers/trainer.py", "accelerate/optimizer.py"]
    needs: {packages: [transformers, peft, accelerate]}
    devices: [cpu]
    proves: values
    repro: adapter-loaded-frozen/broken.py
    fix: adapter-loaded-frozen/fixed.py
    check: adapter-loaded-frozen/check.py
    traps:
      - script: adapter-loaded-frozen/trap_fp16_off.py
        fails: wrong-values
        harm: >-
          Without `fp16=True` there is no scaler to complain. Training runs to the end, and [no
          weight learns](../nothing-trainable/).
  - id: loss-cut-from-model
    title: The loss is rebuilt as a new tensor that requires grad
    sign: >-
      You pass computed losses through `torch.tensor(..., requires_grad=True)`, and no parameter has
      a `.grad` right after `backward()`.
    remedy: >-
      Compute the loss from the model's own tensors. For a list of loss tensors of one shape, use
      `torch.stack(losses).flatten()` in place of `torch.tensor(losses, requires_grad=True)`.
    explanation: |
      `torch.tensor` copies the values into a new leaf, and `backward()` stops there. A [reentrant
      checkpoint over frozen embeddings](../checkpoint-no-input-grad/) can also leave every
      parameter of an optimizer without a gradient.
    clues: ["None of the inputs have requires_grad"]
    needs: {torch: ">=2.3"}
    repro: loss-cut-from-model/broken.py
    fix: loss-cut-from-model/fixed.py
    check: loss-cut-from-model/check.py
    traps:
      - script: loss-cut-from-model/trap_stack_only.py
        fails: wrong-values
        harm: >-
          Here each loss has the shape `[1]`. `torch.tensor` gave `[N]` and `torch.stack` alone
          gives `[N, 1]`, so every weight multiplies every loss.
  - id: optimizer-idle-this-step
    title: One of several optimizers has no part in this iteration's loss
    sign: >-
      You have several optimizers, and the network of the one that fails is not meant to learn in
      this iteration.
    remedy: >-
      Call `scaler.step()` for an optimizer only in the iterations in which its network is trained.
    explanation: |
      A discriminator that starts after a warm-up has no gradient until then. A network that is
      trained every few steps has none in between if `zero_grad()` sets gradients to `None`, the
      default from PyTorch 2.0.
    clues: ["discriminator", "optimizers.py", "for optimizer in"]
    needs: {torch: ">=2.3"}
    repro: optimizer-idle-this-step/broken.py
    fix: optimizer-idle-this-step/fixed.py
    check: optimizer-idle-this-step/check.py
  - id: zero-grad-before-step
    title: zero_grad runs between backward and step
    sign: >-
      The parameters have a `.grad` right after `backward()`, and it is `None` just before
      `scaler.step()`.
    remedy: |
      Move your `zero_grad()` call, so that it runs once for each step, just before the first
      `backward()` whose gradients that step should apply. In `accelerator.accumulate`, [it goes
      right after `step()`](../zero-grad-before-step/#accelerate-before-backward).
      - From that call until the step, a loss that should not train these weights, such as a GAN
        generator's, [must add nothing to their
        gradients](../missing-zero-grad/#left-by-other-loss).
    explanation: |
      The gradients were computed, and then set to `None` before the scaler saw them. The order is
      `zero_grad()`, `backward()`, `scaler.step()`, `scaler.update()`.
    needs: {torch: ">=2.3"}
    proves: values
    repro: zero-grad-before-step/broken.py
    fix: zero-grad-before-step/fixed.py
    check: zero-grad-before-step/check.py
    traps:
      - script: zero-grad-before-step/trap_zero_not_none.py
        fails: wrong-values
        harm: >-
          `set_to_none=False` gives the scaler zeros to check. Every step is then taken with a
          gradient of zero.
see_also:
  - nothing-trainable
  - parameter-not-in-optimizer
  - zero-grad-before-step
  - no-grad-fn
  - scaler-update-without-step
sources:
  - https://github.com/huggingface/accelerate/issues/328
  - https://github.com/nerfstudio-project/nerfstudio/pull/1919
  - https://github.com/NirAharon/BoT-SORT/issues/85
