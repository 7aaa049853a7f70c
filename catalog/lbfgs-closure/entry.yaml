# yaml-language-server: $schema=../entry.schema.json
title: LBFGS.step() is called without a closure
area: optimizers
kind: error
messages:
  - "LBFGS.step() missing 1 required positional argument: 'closure'"
  - "step() missing 1 required positional argument: 'closure'"
context: ["closure"]
summary: |
  L-BFGS tries several points within one `step()`, so it needs a function that computes the loss and
  the gradients again at each. An ordinary loop gives it only one gradient.
causes:
  - id: ordinary-loop
    title: LBFGS is dropped into a loop written for another optimizer
    sign: The optimizer is `LBFGS`, and you call `optimizer.step()` with no argument.
    remedy: |
      Give `step` a function that calls `zero_grad()`, runs forward and `backward()` on all your
      data, and returns the whole loss, including any weight decay.
      - The function must leave that loss's true gradient in `.grad`, not clipped or rescaled. With
        clipping, the loss can grow with no error.
      - The function must use no new mini-batch, dropout or noise, since the same weights must give
        the same loss.
      - Keep any fixed gradient mask inside the function. A change to `.grad` outside it is lost.
      - With several processes, the function must return the same loss in each.
    explanation: |
      The weights change between the calls, and each call makes new gradients. L-BFGS estimates
      curvature from the differences between gradients, also from one step to the next. With a new
      mini-batch in each step, the loss can grow with no error.
    proves: values
    repro: ordinary-loop/broken.py
    fix: ordinary-loop/fixed.py
    check: ordinary-loop/check.py
    alternatives:
      - script: ordinary-loop/fixed_ddp.py
        when: you use DDP
        remedy: |
          Write the function described above, but return the mean loss of all ranks. After
          `backward()`, sum a detached copy of the loss with `dist.all_reduce`, and divide by the
          number of ranks.
          - The function must leave that loss's true gradient in `.grad`, not clipped or rescaled.
            With clipping, the loss can grow with no error.
          - The function must use no new mini-batch, dropout or noise, since the same weights must
            give the same loss.
          - Keep any fixed gradient mask inside the function. A change to `.grad` outside it is
            lost.
        needs: {torch: ">=1.5"}
        devices: [cpu]
    traps:
      - script: ordinary-loop/trap_constant_closure.py
        fails: wrong-values
        harm: >-
          The closure returns the old loss and leaves the old gradient. L-BFGS sees no change in the
          loss and stops, here far from the minimum.
      - script: ordinary-loop/trap_clipping.py
        fails: wrong-values
        harm: >-
          Clipped gradients give L-BFGS a false curvature. Without a line search its steps can be
          far too long, and the loss grows with no error.
see_also: [missing-zero-grad, backward-second-time]
