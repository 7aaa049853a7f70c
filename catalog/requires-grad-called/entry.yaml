# yaml-language-server: $schema=../entry.schema.json
title: requires_grad is called like a method
area: leaves
kind: error
messages:
  - "'bool' object is not callable"
context: ["requires_grad("]
summary: |
  `x.requires_grad(True)` lacks an underscore. `requires_grad` is the flag itself, a `bool`, and the
  method that sets it is `requires_grad_()`.
causes:
  - id: missing-underscore
    title: The trailing underscore is missing
    sign: >-
      The failing line has `.requires_grad(...)`, with no underscore before the parenthesis, and is
      meant to set the flag.
    remedy: >-
      Add the underscore and keep the argument: `x.requires_grad_(True)`. Do not add it to a line
      that only reads the flag, because `x.requires_grad_()` switches it on.
    explanation: |
      The method changes the tensor in place and returns it, so it can end a chain. A module has no
      such flag: `module.requires_grad = False` only creates an attribute, and freezes nothing.
    repro: missing-underscore/broken.py
    fix: missing-underscore/fixed.py
    check: missing-underscore/check.py
