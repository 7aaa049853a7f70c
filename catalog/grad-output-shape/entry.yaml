# yaml-language-server: $schema=../entry.schema.json
title: The gradient passed to backward() does not fit the output
area: backward-call
kind: error
messages:
  - >-
    Mismatch in shape: grad_output[{index}] has a shape of torch.Size({got}) and
    output[{output}] has a shape of torch.Size({expected}).
  - "invalid gradient at index {index} - expected shape {expected} but got {got}"
  - "invalid gradient at index {index} - got {got} but expected shape compatible with {expected}"
  - >-
    If `is_grads_batched=True`, we interpret the first dimension of each grad_output as the batch
    dimension. The sizes of the remaining dimensions are expected to match the shape of
    corresponding output, but a mismatch was detected: grad_output[{index}] has a shape of
    torch.Size({got}) and output[{output}] has a shape of torch.Size({expected}). If you only want
    some tensors in `grad_output` to be considered batched, consider using vmap.
  - "got {outputs} tensors and {gradients} gradients"
summary: |
  What you passed as `gradient`, `grad_tensors` or `grad_outputs` does not fit the outputs. Each
  output needs one gradient of exactly its own shape, which holds a weight for each of its elements.
  Even `[1]` is not the same as a scalar's `[]`. When you change the shape, keep the values: their
  sign and size scale the result.

  If the message starts with "Function ... returned an", the gradient is not yours but [came from
  inside the backward pass](../invalid-gradient-shape/).
causes:
  - id: one-element-gradient
    title: A gradient of shape [1] is passed for a scalar loss
    sign: The message shows `[1]` for the gradient and `[]` for the output.
    remedy: >-
      Pass a scalar with the same value and sign. For example, replace `torch.FloatTensor([-1])`
      with `torch.tensor(-1.0)`.
    explanation: |
      Old code, such as a WGAN's `one = torch.FloatTensor([1])` and `loss.backward(one)`, makes a
      vector of one element. So does `torch.ones(1)`. A loss such as `scores.mean()` has no
      dimensions.
    clues: [{got: "[1]", expected: "[]"}]
    torch: ">=1.3"
    repro: one-element-gradient/broken.py
    fix: one-element-gradient/fixed.py
    check: one-element-gradient/check.py
    traps:
      - script: one-element-gradient/trap_float_tensor.py
        fails: same-error
        devices: [cpu]
        harm: >-
          `torch.FloatTensor(1)` reads 1 as a size. It is again a vector of one element, and this
          time that element is uninitialised memory.
      - script: one-element-gradient/trap_long_scalar.py
        fails: other-error
        message: "Expected isFloatingType(grads[i].{type}) to be true, but got false."
        torch: "<1.6"
        harm: >-
          `torch.tensor(1)` has the right shape but is an integer. Old releases [refuse its
          dtype](../invalid-gradient-device/). From 1.6 it is converted and works.
      - script: one-element-gradient/trap_ones.py
        fails: wrong-values
        harm: >-
          `torch.ones_like(loss)` has the right shape. Where the gradient was `-1`, it flips the
          sign of that loss.
  - id: shaped-like-input
    title: grad_outputs is built from the input instead of the output
    sign: >-
      You build `grad_outputs` from the input, with `torch.ones_like(x)`, and the message shows the
      input's shape for it.
    remedy: >-
      Write `torch.ones_like(output)` in place of `torch.ones_like(x)`, and keep any sign or factor
      in front of it. You get the gradient of the sum of all outputs, not one for each.
    explanation: |
      The result of `autograd.grad` has the input's shape, but `grad_outputs` weights the outputs.
      If each sample has one output, which depends on that sample alone, each row of the result is
      that sample's own gradient.
    clues: ["grad_outputs="]
    torch: ">=1.3"
    proves: values
    repro: shaped-like-input/broken.py
    fix: shaped-like-input/fixed.py
    check: shaped-like-input/check.py
  - id: short-last-batch
    title: A gradient made once for the batch size meets a shorter last batch
    sign: >-
      The error comes on the last batch, and the gradient is a tensor of ones, or of minus ones,
      that was made for the full batch size.
    remedy: >-
      Build the gradient from each batch's output, filled with the same value as before:
      `torch.full_like(output, value)`.
    explanation: |
      The tensor was made with `batch_size` before the loop, and the size of the data set is not a
      multiple of it. The two shapes then differ in the batch dimension.
    repro: short-last-batch/broken.py
    fix: short-last-batch/fixed.py
    check: short-last-batch/check.py
    traps:
      - script: short-last-batch/trap_drop_last.py
        fails: wrong-values
        harm: >-
          The samples of the last batch are left out. In attribution or evaluation, their results
          are missing.
      - script: short-last-batch/trap_ones.py
        fails: wrong-values
        harm: "`torch.ones_like(output)` flips the sign where the gradient was filled with `-1`."
  - id: batched-without-batch
    title: is_grads_batched is set, but the gradient has no batch dimension
    sign: The message starts with "If `is_grads_batched=True`".
    remedy: >-
      Stack one gradient for each backward pass along a new first dimension. For the whole Jacobian
      of an output with `n` elements, that is `torch.eye(n).view(n, *output.shape)`.
    explanation: |
      The batch in `is_grads_batched` is a batch of backward passes, not your batch of samples.
      Autograd takes the first dimension off and compares the rest with the output.
    clues: ["is_grads_batched=True", "we interpret the first dimension"]
    needs: {torch: ">=1.11"}
    proves: values
    repro: batched-without-batch/broken.py
    fix: batched-without-batch/fixed.py
    check: batched-without-batch/check.py
  - id: too-few-gradients
    title: Several outputs are given a single gradient
    sign: The message counts tensors and gradients, as in "got 2 tensors and 1 gradients".
    remedy: |
      Pass one gradient for each output, in the same order. For a scalar loss, pass `None`, which
      stands for 1.
      - If the other gradients are scaled, by a `GradScaler` or for averaging over micro-batches,
        the scalar loss must be scaled by the same factor.
    explanation: |
      This happens when an auxiliary loss joins the outputs of a hand-written pipeline stage, and
      the list of gradients is left as it was.
    clues: [{outputs: "*", gradients: "*"}, "tensors and"]
    repro: too-few-gradients/broken.py
    fix: too-few-gradients/fixed.py
    check: too-few-gradients/check.py
see_also: [non-scalar-backward, invalid-gradient-device, invalid-gradient-shape]
sources:
  - https://github.com/caogang/wgan-gp/issues/42
  - https://github.com/jalola/improved-wgan-pytorch/issues/11
  - https://github.com/chenyuntc/pytorch-GAN/issues/4
