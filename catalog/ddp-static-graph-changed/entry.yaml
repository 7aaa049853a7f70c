# yaml-language-server: $schema=../entry.schema.json
title: The graph changed although DDP was told it is static
area: ddp
kind: error
messages:
  - >-
    Expected to have finished reduction in the prior iteration before starting a new one. This error
    indicates that your training graph has changed in this iteration, e.g., one parameter is used in
    first iteration, but then got unused in the second iteration. this is not compatible with
    static_graph set to True. Parameter indices which did not receive grad for rank {rank}:
    {indices}
  - >-
    Your training graph has changed in this iteration, e.g., one parameter is unused in first
    iteration, but then got used in the second iteration. this is not compatible with static_graph
    set to True.
summary: |
  With `static_graph=True`, `DistributedDataParallel` (DDP) counts how many times each parameter
  gets a gradient in the first iteration. It uses those counts to know when a gradient is complete.
  A later iteration gave another count, so DDP cannot average that gradient correctly.
causes:
  - id: layer-skipped-later
    title: A layer that ran in the first iteration is skipped in a later one
    sign: >-
      The message says "got unused in the second iteration", and `forward` skips a layer in some
      steps, or returns an output that you leave out of the loss on purpose.
    remedy: |
      Replace `static_graph=True` with `find_unused_parameters=True`.
      - Reentrant checkpoints can then raise [another error](../ddp-marked-ready-twice/). So can a
        parameter that the loss uses but the last call of `forward` does not.
      - On every rank, each backward pass must reach a trainable parameter of the model. Otherwise
        the ranks hang, or silently average gradients of different steps.
      - Never call `backward()` twice without a forward pass between. The second gradient can
        [silently go unaveraged](../ddp-gradients-not-averaged/#second-backward).
    explanation: |
      Layer drop, or a branch that depends on the batch, leaves DDP waiting. The error comes at the
      forward pass after the one that skipped the layer. `find_unused_parameters` looks for unused
      layers again in every iteration.
    clues: ["got unused in the second iteration"]
    repro: layer-skipped-later/broken.py
    fix: layer-skipped-later/fixed.py
    check: layer-skipped-later/check.py
    needs: {torch: ">=1.11"}
    devices: [cpu]
    traps:
      - script: layer-skipped-later/trap_both_flags.py
        fails: same-error
        harm: With both flags set, DDP still treats the graph as static.
  - id: layer-used-later
    title: A layer joins in after a warm-up
    sign: >-
      The message says "got used in the second iteration", and a layer that the first step skipped
      runs in a later one.
    remedy: |
      Replace `static_graph=True` with `find_unused_parameters=True`.
      - Reentrant checkpoints can then raise [another error](../ddp-marked-ready-twice/). So can a
        parameter that the loss uses but the last call of `forward` does not.
      - On every rank, each backward pass must reach a trainable parameter of the model. Otherwise
        the ranks hang, or silently average gradients of different steps.
      - Never call `backward()` twice without a forward pass between. The second gradient can
        [silently go unaveraged](../ddp-gradients-not-averaged/#second-backward).
    explanation: |
      DDP recorded the layer as unused, so its first gradient raises the error inside `backward()`.
      An example is a refinement stage that starts after some steps. If the layer ran from the start
      and only its loss joins in the second step, DDP may raise nothing, and the layer's gradients
      are then not averaged.
    clues: ["got used in the second iteration"]
    repro: layer-used-later/broken.py
    fix: layer-used-later/fixed.py
    check: layer-used-later/check.py
    needs: {torch: ">=1.11"}
    devices: [cpu]
see_also: [ddp-unfinished-reduction, ddp-static-graph-no-sync]
