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
  this", and the flag is now ignored. The graph that the author meant to avoid is being built. In
  evaluation that costs memory; in a training target it changes the gradient.
causes:
  - id: evaluation-input
    title: Evaluation wraps its input in `Variable(x, volatile=True)`
    remedy: Drop the wrapper and put the forward pass under `with torch.no_grad():`.
    explanation: |
      The old flag travelled with the tensor, while `no_grad` covers a block of code. The block
      therefore has to hold the call of the model, and not just the line that had the flag.
    proves: values
    repro: evaluation-input/broken.py
    fix: evaluation-input/fixed.py
    check: evaluation-input/check.py
    traps:
      - script: evaluation-input/trap_only_the_input.py
        fails: wrong-values
        harm: The warning goes, but the model runs outside the block and each stored prediction keeps its graph.
  - id: bootstrap-target
    title: A training target was protected by `volatile`
    remedy: Compute the target under `with torch.no_grad():`.
    explanation: |
      Old Q-learning code marks the next state volatile so that the target is a constant. With the
      flag ignored, the loss also moves the target towards the prediction. That is another
      algorithm, and nothing but this warning says so.
    clues: ["next_state", "next_obs", "target_q", "q_target"]
    repro: bootstrap-target/broken.py
    fix: bootstrap-target/fixed.py
    check: bootstrap-target/check.py
    traps:
      - script: bootstrap-target/trap_delete_flag.py
        fails: wrong-values
        harm: Deleting the argument removes the warning and leaves the gradient flowing through the target.
