# yaml-language-server: $schema=../entry.schema.json
title: A second derivative goes through a Function that has only a first
area: higher-order
kind: error
messages:
  - "trying to differentiate twice a function that was marked with @once_differentiable"
summary: |
  You differentiated a gradient that came through a custom `Function` whose `backward` is marked
  `@once_differentiable`. That `backward` is not recorded, so its part of the second derivative is
  unknown. The decorator does not always raise this error. That part can be dropped silently when
  the gradient that enters `backward` is a constant, or when you take the second derivative with
  `torch.autograd.grad`.
causes:
  - id: opaque-backward
    title: A gradient penalty or a meta-learning step runs through a custom operation
    sign: >-
      You take a gradient with `create_graph=True` through a `Function` whose `backward` has
      `@once_differentiable`, in your code or in a library.
    remedy: |
      Save the inputs of `forward`, not copies, with `ctx.save_for_backward`. Rewrite `backward`
      without the decorator, as a formula of differentiable torch operations on those inputs and the
      incoming gradient.
      - This is right only if `forward` depends only on its inputs and does not write to them.
      - If `forward` has `cast_inputs`, cast the inputs to that dtype yourself, before `apply`.
        Otherwise it saves copies under autocast, and the second derivative is silently wrong.
    explanation: |
      Autograd can then record `backward` and differentiate it. It treats the result of NumPy, or of
      a kernel without a derivative, as a constant, and also an intermediate result that `forward`
      saved, or an output that it marked as not differentiable. Under autocast, the copy that
      `custom_fwd` makes for `cast_inputs` is such an intermediate result.
    repro: opaque-backward/broken.py
    fix: opaque-backward/fixed.py
    check: opaque-backward/check.py
    alternatives:
      - script: opaque-backward/fixed_plain_operations.py
        when: torch operations can compute the same result, and `backward` is its true derivative
        remedy: Use those operations in place of the `Function`.
    traps:
      - script: opaque-backward/trap_remove_decorator.py
        fails: wrong-values
        harm: >-
          Autograd still cannot see inside the kernel. Its result now counts as a constant, and the
          second derivative is wrong with no error.
      - script: opaque-backward/trap_saved_intermediate.py
        fails: wrong-values
        harm: >-
          A result that `forward` computed and saved has no graph. The first derivative is right,
          but the second is wrong with no error.
see_also: [derivative-not-implemented]
