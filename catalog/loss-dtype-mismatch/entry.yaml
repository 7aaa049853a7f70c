# yaml-language-server: $schema=../entry.schema.json
title: The targets have another dtype than the predictions
area: dtypes-devices
kind: error
messages:
  - "Found dtype {found} but expected {expected}"
  - "expected dtype Float but got dtype {found}"
  - "expected dtype Double but got dtype {found}"
  - "Expected object of scalar type Float but got scalar type {found} for argument #2 'target'"
context: ["backward", "loss", "criterion", "binary_cross_entropy"]
summary: |
  A loss function was given predictions and targets of different dtypes. In today's wording, "Found"
  is usually the targets' dtype and "expected" the predictions'. The traceback can end at
  `loss.backward()`, because some losses accept the pair in the forward pass and refuse it only in
  the backward pass. Print both dtypes where you call the loss. Print both shapes too: once the
  dtypes agree, `[N, 1]` against `[N]` can [run and be wrong](../loss-broadcasts/).
causes:
  - id: float64-targets
    title: Regression targets from NumPy or pandas are float64
    sign: >-
      The predictions are `float32`, the targets are `float64` data that needs no gradient, and the
      loss is not mean squared error.
    remedy: "Convert the targets where the data is loaded: `torch.tensor(prices).float()`."
    explanation: |
      NumPy and pandas use `float64` by default, and a `DataLoader` turns Python floats into
      `float64` too. Which losses refuse the pair depends on the release. The script uses the Huber
      loss, which accepts it only from 2.16.
    clues: [{found: "Double"}]
    torch: "<2.16"
    needs: {torch: ">=1.9"}
    repro: float64-targets/broken.py
    fix: float64-targets/fixed.py
    check: float64-targets/check.py
    traps:
      - script: float64-targets/trap_cast_loss.py
        fails: same-error
        harm: The cast comes after the loss has saved its two mismatched inputs.
  - id: integer-labels
    title: Labels of 0 and 1 are integers, but the loss wants floats
    sign: >-
      The targets have an integer dtype, and are either labels of 0 and 1 for binary cross-entropy
      or quantities (not class numbers) for a regression loss.
    remedy: Pass `labels.float()` to the loss, if the predictions are `float32`.
    explanation: |
      `CrossEntropyLoss` takes class indices as integers, but binary cross-entropy takes each label
      as a probability, in the predictions' dtype. On current releases `torch.full(size, 1)` also
      makes an integer tensor.
    clues: [{found: "Long"}, {found: "Int"}]
    repro: integer-labels/broken.py
    fix: integer-labels/fixed.py
    check: integer-labels/check.py
    traps:
      - script: integer-labels/trap_cast_predictions.py
        fails: other-error
        message: "not implemented for 'Long'"
        torch: ">=1.5"
        harm: >-
          The dtypes agree, but every probability below 1 has become 0 and has lost its gradient,
          and the loss has no integer version.
  - id: mse-float64
    title: mse_loss is given float64 targets, on a release that does not convert them
    sign: >-
      The predictions are `float32`, the targets are `float64`, and the loss is `nn.MSELoss` or
      `mse_loss`.
    remedy: Call `.float()` on the targets.
    explanation: |
      On most releases before 2.12, `nn.MSELoss` computes a `float64` loss without an error, and
      `backward()` fails. From 2.12 it accepts the pair, so the same code can fail on one machine
      and run on another.
    clues: [{found: "Double"}, "mse_loss", "MSELoss"]
    torch: "<2.12"
    repro: mse-float64/broken.py
    fix: mse-float64/fixed.py
    check: mse-float64/check.py
  - id: half-predictions
    title: A half-precision model is trained on float32 targets
    sign: >-
      The predictions are `bfloat16` or `float16`, the targets are `float32`, and the loss is not
      binary cross-entropy.
    remedy: Pass `predictions.float()` to the loss.
    explanation: |
      The model runs in half precision and the targets do not. The cast is recorded like any other
      operation, so the gradient still reaches the model, in the model's own dtype. The script uses
      the Huber loss, which accepts the pair only from 2.16.
    clues: [{expected: "BFloat16*"}, {expected: "Half*"}]
    torch: "<2.16"
    needs: {torch: ">=1.12"}
    repro: half-predictions/broken.py
    fix: half-predictions/fixed.py
    check: half-predictions/check.py
    traps:
      - script: half-predictions/trap_cast_targets.py
        fails: wrong-values
        harm: >-
          Casting the targets down also ends the error, but rounds them. In `bfloat16`, 301 becomes
          300.
  - id: half-sigmoid
    title: A half-precision sigmoid goes into binary cross-entropy
    sign: >-
      The predictions are `bfloat16` or `float16` and come from a sigmoid, the labels are `float32`,
      and the loss is binary cross-entropy.
    remedy: Cast before the sigmoid, not after it, as in `logits.float().sigmoid()`.
    explanation: |
      In `bfloat16` the sigmoid of 7 is already rounded to exactly 1, where its slope is 0. A cast
      after the sigmoid cannot undo that.
    clues: [{expected: "BFloat16*"}, {expected: "Half*"}]
    needs: {torch: ">=1.12"}
    repro: half-sigmoid/broken.py
    fix: half-sigmoid/fixed.py
    check: half-sigmoid/check.py
    alternatives:
      - script: half-sigmoid/fixed_with_logits.py
        when: a logit can go above 16 or below -27, where `float32` too starts to lose the gradient
        remedy: >-
          Give the values from before the sigmoid, cast with `.float()`, to
          `F.binary_cross_entropy_with_logits`. Keep the sigmoid wherever else you need
          probabilities.
    traps:
      - script: half-sigmoid/trap_cast_after.py
        fails: wrong-values
        harm: >-
          The error goes, but the sample that the model gets most wrong has a probability of exactly
          1, and gives no gradient.
see_also: [invalid-gradient-device]
sources:
  - https://github.com/pytorch/pytorch/issues/36553
  - https://github.com/pytorch/pytorch/issues/76646
  - https://github.com/pytorch/pytorch/pull/175743
