# yaml-language-server: $schema=../entry.schema.json
title: The loss compares every prediction with every target
area: backward-call
kind: silent
symptoms:
  - "The loss does not go down"
  - "It trains, but worse than it should"
  - "My regression model predicts the same value, the mean, for every input."
summary: |
  Subtracting a tensor of shape `[N]` from one of shape `[N, 1]` gives `[N, N]`, and `.mean()` hides
  it. Autograd differentiates that loss correctly, but the loss asks each prediction to be close to
  all the targets in the batch. For a squared error, the best answer is then their mean.
  `F.mse_loss` warns about such shapes. Arithmetic that you write yourself does not.
causes:
  - id: column-minus-vector
    title: Predictions are a column and targets are a vector
    sign: >-
      Each of N predictions should be compared only with its own target, but the loss has the shape
      `[N, N]` just before you take its mean or sum.
    remedy: >-
      Call `.squeeze(1)` on each `[N, 1]` tensor where it meets an `[N]` tensor, in the loss and
      also where you compute its targets or weights. Check that the loss then has N elements before
      its mean or sum.
    explanation: |
      `nn.Linear(width, 1)` keeps a last dimension of size one, and labels often have none. Weights,
      masks and advantages of the other shape broadcast in the same way.
    repro: column-minus-vector/broken.py
    fix: column-minus-vector/fixed.py
    check: column-minus-vector/check.py
see_also:
  - non-scalar-backward
  - double-softmax
