# yaml-language-server: $schema=../entry.schema.json
title: cuDNN attention copies its incoming gradient
area: gpu-kernels
kind: warning
messages:
  - >-
    cuDNN SDPA backward got grad_output.strides() != output.strides(), attempting to materialize a
    grad_output with matching strides...
  - >-
    cuDNN SDPA backward got an innermost stride of 0 in grad_out, which is unsupported. Materializing
    a contiguous tensor which will increase memory usage...
  - >-
    cuDNN SDPA expected grad_output.strides() == output.strides(), the previous step probably failed
    to materialize a grad_output with matching strides...
summary: |
  cuDNN's attention kernel wants the gradient of its output in the same memory layout as the output.
  PyTorch copies the gradient into that layout, which costs time and memory. If the layouts still
  differ after the copy, it raises an error.
causes:
  - id: cudnn-chosen
    title: PyTorch 2.5.0 chooses cuDNN for `scaled_dot_product_attention`
    sign: The warning began when you moved to PyTorch 2.5, and your code selects no attention backend.
    remedy: Call `torch.backends.cuda.enable_cudnn_sdp(False)` before training.
    explanation: |
      Attention then takes another kernel.
    needs: {gpus: 1, torch: ">=2.5,<2.6", hardware: "an H100, and PyTorch 2.5.0"}
    devices: [cuda]
    repro: cudnn-chosen/broken.py
    fix: cudnn-chosen/fixed.py
    check: cudnn-chosen/check.py
see_also: [gradient-not-contiguous]
sources:
  - https://github.com/pytorch/pytorch/issues/138581
  - https://github.com/pytorch/pytorch/issues/138529
  - https://github.com/pytorch/pytorch/pull/141147
  - https://github.com/cocktailpeanut/fluxgym/issues/7
