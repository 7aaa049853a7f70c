# yaml-language-server: $schema=../entry.schema.json
title: Dropout or another random operation under vmap
area: torch-func
kind: error
messages:
  - >-
    vmap: called random operation while in randomness error mode. Please either use the 'same' or
    'different' randomness flags on vmap or perform the randomness operation out of vmap
summary: |
  The mapped function draws random numbers, and `vmap` was not told whether the mapped slices share
  one draw or each get their own. The two give different results, so it does not guess. `jacfwd` and
  `torch.func.hessian` use `vmap` inside, and raise this error too.
causes:
  - id: dropout-while-training
    title: Per-sample gradients are taken with dropout on
    sign: >-
      You map over the samples of a batch, and each sample should get its own dropout mask or noise,
      as in ordinary training or Monte Carlo dropout.
    remedy: |
      Pass `randomness="different"` to `vmap`.
      - Dropout and torch functions such as `randn` then draw for each sample, even where the whole
        batch used to share one draw.
      - A draw from outside torch, such as NumPy's, stays shared by all samples.
    explanation: |
      In an ordinary batch every sample has its own dropout mask, and `"different"` does the same.
    repro: dropout-while-training/broken.py
    fix: dropout-while-training/fixed.py
    check: dropout-while-training/check.py
    proves: values
    needs: {torch: ">=2.0"}
    alternatives:
      - script: dropout-while-training/fixed_drawn_outside.py
        when: >-
          the draw comes from outside torch, or raises another error, as `Normal.rsample` and
          `normal_` can
        remedy: >-
          Draw the plain noise for the whole batch before `vmap`, and pass it as a mapped argument.
          Scale and shift it inside the function, so that a learned mean or scale gets its gradient.
    traps:
      - script: dropout-while-training/trap_same.py
        fails: wrong-values
        harm: >-
          With `"same"` every sample loses the same features. Here the weights of those features get
          no gradient from the whole batch.
  - id: model-not-in-eval
    title: A model under analysis was left in training mode
    sign: >-
      You are analysing how a trained model predicts and want its dropout off, but
      `print(model.training)` shows `True`.
    remedy: >-
      Call `model.eval()` before the transform. Before you train again, call `model.train()`, and
      then `eval()` on any part that you had kept in evaluation mode, such as a frozen backbone.
    explanation: |
      A new module is in training mode, and `load_state_dict` does not change that, so its dropout
      is still active.
    clues: ["jacfwd", "jacrev", "hessian"]
    repro: model-not-in-eval/broken.py
    fix: model-not-in-eval/fixed.py
    check: model-not-in-eval/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: model-not-in-eval/trap_different.py
        fails: wrong-values
        harm: >-
          The error goes away but dropout stays on, so each Jacobian is that of a network with
          random units removed, and changes from call to call.
      - script: model-not-in-eval/trap_train_alone.py
        fails: wrong-values
        harm: >-
          `model.train()` alone also switches the frozen part to training mode, so its dropout is on
          in the training that follows.
  - id: jacfwd-with-noise
    title: jacfwd differentiates a function that is meant to be random
    sign: The random operation runs under `jacfwd`, and dropout or noise is meant to be on.
    remedy: Pass `randomness="same"` to `jacfwd`.
    explanation: |
      `jacfwd` maps over the columns of the Jacobian, not over samples. All columns have to come
      from the same draw. `torch.func.hessian` has no such argument.
    clues: ["jacfwd"]
    repro: jacfwd-with-noise/broken.py
    fix: jacfwd-with-noise/fixed.py
    check: jacfwd-with-noise/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: jacfwd-with-noise/trap_different.py
        fails: wrong-values
        harm: >-
          With `"different"` each column comes from another draw, so the matrix is not the Jacobian
          of any one call.
see_also: [vmap-batch-norm]
