# yaml-language-server: $schema=../entry.schema.json
title: A saved optimizer state does not fit the new optimizer
area: optimizers
kind: error
messages:
  - "loaded state dict contains a parameter group that doesn't match the size of optimizer's group"
  - "loaded state dict has a different number of parameter groups"
summary: |
  The optimizer that you are loading into holds a different number of tensors, or of groups, than
  the one that was saved. Momentum and other state are matched to parameters by position, not by
  name, so PyTorch cannot tell which belongs to which. Compare `[len(g["params"]) for g in
  state["param_groups"]]` for the saved state and for `optimizer.state_dict()`.
causes:
  - id: other-layers-frozen
    title: You resume a run with other layers frozen than when it was saved
    sign: >-
      You resume your own run, and the optimizer now lacks layers that you have frozen, or gets
      layers that the saved optimizer did not hold.
    remedy: |
      Build the optimizer as it was saved, with the same groups and order, and load the state. Then
      add the layers that it lacks with `add_param_group`, giving their `"lr"` and other settings.
      - Do not add a group if the optimizer has a scheduler. The saved run's scheduler can raise an
        error, or silently leave the new group's rate constant.
    explanation: |
      An optimizer over the trainable parameters changes size when you freeze or unfreeze a layer. A
      setting that the new group leaves out comes from the optimizer's defaults, not from the loaded
      groups. A scheduler from the saved run does not know that group.
    proves: values
    repro: other-layers-frozen/broken.py
    fix: other-layers-frozen/fixed.py
    check: other-layers-frozen/check.py
    alternatives:
      - script: other-layers-frozen/fixed_second_optimizer.py
        when: the saved optimizer has a scheduler
        remedy: |
          Build and load the optimizer as it was saved. Give only the layers that it lacks a second
          optimizer, and treat it like the first in your loop.
          - The scheduler does not change the second optimizer.
          - With a `GradScaler`, both optimizers must step before you update the scale.
    traps:
      - script: other-layers-frozen/trap_skip_the_state.py
        fails: wrong-values
        harm: Training goes on without the head's momentum, so it does not continue the saved run.
  - id: regrouped
    title: You resume a run with its parameters in other groups
    sign: >-
      You resume your own run with the same parameters in the same class of `torch.optim` optimizer,
      but divide them into other groups.
    remedy: |
      Build an optimizer `old` as it was saved, on the same model, and load the state into that.
      Then call `optimizer.state.update(old.state)`.
      - The saved learning rates and schedule do not carry over. The new ones must be right for this
        point in the run.
    explanation: |
      `state` is keyed by the parameter itself, so each one keeps its momentum in its new group. The
      remedy is not for an optimizer from elsewhere that keeps its step count in its groups: that
      count would be lost.
    proves: values
    repro: regrouped/broken.py
    fix: regrouped/fixed.py
    check: regrouped/check.py
  - id: groups-changed
    title: You fine-tune from the checkpoint of another run
    sign: >-
      You start a new training run from a pretrained checkpoint, and your code loads that
      checkpoint's optimizer too.
    remedy: Load only the model's weights, and leave out `optimizer.load_state_dict`.
    explanation: |
      The saved optimizer state describes the other run. Loading it would also replace your learning
      rate with that run's last one.
    clues: ["different number of parameter groups", "pretrain", "finetun"]
    proves: values
    repro: groups-changed/broken.py
    fix: groups-changed/fixed.py
    check: groups-changed/check.py
see_also: [optimizer-state-mismatch, parameter-not-in-optimizer, optimizer-params-not-list]
sources:
  - https://github.com/facebookresearch/GloRe/issues/8
  - https://github.com/mli0603/stereo-transformer/issues/58
