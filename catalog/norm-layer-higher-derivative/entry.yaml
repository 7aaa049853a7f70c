# yaml-language-server: $schema=../entry.schema.json
title: Higher derivatives through LayerNorm, BatchNorm or InstanceNorm are wrong
area: higher-order
kind: silent
symptoms:
  - "Gradients disagree with finite differences"
  - "It trains, but worse than it should"
  - "A loss on a jvp or on a second derivative gives wrong gradients through a LayerNorm."
  - "jacfwd(jacfwd(f)) and jacrev(jacrev(f)) give different Hessians."
summary: |
  This is a fault in PyTorch. Its formulas for these layers reuse the mean and the variance of the
  forward pass, and a further derivative treats those as constants. Two things go wrong: the
  derivative of a forward-mode derivative, and a third derivative, which you take when you train on
  a second one. From PyTorch 2.14 on, BatchNorm and InstanceNorm raise an error for the third.

  With `torch.func`, a second derivative with respect to the weights can be wrong in reverse mode
  too. First derivatives are right, and so is a gradient penalty from `torch.autograd.grad`. In
  PyTorch 2.13 on the CPU, GroupNorm and RMSNorm do not have this fault.
causes:
  - id: train-on-tangent
    title: You train on a forward-mode derivative through LayerNorm
    sign: >-
      The model has a LayerNorm, and the loss contains a derivative from `jvp`, `jacfwd` or
      `unpack_dual` that is not detached.
    remedy: >-
      Build the model with the script's `PlainLayerNorm` in place of each `nn.LayerNorm`, with the
      same arguments, before you load weights or create the optimizer. Where the model calls
      `F.layer_norm` itself, normalize with the elementary operations of that class too.
    explanation: |
      Here the loss has the right value, but the layers before the LayerNorm get wrong gradients.
      The subclass has the same parameters, so it loads the same checkpoints.
    repro: train-on-tangent/broken.py
    fix: train-on-tangent/fixed.py
    check: train-on-tangent/check.py
    needs: {torch: ">=2.0"}
    traps:
      - script: train-on-tangent/trap_functional_jvp.py
        fails: wrong-values
        harm: >-
          `torch.autograd.functional.jvp` uses two backward passes in place of forward mode.
          Training on its result takes a third, which is wrong too.
  - id: train-on-second-derivative
    title: You train on a second derivative through LayerNorm
    sign: >-
      The model has a LayerNorm, and the loss contains a second derivative of the model, such as the
      Laplacian in a PDE residual.
    remedy: >-
      Build the model with the script's `PlainLayerNorm` in place of each `nn.LayerNorm`, with the
      same arguments, before you load weights or create the optimizer. Where the model calls
      `F.layer_norm` itself, normalize with the elementary operations of that class too.
    explanation: |
      Here the second derivative and the loss are right. `backward()` takes a third derivative, and
      that is wrong.
    repro: train-on-second-derivative/broken.py
    fix: train-on-second-derivative/fixed.py
    check: train-on-second-derivative/check.py
    needs: {torch: ">=1.5"}
    torch: "!=1.8"
  - id: forward-mode-inside
    title: The inner step of a second derivative uses forward mode
    sign: >-
      You compute `jacfwd(jacfwd(f))` or `jacrev(jacfwd(f))` through one of these layers, with
      respect to the model's input and not its weights, without training on the result.
    remedy: >-
      Replace each `jacfwd` by `jacrev`, with the same arguments. Remove any `no_grad` block inside
      `f`: forward mode differentiates through it, but reverse mode takes its result for a constant.
    explanation: |
      Here the second derivative itself is wrong, and so is one `jvp` inside another.
    repro: forward-mode-inside/broken.py
    fix: forward-mode-inside/fixed.py
    check: forward-mode-inside/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: forward-mode-inside/trap_reverse_outside.py
        fails: wrong-values
        harm: Reverse mode in the outer step alone still differentiates the forward-mode formula.
  - id: weight-hessian
    title: You take a second derivative with respect to the weights
    sign: >-
      In a model with one of these layers, you take a second derivative for the weights: with
      `torch.func.hessian`, with nested `jacrev` or `jacfwd`, or by differentiating their gradients
      from `vmap(grad(...))`.
    remedy: |
      Build the model with the script's `PlainLayerNorm` in place of each `nn.LayerNorm`, with the
      same arguments, before you load weights. Replace calls of `F.layer_norm` with the elementary
      operations of that class too.
      - For BatchNorm, use [its own subclass](#batch-norm). For InstanceNorm, use [its own
        subclass](#instance-norm).
    explanation: |
      Here the gradient is right, but its derivative is wrong for the weight of the LayerNorm. The
      subclass normalizes with elementary operations, and loads the same checkpoints.
    repro: weight-hessian/broken.py
    fix: weight-hessian/fixed.py
    check: weight-hessian/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: weight-hessian/trap_reverse_twice.py
        fails: wrong-values
        harm: With respect to the weights, reverse mode in both steps gives the same wrong Hessian.
  - id: batch-norm
    title: You train on a derivative through BatchNorm
    sign: >-
      An `nn.BatchNorm1d`, `2d` or `3d` layer is in training mode or has no running statistics, and
      the loss contains a forward-mode derivative or a second derivative of the model.
    remedy: >-
      Build the model with the script's `PlainBatchNorm` in place of that layer, with the same
      arguments. Derive it from your layer's class, such as `nn.BatchNorm2d`. Make this change
      before you load weights or create the optimizer.
    explanation: |
      The subclass normalizes with elementary operations. It still calls the original layer on a
      detached input, to update the running statistics. A layer that normalizes with its running
      statistics has right derivatives, since those are constants.
    repro: batch-norm/broken.py
    fix: batch-norm/fixed.py
    check: batch-norm/check.py
    needs: {torch: ">=1.12"}
    traps:
      - script: batch-norm/trap_eval.py
        fails: wrong-values
        harm: >-
          After `eval()` the layer no longer normalizes with the batch, so you train another model.
  - id: instance-norm
    title: You train on a derivative through InstanceNorm
    sign: >-
      An InstanceNorm layer is in training mode or has no running statistics, and the loss contains
      a forward-mode derivative or a second derivative of the model.
    remedy: >-
      Build the model with the script's `PlainInstanceNorm` in place of that layer, with the same
      arguments. Derive it from your layer's class, such as `nn.InstanceNorm2d`. Make this change
      before you load weights or create the optimizer.
    explanation: |
      The subclass normalizes with elementary operations. It still calls the original layer on a
      detached input, to update any running statistics.
    repro: instance-norm/broken.py
    fix: instance-norm/fixed.py
    check: instance-norm/check.py
    needs: {torch: ">=1.12"}
    traps:
      - script: instance-norm/trap_group_norm.py
        fails: wrong-values
        harm: >-
          GroupNorm with one group for each channel gives the right gradients here, but drops the
          running statistics that the layer would use after `eval()`.
see_also:
  - weight-norm-second-derivative
  - forward-ad-nested
  - penalty-without-create-graph
  - derivative-not-implemented
sources:
  - https://github.com/pytorch/pytorch/pull/176234
  - https://github.com/pytorch/pytorch/issues/196699
  - https://github.com/pytorch/pytorch/issues/196700
