# yaml-language-server: $schema=../entry.schema.json
title: ZeRO is asked to step, and holds no reduced gradients
area: sharding
kind: error
messages:
  - "'NoneType' object is not iterable"
  - "KeyError: 0"
context: ["averaged_gradients", "get_grad_norm_direct", "has_overflow_partitioned_grads_serial"]
summary: |
  ZeRO's optimizer looked for the reduced gradients of this step in `averaged_gradients`, and found
  none. They are put there at the end of the last `engine.backward()` of an accumulation. Before the
  first such call the error is `KeyError: 0`, and later it is about `NoneType`. If your loop calls a
  plain `loss.backward()`, [use `engine.backward(loss)`](../deepspeed-direct-backward/).
causes:
  - id: optimizer-steps-too
    title: The loop calls optimizer.step() as well as, or in place of, engine.step()
    sign: >-
      Your loop calls `step()` on the optimizer that `deepspeed.initialize` returned, but not on a
      scheduler.
    remedy: |
      Remove `optimizer.step()` and `zero_grad()`. For each micro-batch, add up this engine's
      losses, and call `engine.backward()` and `engine.step()` once. Set the config's
      `gradient_accumulation_steps` to your micro-batches per update.
      - Each loss must be the mean over its own micro-batch. Do not divide it by the number of
        micro-batches.
      - Every update, even the last of an epoch, must have the same number of micro-batches.
      - If the config has `train_batch_size`, it must count all samples of an update, on all ranks.
        Otherwise the loader from `deepspeed.initialize` can silently change its batch size.
      - In a GAN, also [keep the generator's loss out of the
        discriminator](../deepspeed-gradient-computed-twice/#second-engine).
    explanation: |
      `engine.step()` steps the optimizer once in every `gradient_accumulation_steps` calls, and
      then clears the gradients. `engine.backward()` [divides the loss by the number of
      micro-batches](../deepspeed-no-sync/).
    repro: optimizer-steps-too/broken.py
    fix: optimizer-steps-too/fixed.py
    check: optimizer-steps-too/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
    traps:
      - script: optimizer-steps-too/trap_zero_grad.py
        fails: wrong-values
        harm: >-
          `zero_grad()` stays in the loop. Here, under ZeRO stage 1, it throws away the first
          micro-batch's gradient.
  - id: engine-scheduler
    title: The loop steps the optimizer, and a scheduler that the engine has
    sign: >-
      Your loop calls `optimizer.step()` and `scheduler.step()` for each update, and
      `engine.lr_scheduler` is that scheduler.
    remedy: |
      Remove `optimizer.step()`, `scheduler.step()` and `zero_grad()`. For each micro-batch, add up
      this engine's losses, and call `engine.backward()` and `engine.step()` once. Set the config's
      `gradient_accumulation_steps` to your micro-batches per update.
      - Each loss must be the mean over its own micro-batch. Do not divide it by the number of
        micro-batches.
      - Every update, even the last of an epoch, must have the same number of micro-batches.
      - If the config has `train_batch_size`, it must count all samples of an update, on all ranks.
        Otherwise the loader from `deepspeed.initialize` can silently change its batch size.
      - In a GAN, also [keep the generator's loss out of the
        discriminator](../deepspeed-gradient-computed-twice/#second-engine).
    explanation: |
      `engine.step()` steps the engine's scheduler after each update. A schedule that counts epochs
      must therefore stay out of `deepspeed.initialize`, as in the next cause.
    repro: engine-scheduler/broken.py
    fix: engine-scheduler/fixed.py
    check: engine-scheduler/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
    traps:
      - script: engine-scheduler/trap_step_twice.py
        fails: wrong-values
        harm: >-
          `scheduler.step()` stays in the loop, so the schedule runs twice as fast.
  - id: own-scheduler
    title: The loop steps the optimizer, and a scheduler that the engine does not have
    sign: >-
      Your loop calls `optimizer.step()` and `scheduler.step()`, and `engine.lr_scheduler` is
      `None`.
    remedy: |
      Remove `optimizer.step()` and `zero_grad()`. Keep `scheduler.step()`, as often as before. For
      each micro-batch, add up this engine's losses, and call `engine.backward()` and
      `engine.step()` once. Set the config's `gradient_accumulation_steps` to your micro-batches per
      update.
      - Each loss must be the mean over its own micro-batch. Do not divide it by the number of
        micro-batches.
      - Every update, even the last of an epoch, must have the same number of micro-batches.
      - If the config has `train_batch_size`, it must count all samples of an update, on all ranks.
        Otherwise the loader from `deepspeed.initialize` can silently change its batch size.
      - In a GAN, also [keep the generator's loss out of the
        discriminator](../deepspeed-gradient-computed-twice/#second-engine).
    explanation: |
      The engine does not step this scheduler, but it uses the learning rate that the scheduler
      sets.
    repro: own-scheduler/broken.py
    fix: own-scheduler/fixed.py
    check: own-scheduler/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
    traps:
      - script: own-scheduler/trap_removed.py
        fails: wrong-values
        harm: >-
          `scheduler.step()` is removed too, so the learning rate stays at its first value.
      - script: own-scheduler/trap_every_micro_batch.py
        fails: wrong-values
        harm: >-
          `scheduler.step()` follows every `engine.step()`. With two micro-batches for one update,
          the schedule runs twice as fast.
  - id: backward-skipped
    title: backward is skipped for some batches, and step is not
    sign: >-
      You skip `engine.backward()` for a batch without labels and still call `engine.step()`, and
      the loss has no learnt parameters of its own.
    remedy: >-
      Call `engine.backward()` for every batch. For one without labels, still run the model, which
      must stay finite. Use `output[:0].sum()` as the loss, added up over the predictions (such as
      logits, not a scalar loss) that the loss normally uses.
    explanation: |
      The sum of an empty slice is 0 and is still connected to the model. The parameters behind
      those outputs get a gradient of zeros, so this rank takes part in the reduction. The step
      still happens, and momentum and weight decay still move the weights.
    repro: backward-skipped/broken.py
    fix: backward-skipped/fixed.py
    check: backward-skipped/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
see_also: [deepspeed-direct-backward, deepspeed-nothing-to-reduce]
sources:
  - https://github.com/deepspeedai/DeepSpeed/issues/4397
  - https://github.com/deepspeedai/DeepSpeed/issues/1806
  - https://github.com/deepspeedai/DeepSpeed/issues/686
