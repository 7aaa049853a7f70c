# yaml-language-server: $schema=../entry.schema.json
title: loss.backward() is called where DeepSpeed needs engine.backward(loss)
area: sharding
kind: error
messages:
  - >-
    Direct calls to tensor.backward() are not supported in this configuration. This occurs when
    either: (1) your PyTorch version lacks required internal APIs, or (2) using ZeRO stage 0. Please
    use engine.backward(loss) instead.
  - >-
    Loss scaling is required for this configuration, but backward() was called directly without
    scaling the loss. Please use one of the following: 1. engine.backward(loss) 2.
    engine.scale(loss).backward()
  - "'{optimizer}' object has no attribute 'ipg_index'"
summary: |
  A backward pass reached a DeepSpeed model without going through its engine. The engine scales the
  loss before that pass, and finishes the reduction of the gradients after it. Older releases of
  DeepSpeed fail here on a missing `ipg_index`.
causes:
  - id: plain-backward
    title: The loop calls loss.backward()
    sign: >-
      You call `loss.backward()` on each micro-batch's mean loss, either without float16 or with
      float16 from `"fp16"` at ZeRO stages 1-3.
    remedy: |
      For every micro-batch, add up this engine's undivided losses, and call `engine.backward(loss)`
      and `engine.step()` once. Remove `optimizer.step()`, `zero_grad()` and the `step()` of the
      engine's scheduler. Set the config's `gradient_accumulation_steps` to your micro-batch count,
      and `gradient_clipping` to your limit or 0.
      - Every update, even the last of an epoch, must have the same number of micro-batches. Any
        that are left over silently join the next update.
      - A scheduler in the engine must count updates. Keep one that counts epochs out of the engine.
      - The optimizer must work elementwise, like Adam, on only the model's parameters. Momentum and
        weight decay now move unused parameters.
      - Do not clamp the weights between steps, as WGAN does: `engine.step()` can silently undo it.
        The engine clips only the whole update's gradient, never each micro-batch's.
      - In a GAN, also [keep the generator's loss out of the
        discriminator](../deepspeed-gradient-computed-twice/#second-engine).
    explanation: |
      The engine divides the loss by the number of micro-batches, and steps the optimizer and its
      scheduler in the last `step()` of each accumulation. At stage 0, a parameter outside the model
      piles up its gradients. A sum, or a loss that is divided by the token count of the whole step,
      [must not be divided again](../deepspeed-no-sync/).

      With `"bf16"`, ZeRO stage 1 and `"grad_accum_dtype": "fp32"`, DeepSpeed 0.20.3 silently gives
      a wrong update to weights that only a penalty or the loss's second forward pass uses. Stage 2
      does not have this fault.
    repro: plain-backward/broken.py
    fix: plain-backward/fixed.py
    check: plain-backward/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
    traps:
      - script: plain-backward/trap_divide_twice.py
        fails: wrong-values
        harm: >-
          The loop still divides the loss and the engine divides it again, so here the gradient is
          halved.
      - script: plain-backward/trap_own_step.py
        fails: wrong-values
        harm: >-
          The loop keeps `step()` on the optimizer that it built. Here, under ZeRO stage 2, nothing
          is raised and the weights do not change.
      - script: plain-backward/trap_default_clipping.py
        fails: wrong-values
        harm: The config has no `gradient_clipping`, so the engine clips the gradient's norm to 1.0.
      - script: plain-backward/trap_own_scheduler.py
        fails: wrong-values
        harm: >-
          The loop still steps the scheduler, and the engine steps it too. The schedule runs twice
          as fast.
  - id: float16-stage-0
    title: The loop calls loss.backward(), in float16 without ZeRO
    sign: >-
      You call `loss.backward()` on each micro-batch's mean loss, and the config enables `"fp16"`
      with ZeRO stage 0 or no stage.
    remedy: |
      Set `"stage": 1` under `"zero_optimization"`. Then change the loop and the config as for the
      cause ["The loop calls loss.backward()"](../deepspeed-direct-backward/#plain-backward).
      - Every update, even the last of an epoch, must have the same number of micro-batches. Any
        that are left over silently join the next update.
      - A scheduler in the engine must count updates. Keep one that counts epochs out of the engine.
      - The optimizer must be SGD, Adam or AdamW, on only the model's parameters. Momentum and
        weight decay now move unused parameters.
      - Do not clamp the weights between steps, as WGAN does: `engine.step()` can silently undo it.
        The engine clips only the whole update's gradient, never each micro-batch's.
      - In a GAN, also [keep the generator's loss out of the
        discriminator](../deepspeed-gradient-computed-twice/#second-engine).
    explanation: |
      At stage 0, DeepSpeed 0.20.3 does not multiply the loss by the loss scale in
      `engine.backward()`, but still divides the gradients by it in `engine.step()`. Stage 1 does
      both. It also flattens the weights, which changes the update of an optimizer that uses their
      shapes, such as Adafactor.
    repro: float16-stage-0/broken.py
    fix: float16-stage-0/fixed.py
    check: float16-stage-0/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
    traps:
      - script: float16-stage-0/trap_stage_0.py
        fails: wrong-values
        harm: >-
          The loop is changed and the stage stays 0. Nothing is raised, and the gradient is too
          small by the loss scale, here 256.
  - id: float16-autocast
    title: The loop calls loss.backward(), with torch_autocast in float16
    sign: >-
      You call `loss.backward()` on each micro-batch's mean loss, and the config enables
      `"torch_autocast"` with float16.
    remedy: |
      Set `"dtype": "bfloat16"` under `"torch_autocast"`, which your GPU must support. Then change
      the loop and the config as for the cause ["The loop calls
      loss.backward()"](../deepspeed-direct-backward/#plain-backward).
      - Every update, even the last of an epoch, must have the same number of micro-batches. Any
        that are left over silently join the next update.
      - A scheduler in the engine must count updates. Keep one that counts epochs out of the engine.
      - The optimizer must work elementwise, like Adam, on only the model's parameters. Momentum and
        weight decay now move unused parameters.
      - Do not clamp the weights between steps, as WGAN does: `engine.step()` can silently undo it.
        The engine clips only the whole update's gradient, never each micro-batch's.
      - In a GAN, also [keep the generator's loss out of the
        discriminator](../deepspeed-gradient-computed-twice/#second-engine).
    explanation: |
      With `"torch_autocast"` in float16, ZeRO stages 1 to 3 of DeepSpeed 0.20.3 clip the gradients
      while they are still multiplied by the loss scale. bfloat16 needs no loss scale. Without
      bfloat16, use [`"fp16"` at stage 1 or higher](../deepspeed-direct-backward/#float16-stage-0)
      in place of `"torch_autocast"`.
    repro: float16-autocast/broken.py
    fix: float16-autocast/fixed.py
    check: float16-autocast/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
    traps:
      - script: float16-autocast/trap_float16.py
        fails: wrong-values
        harm: >-
          The loop is changed and the dtype stays float16. Nothing is raised, and the clipped
          gradient is too small by the loss scale, here 65536.
  - id: frozen-engine
    title: The loss goes through a second engine, which has no optimizer
    sign: >-
      You already call `engine.backward(loss)`, and your model's output goes into the engine of a
      frozen model, such as a critic.
    remedy: >-
      Call the frozen model itself, as `critic_engine.module(outputs)`. This leaves out the engine's
      `"torch_autocast"`, so the inputs need the dtype of the model's weights.
    explanation: |
      Each engine puts a hook on its outputs, and the frozen model's engine refuses a backward pass
      that it did not start. A call of its `module` leaves out that hook, and ZeRO stage 3 still
      gathers the weights.
    repro: frozen-engine/broken.py
    fix: frozen-engine/fixed.py
    check: frozen-engine/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
    traps:
      - script: frozen-engine/trap_no_grad.py
        fails: wrong-values
        harm: >-
          The frozen model runs under `no_grad`, so its part of the loss no longer trains your
          model.
see_also: [deepspeed-step-without-gradients, deepspeed-gradient-computed-twice]
sources:
  - https://github.com/deepspeedai/DeepSpeed/issues/6995
  - https://github.com/deepspeedai/DeepSpeed/pull/7665
  - https://github.com/Lightning-AI/pytorch-lightning/issues/17856
