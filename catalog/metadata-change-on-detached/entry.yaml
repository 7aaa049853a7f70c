# yaml-language-server: $schema=../entry.schema.json
title: Resizing a tensor through .data or detach()
area: in-place
kind: error
messages:
  - "{function} is not allowed on a Tensor created from .data or .detach(). If your intent is to change the metadata of a Tensor (such as sizes / strides / storage / storage_offset) without autograd tracking the change, remove the .data / .detach() call and wrap the change in a `with torch.no_grad():` block. For example, change: x.data.set_(y) to: with torch.no_grad(): x.set_(y)"
  - "{function} is not allowed on Tensor created from .data or .detach()"
summary: |
  `x.data.resize_(...)`, `x.data.set_(...)` or a similar call tried to change the shape or the
  storage of `x`. But `x.data` and `x.detach()` are separate tensors with a shape of their own, so
  the change would not reach `x`. Upgrading is not a fix: from torch 1.13 on the line raises no
  error, but `resize_` still does not resize `x`, and `set_` does not change it.
causes:
  - id: reused-input-holder
    title: Each batch is copied into one holder with `holder.data.resize_(...).copy_(...)`
    sign: The failing line calls `.data.resize_` on a tensor that holds input data.
    remedy: |
      Remove `.data`, if neither the holder nor the batch requires grad.
      - Do not fill the holder again between a forward pass and its `backward()`. That can raise
        [an in-place error](../modified-inplace/).
    explanation: |
      A tensor that does not require grad can be resized directly. For one that does, `resize_`
      gives [another error](../resize-requires-grad/).
    clues: [".data.resize_", ".data.resize_as_"]
    torch: "<1.13"
    repro: reused-input-holder/broken.py
    fix: reused-input-holder/fixed.py
    check: reused-input-holder/check.py
    alternatives:
      - script: reused-input-holder/fixed_no_holder.py
        when: >-
          the batch does not require grad, nothing but the model reads the holder, and the model
          does not change its input in place
        remedy: >-
          Remove the holder, and pass `batch.to(device, dtype)` with the holder's device and dtype.
  - id: swapped-storage
    title: A weight is replaced with `weight.data.set_(...)`
    sign: The failing line calls `.data.set_` to give a weight new values.
    remedy: |
      Use `weight.copy_(...)` under `torch.no_grad()`.
      - The new values must have the weight's shape, and must not need to share memory with it.
      - To keep the old values, clone them first: the write also changes a state dict or a `backup =
        weight.data`.
      - Write [outside any autocast block](../autocast-stale-weights/). If the layer already ran in
        that block, its later calls there silently use the old weight.
    explanation: |
      `copy_` writes into the memory that the parameter already has, so the optimizer and any tied
      layer see the new values.
    clues: ["weight.data.set_", "set_storage is not allowed"]
    torch: "<1.13"
    proves: values
    repro: swapped-storage/broken.py
    fix: swapped-storage/fixed.py
    check: swapped-storage/check.py
see_also: [resize-requires-grad]
sources:
  - https://github.com/jwyang/faster-rcnn.pytorch/issues/543
  - https://github.com/pytorch/pytorch/pull/83590
