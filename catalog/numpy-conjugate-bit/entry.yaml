# yaml-language-server: $schema=../entry.schema.json
title: numpy() on a lazily conjugated tensor
area: complex-sparse
kind: error
messages:
  - >-
    Can't call numpy() on Tensor that has conjugate bit set. Use tensor.resolve_conj().numpy()
    instead.
  - >-
    Can't call numpy() on Tensor that has negative bit set. Use tensor.resolve_neg().numpy()
    instead.
summary: |
  The tensor is a conjugate that has not been computed yet, or the imaginary part of one. `.conj()`
  and `.mH` only set a flag on a view of the same memory. NumPy would share that memory without the
  flag, and show the imaginary parts with the wrong sign.
causes:
  - id: conjugated-gradient
    title: The tensor comes from conj(), or is a gradient through one
    sign: The message says "conjugate bit".
    remedy: Call `.resolve_conj()` before `.numpy()`.
    explanation: |
      You may not have conjugated this tensor yourself. Derivative formulas for complex operations
      do, so a result of `torch.autograd.grad` can have the flag. `.resolve_conj()` computes the
      values if the flag is set. `.detach()` does not clear it.
    clues: ["conjugate bit"]
    needs: {torch: ">=1.10"}
    devices: [cpu]
    proves: values
    repro: conjugated-gradient/broken.py
    fix: conjugated-gradient/fixed.py
    check: conjugated-gradient/check.py
    traps:
      - script: conjugated-gradient/trap_conj_again.py
        fails: wrong-values
        harm: >-
          A second `.conj()` clears the flag by undoing the conjugation, so the phases are negated.
  - id: imaginary-part
    title: The imaginary part of a conjugate is converted
    sign: The message says "negative bit".
    remedy: Call `.resolve_neg()` before `.numpy()`.
    explanation: |
      `.imag` of such a conjugate is a real view with another flag, for the change of sign.
      `.resolve_conj()` on that view does not clear it.
    clues: ["negative bit"]
    needs: {torch: ">=1.10"}
    devices: [cpu]
    proves: values
    repro: imaginary-part/broken.py
    fix: imaginary-part/fixed.py
    check: imaginary-part/check.py
    alternatives:
      - script: imaginary-part/fixed_force.py
        when: you have PyTorch 1.13 or later
        remedy: Call `.numpy(force=True)`, which resolves both flags.
        needs: {torch: ">=1.13"}
see_also: [complex-cast, numpy-requires-grad]
