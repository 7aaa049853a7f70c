# yaml-language-server: $schema=../entry.schema.json
title: A differentiable optimizer is asked to use foreach or fused kernels
area: optimizers
kind: error
messages:
  - "_foreach ops don't support autograd"
  - "`fused` does not support `differentiable`"
summary: |
  `differentiable=True` asks autograd to record the optimizer's own step. Adam can do that only in
  its plain implementation, not with `foreach=True` or `fused=True`. The option is for
  meta-learning, where a later loss is differentiated through the update. Ordinary training does not
  need it.
causes:
  - id: foreach
    title: You differentiate through the step, and ask for foreach or fused kernels
    sign: >-
      You compute a loss from the weights that SGD, Adam or AdamW has updated, and call `backward()`
      through the optimizer's step.
    remedy: |
      Keep `differentiable=True`, and remove the `foreach` or `fused` argument. Take the inner
      gradient with `create_graph=True`.
      - SGD with momentum, [weight normalization](../weight-norm-second-derivative/) or a [custom
        autograd function](../once-differentiable/) can still give a wrong outer gradient, with no
        error.
      - With Adam, an inner gradient of exactly zero can make the outer gradient NaN.
    explanation: |
      Left unset, `foreach` is off for a differentiable optimizer. The step writes to the parameter
      in place while autograd records, so the script gives the optimizer a clone of the leaf. If the
      inner loss saved that clone, the outer `backward()` [fails on the
      write](../modified-inplace/). With some optimizers and releases, such as Adam on 2.5, several
      steps in a row fail in the same way.
    clues: ["_foreach ops"]
    needs: {torch: ">=2.0"}
    repro: foreach/broken.py
    fix: foreach/fixed.py
    check: foreach/check.py
    traps:
      - script: foreach/trap_fused.py
        fails: same-error
        harm: The fused kernels are refused too, already by the constructor.
  - id: fused
    title: Ordinary training sets differentiable=True
    sign: You train in the ordinary way, and no `backward()` goes through the optimizer's step.
    remedy: Remove `differentiable=True`.
    explanation: |
      The name suggests that training needs it, but gradients come from `backward()` either way.
    clues: ["`fused`"]
    needs: {torch: ">=2.4"}
    proves: values
    repro: fused/broken.py
    fix: fused/fixed.py
    check: fused/check.py
see_also: [penalty-without-create-graph, optimize-non-leaf, leaf-inplace]
