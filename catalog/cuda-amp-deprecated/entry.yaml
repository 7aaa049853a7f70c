# yaml-language-server: $schema=../entry.schema.json
title: The torch.cuda.amp names are deprecated
area: mixed-precision
kind: warning
messages:
  - >-
    `torch.cuda.amp.GradScaler(args...)` is deprecated. Please use `torch.amp.GradScaler('cuda',
    args...)` instead.
  - >-
    `torch.cuda.amp.autocast(args...)` is deprecated. Please use `torch.amp.autocast('cuda',
    args...)` instead.
  - >-
    `torch.cuda.amp.custom_fwd(args...)` is deprecated. Please use `torch.amp.custom_fwd(args...,
    device_type='cuda')` instead.
  - >-
    `torch.cuda.amp.custom_bwd(args...)` is deprecated. Please use `torch.amp.custom_bwd(args...,
    device_type='cuda')` instead.
summary: |
  Mixed precision has moved from `torch.cuda.amp` to `torch.amp`, where the device type is an
  argument. The old names still work and call the new ones with `"cuda"`, so your results are not
  affected. If the file in the warning belongs to a library, the old name is in that library's code.
causes:
  - id: grad-scaler
    title: The scaler is made with torch.cuda.amp.GradScaler
    sign: The warning names `torch.cuda.amp.GradScaler`.
    remedy: Write `torch.amp.GradScaler("cuda", ...)`, with the other arguments by name.
    explanation: |
      The device now comes first, so an initial scale that you leave in first position would be
      taken for the device. Saved scaler states load as before.
    clues: ["amp.GradScaler(args"]
    needs: {torch: ">=2.3"}
    torch: ">=2.4"
    repro: grad-scaler/broken.py
    fix: grad-scaler/fixed.py
    check: grad-scaler/check.py
  - id: autocast
    title: The forward pass runs under torch.cuda.amp.autocast
    sign: The warning names `torch.cuda.amp.autocast`.
    remedy: >-
      Write `torch.autocast("cuda", ...)`, with the other arguments by name. If you pass no dtype,
      add `dtype=torch.float16`.
    explanation: |
      `torch.autocast` is the same class as `torch.amp.autocast`. The old form defaults to float16,
      but the new one takes the dtype of an enclosing CUDA autocast block. The old form took
      `enabled` as its first argument, so the flag in `autocast(use_amp)` becomes `enabled=use_amp`.
    clues: ["amp.autocast(args"]
    needs: {torch: ">=1.10"}
    torch: ">=2.4"
    repro: autocast/broken.py
    fix: autocast/fixed.py
    check: autocast/check.py
    traps:
      - script: autocast/trap_only_rename.py
        fails: other-error
        message: "missing 1 required positional argument"
        harm: Deleting `cuda.` from the name is not enough; the device type has no default.
  - id: custom-function
    title: A custom Function is decorated with torch.cuda.amp.custom_fwd
    sign: The warning names `torch.cuda.amp.custom_fwd` or `torch.cuda.amp.custom_bwd`.
    remedy: >-
      Use `torch.amp.custom_fwd(device_type="cuda")` and `torch.amp.custom_bwd(device_type="cuda")`.
      Keep any `cast_inputs` that you pass.
    explanation: |
      This warning appears when the class is defined, which is usually at import. The new decorators
      need the `device_type` keyword. Do not just delete them: `backward` would then [run outside
      autocast](../autocast-custom-backward/).
    clues: ["custom_fwd", "custom_bwd"]
    needs: {torch: ">=2.4"}
    repro: custom-function/broken.py
    fix: custom-function/fixed.py
    check: custom-function/check.py
see_also: [amp-without-cuda, autocast-custom-backward]
