# yaml-language-server: $schema=../entry.schema.json
title: A custom backward takes the wrong number of gradients
area: custom-functions
kind: error
messages:
  - "{function}.backward() takes {takes} positional arguments but {given} were given"
  - "backward() takes {takes} positional arguments but {given} were given"
  - "backward() takes 1 positional argument but {given} were given"
  - "backward() missing {missing} required positional argument"
context: ["autograd/function.py", "user_fn(", "_forward_cls.backward", "run_backward"]
summary: |
  Autograd calls the `backward` of a custom `Function` with `ctx` and one gradient for each *output*
  of `forward`, and your `backward` declares another number of parameters. Python's count includes
  `ctx`: "3 were given" means that `forward` returned two values. `ctx` always comes first, even if
  you do not use it, and there is no `self` before it.
causes:
  - id: second-output
    title: forward returns more values than backward accepts
    sign: >-
      `forward` returns several values, and the message says that more arguments were given than
      `backward` takes.
    remedy: >-
      Give `backward` one parameter for each output, in order, and add what each of them contributes
      to the gradient. Integer and boolean outputs contribute nothing.
    explanation: |
      `forward` gained an extra result. `backward` gets an argument for every output, even for an
      integer tensor or one that the loss does not use. Here the second output is the
      log-determinant of a flow layer. The loss uses it, so its gradient must be added.
    clues: ["were given"]
    repro: second-output/broken.py
    fix: second-output/fixed.py
    check: second-output/check.py
    traps:
      - script: second-output/trap_swallow_the_rest.py
        fails: wrong-values
        harm: >-
          `*unused` ends the error, but the gradient of the log-determinant is lost without a
          warning.
  - id: parameter-per-input
    title: backward declares a parameter for each input
    sign: >-
      The message says that an argument is missing, and `backward` has a parameter for each input of
      `forward`.
    remedy: >-
      After `ctx`, take one gradient for each output of `forward`, and compute the gradients of the
      inputs from those.
    explanation: |
      `backward` receives the gradients of the outputs, and returns the gradients of the inputs. It
      is not given the inputs themselves. Here it reads them from `ctx.saved_tensors`.
    clues: ["required positional argument"]
    repro: parameter-per-input/broken.py
    fix: parameter-per-input/fixed.py
    check: parameter-per-input/check.py
see_also: [gradient-count]
