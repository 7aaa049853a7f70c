# yaml-language-server: $schema=../entry.schema.json
title: Offloaded gradients are clipped over a backend that has no CPU support
area: sharding
kind: error
messages:
  - "No backend type associated with device type cpu"
context: ["clip_grad", "grad_norm", "total_norm", "clip_coef"]
summary: |
  With CPU offloading, FSDP2 keeps the gradients' shards on the CPU. Clipping must add up their
  norms over the ranks, and the process group has only NCCL, which works on GPU tensors alone.
causes:
  - id: nccl-only
    title: The process group is made with NCCL alone
    sign: >-
      You pass `CPUOffloadPolicy()` to `fully_shard`, and `init_process_group` gets `"nccl"` or no
      backend.
    remedy: >-
      Pass `"cuda:nccl,cpu:gloo"` as the backend of `init_process_group`.
    explanation: |
      GPU tensors then go through NCCL as before, and CPU tensors through gloo.
    repro: nccl-only/broken.py
    fix: nccl-only/fixed.py
    check: nccl-only/check.py
    proves: values
    needs: {torch: ">=2.8", gpus: 2}
    devices: [cuda]
sources:
  - https://github.com/pytorch/pytorch/issues/148532
  - https://github.com/pytorch/pytorch/pull/136156
  - https://github.com/meta-pytorch/torchtune/issues/1977
  - https://github.com/axolotl-ai-cloud/axolotl/issues/3058
