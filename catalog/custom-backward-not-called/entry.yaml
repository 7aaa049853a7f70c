# yaml-language-server: $schema=../entry.schema.json
title: A hand-written backward is never called
area: custom-functions
kind: silent
symptoms:
  - "It trains, but worse than it should"
  - "A print or breakpoint in my custom backward is never reached."
  - "My gradient reversal layer does not reverse the gradient."
summary: |
  You wrote a `backward`, but autograd records the operations inside `forward` and differentiates
  those instead, without a warning. To see this, run without `torch.compile` and print the `grad_fn`
  of the result. When your `backward` is used, it has the name of your class, such as
  `ReverseGradientBackward`.
causes:
  - id: forward-called-directly
    title: forward is called instead of apply
    sign: The class inherits from `torch.autograd.Function`, and your code calls its `forward`.
    remedy: >-
      Call `MyFunction.apply(x)`, with no argument for `ctx`. Every tensor that needs a gradient
      must be an argument of its own, not an item in a list.
    explanation: |
      `apply` makes the node of the graph that calls your `backward`, and passes it to `forward` as
      `ctx`. On its own, `forward` is an ordinary function. Such a call often has `None` or `self`
      as its first argument, to fill the place of `ctx`.
    repro: forward-called-directly/broken.py
    fix: forward-called-directly/fixed.py
    check: forward-called-directly/check.py
  - id: backward-on-module
    title: backward is a method of an nn.Module
    sign: >-
      You wrote a layer's derivative in a `backward` method, and that class inherits from
      `nn.Module`.
    remedy: |
      Move both methods into a `torch.autograd.Function` as static methods, and call its `apply`
      from the module. Pass every tensor that needs a gradient, parameters too, as an argument, and
      return a gradient for each.
      - Save only inputs and outputs, with `ctx.save_for_backward`. If you use a random mask, pass
        it in as an input.
    explanation: |
      Autograd does not call a module's `backward` method. Here it was meant to pass the gradient
      straight through `sign`. Autograd uses the true derivative instead, which is zero.
    repro: backward-on-module/broken.py
    fix: backward-on-module/fixed.py
    check: backward-on-module/check.py
    traps:
      - script: backward-on-module/trap_scale_not_an_input.py
        fails: wrong-values
        harm: >-
          The `Function` reads the parameter from the module. It is no input of `apply`, so it gets
          no gradient.
see_also:
  - wrong-custom-gradient
  - zero-gradient
  - legacy-function
