# yaml-language-server: $schema=../entry.schema.json
title: The vector v of vjp or jvp is missing or has the wrong shape
area: higher-order
kind: error
messages:
  - >-
    The vector v can only be None if the user-provided function returns a single Tensor with a
    single element.
  - >-
    The vector v can only be None if the input to the user-provided function is a single Tensor with
    a single element.
  - "v has invalid size: should be torch.Size({expected}) but got torch.Size({given})."
summary: |
  `vjp` and `jvp` of `torch.autograd.functional` multiply the Jacobian by a vector `v`, and they got
  none, or one of the wrong shape. For `vjp` it has the shape of the function's output. For `jvp`,
  `hvp` and `vhp` it has the shape of the input. It can be left out only where that shape has one
  element.
causes:
  - id: whole-jacobian-meant
    title: vjp is called without v on a function with several outputs
    sign: You want the derivative of every output, and have no vector to multiply by.
    remedy: |
      Call `torch.autograd.functional.jacobian`. It returns the Jacobian alone, without the
      function's output.
      - By default the Jacobian is a constant, so a loss on it trains nothing.
      - Make the call outside [inference mode](../zero-jacobian/#inference-mode). Inside it, the
        derivative can be zero with no error.
    explanation: |
      `vjp` returns a weighted sum of the Jacobian's rows, and `jvp` a weighted sum of its columns.
      `jacobian` returns the whole matrix.
    repro: whole-jacobian-meant/broken.py
    fix: whole-jacobian-meant/fixed.py
    check: whole-jacobian-meant/check.py
    proves: values
    needs: {torch: ">=1.5"}
    alternatives:
      - script: whole-jacobian-meant/fixed_create_graph.py
        when: you train on the Jacobian
        remedy: |
          Call `jacobian` with `create_graph=True`.
          - A custom `Function` needs [a differentiable `backward`](../once-differentiable/).
          - If the input holds weights, [weight norm can give wrong
            derivatives](../weight-norm-second-derivative/) with no error.
    traps:
      - script: whole-jacobian-meant/trap_ones.py
        fails: wrong-values
        harm: >-
          A vector of ones adds the rows up. The outputs of a softmax sum to one, so here the result
          is zero.
  - id: weights-missing
    title: vjp is not told which outputs to differentiate
    sign: You call `vjp`, and want the gradient of one output or of a weighted sum of the outputs.
    remedy: |
      Pass `v` with the shape of the output, holding the weight of each output.
      - By default both results are constants, so a loss on them trains nothing.
      - Make the call outside [inference mode](../zero-jacobian/#inference-mode). Inside it, the
        derivative can be zero with no error.
    explanation: |
      `vjp` returns the gradient of `(v * output).sum()`. A one-hot `v` selects one output.
    repro: weights-missing/broken.py
    fix: weights-missing/fixed.py
    check: weights-missing/check.py
    proves: values
    needs: {torch: ">=1.5"}
    alternatives:
      - script: weights-missing/fixed_create_graph.py
        when: you train on a result
        remedy: |
          Pass `v` and `create_graph=True`.
          - A custom `Function` needs [a differentiable `backward`](../once-differentiable/).
          - If the input holds weights, [weight norm can give wrong
            derivatives](../weight-norm-second-derivative/) with no error.
  - id: direction-missing
    title: jvp is called without a direction
    sign: You call `jvp`, `hvp` or `vhp`, and want the derivative along one direction of the input.
    remedy: |
      Pass `v` with the shape of the input, holding the direction in which the input moves.
      - By default both results are constants, so a loss on them trains nothing.
      - Make the call outside [inference mode](../zero-jacobian/#inference-mode). Inside it, the
        derivative can be zero with no error.
      - A custom `Function` needs [a differentiable `backward`](../once-differentiable/).
      - If the input holds weights, [weight norm can give wrong
        derivatives](../weight-norm-second-derivative/) with no error.
    explanation: |
      `jvp` says how the outputs change when the input moves along `v`. Here `v` holds the speeds of
      an arm's joints, and the result is the velocity of its tip.
    clues: ["if the input to the user-provided function", "in jvp", "in hvp", "in vhp"]
    repro: direction-missing/broken.py
    fix: direction-missing/fixed.py
    check: direction-missing/check.py
    proves: values
    needs: {torch: ">=1.5"}
    alternatives:
      - script: direction-missing/fixed_create_graph.py
        when: you train on a result
        remedy: |
          Pass `v` and `create_graph=True`.
          - [Replace any LayerNorm, BatchNorm or InstanceNorm](../norm-layer-higher-derivative/)
            first. They can give wrong derivatives with no error.
          - A custom `Function` needs [a differentiable `backward`](../once-differentiable/).
          - If the input holds weights, [weight norm can give wrong
            derivatives](../weight-norm-second-derivative/) with no error.
    traps:
      - script: direction-missing/trap_output_shape.py
        fails: same-error
        harm: A vector with the shape of the output belongs to `vjp`, and `jvp` refuses its size.
see_also: [forward-ad-tangent-size, functional-hessian-non-scalar]
