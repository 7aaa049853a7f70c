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
  Their gradient divides by `p * (1 - p)`, and for a confident wrong prediction the result can be
  too large for float16. With the sigmoid included, the gradient for each element, before any
  weight, is `p - target`, which lies between -1 and 1.
causes:
  - id: sigmoid-then-bce
    title: The model ends in a sigmoid and the loss takes probabilities
    sign: The input of your `BCELoss` or `binary_cross_entropy` comes straight from a sigmoid.
    remedy: |
      Remove the sigmoid, and pass the logits to `binary_cross_entropy_with_logits` in place of the
      old loss, with the same `weight` and `reduction`.
      - Keep a sigmoid for anything else that needs probabilities, such as a Dice loss, a metric or
        a threshold. It would take logits for probabilities, with no error.
      - The logits must be finite. One that is masked with `-inf` makes the new loss NaN.
    explanation: |
      Make both changes, since the new loss applies the sigmoid itself. Autocast on the CPU runs the
      old loss in float32 and raises nothing.
    needs: {torch: ">=1.10", gpus: 1}
    devices: [cuda]
    repro: sigmoid-then-bce/broken.py
    fix: sigmoid-then-bce/fixed.py
    check: sigmoid-then-bce/check.py
    alternatives:
      - script: sigmoid-then-bce/fixed_module.py
        when: you use `nn.BCELoss`
        remedy: >-
          Pass the logits to `nn.BCEWithLogitsLoss`, built with the same arguments. Keep a sigmoid
          for anything else that needs probabilities.
    traps:
      - script: sigmoid-then-bce/trap_keep_sigmoid.py
        fails: wrong-values
        harm: >-
          Changing the loss but keeping the sigmoid applies it twice. The loss then sees no
          probability below one half, and the gradients are wrong.
      - script: sigmoid-then-bce/trap_cast_to_float.py
        fails: same-error
        harm: The ban is on the function inside an autocast region, so `.float()` does not lift it.
      - script: sigmoid-then-bce/trap_dice_on_logits.py
        fails: wrong-values
        harm: >-
          With the sigmoid gone everywhere, the Dice loss takes logits for probabilities, with no
          error.
