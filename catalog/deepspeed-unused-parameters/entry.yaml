# yaml-language-server: $schema=../entry.schema.json
title: A trainable parameter got no gradient, and ZeRO was told to object
area: sharding
kind: error
messages:
  - >-
    This assert indicates that your module has parameters that were not used in producing loss. You
    can avoid this assert by (1) enable ignore_unused_parameters option in zero_optimization config;
    (2) making sure all trainable parameters and `forward` function outputs participate in
    calculating loss.
summary: |
  With the optimizer offloaded, ZeRO adds up the gradient norm from each trainable parameter. One of
  them got no gradient in this step.
causes:
  - id: layer-not-used
    title: A layer is not used for some batches
    sign: >-
      Your `forward` skips a layer on purpose, the same one on all ranks, and the config sets
      `ignore_unused_parameters` to false.
    remedy: >-
      Set `"ignore_unused_parameters": true` under `"zero_optimization"`.
    explanation: |
      The setting only ends the check. It gives the layer no gradient, so it hides a layer that you
      [left out by mistake](../parameter-without-gradient/). AdamW still moves a skipped layer, as
      if its gradient were zero.
    repro: layer-not-used/broken.py
    fix: layer-not-used/fixed.py
    check: layer-not-used/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
see_also: [ranks-use-different-layers]
