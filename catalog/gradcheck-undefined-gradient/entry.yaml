# yaml-language-server: $schema=../entry.schema.json
title: gradcheck finds that backward mishandles a gradient of None
area: gradcheck
kind: error
messages:
  - >-
    Expected backward function to handle undefined output grads. Please look at "Notes about
    undefined output gradients" in "tools/autograd/derivatives.yaml"
  - >-
    Expected all input grads to be undefined or zero when all output grads are undefined or zero.
    Please look at "Notes about undefined output gradients" in "tools/autograd/derivatives.yaml"
summary: |
  `gradcheck` passed an undefined gradient, `None` in Python, to your `backward`, which then raised
  an error or returned something other than zero. Autograd uses `None` for an output that the loss
  does not depend on. For a custom `Function` it normally passes zeros instead, but not after
  `ctx.set_materialize_grads(False)`. In Python code such as `grad * 2`, the same fault shows as a
  plain `TypeError`.
causes:
  - id: none-not-handled
    title: backward computes with the None
    sign: The message says "Expected backward function to handle undefined output grads".
    remedy: >-
      Leave out the term of each incoming gradient that is `None`, and return `None` for an input
      that has no other term.
    explanation: |
      The exception that is printed above this one shows where `backward` used the `None`. With
      several outputs, some of the gradients can be `None` while the others are not, so each needs
      its own test.
    clues: ["to handle undefined"]
    needs: {torch: ">=1.7"}
    repro: none-not-handled/broken.py
    fix: none-not-handled/fixed.py
    check: none-not-handled/check.py
    alternatives:
      - script: none-not-handled/fixed_materialize.py
        when: >-
          a gradient of zeros adds nothing to what `backward` returns (an infinite derivative, or a
          division by the gradient's norm, turns it into NaN)
        remedy: >-
          Remove `ctx.set_materialize_grads(False)`. A weight that only an unused output depends on
          then gets a gradient of zeros, not `None`, so weight decay and momentum can change it.
  - id: none-taken-for-one
    title: backward replaces the None by ones
    sign: The message says "undefined or zero", and `backward` replaces a `None` with ones.
    remedy: >-
      Leave out the term of each incoming gradient that is `None`, and return `None` for an input
      that has no other term.
    explanation: |
      In `loss.backward()` an omitted gradient means 1, but a `None` that arrives in `backward`
      means 0: the loss does not depend on this output. Filling in ones trains the model as if the
      sum of that output had been added to the loss.
    clues: ["undefined or zero"]
    needs: {torch: ">=1.7"}
    repro: none-taken-for-one/broken.py
    fix: none-taken-for-one/fixed.py
    check: none-taken-for-one/check.py
see_also: [gradcheck-not-multiplied]
