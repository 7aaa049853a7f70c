# yaml-language-server: $schema=../entry.schema.json
title: A tangent has another shape than its input
area: forward-mode
kind: error
messages:
  - >-
    Trying to set a forward gradient that has a different size than that of the original Tensor,
    this is not supported. Tensor is of size {primal} while the given forward gradient is of size
    {tangent}.
summary: |
  The tangent given to `jvp` or `make_dual` does not have the shape of its input. A tangent says how
  fast each element of the input changes, so it needs exactly that shape. It is not broadcast.
causes:
  - id: one-direction-for-batch
    title: One direction is given for a whole batch
    sign: >-
      Your vector has the shape of one sample's input and says how it changes, but you pass it for a
      whole batch whose first dimension counts the samples.
    remedy: >-
      Give the tangent the input's shape with `direction.expand_as(batch)`.
    explanation: |
      Expanding the direction moves every sample in the same way.
    repro: one-direction-for-batch/broken.py
    fix: one-direction-for-batch/fixed.py
    check: one-direction-for-batch/check.py
    proves: values
    needs: {torch: ">=2.0"}
  - id: output-shaped-vector
    title: The vector has the shape of the output
    sign: Your vector selects or weights the outputs, like the `gradient` argument of `backward()`.
    remedy: >-
      Call `torch.func.vjp`, which returns the output and a function. Pass your vector to that
      function. `vjp` [raises an error](../func-mutate-captured/) if your function changes an
      outside tensor in place, as BatchNorm does in training mode.
    explanation: |
      `jvp` computes `J @ v`, for a `v` with the shape of the input. You want the other product, `v
      @ J`, where `v` has the shape of the output. The result is a tuple with one tensor for each
      input.
    repro: output-shaped-vector/broken.py
    fix: output-shaped-vector/fixed.py
    check: output-shaped-vector/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: output-shaped-vector/trap_input_shape.py
        fails: wrong-values
        harm: >-
          A one-hot vector with the shape of the input ends the error, but it selects an input, not
          a class. You get a column of the Jacobian in place of a row.
see_also: [forward-ad-no-level, functional-vector, norm-layer-higher-derivative]
