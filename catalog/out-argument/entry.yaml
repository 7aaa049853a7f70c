# yaml-language-server: $schema=../entry.schema.json
title: out= with an argument that requires grad
area: in-place
kind: error
messages:
  - "{function}(): functions with out=... arguments don't support automatic differentiation, but one of the arguments requires grad."
summary: |
  An operation was told to write its result into an existing tensor with `out=`, and one of its
  tensors requires grad. Autograd does not record the `out=` forms, so the result would be cut off
  from the graph. The call may be PyTorch's own, such as `stack()` in a `DataLoader` worker.
causes:
  - id: preallocated-result
    title: A result is written into a preallocated tensor during training
    sign: >-
      Your own call with `out=` fills its tensor anew in every step, and the loss should send a
      gradient back through that result.
    remedy: |
      Remove only `out=`, and use the result wherever you read the old tensor. To fill part of a
      tensor, assign by index, as in `scores[i] = torch.mv(...)`, and create `scores` anew for each
      `backward()`.
      - If the `out=` tensor had a wider dtype than the inputs, cast the inputs to that dtype and
        make the call outside autocast.
    explanation: |
      Autograd records an assignment into a slice. It fills the same tensor as `out=` did, and keeps
      the gradient. If one row is computed from another, as in a recurrence, `backward()` can then
      [fail on that write](../modified-inplace/).
    repro: preallocated-result/broken.py
    fix: preallocated-result/fixed.py
    check: preallocated-result/check.py
    traps:
      - script: preallocated-result/trap_detach.py
        fails: wrong-values
        harm: The scores are right but have no history, so only the bias is trained.
      - script: preallocated-result/trap_no_grad.py
        fails: wrong-values
        harm: Under `no_grad` the scores have no history either.
      - script: preallocated-result/trap_rebind.py
        fails: wrong-values
        harm: >-
          After `row = scores[i]`, `row = torch.mv(...)` only gives the name a new value. `scores`
          is not filled, and here only the bias is trained.
      - script: preallocated-result/trap_created_once.py
        fails: other-error
        message: "Trying to backward through the graph a second time"
        harm: >-
          A tensor that is created before the training loop keeps the graph of the first step, and
          here the second `backward()` [fails](../backward-second-time/).
  - id: dataset-requires-grad
    title: A dataset returns tensors that require grad to a `DataLoader` with workers
    sign: >-
      The traceback ends in `collate`, and the samples require grad, although you train neither
      the samples nor the model that produced them.
    remedy: >-
      Detach each tensor before it goes into the dataset, if the model that produces it should not
      learn. A reentrant checkpoint that gets only these tensors then [does not
      train](../checkpoint-no-input-grad/).
    explanation: |
      In a worker process, the default collate function stacks the samples into shared memory with
      `out=`. Cached features, generated images and a teacher's labels require grad when they come
      from a model that was not frozen.

      The script forks its worker. Where workers are spawned, as on Windows and macOS, the same
      program [fails earlier, with another message](../serialize-non-leaf/).
    clues: ["collate", "DataLoader worker"]
    needs: {torch: ">=1.2"}
    devices: [cpu]
    repro: dataset-requires-grad/broken.py
    fix: dataset-requires-grad/fixed.py
    check: dataset-requires-grad/check.py
    traps:
      - script: dataset-requires-grad/trap_no_workers.py
        fails: other-error
        message: "Trying to backward through the graph a second time"
        harm: >-
          With `num_workers=0` all batches share the encoder's one graph, which the first
          `backward()` frees.
  - id: update-outside-no-grad
    title: An optimizer or a moving average uses `out=` outside `no_grad`
    sign: >-
      Your own call has `out=`, and it writes a weight, a moving average, a target or a statistic
      that needs no gradient.
    remedy: |
      Put the call under `with torch.no_grad():`. If the `out=` tensor has a `grad_fn`, first
      replace it with a detached one.
      - This is right only if no gradient should flow through the result.
      - Update weights [outside any autocast block](../autocast-stale-weights/). The block would
        silently keep using their old values.
    explanation: |
      Under `no_grad` nothing is recorded, so `out=` is allowed for tensors that require grad. The
      write does not remove a graph that the tensor already has.
    proves: values
    repro: update-outside-no-grad/broken.py
    fix: update-outside-no-grad/fixed.py
    check: update-outside-no-grad/check.py
    traps:
      - script: update-outside-no-grad/trap_assign.py
        fails: wrong-values
        harm: >-
          If you only remove `out=`, the average requires grad and keeps the graph of every update.
  - id: encoder-should-learn
    title: A layer that should learn is applied in the dataset
    sign: The traceback ends in `collate`, and the samples come from a layer that you train.
    remedy: |
      Let the dataset return that layer's inputs. Move the layer, and any steps that followed it in
      the dataset, into the training loop.
      - The layer and those steps now get a whole batch. Each of them, such as a norm or a mean,
        must treat the samples as before.
    explanation: |
      A graph cannot pass from a worker process to the training process, so a layer gets no gradient
      through samples that a worker delivers.
    clues: ["collate", "DataLoader worker"]
    needs: {torch: ">=1.2"}
    devices: [cpu]
    repro: encoder-should-learn/broken.py
    fix: encoder-should-learn/fixed.py
    check: encoder-should-learn/check.py
    traps:
      - script: encoder-should-learn/trap_detach.py
        fails: wrong-values
        harm: With the samples detached, the head learns and the embedding gets no gradient.
see_also: [serialize-non-leaf]
sources:
  - https://github.com/pytorch/pytorch/issues/37912
