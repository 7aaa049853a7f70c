# yaml-language-server: $schema=../entry.schema.json
title: A custom Function has no backward, or no forward
area: custom-functions
kind: error
messages:
  - >-
    You must implement either the backward or vjp method for your custom autograd.Function to use
    it with backward mode AD.
  - "You must implement the backward function for custom autograd.Function."
  - "You must implement the forward function for custom autograd.Function."
summary: |
  A custom `Function` does not define the method that autograd needs. The operations inside its
  `forward` are not recorded, so without a `backward` there is no derivative. The message does not
  name the class. For a missing `backward`, `torch.autograd.set_detect_anomaly(True)` adds a warning
  that shows the call of `apply`.
causes:
  - id: no-backward
    title: The Function was written for inference
    sign: >-
      The message asks for `backward`, nobody has written one for the class, and the gradient should
      pass through it to its inputs.
    remedy: |
      If autograd can differentiate every step of `forward`, turn it into a plain function.
      - No gradient passes a step that rounds, or that autograd does not record, such as a detach, a
        compiled kernel or code with grad mode off.
    explanation: |
      Wrappers for ONNX export and for inference kernels often have only a `forward`, and fail when
      you fine-tune through them. Freezing that layer does not help while an earlier layer is
      trained, because the gradient still has to pass through it.
    clues: ["backward or vjp", "the backward function"]
    torch: ">=1.5"
    repro: no-backward/broken.py
    fix: no-backward/fixed.py
    check: no-backward/check.py
    alternatives:
      - script: no-backward/fixed_write_backward.py
        when: autograd cannot differentiate `forward`, or the class must stay a `Function`
        remedy: Write its `backward`.
    traps:
      - script: no-backward/trap_identity_backward.py
        fails: wrong-values
        harm: >-
          Returning the gradient unchanged claims a slope of 1 everywhere. Here that even has the
          wrong sign at -2.
  - id: misspelled-backward
    title: backward is misspelled
    sign: >-
      The message asks for `backward`, and you wrote one, but under another name or outside the
      class.
    remedy: Name the method exactly `backward`, inside the class.
    explanation: |
      The base class has a `backward` that only raises this error, so a typo or a wrong indentation
      is not noticed in the forward pass.
    clues: ["backward or vjp", "the backward function"]
    torch: ">=1.5"
    repro: misspelled-backward/broken.py
    fix: misspelled-backward/fixed.py
    check: misspelled-backward/check.py
    traps:
      - script: misspelled-backward/trap_plain_function.py
        fails: wrong-values
        harm: >-
          A plain function loses the gradient that you wrote. Here autograd differentiates `round`,
          whose gradient is zero.
  - id: constant-result
    title: The result is meant to be a constant
    sign: >-
      The message asks for `backward`, and no gradient should pass through the class, as when it
      computes the targets of a loss.
    remedy: >-
      Call `.detach()` on each tensor that `apply` returns. If the result goes into a reentrant
      checkpoint, that block [can stop training](../checkpoint-no-input-grad/).
    explanation: |
      Leaving out `backward` does not stop the gradient. If an input requires grad, autograd still
      connects the result to it, and asks for the derivative.
    clues: ["backward or vjp", "the backward function"]
    torch: ">=1.5"
    repro: constant-result/broken.py
    fix: constant-result/fixed.py
    check: constant-result/check.py
    traps:
      - script: constant-result/trap_plain_function.py
        fails: wrong-values
        harm: The error goes, but the gradient now passes through the targets too.
  - id: misspelled-forward
    title: forward is misspelled
    sign: The message asks for the `forward` function.
    remedy: Name the method exactly `forward`, inside the class.
    explanation: |
      The base class has a `forward` that only raises this error, so a typo or a wrong indentation
      is not noticed until `apply` is called.
    clues: ["the forward function"]
    torch: ">=1.5"
    repro: misspelled-forward/broken.py
    fix: misspelled-forward/fixed.py
    check: misspelled-forward/check.py
see_also: [custom-op-no-formula]
