# yaml-language-server: $schema=../entry.schema.json
title: Binary cross entropy on probabilities under autocast
area: mixed-precision
kind: error
messages:
  - >-
    torch.nn.functional.binary_cross_entropy and torch.nn.BCELoss are unsafe to autocast. Many
    models use a sigmoid layer right before the binary cross entropy layer. In this case, combine
    the two layers using torch.nn.functional.binary_cross_entropy_with_logits or
    torch.nn.BCEWithLogitsLoss. binary_cross_entropy_with_logits and BCEWithLogits are safe to
    autocast.
summary: |
  CUDA autocast forbids `BCELoss` and `binary_cross_entropy`, whatever the dtype of their inputs.
  Their gradient divides by `p * (1 - p)`, which for a confident prediction is more than float16 can
  hold, and that gradient would have to flow back through a float16 sigmoid. Taken together with the
  sigmoid the gradient is just `p - target`, which is always small.
causes:
  - id: sigmoid-then-bce
    title: The model ends in a sigmoid and the loss takes probabilities
    remedy: Remove the sigmoid and use `binary_cross_entropy_with_logits` or `nn.BCEWithLogitsLoss`.
    explanation: |
      Make both changes, and apply the sigmoid yourself wherever you need probabilities for metrics
      or thresholds. If the probabilities do not come from one sigmoid, compute them and the loss in
      float32, inside `torch.autocast("cuda", enabled=False)`. Autocast on the CPU runs this loss in
      float32 and does not raise.
    repro: sigmoid-then-bce/broken.py
    fix: sigmoid-then-bce/fixed.py
    check: sigmoid-then-bce/check.py
    needs: {torch: ">=1.10", gpus: 1}
    devices: [cuda]
    traps:
      - script: sigmoid-then-bce/trap_keep_sigmoid.py
        fails: wrong-values
        harm: >-
          Changing the loss but keeping the sigmoid applies it twice. No prediction can then fall
          below one half, and the gradients are those of another loss.
      - script: sigmoid-then-bce/trap_cast_to_float.py
        fails: same-error
        harm: The ban is on the function inside an autocast region, so `.float()` does not lift it.
