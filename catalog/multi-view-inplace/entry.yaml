# yaml-language-server: $schema=../entry.schema.json
title: In-place operation on a piece from split, chunk or unbind
area: in-place
kind: error
messages:
  - "Output {output} of {node} is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one."
  - "Output {output} of {node} is a view and its base or another view of its base has been modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one."
  - "A view was created in no_grad mode and is being modified inplace with grad mode enabled. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one."
  - "A view was created in no_grad mode and its base or another view of its base has been modified inplace with grad mode enabled. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one."
  - "Output {output} of {node} is a view and is being modified inplace. This view is an output of a function that returns multiple views. Inplace operators on such views are being deprecated and will be forbidden starting from version 1.8. Consider using `unsafe_` version of the function that produced this view or don't modify this view inplace."
summary: |
  A tensor was cut into pieces by `split`, `chunk`, `unbind` or a `for` loop, and then a piece, or
  the tensor itself, was changed in place. The pieces share the tensor's memory. After a write,
  autograd has to rebuild the history of the views of that memory, and it cannot do that for views
  that one operation returned together.
causes:
  - id: loop-over-rows
    title: A loop over a tensor changes each row in place
    sign: >-
      A `for` loop in the forward pass runs over a tensor and changes its rows outside `no_grad`,
      and the message names `Unbind`.
    remedy: |
      Replace the loop: compute a new tensor with broadcasting, and use it from there on.
      - This is right only if the formula works element by element and reads no row that the loop
        has already changed.
      - The caller's variable, or a larger tensor that you sliced, silently keeps the old values.
    explanation: |
      `for row in tensor` and `zip(tensor, ...)` call `unbind`. A typical case is an image that is
      normalised channel by channel with `channel.sub_(mean).div_(std)`. That works while nothing
      requires grad, and fails once the image comes from a generator or is being optimised.
    clues: [{node: "Unbind*"}]
    torch: ">=1.7"
    repro: loop-over-rows/broken.py
    fix: loop-over-rows/fixed.py
    check: loop-over-rows/check.py
    alternatives:
      - script: loop-over-rows/fixed_stack.py
        when: >-
          each new row depends only on the old rows, as when a row is divided by its own norm
        remedy: |
          Keep the loop. Compute each row out of place, and `torch.stack` the rows along the
          dimension that you looped over.
          - Later code must read that new tensor. The caller's variable, or a larger tensor that you
            sliced, silently keeps the old values.
    traps:
      - script: loop-over-rows/trap_data.py
        fails: wrong-values
        harm: >-
          The values are normalised, but the division is not recorded and is missing from the
          gradient.
      - script: loop-over-rows/trap_rebind.py
        fails: wrong-values
        harm: "`channel = (channel - mean) / std` changes only the loop's variable. The image is never normalised."
  - id: edited-chunk
    title: A result of `chunk` or `split` is scaled or clamped in place
    sign: >-
      The forward pass changes one named piece in place, outside `no_grad`, and later code uses that
      piece but not the tensor that it came from.
    remedy: |
      Use the out-of-place form, such as `log_std = log_std.clamp(...)`.
      - This is right only if the write is [outside `no_grad`](#write-under-no-grad).
      - Later code must read the new tensor. The caller's variable, and the tensor that the piece
        came from, silently keep the old values.
    explanation: |
      One layer computes several things at once, such as a mean and a log deviation, or queries,
      keys and values. `chunk`, `split` or `unbind` separates them, and `clamp_`, `*=` or an
      `inplace=True` activation follows. If the piece was reshaped first, the message can name that
      operation, such as `View`.
    clues: [{node: "Split*"}, {node: "View*"}, {node: "Transpose*"}, {node: "Permute*"}]
    torch: ">=1.7"
    repro: edited-chunk/broken.py
    fix: edited-chunk/fixed.py
    check: edited-chunk/check.py
    alternatives:
      - script: edited-chunk/fixed_clone.py
        when: >-
          the write is under `no_grad` or inside a function that you call, changes only part of the
          piece, or has no out-of-place form
        remedy: >-
          Keep the write. Clone the piece right after the split, as in `log_std = log_std.clone()`,
          and use the clone from there on.
  - id: base-changed
    title: The pieces are kept while the tensor that they came from changes
    sign: >-
      You split a tensor, change that whole tensor in place (as `optimizer.step()` does to a
      weight), and then use an old piece.
    remedy: >-
      If the pieces should have the new values, split the tensor again after each change. Split a
      weight in every forward pass.
    explanation: |
      Here `optimizer.step()` writes into the weight, so the next use of an old piece fails.
      Splitting copies no data, so it is cheap to repeat.
    clues: ["its base or another view", "has been modified inplace"]
    torch: ">=1.9"
    proves: values
    repro: base-changed/broken.py
    fix: base-changed/fixed.py
    check: base-changed/check.py
    traps:
      - script: base-changed/trap_clone.py
        fails: wrong-values
        harm: >-
          Clones made before the loop keep the first values, so here every step repeats the first
          gradient.
  - id: write-meant-for-whole
    title: A piece is changed in order to change the whole tensor
    sign: >-
      The forward pass changes a piece from `split`, `chunk` or `unbind` in place, outside
      `no_grad`, and later code uses the whole tensor that it came from.
    remedy: |
      Compute the piece out of place. Join the pieces along the dimension that you split:
      `torch.cat` them, or stack them after unbind.
      - Later code must read that new tensor. The caller's variable, or a larger tensor that you
        sliced, silently keeps the old values.
    explanation: |
      The code relies on the write reaching the whole tensor through the shared memory. An
      out-of-place operation does not do that, so the new piece has to be put back.
    clues: [{node: "Split*"}]
    torch: ">=1.7"
    repro: write-meant-for-whole/broken.py
    fix: write-meant-for-whole/fixed.py
    check: write-meant-for-whole/check.py
    alternatives:
      - script: write-meant-for-whole/fixed_slice.py
        when: the write must reach the original tensor, as in a function that edits its argument
        remedy: >-
          Remove the split, and write a slice of the whole tensor wherever a piece was used. Clone
          the slice in each line that reads it, as in
          `boxes[:, :2] = boxes[:, :2].clone().sigmoid()`.
    traps:
      - script: write-meant-for-whole/trap_rebind.py
        fails: wrong-values
        harm: "`centres = centres.sigmoid()` alone does not change `boxes`, so the loss never sees the sigmoid."
  - id: parameter-initialised
    title: A piece or a row of a parameter is given new values
    sign: >-
      The pieces are those of a parameter, and the failing line initialises, clamps or updates them,
      outside the forward pass.
    remedy: >-
      If no gradient should flow through the write, put it and the split, or the `for` loop, under
      `with torch.no_grad():`.
    explanation: |
      Here the forget gate of an LSTM gets its starting bias. The write is meant to reach the
      parameter, and needs no gradient. Under `no_grad` it is not recorded.
    torch: ">=1.7"
    proves: values
    repro: parameter-initialised/broken.py
    fix: parameter-initialised/fixed.py
    check: parameter-initialised/check.py
    traps:
      - script: parameter-initialised/trap_out_of_place.py
        fails: wrong-values
        harm: >-
          An out-of-place operation, as the message suggests, makes a new tensor. The parameter
          keeps its old values.
  - id: write-under-no-grad
    title: A row or a piece of an activation is rounded or clamped under `no_grad`
    sign: >-
      The forward pass changes a row or a piece of an activation, not of a parameter, in place under
      `no_grad`, and then uses that piece.
    remedy: >-
      Split and clone outside the `no_grad` block, as in `code = code.clone()`, and keep the write
      on the clone. The original tensor keeps the old values: if later code needs the whole, join
      the pieces and use that new tensor.
    explanation: |
      The write changes the values and lets the gradient pass unchanged, as in a straight-through
      estimator. Autograd still notices it when the piece is next used. A clone is not a view.
    torch: ">=1.8"
    proves: values
    repro: write-under-no-grad/broken.py
    fix: write-under-no-grad/fixed.py
    check: write-under-no-grad/check.py
    traps:
      - script: write-under-no-grad/trap_out_of_place.py
        fails: wrong-values
        harm: >-
          The out-of-place `round`, as the message suggests, is recorded. Its gradient is zero, so
          the encoder learns nothing.
see_also: [leaf-view-inplace, modified-inplace]
sources:
  - https://github.com/haofanwang/Score-CAM/issues/28
  - https://github.com/toshikwa/gail-airl-ppo.pytorch/issues/13
  - https://github.com/pytorch/pytorch/issues/46820
  - https://github.com/pytorch/pytorch/pull/58285
