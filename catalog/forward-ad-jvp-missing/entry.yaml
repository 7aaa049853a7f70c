# yaml-language-server: $schema=../entry.schema.json
title: Forward mode through a custom Function without jvp
area: forward-mode
kind: error
messages:
  - "You must implement the jvp function for custom autograd.Function to use it with forward mode AD."
summary: |
  A forward-mode derivative reached a custom `Function` that defines only `backward`. Autograd does
  not look inside `forward`, and it does not derive the forward rule from the reverse one.
  `torch.func.jvp`, `jacfwd` and `torch.func.hessian` all use forward mode.
causes:
  - id: backward-only
    title: The Function has a backward and no jvp
    sign: >-
      The traceback passes through the `apply` of a custom `Function` whose class has no `jvp`
      method, and you do not nest one `jvp`, `jacfwd` or `torch.func.hessian` inside another.
    remedy: |
      Add a static method `jvp(ctx, *tangents)`, and save what it needs with `ctx.save_for_forward`.
      - For a Hessian, or to train on the result, `jvp` and `backward` must apply only
        differentiable torch operations to saved inputs or the only output.
      - For a Hessian, or if you train on the result, [a norm layer can give wrong
        derivatives](../norm-layer-higher-derivative/) with no error.
      - Under autocast, an input that `custom_fwd` casts is saved as a copy with no graph. If you
        train on the result, the gradients are then silently wrong.
    explanation: |
      `jvp` takes one tangent for each input of `forward` and returns one for each output. It
      multiplies by the Jacobian, while `backward` multiplies by its transpose. Tensors given only
      to `save_for_backward` are not available in `jvp`. Under `torch.func` the class also needs
      [`setup_context`](../func-setup-context/), and under `jacfwd` or `hessian` [a batching
      rule](../func-vmap-rule/).
    repro: backward-only/broken.py
    fix: backward-only/fixed.py
    check: backward-only/check.py
    proves: values
    needs: {torch: ">=1.11"}
    alternatives:
      - script: backward-only/fixed_reverse_mode.py
        when: >-
          you cannot change the `Function`, its input is one vector, its output is small, and you do
          not train on the result
        remedy: |
          Compute the Jacobian with `torch.autograd.functional.jacobian`, which needs only
          `backward`, and multiply it by the direction.
          - The code that you differentiate must have no `no_grad` inside.
          - In [inference mode](../zero-jacobian/#inference-mode) that Jacobian can be zero, with no
            error.
    traps:
      - script: backward-only/trap_copy_of_backward.py
        fails: wrong-values
        harm: >-
          Reusing the formula of `backward` applies the transposed Jacobian. That is right only
          where the Jacobian is symmetric, as it is for an element-wise function.
  - id: forward-over-forward
    title: A higher derivative uses forward mode twice
    sign: >-
      You nest one `jvp`, `jacfwd` or `torch.func.hessian` inside another, around a custom
      `Function`.
    remedy: |
      Use `jacrev` for every derivative, and `jacrev(jacrev(f))` for a Hessian.
      - `backward` must apply only differentiable torch operations to its gradient and to saved
        inputs or the only output. It must not use `once_differentiable`.
      - `f` must have no `no_grad` or [cdist](../cdist-wrong-jacobian/) inside.
      - If `f` has [normalization layers](../norm-layer-higher-derivative/) or [weight
        norm](../weight-norm-second-derivative/), they can give wrong derivatives with no error.
    explanation: |
      Reverse mode needs no `jvp` method, and takes the second derivative by differentiating
      `backward`. An outer forward-mode call does not differentiate a `jvp` method. In place of a
      `jvp` call, multiply the Jacobian by the direction.
    repro: forward-over-forward/broken.py
    fix: forward-over-forward/fixed.py
    check: forward-over-forward/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: forward-over-forward/trap_jvp_added.py
        fails: wrong-values
        harm: >-
          A correct `jvp` method ends the error, but the second derivative of the `Function` itself
          is missing from the result.
see_also: [forward-ad-not-implemented, func-setup-context]
