# yaml-language-server: $schema=../entry.schema.json
title: Trainer logs a loss of 0 and a grad_norm of NaN
area: fine-tuning
kind: silent
symptoms:
  - "'grad_norm': nan"
  - "grad_norm is nan and the loss is 0"
summary: |
  The loss is not really 0. By default `Trainer` leaves a NaN or infinite loss out of the average
  that it logs, so 0 is what remains. If every later line shows the same, the model is not learning.
  Look at the first line with a NaN, with `logging_steps=1`.

  With `fp16=True`, a single NaN or infinite `grad_norm` beside a normal loss is another matter: the
  gradient scaler skips that step. The causes here are two of many; [anomaly
  detection](../anomaly-nan/) finds the operation for the others.
causes:
  - id: adam-on-float16
    title: Adam updates float16 weights
    sign: >-
      The trained parameters are `torch.float16`, the first step's `grad_norm` is finite, and the
      second is NaN.
    remedy: Load the model that you train with `dtype=torch.float32`.
    explanation: |
      Adam divides by the root of the squared gradient plus `eps`. In float16 the default `eps` of
      1e-8 rounds to 0, and so does the square of a small gradient. The script sets
      `optim="adamw_torch"`; the fused AdamW gave no NaN in the same run on a CPU.
    needs: {packages: [transformers, accelerate]}
    devices: [cpu]
    proves: values
    repro: adam-on-float16/broken.py
    fix: adam-on-float16/fixed.py
    check: adam-on-float16/check.py
    traps:
      - script: adam-on-float16/trap_lower_rate.py
        fails: wrong-values
        harm: A lower learning rate does not help, because the division by zero stays.
  - id: float16-overflow
    title: A model that was trained in bfloat16 overflows in float16
    sign: >-
      The checkpoint's `config.json` says `bfloat16`, you load it in float16, and the very first
      `grad_norm` is NaN.
    remedy: |
      Load it with `dtype=torch.bfloat16`, and in the training arguments set `bf16=True` and leave
      `fp16` off. After you create the trainer and before `train()`, cast the trainable parameters
      with `parameter.data = parameter.data.float()`.
      - If you pass `model_init`, cast the trainable parameters in that function instead.
      - A 4-bit or 8-bit bitsandbytes layer can silently cast its bias back to bfloat16 in the
        forward pass. If you train such biases, their small updates then round to nothing.
    explanation: |
      float16 ends at 65504, and bfloat16 has about the range of float32. An activation above that
      limit becomes infinite, and the next normalization makes it NaN. bfloat16 has fewer digits,
      though, so the weights that learn need float32, which takes twice the memory. For a quantized
      model, creating TRL's `SFTTrainer` undoes an earlier cast.
    needs: {packages: [transformers, accelerate]}
    devices: [cpu]
    proves: values
    repro: float16-overflow/broken.py
    fix: float16-overflow/fixed.py
    check: float16-overflow/check.py
    alternatives:
      - script: float16-overflow/fixed_float32.py
        when: your GPU does not support bfloat16
        remedy: Load it with `dtype=torch.float32`, and leave `fp16` off.
    traps:
      - script: float16-overflow/trap_bfloat16_weights.py
        fails: wrong-values
        harm: >-
          Loading in bfloat16 alone ends the NaN. But the weights that learn are then bfloat16, and
          a small update rounds to nothing.
see_also: [trainer-zero-grad-norm, nan-gradient, anomaly-nan, unscale-fp16-gradients]
sources:
  - https://github.com/OpenBMB/MiniCPM-V/issues/212
  - https://github.com/hiyouga/LlamaFactory/issues/2916
  - https://github.com/LLaVA-VL/LLaVA-NeXT/issues/435
