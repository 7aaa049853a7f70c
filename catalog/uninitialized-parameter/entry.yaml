# yaml-language-server: $schema=../entry.schema.json
title: A lazy module's parameter is used before the first forward pass
area: leaves
kind: error
messages:
  - "Attempted to use an uninitialized parameter in {function}. This error happens when you are using a `LazyModule` or explicitly manipulating `torch.nn.parameter.UninitializedParameter` objects. When using LazyModules Call `forward` with a dummy batch to initialize the parameters before calling torch functions"
summary: |
  A lazy layer, such as `nn.LazyLinear`, takes its input width from the first batch that it sees,
  and something used its weight before that. Until then the weight is a placeholder with no shape
  and no values, so it cannot be counted or initialised.
causes:
  - id: no-dry-run
    title: The weights are counted or initialised straight after the model is built
    sign: >-
      Your model has an `nn.Lazy...` layer that has not yet seen a batch when the failing line runs.
    remedy: |
      Before the failing line, run one real batch through the model under `torch.no_grad()`. For
      that pass, set `module.training = False` on each of `model.modules()`, then restore each
      module's old value.
      - Do not do this if a layer calibrates itself on its first batch, as ActNorm does. It can
        silently keep the scale from this pass.
    explanation: |
      The function in the message shows what came too early: `numel` is usually a parameter count,
      and `dim`, `uniform_` or `normal_` an initialisation. The flag keeps the batch out of
      BatchNorm's statistics. The batch has to reach every lazy layer, and does not reach one that
      runs only in training mode. A scale that ActNorm takes from this pass is wrong once your
      initialisation replaces the weights.
    needs: {torch: ">=1.8"}
    proves: structure
    repro: no-dry-run/broken.py
    fix: no-dry-run/fixed.py
    check: no-dry-run/check.py
    alternatives:
      - script: no-dry-run/fixed_known_width.py
        when: a layer calibrates itself on its first batch, or you know the input widths
        remedy: |
          Replace each lazy layer by its ordinary form, such as `nn.Linear`, with its input width
          and the same settings. No extra pass is needed.
          - Lazy InstanceNorm has `affine` and `track_running_stats` on by default. The ordinary
            form has both off, so with its defaults it silently loses the learnt weights and the
            running statistics.
    traps:
      - script: no-dry-run/trap_skip_lazy.py
        fails: wrong-values
        harm: >-
          Skipping the placeholders leaves the lazy layers out of the count, or without your
          initialisation.
      - script: no-dry-run/trap_train.py
        fails: wrong-values
        harm: >-
          `model.train()` after the batch also switches on the backbone, which was kept in `eval()`
          on purpose. Its BatchNorm would then use the statistics of each training batch.
