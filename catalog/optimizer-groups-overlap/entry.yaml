# yaml-language-server: $schema=../entry.schema.json
title: A parameter is in two of the optimizer's groups
area: optimizers
kind: error
messages:
  - "some parameters appear in more than one parameter group"
summary: |
  Two parameter groups contain the same tensor. A later group does not override an earlier one. Each
  group is stepped in turn, so the tensor would be updated twice.
causes:
  - id: whole-and-part
    title: One group is the whole model and another is a part of it
    sign: >-
      One group is `model.parameters()` or a broad name filter, and another lists some of the same
      layers.
    remedy: |
      Leave the special group's parameters out of the general group.
      - Settings in the general group's dict, such as `weight_decay`, do not reach the special
        group, so repeat any that it needs.
      - Check that neither group ends up empty.
    explanation: |
      `model.parameters()` includes the head, so listing the head again overlaps. So do name filters
      that can both match, such as one for `"bias"` and one for `"head"`. `parameters()` is a
      generator: one that you have used for filtering gives an empty group, with no error.
    proves: values
    repro: whole-and-part/broken.py
    fix: whole-and-part/fixed.py
    check: whole-and-part/check.py
    traps:
      - script: whole-and-part/trap_two_optimizers.py
        fails: wrong-values
        harm: >-
          Separate optimizers do not check each other. Both step the head, so it moves by the sum of
          the two rates.
  - id: tied-weights
    title: Two modules in different groups share a weight
    sign: >-
      The groups list different layers, but `print(decoder.weight is embedding.weight)`, with your
      layers' names, shows `True`.
    remedy: Keep the shared tensor in one group, and filter it out of the other with `is not`.
    explanation: |
      An output layer that is tied to the embedding is one tensor with two names. It has one
      gradient, which sums both uses, and it gets the settings of the group that you keep it in. `p
      in some_list` does not work as the filter, since it compares the tensors' values.
    clues: ["lm_head", "embed"]
    proves: values
    repro: tied-weights/broken.py
    fix: tied-weights/fixed.py
    check: tied-weights/check.py
see_also: [optimizer-duplicate-parameters, parameter-not-in-optimizer]
