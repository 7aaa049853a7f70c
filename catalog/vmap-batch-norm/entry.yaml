# yaml-language-server: $schema=../entry.schema.json
title: BatchNorm in training mode under vmap
area: torch-func
kind: error
messages:
  - >-
    Batch norm got a batched tensor as input while the running_mean or running_var, which will be
    updated in place, were not batched. If you are using a module and do not need eval mode, please
    set `track_running_stats` to be False.If you are using a prebuilt module and do not need eval
    mode, please see the functorch website for resources on how to patch your module to work with
    vmap
summary: |
  A BatchNorm layer in training mode ran under `vmap`. Each mapped slice would write its own
  statistics into the same `running_mean` and `running_var`, so PyTorch refuses. The fix depends on
  whether you map over samples or over models, and on whether you are training.
causes:
  - id: mapped-samples
    title: A model with BatchNorm is mapped over single samples
    sign: You map one trained model over samples to analyse it or to predict, not to train it.
    remedy: >-
      Call `model.eval()` before `vmap`, and `model.train()` before you train again. If you kept a
      part of the model in `eval()`, call `eval()` on that part again.
    explanation: |
      In training mode a sample's output depends on the rest of its batch, and under `vmap` each
      sample is alone. In evaluation mode the layer uses its stored statistics, so the samples are
      independent and the mapped result equals the batched one.
    repro: mapped-samples/broken.py
    fix: mapped-samples/fixed.py
    check: mapped-samples/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: mapped-samples/trap_no_running_stats.py
        fails: wrong-values
        harm: >-
          The message suggests turning `track_running_stats` off. Each sample is then normalised by
          its own statistics, so a trained model computes something else.
  - id: per-sample-training
    title: A model with BatchNorm is trained on per-sample gradients
    sign: You take gradients with `vmap(grad(...))` over samples in order to train the model.
    remedy: If you can change the architecture, replace BatchNorm with `nn.GroupNorm`.
    explanation: |
      BatchNorm in training mode mixes the samples of a batch, but under `vmap` each sample is
      alone. GroupNorm takes its statistics from one sample and stores none. It is a different
      layer, so weights that were trained with BatchNorm give different outputs after the change.
      After a `Linear` layer, use few groups: with two features in a group, almost no gradient
      passes.
    repro: per-sample-training/broken.py
    fix: per-sample-training/fixed.py
    check: per-sample-training/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: per-sample-training/trap_eval_mode.py
        fails: wrong-values
        harm: >-
          After `eval()` the layer keeps its initial statistics for the whole of training, so here
          it normalises nothing.
  - id: ensemble-buffers
    title: An ensemble maps its parameters but shares one set of buffers
    sign: You map over the stacked parameters of several models, but not over their buffers.
    remedy: >-
      Map over the buffers from `stack_module_state` as well as over the parameters. If you are
      predicting, also call `eval()` on the module that you give to `functional_call`.
    explanation: |
      `functional_call` takes whatever you leave out from the module that you give it, so all
      members would update that module's statistics. With stacked buffers each member has its own
      row. The updates go to those stacked copies, not to the original modules.
    clues: ["stack_module_state"]
    repro: ensemble-buffers/broken.py
    fix: ensemble-buffers/fixed.py
    check: ensemble-buffers/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: ensemble-buffers/trap_eval_mode.py
        fails: wrong-values
        harm: >-
          `eval()` ends the error, but every member then normalises with the stored statistics of
          the first model.
see_also: [func-mutate-captured, vmap-randomness, vmap-inplace]
