# yaml-language-server: $schema=../entry.schema.json
title: FSDP's first forward pass ran in inference mode
area: sharding
kind: error
messages:
  - "The `grad_fn` is needed to access the `AccumulateGrad` and register the post-backward hook"
summary: |
  `FullyShardedDataParallel` (FSDP) cannot attach the hook that reduces a module's gradient, because
  autograd does not track the module's gathered weights. FSDP makes the buffer for those weights in
  the first forward pass, and keeps it.
causes:
  - id: validation-first
    title: Validation runs under inference_mode before the first training step
    sign: >-
      The model's first call is under `torch.inference_mode()`, as in a validation before training.
    remedy: Validate under `torch.no_grad()` instead.
    explanation: |
      A tensor that is made in inference mode stays an inference tensor afterwards. `no_grad`
      records no graph either, but makes ordinary tensors.
    repro: validation-first/broken.py
    fix: validation-first/fixed.py
    check: validation-first/check.py
    proves: values
    needs: {torch: ">=2.8"}
    devices: [cpu]
see_also: [inference-tensor-version]
sources:
  - https://github.com/pytorch/pytorch/issues/113203
