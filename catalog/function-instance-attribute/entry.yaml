# yaml-language-server: $schema=../entry.schema.json
title: A Function instance is used as a graph node
area: custom-functions
kind: error
messages:
  - >-
    Attribute '{attribute}' is invalid for this instance of _C._FunctionBase. Accessing this
    attribute directly on an instance of autograd.Function is a legacy access pattern that is no
    longer supported.
  - >-
    Legacy autograd function had {attribute} called before the function was invoked. This usage
    pattern is no longer supported: please call {method} AFTER calling your function, or port your
    code to use non-legacy autograd function
summary: |
  `register_hook` or another method of a graph node was used on an object of a custom `Function`
  that belongs to no graph. `apply` does not use an instance that you make yourself.
causes:
  - id: hook-on-instance
    title: A hook is registered on the instance
    sign: You call `register_hook` on an object that you made with `MyFunction()`.
    remedy: >-
      Right after each call of `apply`, register the hook on the `grad_fn` of one result that
      requires grad, if there is one. This is right only if `forward` changes no argument in place.
    explanation: |
      A node and its hooks belong to one call of `apply`. From PyTorch 2.13 on, a hook on the
      instance raises no error, but `backward()` does not run it. After a write into a view, the
      result's `grad_fn` is another node, so a hook there sees other gradients.
    torch: ">=1.3,<2.13"
    repro: hook-on-instance/broken.py
    fix: hook-on-instance/fixed.py
    check: hook-on-instance/check.py
    alternatives:
      - script: hook-on-instance/fixed_in_backward.py
        when: "`forward` changes an argument in place"
        remedy: Put the hook's code into `backward`.
see_also: [function-instantiated, legacy-function]
