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
      Neither `deepspeed.initialize` nor its config gets an optimizer. Your SGD, Adam or AdamW
      starts with no saved state, and steps after each batch. It trains exactly this model's
      unfrozen parameters, and none is unfrozen later.
    remedy: >-
      Pass your optimizer to `deepspeed.initialize`. Set the config's `gradient_accumulation_steps`
      to 1, and `gradient_clipping` to your limit or 0. Train with `engine.backward(loss)` and
      `engine.step()`, [in place of the optimizer's own calls](../deepspeed-direct-backward/). For
      float16, use `"fp16"` and ZeRO stages 1-3. Momentum and decay now move unused parameters.
      In a GAN, also [keep the generator's loss out of the
      discriminator](../deepspeed-gradient-computed-twice/#second-engine).
    explanation: |
      The engine does not know of an optimizer that you build beside it. Without
      `"gradient_clipping"`, DeepSpeed 0.20 clips the gradients to a norm of 1. Its [gradients are
      too small](../deepspeed-direct-backward/) with `"fp16"` at stage 0, and when ZeRO clips them
      under `"torch_autocast"` in float16.

      ZeRO stages 1-3 raise no error when they ignore state that the optimizer already has, such as
      Adam's averages, or [a layer unfrozen later](../deepspeed-grad-is-none/#unfrozen-later).
    repro: not-passed/broken.py
    fix: not-passed/fixed.py
    check: not-passed/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
  - id: own-accumulation
    title: deepspeed.initialize gets no optimizer, and the loop accumulates gradients
    sign: >-
      The sign of "deepspeed.initialize gets no optimizer" fits, except that you step after several
      micro-batches: always the same number, even at the end of an epoch. Each loss is the mean over
      its own micro-batch.
    remedy: >-
      Pass your optimizer to `deepspeed.initialize`. For every micro-batch, call
      `engine.backward(loss)` with the undivided loss and `engine.step()`, not the optimizer's
      methods. Set the config's `gradient_accumulation_steps` and `gradient_clipping` (0 for none).
      For float16, use `"fp16"` and ZeRO stages 1-3. Momentum and decay now move unused parameters.
      In a GAN, also [keep the generator's loss out of the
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
