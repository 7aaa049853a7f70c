# yaml-language-server: $schema=../entry.schema.json
title: Megatron's fused gradient accumulation lacks its buffer or its kernel
area: sharding
kind: error
messages:
  - "'{type}' object has no attribute 'main_grad'"
  - "'NoneType' object has no attribute 'dtype'"
  - >-
    ColumnParallelLinear was called with gradient_accumulation_fusion set to True but the custom
    CUDA extension fused_weight_gradient_mlp_cuda module is not found. To use
    gradient_accumulation_fusion you must install APEX with --cpp_ext and --cuda_ext.
context: ["main_grad", "gradient_accumulation_fusion", "fused_weight_gradient"]
summary: |
  With `gradient_accumulation_fusion`, a Megatron linear layer adds its weight's gradient straight
  into `weight.main_grad`, with a kernel from APEX. That buffer is made by Megatron's own
  `DistributedDataParallel`, for the parameters that are trainable when it wraps the model. Here the
  buffer or the kernel is missing.
causes:
  - id: no-main-grad
    title: The model is not wrapped in Megatron's DistributedDataParallel
    sign: >-
      The error comes in the backward pass, and you use Megatron's layers alone, or under PyTorch's
      DDP.
    remedy: >-
      Set `gradient_accumulation_fusion` to `False` where the layer is built or called.
    explanation: |
      The layer then gives its gradient to autograd, which puts it in `.grad` as usual.
    clues: ["main_grad"]
    repro: no-main-grad/broken.py
    fix: no-main-grad/fixed.py
    check: no-main-grad/check.py
    proves: values
    needs: {packages: [megatron-core]}
    devices: [cpu]
  - id: no-apex
    title: APEX is not installed with its CUDA extensions
    sign: "`import fused_weight_gradient_mlp_cuda` fails."
    remedy: >-
      Set `gradient_accumulation_fusion` to `False` in the config, before you build the model.
    explanation: |
      The layer then computes its weight's gradient with PyTorch's own operations.
    clues: ["install APEX"]
    repro: no-apex/broken.py
    fix: no-apex/fixed.py
    check: no-apex/check.py
    proves: values
    needs: {packages: [megatron-core]}
    devices: [cpu]
sources:
  - https://github.com/NVIDIA/Megatron-LM/issues/112
  - https://github.com/NVIDIA/TransformerEngine/issues/287
  - https://github.com/NVIDIA-NeMo/Megatron-Bridge/issues/824
