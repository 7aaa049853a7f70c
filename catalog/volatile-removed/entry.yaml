# yaml-language-server: $schema=../entry.schema.json
title: volatile=True no longer switches autograd off
area: leaves
kind: warning
messages:
  - "volatile was removed and now has no effect. Use `with torch.no_grad():` instead."
  - "volatile was removed (Variable.volatile is always False)"
  - "Variable can't be volatile and require_grad at the same time!"
summary: |
  The code marks a tensor `volatile`, which before 0.4 meant "record nothing that is computed from
  this". The flag is now ignored, so it no longer keeps a graph from being built. In evaluation that
  costs memory. In a training target it can change the gradient.
causes:
  - id: evaluation-input
    title: Evaluation wraps its input in `Variable(x, volatile=True)`
    sign: >-
      The tensor marked `volatile` is an input for evaluation, and you call no `backward()` on what
      comes from it.
    remedy: |
      Drop the wrapper and put the forward pass under `with torch.no_grad():`.
      - PyTorch's Transformer layers can then [silently give other
        predictions](../graph-kept-across-steps/#evaluation-with-grad).
      - Before torch 2.11, if the same autocast block then trains the layers that you evaluated,
        also [clear autocast's cache](../no-grad-fn/#autocast-cache) between the two passes.
    explanation: |
      The old flag travelled with the tensor, while `no_grad` covers a block of code. So the block
      has to hold the call of the model, not just the line that had the flag.
    proves: values
    repro: evaluation-input/broken.py
    fix: evaluation-input/fixed.py
    check: evaluation-input/check.py
    traps:
      - script: evaluation-input/trap_only_the_input.py
        fails: wrong-values
        harm: >-
          The warning goes, but the model runs outside the block and each stored prediction keeps
          its graph.
  - id: bootstrap-target
    title: A training target was protected by `volatile`
    sign: >-
      A target is computed from the tensor marked `volatile`, and goes into a training loss that
      should treat the whole target as a constant.
    remedy: |
      Drop the wrapper and compute the target under `with torch.no_grad():`. Keep the prediction and
      the loss outside that block.
      - A TransformerEncoder in eval mode can then [silently give other
        values](../transformer-fast-path/).
      - Before torch 2.11, if one autocast block calls the same model for the target and the
        prediction, also [clear autocast's cache](../no-grad-fn/#autocast-cache) between the two
        calls.
      - The target's pass rebuilds `layer.weight` without a graph under pruning or the old weight or
        spectral norm. A penalty computed from it then silently gives no gradient.
    explanation: |
      Old Q-learning code marks the next state volatile so that the target is a constant. With the
      flag ignored, the gradient also flows into the network that computed the target. If that is
      the network being trained, this is another algorithm.
    clues: ["next_state", "next_obs", "target_q", "q_target"]
    repro: bootstrap-target/broken.py
    fix: bootstrap-target/fixed.py
    check: bootstrap-target/check.py
    traps:
      - script: bootstrap-target/trap_delete_flag.py
        fails: wrong-values
        harm: >-
          Deleting the argument removes the warning and leaves the gradient flowing through the
          target.
