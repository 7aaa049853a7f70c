# yaml-language-server: $schema=../entry.schema.json
title: A custom Function is instantiated
area: custom-functions
kind: warning
messages:
  - >-
    {class} should not be instantiated. Methods on autograd functions are all static, so you
    should invoke them on the class itself. Instantiating an autograd function will raise an error
    in a future version of PyTorch.
summary: |
  Your code, or a library's, made an instance of a `torch.autograd.Function`. `apply` is a class
  method that makes a new `ctx` for each call, so `forward` and `backward` do not see the instance
  or what you stored on it.
causes:
  - id: apply-on-instance
    title: apply is called on an instance
    sign: >-
      Some line creates `MyFunction()`, with no arguments, and `apply` is then called on that
      instance.
    remedy: >-
      Call `apply` on the class itself, by removing the `()` after its name.
    explanation: |
      This often remains after `.apply` was added to [a legacy call](../legacy-function/). That
      entry also shows how to port a class whose constructor takes settings. By default Python hides
      a `DeprecationWarning` outside the main script, so you may first see it under pytest.
    torch: ">=1.9"
    repro: apply-on-instance/broken.py
    fix: apply-on-instance/fixed.py
    check: apply-on-instance/check.py
    traps:
      - script: apply-on-instance/trap_call_forward.py
        fails: wrong-values
        harm: >-
          Without `apply`, your `backward` is not used. Here autograd differentiates `round`, whose
          gradient is zero.
see_also: [legacy-function, function-instance-attribute]
