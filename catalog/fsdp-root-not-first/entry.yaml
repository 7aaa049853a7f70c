# yaml-language-server: $schema=../entry.schema.json
title: An inner FSDP module ran before the outer one
area: sharding
kind: error
messages:
  - >-
    Non-root FSDP instance's `_is_root` should not have been set yet or should have been set to
    `False`
  - >-
    FSDP state has already been lazily initialized for {module} FSDP requires running forward
    through the root module first
  - "`clip_grad_norm_()` should only be called on the root FSDP instance"
summary: |
  The first FSDP module that runs takes itself for the root, which is the module that finishes the
  gradient reduction at the end of each backward pass. An inner module ran first, so the outer one
  cannot be the root any more. The message about `clip_grad_norm_()` also comes when you call that
  method on an inner module.
causes:
  - id: inner-module-called
    title: A part of the model is called directly, before the first forward pass
    sign: >-
      Before the first `model(...)`, you call a wrapped submodule for inference, yourself or through
      a method such as `generate`.
    remedy: |
      First load and freeze weights, and build the optimizer and any parameter list that you keep.
      Then, before calling any part of the model, call the whole model once on a real batch, on
      every rank and under `torch.no_grad()`.
      - For training, call the whole model, not a part of it.
      - The first call can leave the root's weights gathered. Under FSDP2, an optimizer that is
        built afterwards then silently does not train them.
    explanation: |
      That call settles which module is the root. If it leaves the root's weights gathered under
      FSDP2, freezing them does not last, and a write through your list does not reach them.
      In training mode, the call also updates BatchNorm's statistics.

      A later direct call works on a submodule whose weights are all inside FSDP modules that it
      calls. Weights that belong to the outer module [are not gathered for
      it](../sharded-weight-outside-forward/).
    repro: inner-module-called/broken.py
    fix: inner-module-called/fixed.py
    check: inner-module-called/check.py
    proves: values
    needs: {torch: ">=2.5"}
    devices: [cpu]
sources:
  - https://github.com/LeapLabTHU/JustGRPO/issues/1
  - https://github.com/pytorch/pytorch/issues/113496
  - https://github.com/neuralmagic/sparseml/pull/1980
