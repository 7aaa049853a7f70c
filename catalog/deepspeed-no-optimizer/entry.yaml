# yaml-language-server: $schema=../entry.schema.json
title: backward() on a DeepSpeed engine that has no optimizer
area: sharding
kind: error
messages:
  - "must provide optimizer during init in order to use backward"
  - "'DeepSpeedZeRoOffload' object has no attribute '{method}'"
  - "'DummyOptim' object has no attribute '{method}'"
  - "zero stage {stage} requires an optimizer"
summary: |
  The engine was made without an optimizer, so DeepSpeed set it up for inference. It keeps and
  reduces gradients inside its optimizer, and has nowhere to put them.
causes:
  - id: not-passed
    title: deepspeed.initialize gets no optimizer
    sign: >-
      Neither `deepspeed.initialize` nor its config gets an optimizer, and you step after each
      batch.
    remedy: |
      Pass your optimizer to `deepspeed.initialize`. Set the config's `gradient_accumulation_steps`
      to 1, and `gradient_clipping` to your limit or 0. Train with `engine.backward(loss)` and
      `engine.step()`, [in place of the optimizer's own calls](../deepspeed-direct-backward/).
      - The optimizer must be SGD, Adam or AdamW, and train exactly this model's unfrozen
        parameters. Momentum and weight decay now move unused parameters.
      - Start with no saved optimizer state, [unfreeze no layer
        later](../deepspeed-grad-is-none/#unfrozen-later), and do not clamp or overwrite weights
        between steps. The engine can silently ignore all three.
      - Float16 needs `"fp16"` and ZeRO stages 1-3, or [gradients can silently be too
        small](../deepspeed-direct-backward/). With `"bf16"` at stage 1, float32 accumulation [can
        silently give wrong updates](../deepspeed-direct-backward/#plain-backward).
      - In a GAN, also [keep the generator's loss out of the
        discriminator](../deepspeed-gradient-computed-twice/#second-engine).
    explanation: |
      The engine does not know of an optimizer that you build beside it. Without
      `"gradient_clipping"`, DeepSpeed 0.20 clips the gradients to a norm of 1. Its [gradients are
      too small](../deepspeed-direct-backward/) with `"fp16"` at stage 0, and when ZeRO clips them
      under `"torch_autocast"` in float16.

      ZeRO stages 1-3 ignore a layer unfrozen later, and state that the optimizer already has, such
      as Adam's averages. They also update their own copy of the weights, so the next step undoes a
      clamp such as WGAN's. With `"bf16"`, stage 0 undoes it too.
    repro: not-passed/broken.py
    fix: not-passed/fixed.py
    check: not-passed/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
  - id: own-accumulation
    title: deepspeed.initialize gets no optimizer, and the loop accumulates gradients
    sign: >-
      Neither `deepspeed.initialize` nor its config gets an optimizer, and you step after several
      micro-batches.
    remedy: |
      Pass your optimizer to `deepspeed.initialize`. For every micro-batch, call
      `engine.backward(loss)` with the undivided loss and `engine.step()`, not the optimizer's
      methods. Set the config's `gradient_accumulation_steps` to your micro-batch count, and
      `gradient_clipping` to your limit or 0.
      - Each loss must be its micro-batch's mean. Every update, even an epoch's last, must have
        equally many micro-batches. The engine clips only their combined gradient, not each one.
      - The optimizer must be SGD, Adam or AdamW, and train exactly this model's unfrozen
        parameters. Momentum and weight decay now move unused parameters.
      - Start with no saved optimizer state, [unfreeze no layer
        later](../deepspeed-grad-is-none/#unfrozen-later), and do not clamp or overwrite weights
        between steps. The engine can silently ignore all three.
      - Float16 needs `"fp16"` and ZeRO stages 1-3, or [gradients can silently be too
        small](../deepspeed-direct-backward/). With `"bf16"` at stage 1, float32 accumulation [can
        silently give wrong updates](../deepspeed-direct-backward/#plain-backward).
      - In a GAN, also [keep the generator's loss out of the
        discriminator](../deepspeed-gradient-computed-twice/#second-engine).
    explanation: |
      The engine counts the calls of `engine.step()`, and updates the weights once in every
      `gradient_accumulation_steps` of them, so what is left of one epoch is added to the next. It
      also divides each loss by that number, which is [wrong for losses that are meant to be added
      up](../deepspeed-no-sync/).
    repro: own-accumulation/broken.py
    fix: own-accumulation/fixed.py
    check: own-accumulation/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
    traps:
      - script: own-accumulation/trap_step_once.py
        fails: wrong-values
        harm: >-
          `engine.step()` is called only after the last micro-batch. The engine counts that as one
          micro-batch, and here makes no update.
      - script: own-accumulation/trap_divide_twice.py
        fails: wrong-values
        harm: >-
          The loop still divides the loss and the engine divides it again, so here the gradient is
          halved.
      - script: own-accumulation/trap_not_in_config.py
        fails: wrong-values
        harm: >-
          The config has no `gradient_accumulation_steps`, so here each micro-batch makes an update.
sources:
  - https://github.com/enhuiz/vall-e/issues/67
  - https://github.com/deepspeedai/DeepSpeed/issues/3024
