# yaml-language-server: $schema=../entry.schema.json
title: A function under torch.func.grad changes an outside tensor in place
area: torch-func
kind: error
messages:
  - >-
    During a grad (vjp, jvp, grad, etc) transform, the function provided attempted to call in-place
    operation ({op}) that would mutate a captured Tensor. This is not supported; please rewrite the
    function being transformed to explicitly accept the mutated Tensor(s) as inputs.
summary: |
  The transformed function wrote in place into a tensor that it neither received as an argument nor
  created, such as a module's buffer or a global. The transform tracks derivatives only on its
  arguments and on new tensors, so a value written into an outside tensor would lose its derivative.
causes:
  - id: batch-norm-buffers
    title: BatchNorm updates its running statistics
    sign: >-
      The traceback ends in `batchnorm.py`, and you are computing gradients for a training step with
      `torch.func.grad`.
    remedy: |
      Pass `dict(model.named_buffers())` as another argument, and give it to `functional_call` with
      the parameters.
      - Your own layers must update buffers in place. An assignment such as `self.average = ...` is
        lost with no error.
      - If the model holds one layer under two names, `functional_call` [leaves your tensors in that
        layer](../func-input-not-tensor/#shared-layer) after the call, so this fix is not enough.
    explanation: |
      In training mode BatchNorm adds one to `num_batches_tracked`, which is the `aten::add_` in the
      message. Buffers that arrive as arguments may be changed in place, and those changes reach the
      model. Reading the same dictionary from an enclosing scope still fails. Under `vmap` the next
      error is [another one from BatchNorm](../vmap-batch-norm/).
    clues: ["batchnorm.py", "num_batches_tracked"]
    repro: batch-norm-buffers/broken.py
    fix: batch-norm-buffers/fixed.py
    check: batch-norm-buffers/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: batch-norm-buffers/trap_eval_mode.py
        fails: wrong-values
        harm: >-
          After `eval()` the layer normalises with its stored statistics and does not update them,
          so you get the gradient of a different function.
  - id: model-not-in-eval
    title: A trained model with BatchNorm was left in training mode
    sign: The traceback ends in `batchnorm.py`, and you are analysing how a trained model predicts.
    remedy: >-
      Call `model.eval()` before the transform. Before you train again, call `model.train()`, and
      then `eval()` on any part that you had kept in evaluation mode, such as a frozen backbone.
    explanation: |
      A saliency map or a Jacobian should describe the model as it predicts. In evaluation mode
      BatchNorm uses its stored statistics and does not change them.
    clues: ["batchnorm.py", "num_batches_tracked"]
    repro: model-not-in-eval/broken.py
    fix: model-not-in-eval/fixed.py
    check: model-not-in-eval/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: model-not-in-eval/trap_buffers_passed.py
        fails: wrong-values
        harm: >-
          Passing the buffers ends the error, but the layer still normalises with the statistics of
          this batch, and updates the stored ones. Here the saliency is zero.
      - script: model-not-in-eval/trap_train_alone.py
        fails: wrong-values
        harm: >-
          `model.train()` alone also switches the frozen part to training mode, so its statistics
          change in the training that follows.
  - id: preallocated-result
    title: Results are written into a tensor made outside the function
    sign: >-
      The failing line writes into a tensor of your own that was made outside the function, and each
      call fills all of it before reading any of it.
    remedy: |
      Make this tensor inside the function, with the same dtype and device.
      - If other code reads the tensor, [return it as an auxiliary
        result](../func-grad-output/#extra-results) and give that code the returned one.
      - Under `vmap`, [make it from a mapped tensor](../vmap-inplace/#filled-matrix).
    explanation: |
      Look for a work array that is kept on `self` or at module level. A tensor that is made inside
      the function carries the derivative of what you write into it.
    clues: [{op: "aten::copy_*"}, {op: "aten::index_put*"}, {op: "aten::fill_*"}]
    repro: preallocated-result/broken.py
    fix: preallocated-result/fixed.py
    check: preallocated-result/check.py
    proves: values
    needs: {torch: ">=2.0"}
see_also: [vmap-batch-norm, vmap-inplace]
