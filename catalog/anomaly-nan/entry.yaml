# yaml-language-server: $schema=../entry.schema.json
title: Anomaly mode found NaN in a gradient
area: nan
kind: error
messages:
  - "Function '{node}' returned nan values in its {index}th output."
summary: |
  Anomaly mode stopped `backward()` at the first operation that returned a gradient with a NaN in
  it. Without that stop the NaN could reach the parameters, and the next optimizer step would write
  it into the weights.

  The named operation is where the NaN was first seen, which need not be where the fault is. Anomaly
  mode does not check the forward pass, and it lets an infinite gradient pass. So print the loss
  first. If it is finite, read the forward line in the
  [warning above the error](../anomaly-forward-traceback/), and the line that uses its result. If it
  is NaN or infinite, look in the data and the forward pass.
causes:
  - id: sqrt-at-zero
    title: A square root is taken of exactly zero
    sign: >-
      The smallest value under one of your square roots is 0, or just below 0 through rounding.
    remedy: |
      If you do not divide by the root, clamp the value under it in float32, as in
      `squared.clamp(min=1e-12).sqrt()`.
      - The root is then never 0, so change a test such as `distances > 0` to `squared > 0`.
      - Values below the bound get no gradient.
    explanation: |
      The slope of `sqrt(s)` is `1 / (2 * sqrt(s))`, which is infinite at zero. Look for a
      hand-written distance, RMSE or standard deviation. In a matrix of pairwise distances, each
      point is at distance zero from itself.

      If the root gets a zero gradient there, as from a mask, backward computes `0 / 0` and the
      message names the root. Otherwise the root passes on an infinity, and the message can name the
      squaring before it, such as `PowBackward0` or `MseLossBackward0`.

      In float16 the clamp's bound rounds to zero. A high power of one over the clamped root
      overflows, which can give NaN even where the loss leaves it out.
    clues:
      - {node: "Sqrt*"}
      - {node: "Rsqrt*"}
      - {node: "Pow*"}
      - {node: "Std*"}
      - ".sqrt("
    repro: sqrt-at-zero/broken.py
    fix: sqrt-at-zero/fixed.py
    check: sqrt-at-zero/check.py
    alternatives:
      - script: sqrt-at-zero/fixed_ones.py
        when: you divide by the root, and the loss leaves out the results where it is 0
        remedy: |
          Make the mask `squared > 0`, and put ones at the other elements with `torch.where` before
          the root. Leave those elements out of every result that comes from the root.
          - Keep your own mask too: rounding can put a point's distance to itself above 0.
      - script: sqrt-at-zero/fixed_norm.py
        when: >-
          the root is that of a sum of squares, its result goes into no division, logarithm or
          further root, and you take no second derivative through it
        remedy: >-
          Use `norm(p=2)`, with the sum's `dim` and `keepdim`. Its gradient at zero is zero.
    traps:
      - script: sqrt-at-zero/trap_epsilon_after_root.py
        fails: same-error
        harm: The root is still taken at zero. Adding to its result does not change its slope.
      - script: sqrt-at-zero/trap_where_on_result.py
        fails: same-error
        harm: >-
          `torch.where` sends a zero gradient into the branch that it did not pick, and the root
          divides that zero by zero.
      - script: sqrt-at-zero/trap_anomaly_mode_off.py
        fails: wrong-values
        harm: Without anomaly mode the error goes and the NaN stays. The loss is finite, and the gradient is NaN.
  - id: masked-after-division
    title: A division by zero is masked out afterwards
    sign: >-
      The loss is finite, and you divide by a tensor that has zeros, then drop those elements with a
      mask or `torch.where`.
    remedy: >-
      If you drop them by indexing, as in `(a / b)[valid]`, index both tensors first: `a[valid] /
      b[valid]`.
    explanation: |
      Backward does not skip the dropped elements. It gives each a gradient of zero and runs the
      division's formula on it, and `0 / 0` is NaN. An `exp` that overflows on dropped elements
      gives NaN too, as zero times infinity.
    clues:
      - {node: "Div*"}
      - {node: "Reciprocal*"}
      - {node: "ExpBackward*"}
    repro: masked-after-division/broken.py
    fix: masked-after-division/fixed.py
    check: masked-after-division/check.py
    alternatives:
      - script: masked-after-division/fixed_safe_denominator.py
        when: >-
          you drop them with `torch.where`, or the two tensors differ in shape
        remedy: >-
          Divide by a copy of the denominator that has ones in place of the zeros. Make the mask
          from the original denominator, and keep the original for the rest of the loss.
    traps:
      - script: masked-after-division/trap_nan_to_num_on_result.py
        fails: same-error
        torch: ">=1.8"
        harm: "`nan_to_num` repairs only the forward values. Backward still divides by the zeros."
      - script: masked-after-division/trap_epsilon_without_mask.py
        fails: wrong-values
        harm: >-
          With an epsilon in place of the mask, the missing pixels count. Each is divided by almost
          nothing, and their gradient is far larger than the real one.
  - id: root-of-negative
    title: A root or a fractional power is taken of a negative number
    sign: >-
      A value that goes into a `sqrt` or a fractional power is below 0, by more than rounding.
    remedy: |
      Clamp only the root's input, as in `x.clamp(min=bound).pow(p)`. Choose a positive bound below
      every value whose result you use.
      - This is right only if a test of `x` itself, such as `x > 0`, discards the results for
        negative values.
      - Do not overwrite `x` with the clamped values.
    explanation: |
      The result is NaN already in the forward pass. If `torch.where` or a mask then drops it, the
      loss is finite, but backward still multiplies the dropped element's zero gradient by a slope
      of NaN.

      After the clamp the result is finite, so a test of the result, such as `isnan`, no longer
      finds those elements.
    clues:
      - {node: "Pow*"}
      - {node: "Sqrt*"}
    repro: root-of-negative/broken.py
    fix: root-of-negative/fixed.py
    check: root-of-negative/check.py
    traps:
      - script: root-of-negative/trap_epsilon.py
        fails: same-error
        harm: An epsilon helps at an exact zero. A number below minus epsilon stays negative.
  - id: diverged
    title: Training has diverged and the forward pass overflows
    sign: Printed at every step, the loss grows by orders of magnitude before the error.
    remedy: |
      Lower the learning rate, and start again from weights that were saved before the loss grew.
      - The saved states of the optimizer and the scheduler bring the old rate back. Change both
        after loading, and print the rate a few steps later.
    explanation: |
      Here each step overshoots the minimum by more than the last, until the numbers are too large
      for the dtype. The operation in the message is only where the overflow turned into NaN.
    clues:
      - {node: "LogSoftmax*"}
      - {node: "MseLoss*"}
      - {node: "*mmBackward*"}
      - {node: "*Convolution*"}
      - {node: "*BatchNorm*"}
      - {node: "*LayerNorm*"}
    proves: values
    repro: diverged/broken.py
    fix: diverged/fixed.py
    check: diverged/check.py
    traps:
      - script: diverged/trap_skip_bad_steps.py
        fails: wrong-values
        harm: >-
          When the loss overflows, the weights are already ruined. If you skip that step, here every
          later step is skipped too, and the run ends without an error and with a useless model.
  - id: loss-scale-overflow
    title: Anomaly mode reports the overflow that GradScaler expects
    sign: >-
      You train in float16 with a `GradScaler`, and the same batch passes anomaly mode when you keep
      `autocast` and leave out the scaler.
    remedy: >-
      While the scaler is in use, pass `check_nan=False` wherever you switch anomaly mode on, as in
      `set_detect_anomaly(True, check_nan=False)`. Then print `scaler.get_scale()` after each step,
      to see that it stops falling.
    explanation: |
      `GradScaler` finds its scale by trial. It starts high, lets the float16 gradients overflow,
      skips that step and lowers the scale. Anomaly mode raises before the scaler can skip the step.

      If the scale falls at every step, at least one optimizer skips each time.
    clues:
      - "scaler.scale("
      - "scaled_loss.backward"
      - "precision/amp.py"
      - {node: "LogSoftmax*"}
      - {node: "*mmBackward*"}
      - {node: "*Convolution*"}
      - {node: "*BatchNorm*"}
      - {node: "*LayerNorm*"}
    needs: {torch: ">=2.3"}
    proves: values
    repro: loss-scale-overflow/broken.py
    fix: loss-scale-overflow/fixed.py
    check: loss-scale-overflow/check.py
    alternatives:
      - script: loss-scale-overflow/fixed_lightning.py
        when: Lightning runs the float16 training
        remedy: Set `Trainer(detect_anomaly=False)`.
        needs: {packages: [lightning]}
        devices: [cpu]
  - id: nan-in-data
    title: The targets already hold a NaN
    sign: >-
      `torch.isnan(targets).any()` is true for the failing batch, and the loss compares each element
      with its own target, as `mse_loss` does.
    remedy: |
      If NaN marks a missing target, select the known targets and their predictions before you
      compute the loss.
      - The loss must be one mean or sum over all elements. If you sum or average by row or column,
        use [the fix that keeps their shape](../nan-gradient/#masked-after-loss).
    explanation: |
      A weight's gradient is a sum over the batch, so one NaN in a single sample can spoil all of
      it.
    clues:
      - {node: "MseLoss*"}
      - {node: "*L1Loss*"}
      - {node: "Huber*"}
      - {node: "BinaryCrossEntropy*"}
      - {node: "LogSoftmax*"}
    repro: nan-in-data/broken.py
    fix: nan-in-data/fixed.py
    check: nan-in-data/check.py
    traps:
      - script: nan-in-data/trap_mask_the_losses.py
        fails: same-error
        harm: >-
          If you drop the NaN losses afterwards, the loss is finite, but backward multiplies the
          dropped sample's zero gradient by its NaN error.
      - script: nan-in-data/trap_fill_targets_with_zero.py
        fails: wrong-values
        harm: With zeros in their place, the model is taught that every missing rating is 0.
  - id: nan-in-soft-labels
    title: A target that is a whole row holds a NaN
    sign: >-
      `torch.isnan(targets).any()` is true for the failing batch, and the loss compares whole rows,
      as `cross_entropy` does with soft labels.
    remedy: >-
      If you can do without those samples, make a mask with `torch.isfinite(targets).all(dim=1)`.
      Select those rows of the predictions and the targets before you compute the loss. This is for
      tensors with two dimensions.
    explanation: |
      Here a sample has no votes, so its soft label is `0 / 0`. A mask with one value for each row
      keeps the other rows whole.
    clues:
      - {node: "LogSoftmax*"}
    needs: {torch: ">=1.10"}
    repro: nan-in-soft-labels/broken.py
    fix: nan-in-soft-labels/fixed.py
    check: nan-in-soft-labels/check.py
    traps:
      - script: nan-in-soft-labels/trap_select_elements.py
        fails: wrong-values
        torch: ">=1.12"
        harm: >-
          A mask with one value for each element flattens the batch, so one softmax runs over the
          classes of all the samples.
  - id: log-of-zero
    title: The logarithm is taken of a probability that underflowed to zero
    sign: You take the `log` of a softmax, and its smallest probability is exactly 0.
    remedy: >-
      Use `logits.log_softmax(dim)` in place of `logits.softmax(dim).log()`, if the logits are
      finite.
    explanation: |
      When the model grows confident, `softmax` rounds a probability to exactly 0, and the slope of
      `log`, `1 / p`, divides by it. `log_softmax` works on the logits and never takes the logarithm
      of that probability.
    clues:
      - {node: "LogBackward*"}
      - {node: "Log2*"}
      - {node: "Log10*"}
      - {node: "Log1p*"}
      - {node: "Xlogy*"}
      - {node: "KlDiv*"}
      - ".log("
    repro: log-of-zero/broken.py
    fix: log-of-zero/fixed.py
    check: log-of-zero/check.py
    traps:
      - script: log-of-zero/trap_epsilon_in_log.py
        fails: wrong-values
        harm: >-
          An epsilon inside the logarithm ends the NaN. But a sample whose probability is far below
          the epsilon gets almost no gradient, so the worst mistakes are no longer corrected.
  - id: fully-masked-row
    title: An attention mask hides every position of a row
    sign: >-
      A row of the scores that go into a softmax is `-inf` everywhere, as for an empty or left-padded
      sequence.
    remedy: >-
      If the outputs of those rows never reach the loss, even through a later layer, fill the mask
      with `torch.finfo(dtype).min` in place of `-inf`.
    explanation: |
      A softmax over nothing but `-inf` is NaN. Leaving that row out of the loss is not enough,
      because backward multiplies its zero gradient by its NaN weights.

      With a finite value, a fully masked row attends to its masked positions, which is why the loss
      must ignore it.
    clues:
      - {node: "Softmax*"}
      - {node: "*Attention*"}
      - {node: "Logsumexp*"}
    repro: fully-masked-row/broken.py
    fix: fully-masked-row/fixed.py
    check: fully-masked-row/check.py
    alternatives:
      - script: fully-masked-row/fixed_masked_fill.py
        when: you use float16, autocast or several masks, where that value can overflow to `-inf`
        remedy: Write `torch.finfo(scores.dtype).min` into the scores with `masked_fill`.
    traps:
      - script: fully-masked-row/trap_zero_the_weights.py
        fails: same-error
        harm: The softmax saved its own NaN output for backward. Setting a copy to zero does not change that.
  - id: nan-in-inputs
    title: The inputs already hold a NaN
    sign: "`torch.isnan(inputs).any()` is true for the failing batch."
    remedy: >-
      If you can do without those samples, drop them and their targets before the model's first
      layer.
    explanation: |
      A linear layer computes the gradient of its weight from its input, so a NaN in one sample
      reaches that gradient even if the loss ignores the sample. A BatchNorm layer that has already
      seen the NaN in training mode keeps it in its running statistics.
    clues:
      - {node: "MseLoss*"}
      - {node: "LogSoftmax*"}
    repro: nan-in-inputs/broken.py
    fix: nan-in-inputs/fixed.py
    check: nan-in-inputs/check.py
    traps:
      - script: nan-in-inputs/trap_drop_predictions.py
        fails: same-error
        harm: If you drop only the NaN predictions, the loss is finite and the weight's gradient is still NaN.
  - id: float16-overflow
    title: An activation is too large for float16
    sign: >-
      The loss is NaN or infinite under float16 `autocast`, and finite without it for the same
      float32 weights and batch.
    remedy: >-
      Change the `dtype` of `torch.autocast` to `torch.bfloat16`, if your device supports it.
    explanation: |
      The largest float16 number is 65504, and a larger activation becomes infinite. Bfloat16 has
      about the range of float32, with fewer digits.
    clues:
      - {node: "LogSoftmax*"}
    needs: {torch: ">=2.3"}
    repro: float16-overflow/broken.py
    fix: float16-overflow/fixed.py
    check: float16-overflow/check.py
  - id: log-of-sigmoid
    title: The logarithm is taken of a sigmoid that rounded to 0 or 1
    sign: You take the `log` of `sigmoid(x)` or of `1 - sigmoid(x)`, and that value is exactly 0 somewhere.
    remedy: >-
      Use `logsigmoid`: `logsigmoid(x)` is `log(sigmoid(x))`, and `logsigmoid(-x)` is
      `log(1 - sigmoid(x))`.
    explanation: |
      In float32, `sigmoid(20)` is already exactly 1, so `1 - sigmoid(x)` is 0 and its logarithm is
      `-inf`. `logsigmoid` works on the logit and does not round in this way.
    clues:
      - {node: "SigmoidBackward*"}
      - {node: "LogBackward*"}
    repro: log-of-sigmoid/broken.py
    fix: log-of-sigmoid/fixed.py
    check: log-of-sigmoid/check.py
    traps:
      - script: log-of-sigmoid/trap_epsilon_in_log.py
        fails: wrong-values
        harm: With an epsilon inside the logarithm, the sample that is most wrong gets a gradient of zero.
  - id: acos-at-one
    title: "`acos` is taken of exactly 1 or -1"
    sign: A value that goes into `acos` is 1 or -1, or just beyond them through rounding.
    remedy: >-
      Clamp the argument to just inside the range, as in `x.clamp(-1 + 1e-6, 1 - 1e-6)`, if `x` is
      float32 or float64. Values beyond those bounds get no gradient.
    explanation: |
      The slope of `acos` is infinite at 1 and at -1. A cosine gets there when two vectors point the
      same way, or opposite ways.
    clues:
      - {node: "Acos*"}
    repro: acos-at-one/broken.py
    fix: acos-at-one/fixed.py
    check: acos-at-one/check.py
    traps:
      - script: acos-at-one/trap_clamp_to_one.py
        fails: same-error
        harm: "`clamp(-1, 1)` keeps the value at 1, where the slope is infinite."
see_also: [anomaly-forward-traceback, nan-gradient, clip-non-finite, anomaly-mode-enabled]
sources:
  - https://github.com/pytorch/pytorch/issues/22820
  - https://github.com/pytorch/pytorch/pull/131060
  - https://github.com/Lightning-AI/pytorch-lightning/issues/9799
  - https://github.com/kenziyuliu/MS-G3D/issues/36
