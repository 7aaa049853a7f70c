# yaml-language-server: $schema=../entry.schema.json
title: gradcheck finds that the Jacobians differ
area: gradcheck
kind: error
messages:
  - "Jacobian mismatch for output {output} with respect to input {input},"
  - >-
    Jacobian computed with forward mode mismatch for output {output} with respect to input
    {input},
  - >-
    While considering the {part} part of complex outputs only, Jacobian mismatch for output
    {output} with respect to input {input},
summary: |
  The derivative that autograd computes ("analytical") differs from the one that `gradcheck`
  measured by changing each input a little ("numerical"). Either can be the wrong one. The
  measurement needs float64, a smooth function and the same result on every call. A function that
  changes its gradient on purpose, with `detach()` or an embedding's `padding_idx` for example, can
  be right and still fail.

  By default the two matrices have a row for each input element and a column for each output
  element. The input's number starts at 0, and can skip inputs that do not require grad.
causes:
  - id: wrong-formula
    title: The hand-written backward is wrong
    sign: >-
      A hand-written `backward` that should give the true derivative fails at random float64 inputs
      where the outputs are not huge, and no other cause here fits.
    remedy: >-
      Derive the gradients again, and correct `backward`.
    explanation: |
      A constant ratio between the two matrices suggests a lost factor, such as the `1 / n` of a
      mean. Missing entries off the diagonal suggest that `backward` treats something as a constant
      that depends on the input, such as a norm.

      A straight-through estimator or a gradient reversal differs from the true derivative on
      purpose, so this test does not apply to it.
    repro: wrong-formula/broken.py
    fix: wrong-formula/fixed.py
    check: wrong-formula/check.py
    traps:
      - script: wrong-formula/trap_loosen_tolerance.py
        fails: wrong-values
        harm: The check passes, and the gradient is as wrong as before.
  - id: float32-inputs
    title: The inputs are float32
    sign: "`print(x.dtype)` shows `torch.float32` for an input that requires grad."
    remedy: >-
      Make the floating-point inputs `torch.float64`. If the function uses a module, test with a
      float64 copy of it.
    explanation: |
      For a float32 near 1, the default step of `1e-6` is only about ten rounding steps, so the
      numerical entries are coarse. `gradcheck` gives [a warning about
      precision](../gradcheck-float32/) first.
    clues: ["double precision"]
    repro: float32-inputs/broken.py
    fix: float32-inputs/fixed.py
    check: float32-inputs/check.py
    traps:
      - script: float32-inputs/trap_smaller_step.py
        fails: same-error
        harm: Here the smaller step is lost in rounding, and the numerical derivative becomes zero.
  - id: float32-inside
    title: The function computes in float32 inside
    sign: >-
      The inputs are float64, but the function converts them, or a value computed from them, to
      float32, as `.float()` and `dtype=torch.float32` do.
    remedy: >-
      Replace each such cast in the function, on weights too, with
      `x.to(torch.promote_types(x.dtype, torch.float32))`. If the function uses a module, test with
      a float64 copy of it.
    explanation: |
      The cast rounds the small step that `gradcheck` takes, so a right gradient can fail the test.
      The new cast still turns half precision into float32, and it leaves float64 as it is.
    needs: {torch: ">=1.8"}
    repro: float32-inside/broken.py
    fix: float32-inside/fixed.py
    check: float32-inside/check.py
  - id: kink
    title: A test point lies on a kink
    sign: >-
      A test input lies on a corner of the function, such as zero for `relu`, and the check passes
      at random inputs.
    remedy: Move the test inputs away from such corners and from ties.
    explanation: |
      `gradcheck` steps to both sides of the point and gets the average of two slopes, 0.5 for a
      ReLU. No derivative exists there, and autograd may use another value. Inputs built with
      `zeros`, `ones` or `arange` easily land on the corners of `relu`, `clamp` and `max`.
    repro: kink/broken.py
    fix: kink/fixed.py
    check: kink/check.py
  - id: random-function
    title: The module has dropout and is in training mode
    sign: >-
      The module has dropout, and two calls with the same input give different results until you
      call `eval()`.
    remedy: >-
      Test a copy in evaluation mode, `copy.deepcopy(model).eval()`, so that the model that you
      train keeps its dropout.
    explanation: |
      `gradcheck` calls the function twice for each input element, and divides the difference by a
      tiny step. A new dropout mask in each call can make the numerical entries huge. After `eval()`
      the test covers only what the module does in evaluation.
    repro: random-function/broken.py
    fix: random-function/fixed.py
    check: random-function/check.py
  - id: draws-noise
    title: The function draws new random numbers in each call
    sign: >-
      The function draws random numbers from PyTorch's default generator, as `torch.randn_like(x)`
      does, and `eval()` does not stop that or there is no module.
    remedy: >-
      Give `gradcheck` a wrapper that calls `torch.manual_seed(0)` and then your function. Use the
      wrapper only in the test.
    explanation: |
      Finite differences need the same random numbers in every call. Setting the seed once, before
      `gradcheck`, is not enough.
    repro: draws-noise/broken.py
    fix: draws-noise/fixed.py
    check: draws-noise/check.py
  - id: missing-conjugate
    title: A complex backward lacks the conjugate
    sign: >-
      The inputs are `torch.complex128`, and the same hand-written `backward` passes with real
      inputs.
    remedy: >-
      If the function works element by element and is holomorphic, as a power or `exp` is, multiply
      `grad_output` by the conjugate of its derivative.
    explanation: |
      For a complex tensor, PyTorch's gradient is the direction in which a real loss rises fastest.
      For such a function that is `grad_output * derivative.conj()`. The conjugate of a real number
      is the number itself, so tests with real inputs do not notice that it is missing.
    clues: ["complex outputs only", "complex128"]
    needs: {torch: ">=1.8"}
    repro: missing-conjugate/broken.py
    fix: missing-conjugate/fixed.py
    check: missing-conjugate/check.py
  - id: wrong-jvp
    title: The forward-mode formula is wrong
    sign: >-
      The message says "computed with forward mode", and a hand-written `jvp` that should give the
      true derivative fails at random float64 inputs.
    remedy: >-
      Correct `jvp`. It must return the derivative times the input's tangent, summed over the
      inputs.
    explanation: |
      `check_forward_ad=True` tests `jvp`, a second formula that is separate from `backward`. It is
      easy to forget when `forward` changes.
    clues: ["with forward mode"]
    needs: {torch: ">=1.12"}
    proves: values
    repro: wrong-jvp/broken.py
    fix: wrong-jvp/fixed.py
    check: wrong-jvp/check.py
see_also:
  - gradcheck-float32
  - gradcheck-not-multiplied
  - gradcheck-not-reentrant
  - wrong-custom-gradient
