# yaml-language-server: $schema=../entry.schema.json
title: FSDP wraps parameters of different dtypes together
area: sharding
kind: error
messages:
  - "Must flatten tensors with uniform dtype but got {first} and {second}"
  - "FSDP expects uniform original parameter dtype but got {dtypes}"
  - "Cannot flatten integer dtype tensors"
  - "`FlatParameter` requires uniform dtype but got {first} and {second}"
  - "Requires uniform dtype across all gradients but got {dtypes}"
summary: |
  FSDP gathers the weights of a wrapped module, and reduces their gradients, through one buffer with
  one floating-point dtype. The parameters of one of your modules do not share such a dtype.
causes:
  - id: float32-adapter
    title: A float32 adapter or head sits in a half-precision model
    sign: >-
      Your unquantized model has no BatchNorm and may compute wholly in bfloat16, but before you
      wrap it, `{p.dtype for p in model.parameters()}` holds `torch.float32` and a 16-bit dtype.
    remedy: |
      Before wrapping, set `p.data = p.data.float()` for each parameter. Pass FSDP
      `mixed_precision=MixedPrecision(param_dtype=torch.bfloat16, cast_root_forward_inputs=False)`.
      Give the layers their input in bfloat16.
      - An unused head gets zero gradients if FSDP flattens it together with a layer that trains.
        Momentum and weight decay then silently move it.
    explanation: |
      A layer that you add to a bfloat16 model is float32 by default. After the change, forward and
      backward run in bfloat16. All shards are float32, which doubles the memory of the base model's
      shards. `model.float()` would cast the buffers too, and FSDP would leave them in float32.
    clues: ["uniform dtype", "uniform original parameter dtype"]
    repro: float32-adapter/broken.py
    fix: float32-adapter/fixed.py
    check: float32-adapter/check.py
    proves: values
    needs: {torch: ">=2.5"}
    devices: [cpu]
    alternatives:
      - script: float32-adapter/fixed_fully_shard.py
        when: you use FSDP2
        remedy: >-
          Before `fully_shard`, set `p.data = p.data.float()` for each parameter. Pass every call of
          it `mp_policy=MixedPrecisionPolicy(param_dtype=torch.bfloat16,
          cast_forward_inputs=False)`. Give the layers their input in bfloat16.
        needs: {torch: ">=2.8"}
    traps:
      - script: float32-adapter/trap_inputs_rounded.py
        fails: wrong-values
        harm: >-
          Without `cast_root_forward_inputs=False`, FSDP rounds the float inputs to bfloat16. Here a
          timestep of 997 becomes 996, which changes the gradients.
  - id: quantized-base
    title: The base model's 4-bit weights are stored as integers, as with QLoRA
    sign: >-
      `{p.dtype for p in model.parameters()}` holds `torch.uint8`, and you load the model in 4 bits.
    remedy: |
      Give the 4-bit layers a `quant_storage` equal to the dtype of all other parameters. In a
      `BitsAndBytesConfig` it is called `bnb_4bit_quant_storage`.
      - This is wrong if FSDP's mixed precision has another `param_dtype`. That cast spoils the
        packed weights, and may raise no error.
    explanation: |
      bitsandbytes packs 4-bit weights into `uint8` by default. It can pack the same bits into a
      floating-point tensor, which FSDP accepts. The weights still take 4 bits each.
    clues: ["Cannot flatten integer", "uint8"]
    repro: quantized-base/broken.py
    fix: quantized-base/fixed.py
    check: quantized-base/check.py
    proves: values
    needs: {packages: [bitsandbytes]}
    devices: [cpu]
    alternatives:
      - script: quantized-base/fixed_wrap_apart.py
        when: >-
          the base model is bfloat16, all ranks run the same layers in each step, and each float32
          weight is used only by calling its own layer
        remedy: >-
          Give the 4-bit layers `quant_storage=torch.bfloat16`. Wrap each float32 layer in an FSDP
          of its own, and then the model, all without `mixed_precision`. Do not change those layers'
          outputs in place.
  - id: float32-batchnorm
    title: BatchNorm or other layers are kept in float32 in a half-precision model
    sign: >-
      The model has BatchNorm, or a layer that must compute in float32, and the rest of it has one
      16-bit dtype.
    remedy: |
      Wrap each float32 layer in an FSDP of its own, without `mixed_precision`, before you wrap the
      model.
      - This is right only if you use no `auto_wrap_policy`.
      - Each float32 weight must be used only by calling its own layer.
      - All ranks must run the same layers in each step.
      - Unless a float32 layer is BatchNorm, do not change its output in place.
    explanation: |
      Each wrapper gathers its own weights, so every layer keeps its dtype. One `MixedPrecision` for
      the whole model can fail here: it casts BatchNorm's weights to bfloat16, and leaves its
      running statistics in float32.

      On torch 2.8 and older, FSDP1's `clip_grad_norm_` rejects the gradients of two dtypes that
      this remedy leaves: "Requires uniform dtype across all gradients".
    repro: float32-batchnorm/broken.py
    fix: float32-batchnorm/fixed.py
    check: float32-batchnorm/check.py
    proves: values
    needs: {torch: ">=2.5"}
    devices: [cpu]
    alternatives:
      - script: float32-batchnorm/fixed_fully_shard.py
        when: you use FSDP2
        remedy: |
          Call `fully_shard` on each float32 layer, without `mp_policy`, before you call it on the
          model.
          - Each float32 weight must be used only by calling its own layer.
          - All ranks must run the same layers in each step.
          - Unless a float32 layer is BatchNorm, do not change its output in place.
        needs: {torch: ">=2.8"}
see_also: [fsdp-mixed-requires-grad, fsdp-gradient-dtype]
sources:
  - https://github.com/h2oai/h2o-llmstudio/issues/98
  - https://github.com/huggingface/peft/issues/1432
  - https://github.com/huggingface/alignment-handbook/issues/169
  - https://github.com/TRI-ML/prismatic-vlms/issues/35
