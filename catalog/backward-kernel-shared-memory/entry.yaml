# yaml-language-server: $schema=../entry.schema.json
title: A Triton backward kernel needs more shared memory than the GPU has
area: gpu-kernels
kind: error
messages:
  - >-
    out of resource: {resource} Required: {required} Hardware limit:{limit} Reducing block sizes or
    `num_stages` may help.
  - >-
    out of resource: shared memory, Required: {required}, Hardware limit: {limit}. Reducing block
    sizes or `num_stages` may help.
context: ["backward", "_bwd", "flex_attention"]
summary: |
  Shared memory is a small store on the GPU's chip, not the memory that `nvidia-smi` shows. How much
  a kernel needs depends on its block sizes and the head size. A smaller batch does not help.
causes:
  - id: flex-attention-blocks
    title: FlexAttention's default blocks are too large for this head size
    sign: >-
      The kernel's name holds `flex_attention_backward`, or `flex_attention` fails only when you
      train.
    remedy: >-
      Pass smaller blocks for the backward kernel: `kernel_options={"BLOCK_M1": 16, "BLOCK_N1": 32,
      "BLOCK_M2": 32, "BLOCK_N2": 16}`.
    explanation: |
      These four options are the backward kernel's. They change how the work is divided, not what is
      computed. Whether these sizes are small enough depends on the GPU and the head size. Another
      library's Triton kernel gives the same message, and has settings of its own.
    needs: {gpus: 1, torch: ">=2.5", hardware: a GPU of the RTX 50 series}
    devices: [cuda]
    repro: flex-attention-blocks/broken.py
    fix: flex-attention-blocks/fixed.py
    check: flex-attention-blocks/check.py
see_also: [flash-attention-backward-unsupported]
sources:
  - https://github.com/pytorch/pytorch/issues/198224
  - https://github.com/pytorch/pytorch/issues/133254
  - https://github.com/triton-lang/triton/issues/4756
