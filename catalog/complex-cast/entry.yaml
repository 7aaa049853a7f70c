# yaml-language-server: $schema=../entry.schema.json
title: A complex tensor is cast to a real dtype
area: complex-sparse
kind: warning
messages:
  - "Casting complex values to real discards the imaginary part"
summary: |
  A complex tensor was converted to a real dtype, or copied into a real tensor, and only its real
  part was kept. No gradient passes back to the imaginary part through this conversion. By default
  PyTorch warns only once in a process, so there may be more such places.
causes:
  - id: float-call
    title: .float() is applied to a spectrum
    sign: >-
      You call `.float()` on a complex tensor because the next step needs real numbers, and both
      parts matter to it.
    remedy: |
      Call `.float()` on `torch.view_as_real(z)`, which keeps both parts in a new last dimension of
      size two.
      - Check each later step that counts dimensions from the end, such as a norm.
      - Changing the result in place can now change `z` too.
    explanation: |
      The cast is often added to end a dtype error after `fft` or `stft`. It ends that error by
      dropping the imaginary part.
    needs: {torch: ">=1.8"}
    repro: float-call/broken.py
    fix: float-call/fixed.py
    check: float-call/check.py
    alternatives:
      - script: float-call/fixed_stack.py
        when: >-
          `view_as_real` refuses the tensor because it is conjugated
        remedy: Call `.float()` on `torch.stack([z.real, z.imag], dim=-1)`.
    traps:
      - script: float-call/trap_real.py
        fails: wrong-values
        harm: "`.real` ends the warning and drops the imaginary part just as the cast did."
      - script: float-call/trap_magnitudes.py
        fails: wrong-values
        harm: "`.abs()` of each spectrum ends the warning, but the loss then ignores the phase."
  - id: real-buffer
    title: Complex values are assigned into a tensor from torch.zeros
    sign: >-
      The warning points to an assignment such as `out[:n] = z`, where `out` has a real dtype, and
      the steps that use `out` are written for complex numbers.
    remedy: Pass `dtype=z.dtype` to the call that creates `out`.
    explanation: |
      An assignment to a slice converts the values to the dtype of the destination, and
      `torch.zeros` is real by default.
    clues: ["] = "]
    needs: {torch: ">=1.8"}
    repro: real-buffer/broken.py
    fix: real-buffer/fixed.py
    check: real-buffer/check.py
  - id: magnitude-meant
    title: .float() is used to get the magnitude
    sign: You call `.float()` on a spectrum, and the next step expects its magnitudes.
    remedy: Call `.float()` on `z.abs()`, not on `z`.
    explanation: |
      The cast gives the real part, which depends on the phase and can be negative. It is not the
      magnitude.
    needs: {torch: ">=1.8"}
    repro: magnitude-meant/broken.py
    fix: magnitude-meant/fixed.py
    check: magnitude-meant/check.py
    traps:
      - script: magnitude-meant/trap_real.py
        fails: wrong-values
        harm: "`.real` ends the warning and gives the same wrong numbers as the cast."
  - id: real-result
    title: The imaginary part is zero, as after an inverse FFT
    sign: >-
      The formula gives a real result, and `print(z.imag.abs().max())` shows only rounding error.
    remedy: >-
      Cast `z.real` instead of `z`. Changing the result in place can now change `z` too.
    explanation: |
      The inverse FFT of a real signal's spectrum is real, also after a real filter that treats
      positive and negative frequencies alike, but `ifft` returns a complex dtype. Here the cast
      loses nothing, and `.real` takes the real part without the warning.
    clues: ["ifft"]
    needs: {torch: ">=1.8"}
    repro: real-result/broken.py
    fix: real-result/fixed.py
    check: real-result/check.py
    traps:
      - script: real-result/trap_abs.py
        fails: wrong-values
        harm: "`.abs()` changes the sign of every negative sample."
  - id: single-precision
    title: .float() is used to get single precision
    sign: >-
      You call `.float()` on a `complex128` tensor only to lower its precision, and the next step
      takes complex numbers.
    remedy: Use `z.to(torch.complex64)`.
    explanation: |
      `.float()` means the real dtype `float32`. The complex dtype with the same precision is
      `complex64`.
    needs: {torch: ">=1.8"}
    repro: single-precision/broken.py
    fix: single-precision/fixed.py
    check: single-precision/check.py
see_also: [complex-loss]
