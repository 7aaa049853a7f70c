# yaml-language-server: $schema=../entry.schema.json
title: A gradient becomes NaN, often while the loss still looks normal
area: nan
kind: silent
symptoms:
  - "Gradients are NaN although the loss is finite"
  - "The loss diverges or oscillates"
  - "The first loss is fine, and after one optimizer step all the weights are NaN."
  - "torch.where or a mask removes the NaN from the output but not from the gradient."
summary: |
  Look for an operation with an infinite or undefined derivative at the value that it was given.
  The loss can look normal. Masking its result does not help: the mask sends back a gradient of
  zero, the chain rule multiplies that by the derivative, and zero times infinity or NaN is NaN. One
  `step()` then writes the NaN into the weights.

  To find the operation, run the failing batch, forward and backward, under
  `torch.autograd.detect_anomaly()`. It [stops at the first NaN in backward](../anomaly-nan/) and
  prints the forward line that it belongs to. That can be a line before the one at fault: for the
  root of a sum of squares, it may show the square.
causes:
  - id: unused-where-branch
    title: The branch that torch.where rejects is not finite
    sign: >-
      You use `torch.where` to avoid a division by zero, a `log` of zero or a similar case, and the
      rejected branch is still computed for those elements.
    remedy: |
      With a second `where`, make a copy of the input that has a harmless value at the rejected
      elements. Give that copy to the unsafe operation alone.
      - Keep the outer `where`, with the original input in its condition and its other branch.
    explanation: |
      `torch.where` is not an `if`. Both branches are computed and differentiated for every element.
      With the second `where`, the rejected branch is evaluated at a safe value, and its share of the
      gradient is zero.
    repro: unused-where-branch/broken.py
    fix: unused-where-branch/fixed.py
    check: unused-where-branch/check.py
    traps:
      - script: unused-where-branch/trap_zero_the_nans.py
        fails: wrong-values
        harm: >-
          In a parameter's `.grad`, the NaN has already been added to the good elements' gradients.
          Setting it to zero discards them too.
  - id: masked-after-loss
    title: Missing targets are masked after the error is computed
    sign: >-
      `torch.isnan(targets).any()` is true, and you drop the NaN errors after you compute them.
    remedy: |
      Select the known targets and their predictions first, then compute the loss.
      - This is right only if the loss is one mean or sum over all the known elements.
      - Each element's error must come from its own prediction and target alone.
    explanation: |
      The derivative of a squared error contains the target, so it is NaN wherever the target is.
      Dropping those elements afterwards, by indexing or with `nanmean`, cleans only the loss.
    repro: masked-after-loss/broken.py
    fix: masked-after-loss/fixed.py
    check: masked-after-loss/check.py
    alternatives:
      - script: masked-after-loss/fixed_keep_shape.py
        when: you sum or average by row or column, so the errors have to keep their shape
        remedy: |
          Make the mask of known targets, replace the NaN targets with ones, and multiply the errors
          by the mask.
          - For a mean within each row or column, leave out those with no known target, then divide
            each sum by its own count of known targets.
          - Each element's error must come from its own prediction and target alone.
    traps:
      - script: masked-after-loss/trap_fill_with_zero.py
        fails: wrong-values
        harm: >-
          With zeros in place of the mask, the gradient is finite, but the model is taught to predict
          zero wherever a target is missing.
  - id: sqrt-of-zero
    title: A distance or norm takes the square root of zero
    sign: >-
      The smallest value under one of your square roots is exactly 0.
    remedy: |
      If you do not divide by the root, clamp the value under it in float32, as in
      `squared.clamp(min=1e-12).sqrt()`.
      - The root is then never 0, so change a test such as `distances > 0` to `squared > 0`.
      - Values below the clamp's bound get no gradient.
      - In float16 the clamp's bound rounds to zero.
    explanation: |
      The square root of zero is zero, but its slope there is infinite. A matrix of pairwise
      distances has zeros on its diagonal. A hand-written standard deviation gets a zero from a
      constant batch.

      Dividing by the clamped root, as in normalizing a zero vector, multiplies the gradient by a
      million. A high power of that quotient overflows, which can give NaN even where the loss
      leaves it out.
    repro: sqrt-of-zero/broken.py
    fix: sqrt-of-zero/fixed.py
    check: sqrt-of-zero/check.py
    alternatives:
      - script: sqrt-of-zero/fixed_ones.py
        when: you divide by the root, and the loss leaves out the results where it is 0
        remedy: |
          Make the mask `squared > 0`. Before the root, put ones at the other elements with
          `torch.where`. Use that mask to leave them out of every result that comes from the root.
          - Keep your own mask too. Rounding can put a point's distance to itself above 0, and the
            gradient is then silently wrong.
      - script: sqrt-of-zero/fixed_norm.py
        when: >-
          the root is that of a sum of squares
        remedy: |
          Use `norm(p=2)`, with the `dim` and `keepdim` of your sum. Its gradient at zero is zero.
          - The result must not go into a division, a logarithm or a further root.
          - Do not take a second derivative through this norm.
    traps:
      - script: sqrt-of-zero/trap_epsilon_outside.py
        fails: wrong-values
        harm: With the epsilon outside, the root still gets a zero, and the gradient is still NaN.
      - script: sqrt-of-zero/trap_root_tested_for_zero.py
        fails: wrong-values
        harm: >-
          After the clamp, `distances > 0` is true on the diagonal too. The mean counts those pairs,
          so here the gradient is a fifth too small.
  - id: fully-masked-softmax
    title: An attention mask hides every position of a row
    sign: >-
      You add a mask to the scores of a softmax, a row of it is `-inf` everywhere, and you set that
      row's weights to zero afterwards.
    remedy: >-
      Fill the mask with `torch.finfo(dtype).min` in place of `-inf`, using the scores' dtype, and
      add it after any scaling. After the softmax, set the weights to zero with `masked_fill` at
      every masked position, including those that a causal mask hides.
    explanation: |
      The softmax of a row that is all `-inf` is NaN. That happens for an empty sequence, and for left
      padding under a causal mask. Overwriting those weights cleans the output, but the softmax's
      backward uses its own NaN result, and an added mask passes that on to the scores.
    repro: fully-masked-softmax/broken.py
    fix: fully-masked-softmax/fixed.py
    check: fully-masked-softmax/check.py
    alternatives:
      - script: fully-masked-softmax/fixed_masked_fill.py
        when: the scores are float16 or you add several masks, so that the sum can overflow to `-inf`
        remedy: >-
          Write `torch.finfo(scores.dtype).min` into the scores with `masked_fill`, just before the
          softmax. Still set the masked weights to zero by position.
    traps:
      - script: fully-masked-softmax/trap_rows_not_zeroed.py
        fails: wrong-values
        harm: >-
          With a finite mask, an empty row is no longer NaN. Code that looks for NaN does not set it
          to zero, so it attends to the padding.
  - id: repeated-eigenvalues
    title: Eigenvectors are differentiated where two eigenvalues are equal
    sign: The loss uses the eigenvectors from `eigh`, and two of the eigenvalues are equal.
    remedy: |
      If you use the eigenvectors to compute the exponential of a matrix, call `torch.matrix_exp` on
      that matrix. Convert it with `.double()` first, and the result back to the matrix's dtype.
      - This is right only for a matrix that you build to be symmetric.
      - Keep the conversion to float64: in lower precision the gradient can be silently wrong.
    explanation: |
      The gradient through the eigenvectors divides by the differences between eigenvalues. For a
      matrix that starts at zero or at the identity, those are all zero. The matrix exponential
      itself is smooth there, and `matrix_exp` computes it without eigenvectors.
    needs: {torch: ">=1.8"}
    repro: repeated-eigenvalues/broken.py
    fix: repeated-eigenvalues/fixed.py
    check: repeated-eigenvalues/check.py
    traps:
      - script: repeated-eigenvalues/trap_add_identity.py
        fails: wrong-values
        harm: Adding a multiple of the identity shifts all eigenvalues by the same amount, so they stay equal.
      - script: repeated-eigenvalues/trap_float32.py
        fails: wrong-values
        devices: [cpu]
        harm: >-
          In float32, `matrix_exp` gives a wrong gradient when the gradient that it receives is
          large. Here the target is large, and the loss scale of a `GradScaler` has the same effect.
see_also:
  - anomaly-nan
  - clipping-spreads-nan
sources:
  - https://github.com/pytorch/pytorch/issues/68425
  - https://github.com/pytorch/pytorch/issues/64305
  - https://github.com/pytorch/pytorch/issues/121416
  - https://github.com/pytorch/pytorch/pull/131060
