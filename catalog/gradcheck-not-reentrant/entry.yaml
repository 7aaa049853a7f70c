# yaml-language-server: $schema=../entry.schema.json
title: gradcheck gets different gradients from the same backward
area: gradcheck
kind: error
messages:
  - >-
    Backward is not reentrant, i.e., running backward with same input and grad_output multiple
    times gives different values, although analytical gradient matches numerical gradient. The
    tolerance for nondeterminism was {tolerance}.
  - >-
    Backward is not reentrant, i.e., running backward with same input and grad_output multiple
    times gives different values, although analytical gradient matches numerical gradient
summary: |
  `gradcheck` ran your `backward` twice on the same graph with the same incoming gradient, and the
  two results were not identical. By default it allows no difference at all. This has nothing to do
  with the `use_reentrant` of checkpointing.
causes:
  - id: summation-order
    title: backward adds its terms in a varying order
    sign: >-
      Two calls of `torch.autograd.grad` on the same graph, with `retain_graph=True`, differ only in
      the last digits.
    remedy: >-
      Pass a `nondet_tol` that is just above the rounding error, such as `1e-12` for float64
      gradients near 1.
    explanation: |
      A GPU kernel that uses atomic adds sums in the order in which its threads finish, and a
      floating-point sum depends on the order. The script imitates that with a shuffle. A larger
      tolerance could hide a real fault.
    needs: {torch: ">=1.2"}
    repro: summation-order/broken.py
    fix: summation-order/fixed.py
    check: summation-order/check.py
  - id: backward-keeps-state
    title: backward changes a tensor that it keeps on ctx
    sign: "`backward` changes a tensor from `ctx` in place, with `*=` or a method such as `mul_`."
    remedy: Compute the gradient out of place, and leave the tensors on `ctx` unchanged.
    explanation: |
      Here the first run is right but overwrites the tensor, so a second run on the same graph is
      wrong. Autograd does not check an attribute of `ctx` for in-place changes.
    repro: backward-keeps-state/broken.py
    fix: backward-keeps-state/fixed.py
    check: backward-keeps-state/check.py
see_also: [gradcheck-mismatch]
