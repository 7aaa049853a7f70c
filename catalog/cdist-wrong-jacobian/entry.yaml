# yaml-language-server: $schema=../entry.schema.json
title: jacrev through torch.cdist gives a wrong Jacobian
area: torch-func
kind: silent
symptoms:
  - "Gradients disagree with finite differences"
  - "jacrev of a function that calls torch.cdist returns the same row for every output."
summary: |
  This is a fault in PyTorch. When a `vmap` sends several gradients back through one `torch.cdist`
  and maps neither of its inputs, the first gradient is used for all of them. `jacrev` works that
  way. Another `vmap` that does map the inputs does not prevent it. Without `vmap`, `backward()` and
  `torch.func.grad` are right.
causes:
  - id: jacrev
    title: jacrev differentiates a function that calls cdist
    sign: The function that you give to `jacrev` calls `torch.cdist` and returns several values.
    remedy: |
      Replace `torch.cdist(a, b)` with `(a.unsqueeze(-2) - b.unsqueeze(-3)).norm(p=2, dim=-1)`. If
      you gave `cdist` another `p`, use that.
      - A second derivative, such as a Hessian, can then be NaN or wrong if a distance is zero. It
        needs [another form of the distance](../derivative-not-implemented/#other-fused-kernel).
    explanation: |
      The replacement stores the difference of every pair of points, so it needs more memory. With
      `p=2` and more than 25 points in either input, `cdist` uses a matrix product by default, and
      the Jacobian is right. So the same code can be right for one size and wrong for another.
    repro: jacrev/broken.py
    fix: jacrev/fixed.py
    check: jacrev/check.py
    proves: values
    needs: {torch: ">=2.0"}
    devices: [cpu]
    alternatives:
      - script: jacrev/fixed_chunk_size.py
        when: >-
          you cannot change the function, and `jacrev` does not run under `vmap`
        remedy: Pass `chunk_size=1` to `jacrev`, which then makes one backward pass for each row.
  - id: only-targets-mapped
    title: Per-sample gradients, where all samples share the inputs of cdist
    sign: >-
      Under `vmap(grad(...))`, neither input of `torch.cdist` depends on an argument that this
      `vmap` maps, but what you do with the distances does.
    remedy: |
      Replace `torch.cdist(a, b)` with `(a.unsqueeze(-2) - b.unsqueeze(-3)).norm(p=2, dim=-1)`. If
      you gave `cdist` another `p`, use that.
      - A second derivative, such as a Hessian, can then be NaN or wrong if a distance is zero. It
        needs [another form of the distance](../derivative-not-implemented/#other-fused-kernel).
    explanation: |
      The distances are computed once, and each sample sends its own gradient back through them. For
      that part of the loss, every sample gets the result of the first.
    repro: only-targets-mapped/broken.py
    fix: only-targets-mapped/fixed.py
    check: only-targets-mapped/check.py
    proves: values
    needs: {torch: ">=2.0"}
    devices: [cpu]
see_also: [forward-ad-not-implemented, zero-jacobian]
