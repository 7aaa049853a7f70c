# yaml-language-server: $schema=../entry.schema.json
title: Under ZeRO, code that works on .grad or requires_grad has no effect
area: sharding
kind: silent
symptoms:
  - "param.grad is None with DeepSpeed"
  - "Gradient is None after deepspeed backward"
  - "clip_grad_norm_ returns 0 with DeepSpeed"
  - "Unfrozen layers do not train with DeepSpeed"
summary: |
  ZeRO stages 2 and 3 move each gradient into buffers of their own during the backward pass, and set
  `.grad` to `None`. That is no fault: the model trains. But your own code sees no gradients, and
  ZeRO knows only the parameters that were trainable when the engine was made.
causes:
  - id: reading-grad
    title: The gradients are read from .grad
    sign: >-
      You only read the gradients, as for a log, and every `p.grad` is `None` after
      `engine.backward()` although the weights change.
    remedy: >-
      Call `deepspeed.utils.safe_get_full_grad(p)` on every rank, between `engine.backward()` and
      `engine.step()`, when `engine.is_gradient_accumulation_boundary()` is true.
    explanation: |
      It gathers the pieces from all ranks into a copy, so changing the result does not change the
      update. In float16 the result is still multiplied by the loss scale.
    repro: reading-grad/broken.py
    fix: reading-grad/fixed.py
    check: reading-grad/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
  - id: clipping-by-hand
    title: The loop clips with clip_grad_norm_
    sign: >-
      You call `torch.nn.utils.clip_grad_norm_` on all of the model's parameters with the default
      2-norm, and it returns 0 in every step.
    remedy: |
      Remove the call, and set `"gradient_clipping"` in the DeepSpeed config to your limit.
      - If the config has `"torch_autocast"` in float16, [change that to
        bfloat16](../deepspeed-direct-backward/), or the engine clips far too much.
      - The engine clips the gradient of the whole update, not each micro-batch as differential
        privacy needs.
    explanation: |
      `clip_grad_norm_` skips parameters without a `.grad`, so it clips nothing. The engine clips
      inside `step()`, by the norm over all ranks.
    repro: clipping-by-hand/broken.py
    fix: clipping-by-hand/fixed.py
    check: clipping-by-hand/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
  - id: unfrozen-later
    title: A layer is unfrozen after deepspeed.initialize
    sign: >-
      A layer was frozen when you called `deepspeed.initialize`, and its weights do not change after
      you unfreeze it.
    remedy: >-
      Unfreeze the layer before you build the optimizer and call `deepspeed.initialize`. This is
      right if the layer may train from the first step.
    explanation: |
      ZeRO leaves frozen parameters out of its buffers, even if the optimizer was given them.
    repro: unfrozen-later/broken.py
    fix: unfrozen-later/fixed.py
    check: unfrozen-later/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
see_also: [deepspeed-gradients-not-available, clipping-has-no-effect]
sources:
  - https://github.com/huggingface/transformers/issues/11850
  - https://github.com/deepspeedai/DeepSpeed/issues/6768
  - https://github.com/PKU-YuanGroup/Open-Sora-Plan/issues/426
  - https://github.com/deepspeedai/DeepSpeed/issues/6771
