# yaml-language-server: $schema=../entry.schema.json
title: FSDP wraps frozen and trainable parameters together
area: sharding
kind: error
messages:
  - "Must flatten tensors with uniform `requires_grad` when `use_orig_params=False`"
  - >-
    {module} has both parameters with requires_grad=True and False. FSDP does not support wrapping
    such modules when use_orig_params=False. If possible, wrap the frozen parameters with FSDP
    separately.
  - >-
    {module} has both parameters with requires_grad=True and False. We do not recommend wrapping
    such modules since the gradient memory usage will be higher than expected ({all} numel instead
    of {trainable} numel before sharding via reduce-scatter). If possible, wrap the frozen
    parameters with FSDP separately.
  - "`FlatParameter` requires uniform `requires_grad`"
  - "expects all parameters in the same parameter group of the module to have same requires_grad"
summary: |
  `FullyShardedDataParallel` (FSDP) joins the parameters of each wrapped module into one flat
  tensor, which has one `requires_grad` flag. Some of yours are frozen and some are not. With one
  flag, FSDP would train them all or freeze them all.
causes:
  - id: frozen-base
    title: Part of the model is frozen, as with LoRA
    sign: >-
      `{p.requires_grad for p in model.parameters()}` is `{False, True}` before you wrap the model.
    remedy: |
      Pass `use_orig_params=True` to FSDP, and build the optimizer after wrapping.
      - Sharded parameters are flat, so the optimizer must not depend on shapes. Adafactor does, and
        so do weight-decay groups chosen by `p.ndim`.
      - The model must return a tensor, or a tuple or dict of tensors. Otherwise training can go
        wrong with no error.
      - Do not change the returned tensors in place.
      - An unused head gets zero gradients if FSDP flattens it together with a layer that trains.
        Momentum and weight decay then silently move it.
    explanation: |
      FSDP then keeps each parameter's own flag, and the frozen ones get no `.grad`. It still makes
      a gradient for the whole flat tensor, so freezing saves no gradient memory there. That is what
      the wording "We do not recommend wrapping such modules" warns of.

      FSDP hooks the tensors that it finds in the model's output. It misses those that are hidden in
      another object, such as a `Categorical`.
    repro: frozen-base/broken.py
    fix: frozen-base/fixed.py
    check: frozen-base/check.py
    proves: values
    needs: {torch: ">=2.5"}
    devices: [cpu]
    alternatives:
      - script: frozen-base/fixed_wrap_apart.py
        when: >-
          you need the gradient memory, or must keep `use_orig_params=False`
        remedy: |
          Wrap each trainable layer in its own FSDP, then wrap the model, then build the optimizer.
          - Weight and bias become one flat parameter with one set of settings, so the optimizer
            must not depend on shapes.
          - Each trainable weight must belong to one layer, and be used only by calling that layer.
            Tied weights are silently untied.
          - All ranks must run the same layers in each step.
          - The model must return a tensor, or a tuple or dict of tensors. Otherwise training can go
            wrong with no error.
          - Do not change the outputs of the trainable layers in place.
      - script: frozen-base/fixed_fully_shard.py
        when: >-
          you can move to FSDP2
        remedy: |
          Use `fully_shard(model)`, which shards each parameter separately, and build the optimizer
          after it.
          - The model must return a tensor, or a tuple or dict of tensors. Otherwise the weights can
            stop training with no error.
          - Do not change the returned tensors in place, as in `logits /= temperature`. The weights
            can then stop training with no error.
          - All ranks must use the same parameters in each step.
        needs: {torch: ">=2.8"}
    traps:
      - script: frozen-base/trap_unfreeze.py
        fails: wrong-values
        harm: The error goes, but the base model now trains too.
see_also: [fsdp-mixed-dtype, fsdp-view-output]
sources:
  - https://github.com/pytorch/pytorch/issues/104690
  - https://github.com/pytorch/pytorch/issues/91167
  - https://github.com/declare-lab/flan-alpaca/issues/10
  - https://github.com/facebookresearch/fairscale/pull/721
