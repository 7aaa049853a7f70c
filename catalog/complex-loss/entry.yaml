# yaml-language-server: $schema=../entry.schema.json
title: backward() on a complex loss
area: complex-sparse
kind: error
messages:
  - "grad can be implicitly created only for real scalar outputs but got {dtype}"
  - >-
    For complex Tensors, both grad_output and output are required to have the same dtype. Mismatch
    in dtype: grad_output[{index}] has a dtype of {given} and output[{output}] has a dtype of
    {dtype}.
summary: |
  The loss has a complex dtype. Complex numbers have no order, so there is no direction in which it
  gets smaller. Parameters and activations may be complex, but the last step has to produce a real
  number. PyTorch 1.8 to 2.0 raise no error for `loss.backward()`, and give the gradient of the real
  part.
causes:
  - id: squared-error
    title: A complex error is squared without taking its magnitude
    sign: The loss squares a complex difference, as in `error ** 2`.
    remedy: Use `error.abs() ** 2` in place of `error ** 2`.
    explanation: |
      The square of an imaginary error is negative, so it would lower the loss. The squared
      magnitude is real, and is zero only where the prediction is right.
    torch: ">=2.1"
    needs: {torch: ">=1.8"}
    repro: squared-error/broken.py
    fix: squared-error/fixed.py
    check: squared-error/check.py
    alternatives:
      - script: squared-error/fixed_parts.py
        when: you take second derivatives, which `abs()` gets wrong where the error is exactly zero
        remedy: Use `error.real ** 2 + error.imag ** 2`.
    traps:
      - script: squared-error/trap_real_part.py
        fails: wrong-values
        harm: >-
          The real part of the square is `re² - im²`, so a larger imaginary error gives a lower
          loss.
      - script: squared-error/trap_real_gradient.py
        fails: same-error
        harm: The `gradient` of a complex output has to be complex too.
  - id: real-value-complex-dtype
    title: The loss is real in value but complex in dtype
    sign: >-
      The formula of the loss is real for every input, as `z * z.conj()` is, and `print(loss)` shows
      an imaginary part near zero.
    remedy: Take `.real` of the loss.
    explanation: |
      `z * z.conj()`, and the energy `ψᴴ H ψ` of a Hermitian matrix, have an imaginary part of zero
      up to rounding. PyTorch looks only at the dtype.
    clues: ["conj", "vdot", "energy"]
    torch: ">=2.1"
    needs: {torch: ">=1.8"}
    repro: real-value-complex-dtype/broken.py
    fix: real-value-complex-dtype/fixed.py
    check: real-value-complex-dtype/check.py
    traps:
      - script: real-value-complex-dtype/trap_abs.py
        fails: wrong-values
        harm: >-
          Where the energy is negative, `.abs()` reverses the gradient. Training then moves it
          towards zero and not towards its minimum.
see_also: [complex-cast, complex-phase, non-scalar-backward]
