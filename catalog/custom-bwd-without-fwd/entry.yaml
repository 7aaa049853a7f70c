# yaml-language-server: $schema=../entry.schema.json
title: custom_bwd is used without custom_fwd
area: mixed-precision
kind: error
messages:
  - "'{node}' object has no attribute '_fwd_used_autocast'"
summary: |
  The `backward` of a custom `Function` is decorated with `custom_bwd`, but its `forward` lacks
  `custom_fwd`. The two work as a pair: `custom_fwd` stores on `ctx` whether autocast was on, and
  `custom_bwd` reads that to run the backward method in the same way.
causes:
  - id: forward-undecorated
    title: Only the backward method is decorated
    sign: >-
      `backward` has the `custom_bwd` decorator, and `forward` takes `ctx` but has no `custom_fwd`.
    remedy: |
      Put `@torch.amp.custom_fwd(device_type=...)` on `forward`, below `@staticmethod`, with the
      same device type as `custom_bwd`.
      - Before torch 2.11, if `backward` uses a weight first without gradients and then with them,
        as a reversible layer does, that weight [silently gets no
        gradient](../no-grad-fn/#autocast-cache).
    explanation: |
      The name in the message is that of your `Function`, with `Backward` added. The decorator
      stores the state on the first argument of `forward`, so that argument must be `ctx`. With
      `setup_context` it is not, and the error stays.
    needs: {torch: ">=2.4"}
    repro: forward-undecorated/broken.py
    fix: forward-undecorated/fixed.py
    check: forward-undecorated/check.py
see_also: [autocast-custom-backward]
