# yaml-language-server: $schema=../entry.schema.json
title: The loss depends on the phase of complex eigenvectors or singular vectors
area: complex-sparse
kind: error
messages:
  - >-
    {function}: The eigenvectors in the complex case are specified up to multiplication by
    e^{{i phi}}. The specified loss function depends on this quantity, so it is ill-defined.
  - >-
    svd_backward: The singular vectors in the complex case are specified up to multiplication by
    e^{{i phi}}. The specified loss function depends on this phase term, making it ill-defined.
summary: |
  A vector from `eigh`, `eig` or `svd` can be multiplied by any complex number of magnitude one, and
  is still a right answer. The solver picks one of them. If your loss depends on that choice, it is
  not a function of the matrix and has no gradient. PyTorch tests this numerically, so an incoming
  gradient that is NaN or very large can give the same error.
causes:
  - id: eigenvector-distance
    title: An eigenvector or singular vector is compared with a target element by element
    sign: The loss subtracts a target from an eigenvector or a singular vector.
    remedy: >-
      For a target of length one, use the loss `1 - torch.vdot(target, vector).abs() ** 2`, which
      ignores the phase.
    explanation: |
      `vector - target` can be large for the right vector with another phase. The new loss is zero
      for the right vector with any phase.
    needs: {torch: ">=1.12"}
    repro: eigenvector-distance/broken.py
    fix: eigenvector-distance/fixed.py
    check: eigenvector-distance/check.py
  - id: missing-conjugate
    title: A projection is built with .T in place of .mH
    sign: >-
      Your code uses `.T` or `transpose` on the complex vectors without `conj()`, as in `U @ U.T`.
    remedy: Use the conjugate transpose `.mH` where the formula for real matrices has a transpose.
    explanation: |
      In `U @ U.mH` each phase is multiplied by its conjugate and cancels. With `.T` the phase is
      doubled, so the result of the forward pass is wrong too. The `Vh` of `torch.linalg.svd` is
      already a conjugate transpose.
    needs: {torch: ">=1.12"}
    repro: missing-conjugate/broken.py
    fix: missing-conjugate/fixed.py
    check: missing-conjugate/check.py
see_also: [complex-loss]
sources:
  - https://github.com/pytorch/pytorch/pull/70253
