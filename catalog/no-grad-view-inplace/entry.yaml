# yaml-language-server: $schema=../entry.schema.json
title: A view from no_grad or inference mode meets an in-place operation
area: in-place
kind: error
messages:
  - "A view was created in no_grad mode and is being modified inplace with grad mode enabled. Given that this use case is ambiguous and error-prone, it is forbidden. You can clarify your code by moving both the view and the inplace either both inside the no_grad block (if you don't want the inplace to be tracked) or both outside (if you want the inplace to be tracked)."
  - "A view was created in no_grad mode and its base or another view of its base has been modified inplace with grad mode enabled. Given that this use case is ambiguous and error-prone, it is forbidden. You can clarify your code by moving both the view and the inplace either both inside the no_grad block (if you don't want the inplace to be tracked) or both outside (if you want the inplace to be tracked)."
  - "A view was created in inference mode and is being modified inplace in normal mode. Given that this use case is ambiguous and error-prone, it is forbidden. You can clarify your code by moving both the view and the inplace either both inside the inference_mode block (if you don't want the inplace to be tracked) or both outside (if you want the inplace to be tracked)."
  - "A view was created in inference mode and its base or another view of its base has been modified inplace in normal mode. Given that this use case is ambiguous and error-prone, it is forbidden. You can clarify your code by moving both the view and the inplace either both inside the inference_mode block (if you don't want the inplace to be tracked) or both outside (if you want the inplace to be tracked)."
  - "A view was created in no_grad mode and is being modified inplace with grad mode enabled. Given that this use case is ambiguous and error-prone, it is deprecated and will be forbidden starting 1.6 (see https://github.com/pytorch/pytorch/pull/32839 for more details about this). You can clarify your code and remove this warning by moving both the view and the inplace either both inside the no_grad block (if you don't want the inplace to be tracked) or both outside (if you want the inplace to be tracked)."
  - "A view was created in no_grad mode and its base or another view of its base has been modified inplace with grad mode enabled. Given that this use case is ambiguous and error-prone, it is deprecated and will be forbidden starting 1.6 (see https://github.com/pytorch/pytorch/pull/32839 for more details about this). You can clarify your code and remove this warning by moving both the view and the inplace either both inside the no_grad block (if you don't want the inplace to be tracked) or both outside (if you want the inplace to be tracked)."
summary: |
  A view, such as a slice or a transpose, was taken while autograd was off. Its memory was then
  written to, and either that write or a later use of the view ran with autograd on. The graph does
  not link the view to the tensor that it shares memory with, so autograd cannot tell whether the
  write should count in that tensor's gradient. The traceback shows the write or the later use.
  Look for the line that made the view.
causes:
  - id: written-outside
    title: A result from `no_grad` is a view, and is later filled with tracked values
    sign: >-
      You compute a result under `no_grad`, such as a frozen model's output, and write into it after
      the block.
    remedy: >-
      Add `.clone()` to the result in the `no_grad` block, if the write does not have to reach a
      tensor that it was sliced from.
    explanation: |
      Here a frozen encoder's output is sliced, and a trainable mask token is assigned into the
      slice. You may see no slice in your code: before torch 2.15, `nn.Linear` can return a view for
      a 3-D input. A clone has memory of its own, and joins the graph at the assignment.
    clues: ["is being modified inplace with grad mode"]
    torch: ">=1.5"
    repro: written-outside/broken.py
    fix: written-outside/fixed.py
    check: written-outside/check.py
    traps:
      - script: written-outside/trap_write_under_no_grad.py
        fails: wrong-values
        harm: >-
          The message suggests moving the write under `no_grad`. Here the mask token then gets no
          gradient.
  - id: kept-across-step
    title: A view of a weight is kept from `no_grad`, and the optimizer then steps
    sign: >-
      You keep a slice of a weight from a `no_grad` block to remember its old values, and the error
      comes after `optimizer.step()`.
    remedy: If you want the old values, add `.clone()` to the slice in the `no_grad` block.
    explanation: |
      `no_grad` copies nothing. Rows of a weight that are put aside under it are still the weight's
      own memory, and change at every step. The message speaks of a write "with grad mode enabled",
      but here the write is an ordinary `optimizer.step()`.
    clues: ["its base or another view"]
    torch: ">=1.5"
    proves: values
    repro: kept-across-step/broken.py
    fix: kept-across-step/fixed.py
    check: kept-across-step/check.py
    traps:
      - script: kept-across-step/trap_detach.py
        fails: wrong-values
        harm: >-
          A detached view still shares memory. The anchor follows the weight, so the penalty is
          always zero.
  - id: cached-in-inference-mode
    title: A view cached during validation is written to in training
    sign: >-
      The message says "created in inference mode", and a module keeps a slice of a buffer between
      calls.
    remedy: >-
      If the written values need not last until the next call, do not keep the slice. In each call,
      clone the buffer, write into the clone, and use it wherever you read the buffer or the slice.
    explanation: |
      The module slices its buffer on the first call. If that call runs under
      `torch.inference_mode()`, a later training step cannot write a value that requires grad into
      the slice. Tensors that were allocated in inference mode give
      [another error](../inference-tensor-inplace/).
    clues: ["is being modified inplace in normal mode"]
    needs: {torch: ">=1.9"}
    repro: cached-in-inference-mode/broken.py
    fix: cached-in-inference-mode/fixed.py
    check: cached-in-inference-mode/check.py
  - id: write-meant-for-weight
    title: A weight is sliced under `no_grad` and set outside it
    sign: >-
      The failing line gives new values to a slice of a weight that was taken in a `no_grad` block.
    remedy: >-
      If the write sets the weight's values and needs no gradient, run it under `no_grad` too, at
      the same point in your program.
    explanation: |
      With both the slice and the write under `no_grad`, the weight's memory changes, nothing is
      recorded, and the weight stays a leaf.
    clues: ["is being modified inplace with grad mode"]
    torch: ">=1.5"
    proves: values
    repro: write-meant-for-weight/broken.py
    fix: write-meant-for-weight/fixed.py
    check: write-meant-for-weight/check.py
    traps:
      - script: write-meant-for-weight/trap_clone.py
        fails: wrong-values
        harm: The values go into a copy, and the weight keeps its old ones.
  - id: cached-weight-view
    title: A slice of a weight that should learn is cached under `no_grad`
    sign: >-
      The forward pass uses a slice of a weight that was taken once under `no_grad`, and those
      entries should be trained.
    remedy: If those entries should learn, take the slice in every forward pass, outside `no_grad`.
    explanation: |
      A slice that was taken under `no_grad` passes no gradient back to the weight. So those entries
      get no gradient through it, even in the step before the error.
    clues: ["its base or another view"]
    torch: ">=1.5"
    repro: cached-weight-view/broken.py
    fix: cached-weight-view/fixed.py
    check: cached-weight-view/check.py
    traps:
      - script: cached-weight-view/trap_clone.py
        fails: wrong-values
        harm: A clone from the `no_grad` block is a constant, so those entries never learn.
see_also: [leaf-view-inplace, custom-function-view-inplace]
sources:
  - https://github.com/pytorch/pytorch/pull/32839
  - https://github.com/pytorch/pytorch/pull/103185
