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
  `gradcheck` found no item of `inputs` that is itself a tensor that requires grad. Tensors inside a
  list, a dict or a module do not count. It raises this error so that an empty test does not pass.
causes:
  - id: plain-inputs
    title: The inputs were made without requires_grad
    sign: >-
      The tensor whose gradient you want to test is in `inputs`, and its `requires_grad` is `False`.
    remedy: >-
      Set `requires_grad=True` on each floating-point input whose gradient you want tested. Make
      all floating-point tensors `float64`, targets and weights too, or a correct gradient can fail
      the check.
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
      Test the layer's functional form, such as `F.embedding`, with the weight in `inputs` and all
      floating-point tensors in `float64`. This tests only that function, without the layer's
      settings or any code of your own.
    explanation: |
      An embedding takes integer ids, which cannot require grad, and `gradcheck` does not look for a
      module's parameters.
    repro: weights-not-passed/broken.py
    fix: weights-not-passed/fixed.py
    check: weights-not-passed/check.py
    alternatives:
      - script: weights-not-passed/fixed_functional_call.py
        when: you want to test the module itself, and you have PyTorch 2.0 or later
        remedy: |
          Make float64 copies of the module and its floating-point data. Test a function that takes
          the copy's weight and passes it to `torch.func.functional_call`.
          - Pass the weight under its exact name in the module. With a wrong name, the check can
            pass without testing anything.
        needs: {torch: ">=2.0"}
  - id: nested-inputs
    title: The tensors are inside a list or a dict
    sign: >-
      The tensors require grad, but they are inside a list, a tuple or a dict that is one item of
      `inputs`.
    remedy: >-
      Make each tensor its own item of `inputs`. Test a wrapper that takes them as separate
      arguments, builds the list, tuple or dict from them, and calls your function.
    explanation: |
      The wrapper gives `gradcheck` the separate tensors that it needs, and your function stays as
      it is.
    repro: nested-inputs/broken.py
    fix: nested-inputs/fixed.py
    check: nested-inputs/check.py
see_also: [gradcheck-mismatch]
