# yaml-language-server: $schema=../entry.schema.json
title: Function.apply is given a keyword argument
area: custom-functions
kind: error
messages:
  - "apply() takes no keyword arguments"
summary: |
  `apply` of a custom `Function` was called with `name=value`, and on your release of PyTorch it
  takes this call's arguments by position only. `backward` returns its gradients by position, so
  each argument needs a fixed place.
causes:
  - id: keyword-call
    title: An option is passed by name
    sign: The call of `apply` in the traceback has an argument written as `name=value`.
    remedy: >-
      Pass every argument by position, in the order in which `forward` lists them. Include any
      default that comes before the one you want.
    explanation: |
      `backward` must then return [one value for each argument](../gradient-count/).
      PyTorch 2.13 accepts keywords, but a call that skips a default can still fail.
    torch: <2.13
    repro: keyword-call/broken.py
    fix: keyword-call/fixed.py
    check: keyword-call/check.py
see_also: [gradient-count]
sources:
  - https://github.com/pytorch/pytorch/issues/16940
  - https://github.com/pytorch/pytorch/pull/182206
