# yaml-language-server: $schema=../entry.schema.json
title: A backward pass returns a complex gradient for a real tensor
area: dtypes-devices
kind: error
messages:
  - >-
    Expected isFloatingType(grad.scalar_type()) || (input_is_complex == grad_is_complex) to be true,
    but got false.
summary: |
  A step of the backward pass returned a complex gradient for an input that is real. Autograd
  converts between real dtypes by itself, but here it will not drop an imaginary part. The message
  names no operation. Under `torch.autograd.detect_anomaly()`, a warning names it.
causes:
  - id: fft-in-backward
    title: A custom backward ends with an inverse FFT
    sign: >-
      The `backward` of your custom `Function` returns a complex tensor, such as the result of
      `ifft`, for a real input.
    remedy: Return the `.real` part for that input.
    explanation: |
      `torch.fft.ifft` returns a complex tensor even when its imaginary part is only rounding error.
      A real input can move only along the real axis, so the real part is its whole gradient.
    needs: {torch: ">=1.8"}
    repro: fft-in-backward/broken.py
    fix: fft-in-backward/fixed.py
    check: fft-in-backward/check.py
    traps:
      - script: fft-in-backward/trap_abs.py
        fails: wrong-values
        harm: "`abs()` also gives a real tensor, but makes every negative gradient positive."
see_also: [invalid-gradient-device, complex-loss]
