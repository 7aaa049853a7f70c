# yaml-language-server: $schema=../entry.schema.json
title: A compiled torch.func.grad through a custom Function is wrong
area: compile
kind: silent
symptoms:
  - "Gradients disagree with finite differences"
  - "A gradient is exactly zero"
  - "torch.func.grad through a custom autograd.Function gives other gradients under torch.compile."
summary: |
  These are faults in PyTorch. When a compiled function takes a derivative through a custom
  `autograd.Function`, the compiler can skip its `backward`, or leave it out of a second derivative.
  `fullgraph=True` does not catch either. To find out, compare the gradients of one step with and
  without `torch.compile`.
causes:
  - id: train-on-derivative
    title: You train on a derivative that the compiled function takes
    sign: >-
      The compiled function takes a derivative through a custom `Function`, and the result goes into
      your loss.
    remedy: >-
      Remove `torch.compile` from the function that takes the derivative, and from any function or
      model that calls it.
    explanation: |
      Here the forces and the loss have the right values. But the result of the custom `backward`
      counts as a constant, so the weights lose the part of their gradient that passes through it.
      If no other part is left, `backward()` says that the loss [does not require
      grad](../no-grad-fn/).
    repro: train-on-derivative/broken.py
    fix: train-on-derivative/fixed.py
    check: train-on-derivative/check.py
    needs: {torch: ">=2.11"}
    alternatives:
      - script: train-on-derivative/fixed_allow_in_graph.py
        when: >-
          you have to compile `torch.func.grad`
        remedy: |
          Decorate the class with `@torch.compiler.allow_in_graph`.
          - The `Function` must use only torch operations.
          - The `Function` must get every tensor, and every setting that changes during the run, as
            an argument.
    traps:
      - script: train-on-derivative/trap_trace_autograd_ops.py
        fails: wrong-values
        harm: >-
          With `trace_autograd_ops`, a compiled `torch.autograd.grad` loses the same terms, even
          with `create_graph=True`.
  - id: backward-skipped
    title: The Function is applied directly to the argument that you differentiate
    sign: >-
      A compiled `torch.func.grad` or `jacrev` passes the argument, or one weight from a dict,
      straight into a custom `Function` whose `backward` is not the derivative of its `forward`, as
      in a straight-through estimator.
    remedy: >-
      Remove `torch.compile` from the function that takes the derivative, and from any function or
      model that calls it.
    explanation: |
      The compiler does not see that this argument requires grad. It treats `forward` as ordinary
      code and differentiates that. Rounding then has a gradient of zero, and a gradient reversal
      layer does not reverse.
    repro: backward-skipped/broken.py
    fix: backward-skipped/fixed.py
    check: backward-skipped/check.py
    proves: values
    torch: "<2.15"
    needs: {torch: ">=2.8"}
    alternatives:
      - script: backward-skipped/fixed_allow_in_graph.py
        when: >-
          it has to be compiled
        remedy: |
          Decorate the class with `@torch.compiler.allow_in_graph`.
          - The `Function` must use only torch operations.
          - The `Function` must get every tensor, and every setting that changes during the run, as
            an argument.
see_also: [compile-autograd-inside, compile-double-backward, custom-backward-not-called]
sources:
  - https://github.com/pytorch/pytorch/issues/193279
