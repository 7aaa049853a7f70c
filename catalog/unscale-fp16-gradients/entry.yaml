# yaml-language-server: $schema=../entry.schema.json
title: GradScaler is given float16 weights
area: mixed-precision
kind: error
messages:
  - "Attempting to unscale FP16 gradients."
summary: |
  A parameter that the optimizer trains is stored in float16, so its gradient is float16 too, and
  `GradScaler` refuses to divide that by the loss scale. The scale keeps small gradients from
  rounding to zero in float16, and dividing in float16 would lose them again.

  Mixed precision keeps the trained weights in float32, and autocast makes float16 copies for the
  forward pass. Frozen weights can stay in float16. This lists the parameters at fault: `[n for n, p
  in model.named_parameters() if p.requires_grad and p.dtype == torch.float16]`.
causes:
  - id: model-in-half
    title: The whole model is cast to float16
    sign: >-
      You train all the weights, and your code calls `.half()` or `.to(torch.float16)` on the model
      before training.
    remedy: Remove that cast, so that the weights stay float32. Keep autocast and the scaler.
    explanation: |
      Autocast already runs the matrix products in float16. The weights, their gradients and the
      optimizer's state stay in float32, which takes twice the memory of float16.
    needs: {torch: ">=2.3"}
    proves: values
    repro: model-in-half/broken.py
    fix: model-in-half/fixed.py
    check: model-in-half/check.py
    traps:
      - script: model-in-half/trap_drop_scaler.py
        fails: wrong-values
        harm: >-
          Without the scaler the error goes, but Adam's state is float16 too. The square of a small
          gradient and Adam's epsilon both round to zero, and the step divides by that zero.
  - id: lora-in-half
    title: A PEFT LoRA adapter is float16
    sign: >-
      You train a PEFT adapter, the first step fails, and the parameters at fault belong to the
      adapter, with `lora_` or `modules_to_save` in their names.
    remedy: |
      Cast only the trainable parameters to float32, with `parameter.data = parameter.data.float()`.
      Do it after every other cast, and before an optimizer, a `Trainer`, `accelerator.prepare` or
      [DDP](../ddp-gradients-not-averaged/#cast-after-wrapping) gets them.
      - A 4-bit or 8-bit bitsandbytes layer can cast a trained bias back to 16 bits. In float16 the
        error returns, and in bfloat16 small updates silently round to nothing.
    explanation: |
      `get_peft_model` keeps LoRA weights in float32 on a float16 model. They become float16 if you
      call `.half()` or `.to(torch.float16)` afterwards, or pass `autocast_adapter_dtype=False`.
      Layers in `modules_to_save` are float16 from the start.
    clues: ["peft", "trl/", "lora_", "_lora", "accelerate/"]
    needs: {packages: [transformers, peft, accelerate]}
    devices: [cpu]
    proves: values
    repro: lora-in-half/broken.py
    fix: lora-in-half/fixed.py
    check: lora-in-half/check.py
    alternatives:
      - script: lora-in-half/fixed_peft_helper.py
        when: you cast the model to save memory, and it is not quantized
        remedy: >-
          Remove the cast, and call `peft.cast_mixed_precision_params(model, torch.float16)` right
          after you add the adapter. It leaves the trainable parameters in float32.
  - id: checkpoint-in-half
    title: from_pretrained loads the whole model in float16, and Trainer has fp16=True
    sign: >-
      You train all the weights of a Transformers model, and `print(model.dtype)` right after
      `from_pretrained` shows `torch.float16`.
    remedy: Pass `dtype=torch.float32` to `from_pretrained`, and keep `fp16=True`.
    explanation: |
      `fp16=True` turns on autocast and a scaler, and expects float32 weights. Transformers 5 loads
      a checkpoint in the dtype that it was saved in, so the model can be float16 although your code
      never asks for that.
    clues: ["transformers/trainer.py", "accelerate/"]
    needs: {packages: [transformers, accelerate]}
    devices: [cpu]
    proves: values
    repro: checkpoint-in-half/broken.py
    fix: checkpoint-in-half/fixed.py
    check: checkpoint-in-half/check.py
  - id: trained-part-in-half
    title: A layer that you unfreeze or add is float16, like the frozen model around it
    sign: >-
      Most of the model is frozen, you chose the trained layers without PEFT, and the error comes at
      the first step that trains one of the parameters at fault.
    remedy: |
      Cast the parameters that you train, now or later, to float32, with `parameter.data =
      parameter.data.float()`. On the CPU, cast whole norm layers too.
      - This cast must come after every other cast, and before you build the optimizer or [wrap the
        model in DDP](../ddp-gradients-not-averaged/#cast-after-wrapping).
      - A 4-bit or 8-bit bitsandbytes layer can cast a trained bias back to 16 bits. In float16 the
        error returns, and in bfloat16 small updates silently round to nothing.
    explanation: |
      Unfreezing a layer does not change its dtype, and `model.half()` casts trainable layers along
      with frozen ones. Under autocast, a float32 `Linear` can stand among float16 layers. On the
      CPU, a float16 LayerNorm refuses a float32 input, and BatchNorm fails if its weights are
      float32 and its running statistics float16.
    clues: ["unfreez", "diffusers"]
    needs: {torch: ">=2.3"}
    repro: trained-part-in-half/broken.py
    fix: trained-part-in-half/fixed.py
    check: trained-part-in-half/check.py
  - id: validation-casts-model
    title: Validation casts the model that is being trained to float16
    sign: >-
      Training runs at first, and fails at the first step after code for validation or sample images
      casts the model, or a pipeline that holds it, to float16.
    remedy: Remove the cast from the validation code, and run validation under `torch.autocast`.
    explanation: |
      `.to(dtype=torch.float16)` changes a module in place. A Diffusers pipeline holds the model
      that you give it, not a copy, so casting the pipeline casts the weights that you are training.
    clues: ["diffusers", "dreambooth", "text_to_image", "log_validation", "accelerate/"]
    needs: {packages: [diffusers]}
    devices: [cpu]
    proves: values
    repro: validation-casts-model/broken.py
    fix: validation-casts-model/fixed.py
    check: validation-casts-model/check.py
    traps:
      - script: validation-casts-model/trap_cast_back.py
        fails: wrong-values
        harm: >-
          Casting back to float32 removes the error, but each validation has rounded the weights to
          float16. Updates that are smaller than that rounding are lost.
see_also: [unscale-bfloat16-gradients]
sources:
  - https://github.com/huggingface/transformers/issues/23165
  - https://github.com/huggingface/peft/issues/341
  - https://github.com/huggingface/diffusers/issues/6442
