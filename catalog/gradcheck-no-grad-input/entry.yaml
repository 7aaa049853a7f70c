# yaml-language-server: $schema=../entry.schema.json
title: gradcheck has no input that requires grad
area: gradcheck
kind: error
messages:
  - >-
    gradcheck expects at least one input tensor to require gradient, but none of them have
    requires_grad=True.
  - >-
    gradcheck expects at least one input tensor to require gradient, but none of the them have
    requires_grad=True.
summary: |
  None of the tensors in the `inputs` of `gradcheck` requires grad. It tests only the gradients of
  those that do, and it raises this error so that an empty test does not count as a success.
causes:
  - id: plain-inputs
    title: The inputs were made without requires_grad
    sign: >-
      The tensor whose gradient you want to test is in `inputs`, and its `requires_grad` is `False`.
    remedy: Set `requires_grad=True` on each floating-point input whose gradient you want tested.
    explanation: |
      Mark every such input, not just enough to end the error, because the gradient of an unmarked
      one is not tested.
    repro: plain-inputs/broken.py
    fix: plain-inputs/fixed.py
    check: plain-inputs/check.py
  - id: weights-not-passed
    title: The tensor to test is a weight inside the module
    sign: You want to test the gradient of a module's weight, and that weight is not in `inputs`.
    remedy: >-
      Test the layer's functional form, such as `F.embedding`, and put the weight, in `float64`, in
      `inputs`. This tests only that function, without the layer's settings or any code of your own.
    explanation: |
      An embedding takes integer ids, which cannot require grad, and `gradcheck` does not look for a
      module's parameters.
    repro: weights-not-passed/broken.py
    fix: weights-not-passed/fixed.py
    check: weights-not-passed/check.py
    alternatives:
      - script: weights-not-passed/fixed_functional_call.py
        when: you want to test the module itself, and you have PyTorch 2.0 or later
        remedy: Test a function that takes the weight and passes it to `torch.func.functional_call`.
        needs: {torch: ">=2.0"}
see_also: [gradcheck-mismatch]
