# yaml-language-server: $schema=../entry.schema.json
title: A custom Function's backward mixes dtypes under autocast
area: mixed-precision
kind: error
messages:
  - "expected m1 and m2 to have the same dtype, but got: {first} != {second}"
  - "expected mat1 and mat2 to have the same dtype, but got: {first} != {second}"
  - "expected scalar type Half but found Float"
  - "expected scalar type BFloat16 but found Float"
context:
  - "in backward"
  - "backward(ctx"
  - "user_fn("
  - "custom_bwd"
  - "custom_fwd"
  - "grad_A = torch.matmul("
  - "MatMul8bitLt.backward"
summary: |
  A matrix product in the `backward` method of a custom `Function` got one half-precision and one
  float32 operand. Autocast cast the operands in `forward`, but it does not change the tensors that
  you save. The backward pass runs outside autocast, so nothing casts them there.
causes:
  - id: missing-decorators
    title: The Function lacks custom_fwd and custom_bwd
    sign: >-
      The last frame of the traceback is a `backward` method that you can edit, and it has no
      `custom_bwd` decorator.
    remedy: |
      Decorate `forward` with `torch.amp.custom_fwd` and `backward` with `torch.amp.custom_bwd`,
      both with your `device_type`.
      - Before torch 2.11, if `backward` uses a weight first without gradients and then with them,
        as a reversible layer does, that weight [silently gets no
        gradient](../no-grad-fn/#autocast-cache).
    explanation: |
      `custom_fwd` notes whether autocast is on, and `custom_bwd` runs `backward` in the same way.
      Put each below `@staticmethod`. They do not work on a Function with `setup_context`, whose
      `forward` has no `ctx`. Autocast does not cast a product that is in place or has `out=`.
    needs: {torch: ">=2.4"}
    repro: missing-decorators/broken.py
    fix: missing-decorators/fixed.py
    check: missing-decorators/check.py
    alternatives:
      - script: missing-decorators/fixed_cast.py
        when: the Function has `setup_context`
        remedy: >-
          Leave out the decorators. In `backward`, cast both operands of each matrix product to the
          dtype of the incoming gradient.
    traps:
      - script: missing-decorators/trap_only_custom_bwd.py
        fails: other-error
        message: "object has no attribute"
        harm: "`custom_bwd` alone fails: it reads the state that `custom_fwd` stores on `ctx`."
  - id: quantized-weight
    title: An 8-bit layer of an old bitsandbytes release mixes the dtypes
    sign: >-
      The last frame of the traceback is `grad_A = torch.matmul(grad_output, CB)`, in bitsandbytes
      or in a copy of its code.
    remedy: >-
      In that `backward`, cast the gradient to the dtype of the layer's input before the product.
    explanation: |
      The 8-bit weight is converted back to the dtype of the layer's input, here float32, while the
      gradient arrives in half precision. The script is a small layer of the same kind, since the
      old releases need a GPU.
    clues: ["bitsandbytes", "grad_A = torch.matmul(", "MatMul8bitLt"]
    needs: {torch: ">=1.10"}
    repro: quantized-weight/broken.py
    fix: quantized-weight/fixed.py
    check: quantized-weight/check.py
    alternatives:
      - script: quantized-weight/fixed_upgrade.py
        when: the frame is in the installed package
        remedy: Upgrade it with `pip install --upgrade bitsandbytes`. Release 0.50 has that cast.
        needs: {packages: [bitsandbytes]}
        devices: [cpu]
see_also: [custom-bwd-without-fwd, autocast-stale-weights]
sources:
  - https://github.com/h2oai/h2o-llmstudio/issues/185
