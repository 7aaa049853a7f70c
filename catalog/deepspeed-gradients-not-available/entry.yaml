# yaml-language-server: $schema=../entry.schema.json
title: A ZeRO gradient is read when there is none
area: sharding
kind: error
messages:
  - "Gradients are only available immediately after backward and before engine step"
summary: |
  `safe_get_full_grad` gathers a gradient from the pieces that ZeRO keeps on the ranks. Under stage
  2 they exist from the last `engine.backward()` of an accumulation until `engine.step()`, and your
  call is outside that time.
causes:
  - id: after-step
    title: The gradient is read after engine.step()
    sign: >-
      Your call of `safe_get_full_grad` comes after `engine.step()`, or before the last micro-batch
      of an accumulation.
    remedy: >-
      Read the gradient on every rank, between `engine.backward()` and `engine.step()`, when
      `engine.is_gradient_accumulation_boundary()` is true.
    explanation: |
      `engine.step()` clears the gradients after the update. In float16, what you read before it is
      still multiplied by the loss scale.
    repro: after-step/broken.py
    fix: after-step/fixed.py
    check: after-step/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
see_also: [deepspeed-grad-is-none]
