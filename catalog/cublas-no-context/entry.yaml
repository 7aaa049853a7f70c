# yaml-language-server: $schema=../entry.schema.json
title: cuBLAS finds no CUDA context on autograd's thread
area: gpu-kernels
kind: warning
messages:
  - >-
    Attempting to run cuBLAS, but there was no current CUDA context! Attempting to set the primary
    context...
summary: |
  The backward pass of GPU operations runs on a thread of its own. That thread had not used the GPU
  before its first matrix product, so PyTorch connects it and goes on. It warns once in a process.
  You can ignore it: the model still runs on the GPU.
causes:
  - id: first-operation
    title: A matrix product is the first thing that the backward thread does
    sign: The warning comes once, and its next line names `run_backward`.
    remedy: >-
      No change is needed. To be rid of the warning, run `backward()` under
      `torch.autograd.set_multithreading_enabled(False)`.
    explanation: |
      The backward pass then runs on your own thread, which has a context. With several GPUs in one
      process, their backward work is no longer started in parallel.
    needs: {gpus: 1, torch: ">=2.3"}
    devices: [cuda]
    repro: first-operation/broken.py
    fix: first-operation/fixed.py
    check: first-operation/check.py
sources:
  - https://github.com/pytorch/pytorch/pull/120131
  - https://github.com/lucidrains/stylegan2-pytorch/issues/287
