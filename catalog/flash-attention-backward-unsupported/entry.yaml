# yaml-language-server: $schema=../entry.schema.json
title: FlashAttention has no backward kernel for this head size on this GPU
area: gpu-kernels
kind: error
messages:
  - "FlashAttention backward for head dim > {size} requires A100/A800 or H100/H800"
  - "FlashAttention backward for head dim > {size} with dropout requires A100/A800 or H100/H800"
  - >-
    FlashAttention backward for head dim 256 with dropout, or head dim 224 with/without dropout
    requires A100/A800 or H100/H800
  - "FlashAttention backward only supports head dimension at most {size}"
  - "Expected is_sm80 to be true, but got false."
  - "Expected is_sm80 || is_sm90 to be true, but got false."
summary: |
  The backward kernel needs more of the GPU's shared memory than the forward kernel, and more for
  larger heads. So a model can generate text on a GPU on which it cannot be trained with
  FlashAttention. The limit depends on the release: the wordings above come from different ones.
causes:
  - id: flash-attn-package
    title: The model calls the flash-attn package with large heads, as Gemma's of 256
    sign: >-
      The model calls `flash_attn_func`, not `flash_attn_varlen_func`.
    remedy: |
      Call `F.scaled_dot_product_attention` instead. Swap dimensions 1 and 2 of the query, key,
      value and result. Keep `dropout_p`, and pass `softmax_scale` as `scale` and `causal` as
      `is_causal`. If keys and values have fewer heads, expand them with `repeat_interleave`.
      - This is right only if the old call sets no `window_size`, `softcap` or `alibi_slopes`.
      - Queries and keys must have the same length.
    explanation: |
      PyTorch's function chooses among several kernels. It takes `[batch, heads, length, size]`,
      where `flash_attn_func` takes `[batch, length, heads, size]`. Its `scale` needs PyTorch 2.1.
    clues: ["flash_attn"]
    needs:
      gpus: 1
      torch: ">=2.0"
      packages: [flash-attn]
      hardware: a GPU such as the RTX 3090 or 4090, and flash-attn 2.3
    devices: [cuda]
    repro: flash-attn-package/broken.py
    fix: flash-attn-package/fixed.py
    check: flash-attn-package/check.py
    traps:
      - script: flash-attn-package/trap_same_layout.py
        fails: wrong-values
        harm: Without the transposes it runs, but attends across the heads and not the positions.
  - id: pytorch-kernel
    title: PyTorch 2.0.0 chooses its own flash kernel
    sign: The traceback does not name `flash_attn`, and the message names `is_sm80`.
    remedy: Call `torch.backends.cuda.enable_flash_sdp(False)` before training.
    explanation: |
      `scaled_dot_product_attention` then takes another kernel. Later releases test the head size
      and the GPU before they choose.
    needs: {gpus: 1, torch: ">=2.0,<2.1", hardware: "an RTX 4090, and PyTorch 2.0.0"}
    devices: [cuda]
    repro: pytorch-kernel/broken.py
    fix: pytorch-kernel/fixed.py
    check: pytorch-kernel/check.py
see_also: [xformers-no-backward-operator, backward-kernel-shared-memory]
sources:
  - https://github.com/unslothai/unsloth/issues/326
  - https://github.com/Dao-AILab/flash-attention/issues/51
  - https://github.com/Dao-AILab/flash-attention/issues/138
  - https://github.com/pytorch/pytorch/issues/98140
  - https://github.com/pytorch/pytorch/pull/99105
