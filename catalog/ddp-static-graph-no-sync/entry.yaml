# yaml-language-server: $schema=../entry.schema.json
title: static_graph with no_sync trips an internal assertion
area: ddp
kind: error
messages:
  - "expect_autograd_hooks_ INTERNAL ASSERT FAILED at {place}, please report a bug to PyTorch."
summary: |
  The first backward pass of a `DistributedDataParallel` (DDP) model with `static_graph=True` ran
  under `no_sync()`. This is a known bug in PyTorch, not a fault in your model.
causes:
  - id: accumulation-from-first-step
    title: Gradient accumulation starts with a micro-batch under no_sync
    sign: >-
      You set `static_graph=True`, or a library's option for it, and you accumulate gradients over
      several micro-batches.
    remedy: |
      Remove `static_graph=True`.
      - Every trainable parameter must get a gradient from every batch. Without the static graph,
        unused layers give [an error of their own](../ddp-unfinished-reduction/).
      - The model must have no reentrant checkpoints. They can give [another
        error](../ddp-marked-ready-twice/), or silently [leave gradients
        unaveraged](../ddp-gradients-not-averaged/).
    explanation: |
      You may never have written `no_sync()`. Hugging Face's `Trainer` and Lightning call it for you
      when they accumulate gradients.
    repro: accumulation-from-first-step/broken.py
    fix: accumulation-from-first-step/fixed.py
    check: accumulation-from-first-step/check.py
    proves: values
    torch: ">=2.1"
    needs: {torch: ">=1.11"}
    devices: [cpu]
    alternatives:
      - script: accumulation-from-first-step/fixed_always_sync.py
        when: you need the static graph
        remedy: >-
          Run every micro-batch outside `no_sync()`. DDP then averages after each one, which takes
          more communication.
      - script: accumulation-from-first-step/fixed_trainer.py
        when: you use Hugging Face's `Trainer`, with no unused layers or reentrant checkpoints
        remedy: Set `ddp_static_graph=False` in `TrainingArguments`.
        needs: {packages: [transformers, accelerate]}
        devices: [cpu]
      - script: accumulation-from-first-step/fixed_lightning.py
        when: you use Lightning, with no unused layers or reentrant checkpoints
        remedy: Set `static_graph=False` in your `DDPStrategy`.
        needs: {packages: [lightning]}
        devices: [cpu]
see_also: [ddp-static-graph-changed, ddp-marked-ready-twice]
sources:
  - https://github.com/pytorch/pytorch/issues/143580
  - https://github.com/pytorch/pytorch/pull/187732
  - https://github.com/huggingface/accelerate/issues/3679
  - https://github.com/Noble-Lab/casanovo/issues/512
