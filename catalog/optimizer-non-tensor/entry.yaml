# yaml-language-server: $schema=../entry.schema.json
title: Something in the optimizer's list is not a tensor
area: optimizers
kind: error
messages:
  - "optimizer can only optimize Tensors, but one of the params is {type}"
summary: |
  The optimizer looped over what you gave it and found an item that is not a tensor. It does not
  look inside modules or nested lists. The message ends with that item's type, which tells you the
  cause.
causes:
  - id: nested-parameters
    title: Several models' parameters are nested in a list
    sign: >-
      The message ends in `Module.parameters`, `Module.named_parameters`, `generator`, `<genexpr>`,
      `filter`, `itertools.chain`, `dict_values` or `list`, or in `tuple` when your tuples hold no
      names.
    remedy: |
      Make one flat list with `*`, as in `[*encoder.parameters(), *head.parameters()]`. Unpack inner
      tuples too.
      - With a tuple such as `(weight, bias)` left in the list, the weight can silently stay
        untrained.
      - If the models share a weight, also [remove the repeats](../optimizer-duplicate-parameters/).
    explanation: |
      `[encoder.parameters(), head.parameters()]` is a list of two generators. Using `append` in
      place of `extend` nests in the same way.
    clues:
      - {type: "Module.parameters*"}
      - {type: "generator*"}
      - {type: "list*"}
      - {type: "*<genexpr>*"}
    proves: values
    repro: nested-parameters/broken.py
    fix: nested-parameters/fixed.py
    check: nested-parameters/check.py
    traps:
      - script: nested-parameters/trap_pairs_left.py
        fails: wrong-values
        torch: ">=2.6"
        harm: >-
          From torch 2.6 the optimizer reads a tuple as a name and a parameter. It takes each weight
          for a name, and never changes it.
  - id: module-itself
    title: A module is passed instead of its parameters
    sign: >-
      The message ends in the class of a layer or of your model, such as
      `torch.nn.modules.linear.Linear`.
    remedy: >-
      Pass the `parameters()` of each module that you passed, as in `model.parameters()`. For
      several modules, [make one flat list](../optimizer-non-tensor/#nested-parameters).
    explanation: |
      An `nn.Sequential` or `nn.ModuleList` can be looped over, so the optimizer gets as far as its
      first layer and names that layer's class. `[layer]` and `model.children()` end the same way.
    clues: [{type: "torch.nn.*"}, {type: "__main__.*"}]
    proves: values
    repro: module-itself/broken.py
    fix: module-itself/fixed.py
    check: module-itself/check.py
  - id: names-not-tensors
    title: The list holds the parameters' names
    sign: >-
      The message ends in `str`, or it ends in `tuple` and you pass pairs of a name and a parameter.
    remedy: >-
      Pass the same parameters without their names, and keep any filter. For a dict of parameters,
      that is its `.values()`. The values of `state_dict()` are not the parameters, and would not be
      trained.
    explanation: |
      Looping over a dict gives its keys, so a dict of tensors is read as strings, and so is a
      single parameter group that is not inside a list. The type `tuple` comes from the pairs of
      `named_parameters()`, which old releases do not accept.
    clues: [{type: "str*"}, {type: "tuple*"}, "named_parameters"]
    proves: values
    repro: names-not-tensors/broken.py
    fix: names-not-tensors/fixed.py
    check: names-not-tensors/check.py
    alternatives:
      - script: names-not-tensors/fixed_group_in_list.py
        when: the dict is one parameter group, with a `"params"` key
        remedy: Put it in a list.
    traps:
      - script: names-not-tensors/trap_state_dict.py
        fails: wrong-values
        harm: >-
          `state_dict()` holds detached tensors. The optimizer takes them, finds no gradient on any,
          and never changes the model.
see_also: [optimizer-params-not-list, empty-parameter-list]
sources:
  - https://github.com/lezcano/geotorch/issues/7
  - https://github.com/zju-bmi-lab/SpikingNeRF/issues/5
