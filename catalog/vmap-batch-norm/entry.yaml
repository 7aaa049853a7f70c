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

  InstanceNorm with `track_running_stats=True` gives the same message.
causes:
  - id: mapped-samples
    title: A model with BatchNorm is mapped over single samples
    sign: >-
      You map one trained model over samples for analysis or prediction, not training, and want it
      to use its stored statistics with any dropout off.
    remedy: >-
      Call `model.eval()` before `vmap`. Before you train again, call `model.train()`, and then
      `eval()` on any part that you had kept in evaluation mode, such as a frozen backbone.
    explanation: |
      In training mode a sample's output depends on the rest of its batch, and under `vmap` each
      sample is alone. In evaluation mode the layer uses its stored statistics, so the samples are
      independent. It still expects a batch dimension, which is why the example passes
      `signal[None]`.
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
      - script: mapped-samples/trap_train_alone.py
        fails: wrong-values
        harm: >-
          `model.train()` alone also switches the frozen part to training mode, so its statistics
          change in the training that follows.
  - id: per-sample-training
    title: A model with BatchNorm is trained on per-sample gradients
    sign: >-
      You train a model from scratch, on gradients that you take with `vmap(grad(...))` over
      samples.
    remedy: >-
      Build the model with `nn.GroupNorm` in place of BatchNorm. Give each group at least four
      channels or features: if a group holds only two values of a sample, almost no gradient passes.
    explanation: |
      BatchNorm in training mode mixes the samples of a batch, but under `vmap` each sample is
      alone. GroupNorm takes its statistics from one sample and stores none. It is a different
      layer, so weights that were trained with BatchNorm give different outputs after the change.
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
  - id: per-sample-fine-tuning
    title: A pretrained model with BatchNorm is fine-tuned on per-sample gradients
    sign: >-
      You fine-tune with `vmap(grad(...))` over samples, and every BatchNorm layer has pretrained
      statistics that should stay as they are.
    remedy: Call `eval()` on each BatchNorm layer, and again after every `model.train()`.
    explanation: |
      The layers then normalise with their stored statistics, so the samples are independent. Their
      weights and biases still get gradients. Dropout elsewhere in the model stays on, so `vmap`
      needs [a setting for randomness](../vmap-randomness/).
    repro: per-sample-fine-tuning/broken.py
    fix: per-sample-fine-tuning/fixed.py
    check: per-sample-fine-tuning/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: per-sample-fine-tuning/trap_group_norm.py
        fails: wrong-values
        harm: >-
          GroupNorm does not use the stored statistics, so you no longer start from the pretrained
          model's outputs.
  - id: ensemble-buffers
    title: An ensemble maps its parameters but shares one set of buffers
    sign: >-
      You train several models by mapping over their stacked parameters, but not over their buffers.
    remedy: >-
      Map over the buffers from `stack_module_state` as well as over the parameters. Keep those
      stacked buffers for later steps and for predicting: the original modules do not get the
      updates.
    explanation: |
      `functional_call` takes whatever you leave out from the module that you give it, so all
      members would update that module's statistics. With stacked buffers each member has its own
      row.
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
  - id: ensemble-predictions
    title: A trained ensemble predicts in training mode
    sign: >-
      You map over the stacked parameters of several trained models for prediction, not training,
      and want them to use their stored statistics with any dropout off.
    remedy: >-
      Give `functional_call` a copy of one member in evaluation mode, `copy.deepcopy(model).eval()`.
      Map over the buffers as well as over the parameters. Take both from the same call of
      `stack_module_state`.
    explanation: |
      The module that you give to `functional_call` decides the mode for all members, and supplies
      any tensor that you leave out. The stacked buffers hold each member's own statistics.
    repro: ensemble-predictions/broken.py
    fix: ensemble-predictions/fixed.py
    check: ensemble-predictions/check.py
    clues: ["stack_module_state"]
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: ensemble-predictions/trap_buffers_alone.py
        fails: wrong-values
        harm: >-
          In training mode each member normalises with the statistics of this batch, not with those
          that it has learnt.
      - script: ensemble-predictions/trap_eval_alone.py
        fails: wrong-values
        harm: >-
          Without the stacked buffers every member normalises with the statistics of the first.
see_also: [func-mutate-captured, vmap-randomness, vmap-inplace]
