# yaml-language-server: $schema=../entry.schema.json
title: jacobian() or hessian() returns zeros
area: higher-order
kind: silent
symptoms:
  - "A gradient is exactly zero"
  - "Gradients disagree with finite differences"
  - >-
    torch.autograd.functional.jacobian gives a matrix of zeros for a function that clearly depends
    on its input.
summary: |
  When the output is not connected to the input by a graph, the functions of
  `torch.autograd.functional` return zeros and raise no error. They cannot tell a function that cuts
  the graph from one that does not depend on its input. With `strict=True`, `jacobian` raises an
  error instead, but it can miss a cut if any part of the result is still connected to the input.
causes:
  - id: output-rebuilt
    title: The function builds its result from Python numbers
    sign: >-
      The function passes values computed from its argument through `.tolist()`, `.item()`, `math`,
      NumPy or `torch.tensor([...])`.
    remedy: |
      Compute with torch operations from the argument to the result. In place of
      `torch.tensor([...])`, use `torch.stack` on a flat list of tensors.
      - Check that the result has the same shape and values as before. Some of PyTorch's defaults
        differ from NumPy's, as for the standard deviation.
    explanation: |
      Each of these keeps the value and loses the graph. If only some entries of the result are
      built that way, only their rows are zero. If only one term of a sum is, the Jacobian is wrong
      without being zero.
    repro: output-rebuilt/broken.py
    fix: output-rebuilt/fixed.py
    check: output-rebuilt/check.py
    proves: values
    needs: {torch: ">=1.5"}
    traps:
      - script: output-rebuilt/trap_requires_grad.py
        fails: wrong-values
        harm: >-
          The result now requires grad, but it is a new leaf. It still does not depend on the
          angles.
  - id: argument-ignored
    title: The function reads the original tensor and ignores its argument
    sign: >-
      The function does not use its argument, and reads the same values from outside, such as the
      model's own weights.
    remedy: >-
      Compute with the argument wherever the function used the outside tensor. If the function also
      reads results that were computed from that tensor, compute them inside it, from the argument.
    explanation: |
      `jacobian` gives your function a new tensor with the input's values, and differentiates with
      respect to that one. A module has to be [run with the arguments as its
      parameters](../functional-inputs-type/).
    repro: argument-ignored/broken.py
    fix: argument-ignored/fixed.py
    check: argument-ignored/check.py
    proves: values
    needs: {torch: ">=1.5"}
  - id: inference-mode
    title: The call runs in inference mode
    sign: "`torch.is_inference_mode_enabled()` returns `True` where you call `jacobian`."
    remedy: >-
      Use `torch.no_grad()` in place of `torch.inference_mode()` around this call, and around the
      code that makes the tensors that it reads.
    explanation: |
      `jacobian` turns grad mode on for its own work. That undoes a `no_grad` block around it, but
      not inference mode.
    repro: inference-mode/broken.py
    fix: inference-mode/fixed.py
    check: inference-mode/check.py
    proves: values
    needs: {torch: ">=1.10"}
see_also:
  - zero-gradient
  - no-grad-fn
  - unused-input
  - constant-loss-term
