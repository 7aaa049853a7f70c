# yaml-language-server: $schema=../entry.schema.json
title: An operation has no forward-mode derivative
area: forward-mode
kind: error
messages:
  - >-
    Trying to use forward AD with {op} that does not support it because it has not been implemented
    yet. Please file an issue to PyTorch at {url} so that we can prioritize its implementation or
    submit a PR adding the implementation to derivatives.yaml
  - >-
    Trying to use forward AD with {op} that does not support it because it has not been implemented
    yet. Please file an issue to PyTorch at {url} so that we can prioritize its implementation.
  - "Trying to use forward AD with {op} that does not support it because it is an out= function"
  - "Trying to use forward AD with {op} that does not support it"
summary: |
  A forward-mode derivative, as in `jvp`, `jacfwd` or `torch.func.hessian`, reached an operation for
  which PyTorch has no forward-mode formula. Forward and reverse formulas are written separately, so
  the same model may train without trouble. PyTorch stops because an output without a tangent would
  count as a derivative of zero.
causes:
  - id: fused-attention
    title: Attention uses a fused kernel
    sign: >-
      The operation in the message starts with `_scaled_dot_product`, and either the traceback does
      not pass through `transformers/` or you give the model a 4-D attention mask.
    remedy: |
      Run the forward-mode call inside `with sdpa_kernel(SDPBackend.MATH):`, from
      `torch.nn.attention` (torch 2.3 or later).
      - If you train on the result or differentiate it again, LayerNorm, BatchNorm and InstanceNorm
        can [silently give wrong derivatives](../norm-layer-higher-derivative/).
    explanation: |
      The math back end computes the same attention from matrix products and a softmax, which have
      forward-mode formulas. It stores the whole attention matrix, so it needs more memory. Only the
      forward-mode call needs it.
    clues: [{op: "*scaled_dot_product*"}]
    repro: fused-attention/broken.py
    fix: fused-attention/fixed.py
    check: fused-attention/check.py
    proves: values
    needs: {torch: ">=2.3"}
    traps:
      - script: fused-attention/trap_detach.py
        fails: wrong-values
        harm: >-
          Detaching the attention's inputs removes their tangents, so the result holds the residual
          path alone.
  - id: missing-formula
    title: The operation has only a reverse-mode formula
    sign: >-
      The operation in the message is not a `_scaled_dot_product` kernel, and the call has no
      `out=`.
    remedy: |
      Compute the same result with simpler operations.
      - Check that the derivative is not NaN, as it can be for a square root of zero.
      - If you train on the result or differentiate it again, LayerNorm, BatchNorm and InstanceNorm
        can [silently give wrong derivatives](../norm-layer-higher-derivative/).
    explanation: |
      Here `torch.cdist` becomes a subtraction and a `norm`, which both have forward-mode formulas.
      The replacement also has to match at special points: the square root of a sum of squares has
      the same value, but its derivative is NaN at distance zero.
    # Holds for attention too, where the other causes have as many clues or more.
    clues: ["has not been implemented yet"]
    repro: missing-formula/broken.py
    fix: missing-formula/fixed.py
    check: missing-formula/check.py
    proves: values
    needs: {torch: ">=2.0"}
    alternatives:
      - script: missing-formula/fixed_reverse_mode.py
        when: >-
          you cannot rewrite the operation, and you need a Jacobian that you do not train on
        remedy: |
          Call `torch.autograd.functional.jacobian`, which makes one backward pass for each output
          element.
          - Your function must have no `no_grad` inside.
          - In [inference mode](../zero-jacobian/#inference-mode) this Jacobian can be zero, with no
            error.
    traps:
      - script: missing-formula/trap_jacrev.py
        fails: wrong-values
        devices: [cpu]
        harm: >-
          Through `torch.cdist`, `jacrev` gives [a wrong Jacobian](../cdist-wrong-jacobian/) here,
          with no warning: every row is a copy of the first.
  - id: transformers-attention
    title: A Transformers model uses fused attention
    sign: >-
      You give the model a 2-D attention mask or none, and the message names a `_scaled_dot_product`
      operation in a traceback that passes through `transformers/`.
    remedy: |
      Create or load the model with `attn_implementation="eager"`.
      - If you train on the result or differentiate it again, LayerNorm, BatchNorm and InstanceNorm
        can [silently give wrong derivatives](../norm-layer-higher-derivative/).
    explanation: |
      Eager attention is made of matrix products and a softmax, which have forward-mode formulas. It
      stores the whole attention matrix, so it needs more memory.
    clues: [{op: "*scaled_dot_product*"}, "transformers/integrations/sdpa_attention.py"]
    repro: transformers-attention/broken.py
    fix: transformers-attention/fixed.py
    check: transformers-attention/check.py
    proves: values
    needs: {torch: ">=2.0", packages: [transformers]}
    devices: [cpu]
  - id: out-argument
    title: An operation writes to out=
    sign: The failing call has an `out=` argument.
    remedy: |
      Drop `out=` and use the result, cast to the dtype of `out`. If that is a wider floating-point
      dtype, first cast the inputs to it.
      - This is right only if this function alone uses the `out` tensor's memory, under one name.
        That tensor is no longer updated.
      - If you train on the result, LayerNorm, BatchNorm and InstanceNorm can [silently give wrong
        derivatives](../norm-layer-higher-derivative/).
    explanation: |
      Operations with `out=` do not support automatic differentiation.
    clues: ["it is an out= function"]
    repro: out-argument/broken.py
    fix: out-argument/fixed.py
    check: out-argument/check.py
    proves: values
    needs: {torch: ">=1.11"}
    alternatives:
      - script: out-argument/fixed_copy.py
        when: >-
          the `out` tensor is also used by other code, is a slice of a larger tensor, or has views
          of its own
        remedy: |
          Drop `out=`, and write the result into that tensor with `copy_`. If it has a wider dtype,
          first cast the inputs to it.
          - If you train on the result, LayerNorm, BatchNorm and InstanceNorm can [silently give
            wrong derivatives](../norm-layer-higher-derivative/).
see_also: [forward-ad-jvp-missing, vmap-fallback, derivative-not-implemented]
sources:
  - https://github.com/pytorch/pytorch/issues/128971
  - https://github.com/pytorch/pytorch/issues/117629
