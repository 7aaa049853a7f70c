# yaml-language-server: $schema=../entry.schema.json
title: The gradient also flows into the target
area: graph-lifetime
kind: silent
symptoms:
  - "It trains, but worse than it should"
  - "The loss diverges or oscillates"
  - "My value network or self-distilled model learns slowly, or collapses to a constant."
summary: |
  A loss such as `mse_loss` sends a gradient to both of its arguments, the target too. When the
  target comes from the model that is being trained, the loss can also fall by moving the target
  towards the prediction. That is wrong for a method that treats the target as a fixed label.
causes:
  - id: bootstrapped-target
    title: The target is computed by the same network, with gradients on
    sign: >-
      Your method treats the target as a fixed label, as Q-learning does, but `target.requires_grad`
      is `True`.
    remedy: >-
      Give `target.detach()` to every loss that treats it as a label, and leave its other uses as
      they are. This is wrong for a loss that is meant to train both sides, such as a contrastive
      one.
    explanation: |
      Temporal-difference learning treats the next state's value as a label. With the target
      attached, the update follows another gradient. Soft pseudo-labels from the same model are such
      targets too.
    repro: bootstrapped-target/broken.py
    fix: bootstrapped-target/fixed.py
    check: bootstrapped-target/check.py
    alternatives:
      - script: bootstrapped-target/fixed_no_grad.py
        when: >-
          the target has a forward pass of its own that no other loss uses, and you do not use
          [autocast](../no-grad-fn/#autocast-cache)
        remedy: |
          Compute the target under `torch.no_grad()`, so that its graph is never recorded.
          - A Transformer encoder in eval mode can then [give other
            values](../transformer-fast-path/), with no error.
          - That pass rebuilds `layer.weight` without a graph if the layer uses pruning or the old
            weight or spectral norm. A penalty computed from it then silently gives no gradient.
    traps:
      - script: bootstrapped-target/trap_eval_mode.py
        fails: wrong-values
        harm: "`eval()` does not stop gradients. The target is attached as before."
see_also:
  - missing-zero-grad
  - frozen-weights-change
