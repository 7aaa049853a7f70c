# yaml-language-server: $schema=../entry.schema.json
title: FlexAttention has no backward pass on this device
area: gpu-kernels
kind: error
messages:
  - >-
    FlexAttention does not support backward on {device}. Please set the input requires_grad to False
    or use another device.
  - "flex_attention backward is not yet supported on MPS. Use torch.no_grad() for inference."
  - >-
    flex_attention backward (return_lse=True) is not yet supported on MPS. Use torch.no_grad() or
    torch.inference_mode() for inference.
summary: |
  On the CPU and on Apple GPUs, `flex_attention` is for inference only. It refuses a query, key or
  value that requires grad, already in the forward pass.
causes:
  - id: training
    title: The model is trained on the CPU or an Apple GPU
    sign: >-
      You call `backward()` on a loss that depends on this attention, and your `score_mod`, if you
      have one, only adds a bias to the score.
    remedy: |
      Call `F.scaled_dot_product_attention` instead, with the same `scale` and grouped-query
      setting. As `attn_mask`, pass a float tensor of the bias that `score_mod` adds, with `-inf`
      wherever a `block_mask` hides a position.
      - The call must run in float32, outside autocast. In 16 bits, a large bias is silently rounded
        too much.
    explanation: |
      That function has a backward pass on the CPU. The bias is then held in memory for every pair
      of positions.
    needs: {torch: ">=2.5"}
    torch: ">=2.10"
    devices: [cpu]
    repro: training/broken.py
    fix: training/fixed.py
    check: training/check.py
    traps:
      - script: training/trap_detach.py
        fails: wrong-values
        harm: >-
          Detaching the inputs, as the message suggests, leaves the layers that make the query, key
          and value without gradients. The layers after attention still train, so nothing is raised.
  - id: inference
    title: Inference runs with gradients switched on
    sign: You only evaluate or generate, and need no gradient from this forward pass.
    remedy: |
      Run the whole forward pass under `torch.no_grad()`.
      - A query, key or value that is a parameter, or a view of one, still requires grad there. The
        error stays unless it is detached for this pass.
    explanation: |
      `model.eval()` does not stop the projections' outputs from requiring grad.
    needs: {torch: ">=2.5"}
    torch: ">=2.10"
    devices: [cpu]
    proves: values
    repro: inference/broken.py
    fix: inference/fixed.py
    check: inference/check.py
see_also: [flex-attention-learnt-bias]
sources:
  - https://github.com/pytorch/pytorch/pull/169646
