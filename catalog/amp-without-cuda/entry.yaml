# yaml-language-server: $schema=../entry.schema.json
title: CUDA mixed precision is asked for on a machine without CUDA
area: mixed-precision
kind: warning
messages:
  - "torch.cuda.amp.GradScaler is enabled, but CUDA is not available. Disabling."
  - "CUDA is not available or torch_xla is imported. Disabling autocast."
  - "User provided device_type of 'cuda', but CUDA is not available. Disabling"
  - "torch.cuda.amp.autocast only affects CUDA ops, but CUDA is not available. Disabling."
summary: |
  A `GradScaler` or an autocast block was made for CUDA, but PyTorch sees no usable GPU, so it has
  turned itself off. The program goes on without it, which is harmless if everything then runs in
  float32.

  If you expected a GPU, that is the real problem. `torch.version.cuda` is `None` for a build
  without CUDA. Otherwise look at the driver and at `CUDA_VISIBLE_DEVICES`.
causes:
  - id: scaler-defaults-to-cuda
    title: The scaler is made for CUDA whatever the model runs on
    sign: The warning names `GradScaler`, and on this machine nothing runs in float16.
    remedy: >-
      Enable the scaler on CUDA alone, with `enabled=use_amp and device_type == "cuda"`. `use_amp`
      is the condition that you had, if any, and `device_type` is a weight's `.device.type`, read
      after the model is on its device.
    explanation: |
      `GradScaler()` is for CUDA unless you name another device. A disabled scaler returns the loss
      unchanged and steps the optimizer directly, so one loop serves both kinds of machine. Compare
      the device's type: neither `torch.device("cuda")` nor `"cuda:0"` equals `"cuda"`, so with
      those the scaler would be off on a GPU too.
    clues: ["GradScaler is enabled"]
    needs: {torch: ">=2.3"}
    devices: [cpu]
    repro: scaler-defaults-to-cuda/broken.py
    fix: scaler-defaults-to-cuda/fixed.py
    check: scaler-defaults-to-cuda/check.py
  - id: autocast-names-cuda
    title: The autocast region names "cuda"
    sign: The warning does not name `GradScaler`, and your code has an autocast block for CUDA.
    remedy: >-
      Write the block as `torch.autocast(device_type, enabled=use_amp and device_type == "cuda")`,
      and keep its other arguments. `use_amp` is the condition that you had, if any, and
      `device_type` is a weight's `.device.type`, read after the model is on its device.
    explanation: |
      Autocast acts on one device type. `torch.autocast("cpu")` without `enabled=False` does not
      turn it off: matrix products then run in bfloat16 by default, with less precision. An old
      release can refuse even a disabled block: 2.3 refuses `"mps"`, and 1.13 refuses float16 on the
      CPU.
    clues: ["Disabling autocast", "User provided device_type", "only affects CUDA ops"]
    needs: {torch: ">=1.10"}
    devices: [cpu]
    repro: autocast-names-cuda/broken.py
    fix: autocast-names-cuda/fixed.py
    check: autocast-names-cuda/check.py
  - id: float16-on-another-device
    title: Autocast runs in float16 on another device, and the scaler is made for CUDA
    sign: >-
      The warning names `GradScaler`, and your forward pass runs under float16 autocast on another
      device than CUDA.
    remedy: |
      Use `torch.amp.GradScaler`, with that device's type as its first argument.
      - The gradients are now scaled. Code that clips, changes or reads them is silently wrong
        without [further changes](../float16-gradient-underflow/).
      - This is right only if your optimizers all step in the same iterations and share no
        parameter.
      - This is right only if no custom `Function` adds a gradient of its own, as for an auxiliary
        loss.
    explanation: |
      The scaler has turned itself off, but autocast has not. Without loss scaling, [small gradients
      vanish in float16](../float16-gradient-underflow/). This was run on the CPU.
    repro: float16-on-another-device/broken.py
    fix: float16-on-another-device/fixed.py
    check: float16-on-another-device/check.py
    clues: ["GradScaler is enabled"]
    needs: {torch: ">=2.3"}
    devices: [cpu]
    traps:
      - script: float16-on-another-device/trap_disable.py
        fails: wrong-values
        harm: >-
          `enabled=False` ends the warning, and small gradients still become zero.
