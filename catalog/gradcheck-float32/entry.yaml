# yaml-language-server: $schema=../entry.schema.json
title: gradcheck is given inputs that are not float64
area: gradcheck
kind: warning
messages:
  - >-
    Input #{index} requires gradient and is not a double precision floating point or complex. This
    check will likely fail if all the inputs are not of double precision floating point or
    complex.
  - >-
    The {index}th input requires gradient and is not a double precision floating point or complex.
    This check will likely fail if all the inputs are not of double precision floating point or
    complex.
  - >-
    At least one of the inputs that requires gradient is not of double precision floating point.
    This check will likely fail if all the inputs are not of double precision floating point.
summary: |
  An input of `gradcheck` has less than double precision, so the result says little about your
  gradient. By default `gradcheck` moves each element by `1e-6` and subtracts the results. A float32
  has about seven digits, so rounding spoils that difference, and a correct function can fail with
  [a Jacobian mismatch](../gradcheck-mismatch/).
causes:
  - id: default-dtype
    title: The test uses the default dtype
    sign: "`print(x.dtype)` shows `torch.float32` for an input that requires grad."
    remedy: >-
      Make the floating-point inputs `torch.float64`. If the function uses a module, test with a
      float64 copy of it.
    explanation: |
      Tensors and modules are float32 by default. Integer inputs, such as indices, stay as they are.
    repro: default-dtype/broken.py
    fix: default-dtype/fixed.py
    check: default-dtype/check.py
    traps:
      - script: default-dtype/trap_cast_inside.py
        fails: other-error
        message: Jacobian mismatch for output
        harm: >-
          The warning looks only at the inputs. The arithmetic is still float32, and here
          `gradcheck` rejects PyTorch's own linear layer.
see_also: [gradcheck-mismatch]
