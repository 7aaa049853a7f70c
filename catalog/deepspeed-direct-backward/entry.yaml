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
      The traceback goes from your code to `loss.backward()`, with no `backward` of DeepSpeed's
      engine between them.
    remedy: Call `engine.backward(loss)`, on the engine of the model that the loss trains.
    explanation: |
      The engine also divides the loss by `gradient_accumulation_steps`, so do not divide it by that
      number yourself. A loss that is already divided by the token count of the whole step [comes
      out too small](../deepspeed-no-sync/) by that factor.
    repro: plain-backward/broken.py
    fix: plain-backward/fixed.py
    check: plain-backward/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
see_also: [deepspeed-step-without-gradients, deepspeed-gradient-computed-twice]
sources:
  - https://github.com/deepspeedai/DeepSpeed/issues/6995
  - https://github.com/deepspeedai/DeepSpeed/pull/7665
  - https://github.com/Lightning-AI/pytorch-lightning/issues/17856
