# yaml-language-server: $schema=../entry.schema.json
title: backward() reaches an FSDP module without passing through its output
area: sharding
kind: error
messages:
  - "expected to be in states {expected} but current state is {state}"
  - "Expects `BACKWARD_PRE` or `BACKWARD_POST` state but got {state}"
  - "Expects to be in `BACKWARD_PRE` or `IDLE` (if prefetching)"
summary: |
  A weight inside a `FullyShardedDataParallel` (FSDP) module got its gradient before FSDP knew that
  the backward pass had begun. FSDP learns that from a hook on the tensors that the module returns,
  and gathers the full weights there. Your loss reached the weights without running that hook.
causes:
  - id: output-changed-in-place
    title: The model's output is changed in place
    sign: >-
      You change the output in place, as in `logits.div_(temperature)` or `logits /= temperature`,
      and `logits._base` is not `None`.
    remedy: >-
      Make a new tensor, as in `logits = logits / temperature`, and compute the loss from it.
      Another name for the old tensor, such as `output.logits`, no longer sees the change.
    explanation: |
      A reshape can return a view, and before torch 2.15 so can a linear layer with a bias. An
      in-place operation on a view replaces the view's node in the graph, and FSDP's hook is lost
      with the old node.
    clues: ["verl/", "temperature"]
    repro: output-changed-in-place/broken.py
    fix: output-changed-in-place/fixed.py
    check: output-changed-in-place/check.py
    proves: values
    needs: {torch: ">=2.5"}
    devices: [cpu]
  - id: tensor-not-returned
    title: The loss uses a tensor that forward stored and did not return
    sign: >-
      The loss uses a tensor from an attribute, a forward hook or a cache object, and not one that
      the wrapped module returned.
    remedy: >-
      Return that tensor from the `forward` of every wrapped module that it is computed in, alone or
      in a tuple, not inside a cache object. Compute the loss from the returned one.
    explanation: |
      FSDP puts its hook on the returned tensors only. Backward from a stored hidden state starts in
      the middle of the module, behind the hook.
    repro: tensor-not-returned/broken.py
    fix: tensor-not-returned/fixed.py
    check: tensor-not-returned/check.py
    proves: values
    needs: {torch: ">=2.5"}
    devices: [cpu]
see_also: [fsdp-view-output, saved-storage-freed]
sources:
  - https://github.com/pytorch/pytorch/issues/148756
  - https://github.com/hiyouga/EasyR1/issues/397
  - https://github.com/facebookresearch/fairscale/issues/617
