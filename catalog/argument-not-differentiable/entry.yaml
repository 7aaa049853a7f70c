# yaml-language-server: $schema=../entry.schema.json
title: An argument that must be a constant requires grad
area: missing-derivatives
kind: error
messages:
  - >-
    The function '{function}' is not differentiable with respect to argument '{argument}'. This input
    cannot have requires_grad True.
  - "the derivative for 'weight' is not implemented"
  - "the derivative for 'pos_weight' is not implemented"
  - "the derivative for 'running_mean' is not implemented"
  - "the derivative for 'running_var' is not implemented"
summary: |
  The function has no derivative for the argument that the message names, and the tensor that you
  passed there requires grad. PyTorch raises the error so that you do not believe that this tensor
  is being trained. The fix depends on whether you want a gradient for it.
causes:
  - id: weights-from-predictions
    title: Loss weights are computed from the predictions
    sign: >-
      `weight=` is computed from the predictions, and you want it only to say how much each sample
      counts, with no gradient through it.
    remedy: Compute the weights from detached predictions.
    explanation: |
      Weights that stress the hard examples come from the model's output, so they require grad too.
      Once detached, they scale the gradient of each sample and add no gradient of their own.
    clues: [{function: "binary_cross_entropy*", argument: "weight"}]
    repro: weights-from-predictions/broken.py
    fix: weights-from-predictions/fixed.py
    check: weights-from-predictions/check.py
    traps:
      - script: weights-from-predictions/trap_multiply.py
        fails: wrong-values
        harm: >-
          The loss has the same value, but the gradient now flows through the weights too, so the
          model trains differently.
  - id: focal-factor
    title: The weights are a part of the loss, as in the focal loss
    sign: >-
      You pass a factor for each prediction as the `weight=` of a binary cross-entropy, and the
      gradient must flow through it, as through `(1 - p) ** gamma` in the focal loss.
    remedy: >-
      In the same call, leave out `weight` and pass `reduction="none"`. Multiply the losses by the
      weights, and then reduce them as before. With a `gamma` between 0 and 1, the factor's gradient
      is not finite where `p` is exactly 1.
    explanation: |
      The factor is a part of the loss formula, so its derivative belongs in the gradient. An
      ordinary multiplication has a gradient for both of its operands.
    clues: [{function: "binary_cross_entropy*", argument: "weight"}, "focal"]
    repro: focal-factor/broken.py
    fix: focal-factor/fixed.py
    check: focal-factor/check.py
    traps:
      - script: focal-factor/trap_detach.py
        fails: wrong-values
        harm: The loss has the same value, but its gradient is no longer that of the focal loss.
  - id: constant-as-parameter
    title: Fixed class weights are stored as a parameter
    sign: >-
      The `weight` or `pos_weight` that you pass is an `nn.Parameter`, and you want its values to
      stay fixed.
    remedy: Remove `nn.Parameter`, and store the plain tensor with `register_buffer`.
    explanation: |
      An `nn.Parameter` requires grad by default. A buffer also moves with the model and is saved in
      its `state_dict()`, but it is not trained.
    clues: [{function: "nll_loss*"}, "'pos_weight'"]
    repro: constant-as-parameter/broken.py
    fix: constant-as-parameter/fixed.py
    check: constant-as-parameter/check.py
    traps:
      - script: constant-as-parameter/trap_multiply.py
        fails: wrong-values
        harm: >-
          The error goes, and the class weights get a gradient. An optimizer built from
          `model.parameters()` then changes them.
  - id: learnt-class-weights
    title: Class weights are meant to be learnt
    sign: >-
      You pass class weights to `cross_entropy` or `nll_loss` without `label_smoothing`, and you
      want them to be trained.
    remedy: >-
      In the same call, remove `weight` and pass `reduction="none"`. Drop the ignored labels, and
      multiply each loss by its label's weight. For the default reduction, `"mean"`, divide the sum
      of these products by the sum of those weights.
    explanation: |
      An ordinary multiplication has a gradient for both of its operands. The built-in mean divides
      by the sum of the weights that were used, not by the batch size.
    clues: [{function: "nll_loss*"}]
    repro: learnt-class-weights/broken.py
    fix: learnt-class-weights/fixed.py
    check: learnt-class-weights/check.py
    traps:
      - script: learnt-class-weights/trap_detach.py
        fails: wrong-values
        harm: The loss has the same value, but it sends no gradient to the class weights.
  - id: learnt-pos-weight
    title: pos_weight is meant to be learnt
    sign: The message names `'pos_weight'`, and you want that weight to be trained.
    remedy: >-
      Write each loss as `-(pos_weight * labels * F.logsigmoid(logits) + (1 - labels) *
      F.logsigmoid(-logits))`. Multiply it by `weight` if your call had one, and reduce as before.
    explanation: |
      The written-out loss has a gradient for `pos_weight`. That gradient is never negative, so this
      loss alone only pushes the weight down.
    clues: ["'pos_weight'"]
    repro: learnt-pos-weight/broken.py
    fix: learnt-pos-weight/fixed.py
    check: learnt-pos-weight/check.py
    traps:
      - script: learnt-pos-weight/trap_detach.py
        fails: wrong-values
        harm: The loss has the same value, but it sends no gradient to `pos_weight`.
  - id: running-statistics
    title: BatchNorm's running statistics require grad
    sign: >-
      The message names `running_mean` or `running_var`, and your code sets `requires_grad` on every
      tensor of a `state_dict()`.
    remedy: >-
      Set `requires_grad` only for the names whose value in `state_dict(keep_vars=True)` is an
      `nn.Parameter`.
    explanation: |
      Functional and meta-learning code often copies its weights from `state_dict()`, which holds
      the buffers too. BatchNorm updates its statistics by itself, as a running average, and not
      from a gradient.
    clues: [{argument: "running_*"}, "'running_"]
    repro: running-statistics/broken.py
    fix: running-statistics/fixed.py
    check: running-statistics/check.py
  - id: labels-from-a-model
    title: The labels of soft_margin_loss come from a model
    sign: >-
      The message names `'target'`, where you pass labels (not the predictions) from a model that
      this loss should not train.
    remedy: Detach the labels in this call.
    explanation: |
      Labels that a teacher model computes still carry its graph. Once detached, they are constants
      for this loss.
    clues: [{argument: "target"}]
    needs: {torch: ">=1.10"}
    repro: labels-from-a-model/broken.py
    fix: labels-from-a-model/fixed.py
    check: labels-from-a-model/check.py
    traps:
      - script: labels-from-a-model/trap_written_out.py
        fails: wrong-values
        harm: The written-out loss raises no error, but it sends a gradient into the teacher.
see_also: [derivative-not-implemented]
