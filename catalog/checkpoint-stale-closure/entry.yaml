# yaml-language-server: $schema=../entry.schema.json
title: Checkpointing recomputes a different function
area: checkpointing
kind: silent
symptoms:
  - "It trains, but worse than it should"
  - "Gradients disagree with finite differences"
  - "With gradient checkpointing the loss is the same but the gradients are different."
summary: |
  `checkpoint` calls your function a second time during `backward()`, and by then a variable that it
  reads has changed. PyTorch keeps the function's arguments for that call, but not other Python
  variables. It does not compare the recomputed values, so layers of equal shape raise no error.

  To test for it, compute the gradients of one batch with checkpointing on and off, from the same
  seed. They should agree, up to rounding.
causes:
  - id: loop-variable
    title: The checkpointed lambda reads the loop variable
    sign: >-
      Inside a loop, you give `checkpoint` a lambda or a nested function that reads a variable of
      that loop.
    remedy: >-
      Pass the layer, and every other variable that the loop changes, to `checkpoint` as a
      positional argument of the function. If the loop changes one in place, pass a shallow copy,
      such as `dict(options)`.
    explanation: |
      A lambda or nested function looks up `layer` when it runs, not when it is defined. In the
      backward pass the loop is over, so here every block is recomputed with the last layer.
    repro: loop-variable/broken.py
    fix: loop-variable/fixed.py
    check: loop-variable/check.py
    needs: {torch: ">=1.11"}
    traps:
      - script: loop-variable/trap_reentrant.py
        fails: wrong-values
        harm: >-
          The reentrant form calls the same lambda, and builds the graph from that call. The last
          layer collects the gradient of every block, and the other layers in the loop get none.
      - script: loop-variable/trap_no_copy.py
        fails: wrong-values
        harm: >-
          `checkpoint` keeps the dictionary itself, so every block is recomputed with the last
          scale.
see_also: [checkpoint-batchnorm-twice, checkpoint-no-input-grad, checkpoint-recompute-mismatch]
