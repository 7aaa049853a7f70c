# yaml-language-server: $schema=../entry.schema.json
title: make_dual outside dual_level()
area: forward-mode
kind: error
messages:
  - >-
    Trying to create a dual Tensor for forward AD but no level exists, make sure to
    enter_dual_level() first.
summary: |
  `make_dual` was called while no `dual_level()` block was open. A tangent belongs to a level and is
  deleted when that level ends, which keeps the tangents of separate computations from mixing.
causes:
  - id: dual-made-early
    title: The dual tensor is made before the with block
    sign: The `make_dual` call is not inside a `with fwAD.dual_level():` block.
    remedy: |
      Put `make_dual`, the computation and `unpack_dual` inside one `with fwAD.dual_level():` block.
      - Keep the block out of inference mode, where the tangent comes back as `None`.
      - If you train on the result, [normalization layers](../norm-layer-higher-derivative/) can
        make the gradient silently wrong.
    explanation: |
      A dual tensor loses its tangent when the block ends, so it cannot be prepared in a constructor
      or kept between blocks. The tangent that `unpack_dual` returned is an ordinary tensor, and
      stays valid after the block.
    repro: dual-made-early/broken.py
    fix: dual-made-early/fixed.py
    check: dual-made-early/check.py
    proves: values
    needs: {torch: ">=1.11"}
    alternatives:
      - script: dual-made-early/fixed_func_jvp.py
        when: >-
          you have torch 2.0 or later, and the computation is a function of that tensor
        remedy: |
          Call `torch.func.jvp(f, (x,), (v,))`, which does all three steps.
          - The function must [change no outside tensor in place](../func-mutate-captured/).
            BatchNorm changes its statistics that way in training mode.
          - Keep the call out of inference mode. There, torch 2.11 and earlier return a tangent of
            zero, with no error.
          - If you train on the result, [normalization layers](../norm-layer-higher-derivative/) can
            make the gradient silently wrong.
        needs: {torch: ">=2.0"}
    traps:
      - script: dual-made-early/trap_unpack_outside.py
        fails: wrong-values
        harm: >-
          With `unpack_dual` after the block there is no error, but the tangent has been deleted and
          comes back as `None`.
see_also: [forward-ad-nested, forward-ad-tangent-size, norm-layer-higher-derivative]
