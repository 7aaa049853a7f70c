# yaml-language-server: $schema=../entry.schema.json
title: The memory of a saved tensor was released before backward()
area: graph-lifetime
kind: error
messages:
  - >-
    setStorage: sizes {sizes}, strides {strides}, storage offset {offset}, and itemsize {itemsize}
    requiring a storage size of {needed} are out of bounds for storage of size 0
  - >-
    setStorage: sizes {sizes}, strides {strides}, and storage offset {offset} requiring a storage
    size of {needed} are out of bounds for storage with numel 0
  - >-
    The tensor has a non-zero number of elements, but its data is not allocated yet. Caffe2 uses a
    lazy allocation, so you will need to call mutable_data() or raw_mutable_data() to actually
    allocate memory.
  - "Expects storage to be allocated"
context: ["backward", "autograd"]
summary: |
  The backward pass needs a tensor whose shape is intact but whose storage has been shrunk to 0
  bytes. The graph keeps a reference to each tensor that it needs, not a copy. Releasing a weight's
  memory after the forward pass therefore takes it from the graph too.

  "Expects storage to be allocated" is FSDP's own check of a weight's storage.
causes:
  - id: offloaded-weight
    title: A weight is offloaded after the forward pass and not brought back
    sign: >-
      Just before `backward()`, `weight.untyped_storage().size()` is 0 for a weight that the forward
      pass used, and your own code released it.
    remedy: >-
      Before the backward pass reaches that layer, resize the same storage to its old size. Then,
      for every weight that uses this storage, copy the values that the forward pass saw back into
      `weight.data`.
    explanation: |
      Sharding and offloading code saves memory with `untyped_storage().resize_(0)`, and refills the
      same storage just before it is needed. Here the refill did not run. A write through `.data` is
      hidden from autograd. That is safe here only because it restores the same values.
    needs: {torch: ">=2.0"}
    repro: offloaded-weight/broken.py
    fix: offloaded-weight/fixed.py
    check: offloaded-weight/check.py
  - id: fsdp-output-in-place
    title: Under FSDP, a sharded module's output is changed in place
    sign: >-
      You change the output of a sharded module in place, as in `logits /= temperature`, and
      `logits._base` is not `None`.
    remedy: >-
      Make a new tensor, `logits = logits / temperature`, and compute the loss from that one. Other
      names for the old tensor, such as `outputs.logits`, no longer see the change.
    explanation: |
      FSDP releases a module's weights after its forward pass, and gathers them again in a hook on
      its output. An in-place operation on an output that is a view drops that hook.
    clues: ["returned a view tensor", "fsdp", "verl/"]
    repro: fsdp-output-in-place/broken.py
    fix: fsdp-output-in-place/fixed.py
    check: fsdp-output-in-place/check.py
    proves: values
    needs: {torch: ">=2.8"}
    devices: [cpu]
  - id: fsdp-tensor-not-returned
    title: Under FSDP, the loss uses a tensor that a sharded module stored and did not return
    sign: >-
      The loss uses a tensor from an attribute, a forward hook or a cache object inside a sharded
      module.
    remedy: >-
      Return that tensor, in a tuple or a dictionary, from the `forward` of the sharded module that
      computes it and of each sharded module around it. Compute the loss from the returned tensor.
    explanation: |
      FSDP gathers the weights again in a hook on the returned tensors. Backward from a stored
      hidden state starts behind that hook.
    clues: ["fsdp"]
    repro: fsdp-tensor-not-returned/broken.py
    fix: fsdp-tensor-not-returned/fixed.py
    check: fsdp-tensor-not-returned/check.py
    proves: values
    needs: {torch: ">=2.8"}
    devices: [cpu]
  - id: fsdp-two-backward-passes
    title: Under FullyShardedDataParallel, two backward passes follow each other
    sign: >-
      You call `backward()` twice, and the code between the two calls does not run the model.
    remedy: |
      Add the losses, and call `backward()` once.
      - This is right only if each loss should train every layer that it is computed from.
      - The code between the two calls must not use or change the gradients.
    explanation: |
      The first backward pass releases the weights, and FSDP gathers them for another one only after
      a new forward pass.
    clues: ["fsdp"]
    repro: fsdp-two-backward-passes/broken.py
    fix: fsdp-two-backward-passes/fixed.py
    check: fsdp-two-backward-passes/check.py
    proves: values
    needs: {torch: ">=2.8"}
    devices: [cpu]
  - id: fsdp-gradient-penalty
    title: Under FSDP2, a gradient penalty is taken through the sharded model
    sign: >-
      You call `torch.autograd.grad(..., create_graph=True)` on the output of a model under
      `fully_shard`.
    remedy: |
      Wrap this model in `DistributedDataParallel` (DDP) instead of sharding it.
      - Each step must have only one `backward()` through this model, on the penalty plus a loss on
        its output. The penalty alone can leave the gradients unaveraged.
      - Each rank then needs memory for the whole model.
      - Leave DDP's static graph option off. With it, the updates can be wrong with no error.
    explanation: |
      FSDP2 takes `torch.autograd.grad` for the backward pass and releases the weights after it. The
      penalty's graph still needs them. Under DDP, a `backward()` on the penalty alone can leave the
      gradients unaveraged, even with `find_unused_parameters=True`. The static graph option is
      `static_graph=True`.
    clues: ["create_graph"]
    repro: fsdp-gradient-penalty/broken.py
    fix: fsdp-gradient-penalty/fixed.py
    check: fsdp-gradient-penalty/check.py
    proves: values
    needs: {torch: ">=2.11"}
    devices: [cpu]
    alternatives:
      - script: fsdp-gradient-penalty/fixed_keep_gathered.py
        when: the model has only one `fully_shard` call
        remedy: >-
          Call `model.set_reshard_after_backward(False)` before the forward pass, and set it back to
          `True` before the step's last `backward()`.
see_also: [backward-second-time, fsdp-view-output, zero3-parameter-released]
sources:
  - https://github.com/pytorch/pytorch/issues/136861
  - https://github.com/pytorch/pytorch/issues/172543
  - https://github.com/pytorch/pytorch/issues/117510
  - https://github.com/hpcaitech/ColossalAI/issues/2487
