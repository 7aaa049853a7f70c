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
  An eigenvector from `eigh` or `eig`, or a pair of singular vectors from `svd`, can be multiplied
  by any complex number of magnitude one, and is still a right answer. The solver picks one of them.
  If your loss depends on that choice, it is not a function of the matrix and has no gradient.
  PyTorch tests this numerically, so an incoming gradient that is NaN or very large can give the
  same error.
causes:
  - id: eigenvector-distance
    title: An eigenvector or singular vector is compared with a target element by element
    sign: >-
      The loss subtracts a target from one eigenvector or singular vector, and only their directions
      should agree.
    remedy: |
      Replace that distance with `1 - torch.vdot(target, vector).abs() ** 2`, which ignores the
      phase.
      - Both vectors must have norm one and the same complex dtype.
      - If any two eigenvalues or singular values are equal, even those of other vectors, the
        gradient can be NaN with no error.
    explanation: |
      `vector - target` can be large for the right vector with another phase. The new loss is zero
      for the right vector with any phase.
    needs: {torch: ">=1.12"}
    repro: eigenvector-distance/broken.py
    fix: eigenvector-distance/fixed.py
    check: eigenvector-distance/check.py
    alternatives:
      - script: eigenvector-distance/fixed_perturbation.py
        when: >-
          you use the first vector from `eigh`, and its eigenvalue is single but others repeat, as
          in a spin chain
        remedy: |
          Take the vector from the script's `lowest_eigenvector`, and use
          `1 - torch.vdot(target, vector).abs() ** 2` as the loss.
          - Both vectors must have norm one and the same complex dtype.
          - Second derivatives through this function are silently wrong.
  - id: missing-conjugate
    title: A projection is built with .T in place of .mH
    sign: >-
      The vectors come from `eigh` or `svd`, and a product uses their `.T` or `transpose` without
      `conj()`, as in `U @ U.T`.
    remedy: |
      Use `.mH` for each transpose of these vectors, also in `V = Vh.T`.
      - With samples as columns, a covariance is `x @ x.mH` and a projection is `U @ U.mH @ x`.
      - With samples as rows, a covariance is `x.mH @ x` and a projection is `x @ V @ V.mH`.
      - The gradient can still be silently wrong for repeated eigenvalues or singular values, and
        for `svd` vectors past the last singular value.
    explanation: |
      In `U @ U.mH` each phase is multiplied by its conjugate and cancels. With `.T` the phase is
      doubled, so the result of the forward pass is wrong too. The `Vh` of `torch.linalg.svd` is
      already a conjugate transpose.
    needs: {torch: ">=1.12"}
    repro: missing-conjugate/broken.py
    fix: missing-conjugate/fixed.py
    check: missing-conjugate/check.py
  - id: two-decompositions
    title: U and Vh come from two calls of svd
    sign: >-
      Your code calls `svd` twice on the same matrix, and multiplies the `U` of one call by the `Vh`
      of the other.
    remedy: >-
      Call `svd` once, and take all the factors from that result. Repeated singular values, as in a
      unitary matrix, can still give a NaN or silently wrong gradient.
    explanation: |
      A column of `U` and its row of `Vh` share one free phase, which cancels in `U @ Vh`. Autograd
      tests each call on its own. It sees a gradient for only one of the two factors, and that part
      alone does depend on the phase.
    needs: {torch: ">=1.12"}
    repro: two-decompositions/broken.py
    fix: two-decompositions/fixed.py
    check: two-decompositions/check.py
  - id: eig-inverse
    title: A matrix is rebuilt from eig with .T in place of the inverse
    sign: The vectors come from `eig`, and you rebuild a matrix as in `V @ D @ V.T`.
    remedy: >-
      Use `torch.linalg.inv(V)` in place of `V.T`. Repeated eigenvalues can still give a silently
      wrong gradient.
    explanation: |
      The vectors from `eig` need not be orthogonal, even for a complex symmetric matrix. The
      inverse is right for these too, and cancels each phase.
    needs: {torch: ">=1.12"}
    repro: eig-inverse/broken.py
    fix: eig-inverse/fixed.py
    check: eig-inverse/check.py
    alternatives:
      - script: eig-inverse/fixed_matrix_exp.py
        when: you compute a matrix exponential in this way
        remedy: >-
          Call `torch.matrix_exp` on the whole exponent, with its factors, in place of `eig`. This
          suits repeated eigenvalues too. Convert the exponent to `torch.complex128`, and the result
          back: in lower precision the gradient can be silently wrong.
    traps:
      - script: eig-inverse/trap_conjugate_transpose.py
        fails: wrong-values
        harm: >-
          `.mH` ends the error, but it is not the inverse here, so the matrix and the gradient are
          wrong.
see_also: [complex-loss]
sources:
  - https://github.com/pytorch/pytorch/pull/70253
