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
  first such call the error is `KeyError: 0`, and later it is about `NoneType`. A plain
  `loss.backward()` on the output of the unwrapped model does not put them there either: [use
  `engine.backward(loss)`](../deepspeed-direct-backward/).
causes:
  - id: optimizer-steps-too
    title: The loop calls optimizer.step() as well as, or in place of, engine.step()
    sign: Your loop calls `step()` on the optimizer that `deepspeed.initialize` returned.
    remedy: Call only `engine.step()`, once after each `engine.backward()`.
    explanation: |
      `engine.step()` steps the optimizer once in every `gradient_accumulation_steps` calls, as set
      in the DeepSpeed config, and then clears the gradients.
    repro: optimizer-steps-too/broken.py
    fix: optimizer-steps-too/fixed.py
    check: optimizer-steps-too/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
  - id: backward-skipped
    title: backward is skipped for some batches, and step is not
    sign: >-
      `engine.backward()` stands under a condition, such as a test for an empty batch, and
      `engine.step()` does not.
    remedy: >-
      Call `engine.backward()` for every batch. For one without labels, use the sum of the empty
      selection as the loss: `outputs[mask].sum()`. The mask must be boolean: integer zeros select
      the first row, and the model trains on it. If the loss uses several outputs, add such a sum
      for each.
    explanation: |
      The sum of no elements is 0 and is still connected to the model, so every parameter behind
      those outputs gets a gradient of zeros and this rank takes part in the reduction. The step
      still happens, so momentum and weight decay still move the weights.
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
