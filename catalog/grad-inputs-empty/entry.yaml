# yaml-language-server: $schema=../entry.schema.json
title: The list of tensors to differentiate is empty
area: backward-call
kind: error
messages:
  - "`inputs` argument to `grad()` cannot be empty."
  - "`inputs` argument to `backward()` cannot be empty."
  - "'inputs' argument to backward() cannot be empty."
  - "grad requires non-empty inputs."
summary: |
  The `inputs` that you gave to `torch.autograd.grad()` or `backward()` held no tensors, so there is
  no gradient to compute. On 1.8 and older, `grad()` returns an empty tuple instead, and an update
  that loops over it does nothing.
causes:
  - id: spent-generator
    title: model.parameters() is stored and used twice
    sign: >-
      You keep `model.parameters()`, a `filter` or a `chain` in a variable, and use that variable
      more than once.
    remedy: >-
      Wrap it in `list(...)`, as in `weights = list(model.parameters())`. Make that list just before
      its first use, since it does not follow later changes to the model.
    explanation: |
      These are iterators, which can be read only once. The first use, such as an optimizer, a count
      of the parameters or an earlier `grad` call, leaves nothing for the next.
    torch: ">=1.9"
    proves: values
    repro: spent-generator/broken.py
    fix: spent-generator/fixed.py
    check: spent-generator/check.py
  - id: filter-matches-nothing
    title: The parameters are picked by a name that none of them has
    sign: >-
      You pick parameters by name, and none of the names in `model.named_parameters()` matches.
    remedy: >-
      Print the names that `model.named_parameters()` gives. Correct the filter, so that it matches
      just the parameters that you want.
    explanation: |
      The layer may have another name than you expect. Wrappers also change how names start:
      `DataParallel` and DDP put `module.` in front, and `torch.compile(model)` puts `_orig_mod.`.
    needs: {torch: ">=1.8"}
    repro: filter-matches-nothing/broken.py
    fix: filter-matches-nothing/fixed.py
    check: filter-matches-nothing/check.py
see_also: [input-without-grad, unused-input]
