# yaml-language-server: $schema=../entry.schema.json
title: Probabilities are passed to a loss that expects logits
area: backward-call
kind: silent
symptoms:
  - "It trains, but worse than it should"
  - "The loss does not go down"
  - "The cross-entropy loss levels off well above zero even when the accuracy is high."
summary: |
  `cross_entropy` and `binary_cross_entropy_with_logits` apply the softmax or sigmoid themselves, so
  a model that ends in one has it applied twice. The loss takes numbers between 0 and 1 for logits,
  and cannot get near zero. The first softmax or sigmoid is also flat where the model is sure. A
  confident mistake, which should give a large gradient, then gives almost none.
causes:
  - id: softmax-before-cross-entropy
    title: The model ends in a softmax and the loss is cross_entropy
    sign: >-
      The prediction (the first argument of `cross_entropy` or of your `CrossEntropyLoss`) comes
      straight from a softmax, so it is never negative and sums to 1 over the classes.
    remedy: |
      As the prediction, pass the logits that went into that softmax.
      - Keep the softmax wherever probabilities are needed, such as for soft targets.
      - This remedy is not for soft targets with logits masked by `-inf`: the loss becomes NaN or
        infinite.
      - It is not for masked logits with label smoothing either: the masked classes then silently
        count in the loss.
    explanation: |
      The softmax may be the model's last layer, or a call at the end of `forward`. The predicted
      class does not need it, since `argmax` of the logits gives the same class.
    repro: softmax-before-cross-entropy/broken.py
    fix: softmax-before-cross-entropy/fixed.py
    check: softmax-before-cross-entropy/check.py
    traps:
      - script: softmax-before-cross-entropy/trap_nll_loss.py
        fails: wrong-values
        harm: >-
          `nll_loss` expects log-probabilities. Given probabilities it returns a negative loss, and
          the confident mistake still has almost no gradient.
  - id: sigmoid-before-logits-loss
    title: The model ends in a sigmoid and the loss is BCEWithLogitsLoss
    sign: >-
      The prediction, which is the first argument of `binary_cross_entropy_with_logits` or of your
      `BCEWithLogitsLoss`, comes straight from a sigmoid.
    remedy: >-
      As the prediction, pass the logits that went into that sigmoid. Keep the sigmoid wherever
      probabilities are needed, such as for soft targets or a threshold at 0.5.
    explanation: |
      The sigmoid is often left behind when `BCELoss` is replaced. The second sigmoid turns every
      output into a probability of at least one half, so the loss never sees a negative example as
      right.
    repro: sigmoid-before-logits-loss/broken.py
    fix: sigmoid-before-logits-loss/fixed.py
    check: sigmoid-before-logits-loss/check.py
see_also:
  - zero-gradient
  - loss-broadcasts
