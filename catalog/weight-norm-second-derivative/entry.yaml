# yaml-language-server: $schema=../entry.schema.json
title: Second derivatives through weight_norm are wrong
area: higher-order
kind: silent
symptoms:
  - "Gradients disagree with finite differences"
  - "It trains, but worse than it should"
  - "MAML or a Hessian of the weights gives wrong values in a model with weight_norm."
summary: |
  This is a fault in PyTorch. The gradient of `weight_norm` reuses the norm from the forward pass,
  and a second derivative with respect to the weights treats that norm as a constant. It happens
  when `dim` is 0, the default, or the positive index of the weight's last dimension.

  First derivatives are right. So is training on a derivative with respect to the inputs, such as
  the gradient penalty of a GAN or a PDE residual.
causes:
  - id: parametrization
    title: You differentiate the weights' gradients through `parametrizations.weight_norm`
    sign: >-
      The model uses `nn.utils.parametrizations.weight_norm`, and you differentiate the gradients of
      its weights, as in MAML, a Hessian or a penalty on those gradients.
    remedy: >-
      Before the first forward pass, set `torch._weight_norm` to the script's `plain_weight_norm`.
      Your checkpoints still load.
    explanation: |
      The replacement computes the same weight with elementary operations, for every such layer in
      the process. The name is private to PyTorch, so check the result again when you upgrade.
    repro: parametrization/broken.py
    fix: parametrization/fixed.py
    check: parametrization/check.py
    needs: {torch: ">=2.1"}
    traps:
      - script: parametrization/trap_dim_none.py
        fails: wrong-values
        harm: >-
          `dim=None` avoids the fault, but the whole weight then shares one norm and one scale, so
          you train another model.
  - id: hook
    title: You differentiate the weights' gradients through the older `nn.utils.weight_norm`
    sign: >-
      The model has parameters named `weight_g` and `weight_v`, and you differentiate their
      gradients, as in MAML, a Hessian or a penalty on those gradients.
    remedy: >-
      Before the first forward pass, set `sys.modules["torch.nn.utils.weight_norm"]._weight_norm` to
      the script's `plain_weight_norm`. Your checkpoints still load.
    explanation: |
      The replacement computes the same weight with elementary operations, for every such layer in
      the process. The name is private to PyTorch, so check the result again when you upgrade.
    repro: hook/broken.py
    fix: hook/fixed.py
    check: hook/check.py
    torch: ">=1.12"
    traps:
      - script: hook/trap_replace_in_torch.py
        fails: wrong-values
        torch: ">=1.12"
        harm: >-
          Replacing `torch._weight_norm` changes nothing here, since the older function has already
          imported the original.
see_also: [norm-layer-higher-derivative, penalty-without-create-graph]
