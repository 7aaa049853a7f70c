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
      You want to train this model with one update for each batch, `deepspeed.initialize` has no
      `optimizer=` argument, and the config has no `"optimizer"` section.
    remedy: >-
      Pass your optimizer to `deepspeed.initialize`, and set `"gradient_clipping"` in the config to
      your limit, or to 0 for none. Train with `engine.backward(loss)` and `engine.step()`, [in
      place of the optimizer's own calls](../deepspeed-direct-backward/).
    explanation: |
      The engine does not know of an optimizer that you build beside it. Without
      `"gradient_clipping"`, DeepSpeed 0.20 clips the gradients to a norm of 1. If you accumulate
      gradients, [the loop must change too](../deepspeed-no-sync/).
    repro: not-passed/broken.py
    fix: not-passed/fixed.py
    check: not-passed/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
sources:
  - https://github.com/enhuiz/vall-e/issues/67
  - https://github.com/deepspeedai/DeepSpeed/issues/3024
