# yaml-language-server: $schema=../entry.schema.json
title: GradScaler is given bfloat16 weights on a GPU
area: mixed-precision
kind: error
messages:
  - "\"_amp_foreach_non_finite_check_and_unscale_cuda\" not implemented for 'BFloat16'"
summary: |
  A `GradScaler` tried to unscale the gradient of a bfloat16 parameter, and its CUDA kernel does not
  take that dtype. Loss scaling is for float16, in which small gradients round to zero. bfloat16 has
  about the range of float32, so it needs no scaler.
causes:
  - id: scaler-with-bfloat16
    title: The model is bfloat16 and the loop is set up for float16
    sign: >-
      You create the `GradScaler` yourself, and `print({p.dtype for p in model.parameters() if
      p.requires_grad})` shows `torch.bfloat16`.
    remedy: |
      Pass `enabled=False` to the scaler, and `dtype=torch.bfloat16` to autocast. Cast the trainable
      parameters to float32, with `parameter.data = parameter.data.float()`, before you build the
      optimizer or [wrap the model in DDP](../ddp-gradients-not-averaged/#cast-after-wrapping).
      - A 4-bit or 8-bit bitsandbytes layer can silently cast its bias back to bfloat16 in the
        forward pass. If you train such biases, their small updates then round to nothing.
    explanation: |
      Many checkpoints are saved in bfloat16, and a loop written for float16 brings a scaler along.
      A disabled scaler returns the loss unchanged and steps the optimizer directly, so the rest of
      the loop can stay. The weights that learn need the digits of float32, which takes twice the
      memory.
    needs: {torch: ">=2.3", gpus: 1}
    devices: [cuda]
    repro: scaler-with-bfloat16/broken.py
    fix: scaler-with-bfloat16/fixed.py
    check: scaler-with-bfloat16/check.py
    traps:
      - script: scaler-with-bfloat16/trap_bfloat16_weights.py
        fails: wrong-values
        harm: >-
          Without the cast the error goes too. But the weights that learn stay bfloat16, and a small
          update rounds to nothing.
  - id: trainer-fp16
    title: The model is bfloat16 and Trainer has fp16=True
    sign: >-
      You pass `fp16=True` to `TrainingArguments`, and `print(model.dtype)` shows `torch.bfloat16`.
    remedy: |
      Pass `bf16=True` in place of `fp16=True`. Cast the trainable parameters to float32, with
      `parameter.data = parameter.data.float()`, before you create an optimizer or the `Trainer`.
      - Your GPU has to support bfloat16.
      - With TRL, cast the trainable parameters of `trainer.model` again,
        [after you create the trainer](../trainer-grad-norm-nan/#float16-overflow) and before
        `train()`. In a quantized model, `SFTTrainer` silently casts them back to bfloat16.
      - A 4-bit or 8-bit bitsandbytes layer can silently cast its bias back to bfloat16 in the
        forward pass. If you train such biases, their small updates then round to nothing.
    explanation: |
      `fp16=True` turns on float16 autocast and a scaler. `bf16=True` turns on bfloat16 autocast,
      with no scaler. The weights that learn need the digits of float32, which takes twice the
      memory.
    clues: ["transformers/trainer.py", "trl/", "accelerate/"]
    needs: {gpus: 1, packages: [transformers, accelerate]}
    devices: [cuda]
    proves: values
    repro: trainer-fp16/broken.py
    fix: trainer-fp16/fixed.py
    check: trainer-fp16/check.py
    traps:
      - script: trainer-fp16/trap_bfloat16_weights.py
        fails: wrong-values
        harm: >-
          Without the cast the error goes too. But the weights that learn stay bfloat16, and a small
          update rounds to nothing.
see_also: [unscale-fp16-gradients]
sources:
  - https://github.com/pytorch/pytorch/issues/127176
  - https://github.com/pytorch/pytorch/pull/194947
  - https://github.com/huggingface/trl/issues/4901
