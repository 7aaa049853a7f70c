# yaml-language-server: $schema=../entry.schema.json
title: xformers has no backward kernel for these inputs
area: gpu-kernels
kind: error
messages:
  - "No operator found for `memory_efficient_attention_backward` with inputs:"
  - "No operator found for this attention: {inputs}"
summary: |
  xformers has separate kernels for the backward pass, so inference can work where training fails.
  Below the message it lists each kernel and why it was refused: the dtype, the head size, the GPU,
  or that the kernel was not built.
causes:
  - id: no-kernel-fits
    title: Every backward kernel refuses this dtype and head size on this GPU
    sign: >-
      The model calls `memory_efficient_attention` with no `attn_bias`, or with one that is a plain
      tensor or a `LowerTriangularMask`.
    remedy: >-
      Call `F.scaled_dot_product_attention` in its place. Apply `.movedim(1, -2)` to the query, key
      and value, and `.movedim(-2, 1)` to the result. Keep `scale`, and pass `p` as `dropout_p`.
      Pass a tensor bias as `attn_mask`, and `is_causal=True` for a `LowerTriangularMask`.
    explanation: |
      The function falls back to plain operations when no fused kernel fits. It needs PyTorch 2.0,
      and its `scale` needs 2.1. It wants the length as the second last dimension, where xformers
      has it as dimension 1. If `view` fails on the result, use `reshape`. In the diffusers training
      scripts, the flag `--enable_xformers_memory_efficient_attention` is what selects xformers.
    needs:
      gpus: 1
      packages: [xformers]
      hardware: a GPU on which xformers has no backward kernel for this head size
    devices: [cuda]
    repro: no-kernel-fits/broken.py
    fix: no-kernel-fits/fixed.py
    check: no-kernel-fits/check.py
    traps:
      - script: no-kernel-fits/trap_same_layout.py
        fails: wrong-values
        harm: With the old layout it runs, but attends across the heads and not the positions.
see_also: [flash-attention-backward-unsupported]
sources:
  - https://github.com/huggingface/diffusers/issues/4144
  - https://github.com/facebookresearch/xformers/issues/799
  - https://github.com/facebookresearch/xformers/issues/628
