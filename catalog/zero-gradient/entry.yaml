# yaml-language-server: $schema=../entry.schema.json
title: The graph is connected but the gradient is zero
area: missing-derivatives
kind: silent
symptoms:
  - "A gradient is exactly zero"
  - "The loss does not go down"
  - "Some weights never change"
  - "requires_grad is True and the loss has a grad_fn, but .grad is all zeros."
summary: |
  `backward()` reaches the parameter, but on the way there is an operation whose output does not
  change for a small change of its input. Its derivative is zero, and autograd passes that on
  without a warning. To find it, run without `torch.compile` and call `retain_grad()` on the
  intermediate tensors. Look for the operation that has a gradient on its output and zeros on its
  input.
causes:
  - id: rounding
    title: The value goes through round, floor or sign
    sign: >-
      A weight or an activation goes through `round`, `floor` or `sign`, and the next layer must get
      the rounded value, as in quantization.
    remedy: |
      Replace `x.round()` with `x.round().detach() + (x - x.detach())`, and likewise for `floor` and
      `sign`.
      - Keep a scale outside the replacement: in `(w / s).round() * s`, `x` is `w / s`.
      - If several of these functions together round `x`, as a sign times a rounded magnitude does,
        put that whole expression in the place of `x.round()`.
    explanation: |
      These functions are flat between their steps. The fix is the straight-through estimator: the
      forward pass uses the rounded value, and the backward pass hands its gradient to `x`
      unchanged. That is not the true derivative, but quantization-aware training uses it.
    repro: rounding/broken.py
    fix: rounding/fixed.py
    check: rounding/check.py
    traps:
      - script: rounding/trap_detach_and_require_grad.py
        fails: wrong-values
        harm: >-
          The rounded copy is a new leaf and keeps the gradient. Here the real weight's gradient
          goes from zeros to `None`.
      - script: rounding/trap_no_rounding.py
        fails: wrong-values
        harm: >-
          There is a gradient now, but the model trains with unrounded weights, and not with the
          ones that it will use later.
  - id: rounded-predictions
    title: The loss is computed from rounded predictions
    sign: You round probabilities to get predicted labels, and pass those labels to the loss.
    remedy: >-
      If the loss takes probabilities, as `binary_cross_entropy` does, pass them without rounding.
    explanation: |
      A small change of the weights does not change a rounded prediction, so the loss is flat. The
      probabilities do change, and show the way to a better model.
    repro: rounded-predictions/broken.py
    fix: rounded-predictions/fixed.py
    check: rounded-predictions/check.py
    alternatives:
      - script: rounded-predictions/fixed_logits.py
        when: the loss takes logits, as `BCEWithLogitsLoss` does
        remedy: Pass the logits, [without the sigmoid](../double-softmax/) and without rounding.
    traps:
      - script: rounded-predictions/trap_straight_through.py
        fails: wrong-values
        harm: >-
          The cross-entropy still sees probabilities of exactly 0 and 1. Its gradient is huge for
          each wrong prediction and zero for each right one.
  - id: clamped-out-of-range
    title: A parameter has left the range of its clamp
    sign: >-
      The forward pass uses a parameter only as the direct input of a clamp, and its printed value
      is outside the constant bounds.
    remedy: |
      Move the clamp out of the forward pass: clamp the parameter in place under `torch.no_grad()`,
      before training and after each step.
      - This is right only if the computation that follows the clamp has a finite, nonzero slope at
        the bounds.
      - The optimizer must update the parameter itself, once per step. LBFGS and DeepSpeed ZeRO do
        not.
    explanation: |
      Outside its bounds `clamp` is constant. Once a large step has moved the parameter there, it
      gets no gradient through the clamp that could bring it back. Clamping the stored value keeps
      it in range, and the loss still depends on it. This fix is not for `p.exp().clamp(max=100)`,
      where the bound is not a bound on `p` itself.
    proves: values
    repro: clamped-out-of-range/broken.py
    fix: clamped-out-of-range/fixed.py
    check: clamped-out-of-range/check.py
    traps:
      - script: clamped-out-of-range/trap_both_clamps.py
        fails: wrong-values
        torch: ">=2.14"
        harm: >-
          From PyTorch 2.14 on, the gradient of `clamp` is zero on the bound itself. If the forward
          pass keeps its clamp, the parameter here stays on the bound.
  - id: softmax-over-one
    title: A softmax is taken over a dimension of size one
    sign: >-
      You pool many tokens into one vector with a score for each, as from `nn.Linear(width, 1)`, and
      `print(scores.shape)` shows size 1 for the `dim` of your softmax.
    remedy: >-
      Take the softmax over the dimension of the tokens that you pool. For scores of shape `[batch,
      tokens, 1]` that is `dim=1`.
    explanation: |
      The softmax of a single finite number is one. Attention scores from `nn.Linear(width, 1)` have
      a last dimension of size one, so `dim=-1` gives every token the weight one, and the scorer a
      gradient of zero.
    repro: softmax-over-one/broken.py
    fix: softmax-over-one/fixed.py
    check: softmax-over-one/check.py
  - id: single-logit
    title: A classifier with one output uses a softmax
    sign: >-
      A classifier's one output for each sample goes alone into a softmax or `cross_entropy`, so the
      dimension of the classes has size 1.
    remedy: |
      For labels of 0 and 1, pass the raw output, before any softmax or sigmoid, to
      `binary_cross_entropy_with_logits`.
      - The labels must be floats with the output's shape.
      - Keep your reduction and sample weights.
    explanation: |
      The softmax of a single finite number is one, whatever the model computes, and `cross_entropy`
      includes a softmax. A single output becomes a probability through a sigmoid, which the new
      loss includes.
    repro: single-logit/broken.py
    fix: single-logit/fixed.py
    check: single-logit/check.py
    traps:
      - script: single-logit/trap_softmax_over_batch.py
        fails: wrong-values
        harm: >-
          The gradient is no longer zero, but it is wrong. The probabilities of the samples in a
          batch now add up to one.
  - id: both-factors-zero
    title: Two weights that multiply each other both start at zero
    sign: >-
      Two weights are multiplied with each other, as in a low-rank adapter, and printing them shows
      only zeros in both.
    remedy: >-
      Start the weight that is applied first at small random values, and leave the other at zero.
    explanation: |
      Each factor's gradient is proportional to the other factor, so with both at zero, both
      gradients are zero. One zero factor is enough to make the product start at zero. The random
      factor then has a zero gradient until the other one has moved, which is no fault.
    repro: both-factors-zero/broken.py
    fix: both-factors-zero/fixed.py
    check: both-factors-zero/check.py
see_also:
  - parameter-without-gradient
  - float16-gradient-underflow
  - double-softmax
  - zero-jacobian
  - custom-backward-not-called
