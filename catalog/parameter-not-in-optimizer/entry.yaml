# yaml-language-server: $schema=../entry.schema.json
title: A weight gets a gradient but the optimizer does not hold it
area: optimizers
kind: silent
symptoms:
  - "Some weights never change"
  - "The loss does not go down"
  - "It trains, but worse than it should"
  - "The gradient is not None, but the weights are the same after optimizer.step()."
summary: |
  An optimizer updates only the tensors that it was given, and this weight is not one of them. The
  forward and backward passes work without an optimizer, so nothing is raised, but the gradient is
  never applied.

  To test a weight, print `any(weight is p for g in optimizer.param_groups for p in g["params"])`.
  Under `weight_norm`, test the layer's `parameters()`, not its computed `weight`. A weight that
  the module has not registered is also missing from `state_dict()`, so your checkpoints do not hold
  it.
causes:
  - id: python-list
    title: Layers are kept in a Python list or dict
    sign: >-
      Layers that should learn are missing from `print(model)`, and `__init__` keeps them in a
      Python list or dict.
    remedy: Wrap the list of layers in `nn.ModuleList`.
    explanation: |
      A module registers the modules and parameters that are assigned to its attributes, and does
      not look inside ordinary containers. `model.to()` misses these layers too. Moving each one by
      hand avoids a device error, and they still do not train.
    proves: values
    repro: python-list/broken.py
    fix: python-list/fixed.py
    check: python-list/check.py
    alternatives:
      - script: python-list/fixed_dict.py
        when: the layers are in a dict
        remedy: >-
          Wrap it in `nn.ModuleDict`. On a release as old as 1.5 that sorts the keys, which is wrong
          if `forward` relies on their order.
  - id: replaced-after-optimizer
    title: A layer is replaced after the optimizer was built
    sign: >-
      Before training starts, a line that assigns a new layer or a new model runs after the line
      that builds the optimizer.
    remedy: >-
      Move the lines that collect the parameters, and build the optimizer and any scheduler, below
      that assignment. Under DDP, move the wrapping below it too, or the new layer's gradients are
      not averaged.
    explanation: |
      The optimizer keeps the tensors themselves, not their names. After you assign a new head, it
      goes on holding the old one. The same happens to the whole model when `model =
      torch.load(...)` or a rerun notebook cell makes a new one.
    proves: values
    repro: replaced-after-optimizer/broken.py
    fix: replaced-after-optimizer/fixed.py
    check: replaced-after-optimizer/check.py
  - id: parameter-moved
    title: .to() is called on the nn.Parameter
    sign: >-
      The line that makes the weight goes on after `nn.Parameter(...)`, as in
      `nn.Parameter(t).to(device)`, and its `type` is `torch.Tensor`.
    remedy: >-
      Move, cast and scale the tensor first, and wrap it in `nn.Parameter(...)` last. An operation
      that must run in every step belongs in `forward` instead, such as an exponential that keeps a
      value positive, or a repeat that shares it.
    explanation: |
      `nn.Parameter(t).to(device)` returns an ordinary tensor whenever it really converts, and a
      module does not register ordinary tensors. So the weight can train on the CPU and silently
      stop training on a GPU. The script casts to `float64`, which has the same effect anywhere.
      Arithmetic, as in `nn.Parameter(t) * 0.1`, also returns an ordinary tensor.
    proves: values
    repro: parameter-moved/broken.py
    fix: parameter-moved/fixed.py
    check: parameter-moved/check.py
  - id: unfrozen-later
    title: A layer is unfrozen after the optimizer was built without it
    sign: >-
      You built the optimizer from only the trainable parameters, and set `requires_grad = True` on
      more of them afterwards.
    remedy: |
      When you unfreeze the layer, pass its `"params"`, `"lr"` and other settings in a dict to
      `optimizer.add_param_group`, and include it in any gradient clipping.
      - Do not add a group if the optimizer has a scheduler. The scheduler can raise an error on the
        new group, or silently leave its rate constant.
      - Under DDP, the layer's gradients are [still not averaged](../ddp-gradients-not-averaged/).
      - Do not use this fix under [DeepSpeed](../deepspeed-grad-is-none/#unfrozen-later).
    explanation: |
      A filter on `requires_grad` runs once. Setting the flag later makes autograd compute the
      gradient, but does not add the tensor to the optimizer. A setting that the new group leaves
      out comes from the optimizer's defaults, not from another group.
    proves: values
    repro: unfrozen-later/broken.py
    fix: unfrozen-later/fixed.py
    check: unfrozen-later/check.py
    alternatives:
      - script: unfrozen-later/fixed_all_parameters.py
        when: you use a scheduler, and neither DDP nor DeepSpeed
        remedy: >-
          Give the optimizer all parameters from the start, and do the same for any gradient
          clipping. Both skip a frozen one only while its `.grad` is `None`, so set any old gradient
          to `None`.
  - id: built-in-forward
    title: A layer is created inside forward
    sign: >-
      `forward` has a line that creates a layer that should learn, such as `nn.Linear(...)`, on
      every call.
    remedy: >-
      Create each such layer once, in `__init__`, and only call it in `forward`.
    explanation: |
      Every call makes a new layer with freshly initialized weights, which the optimizer has never
      seen.
    proves: values
    repro: built-in-forward/broken.py
    fix: built-in-forward/fixed.py
    check: built-in-forward/check.py
see_also:
  - empty-parameter-list
  - parameter-without-gradient
  - optimize-non-leaf
  - zero-grad-before-step
