# yaml-language-server: $schema=../entry.schema.json
title: A gradient's memory layout differs from DDP's bucket
area: ddp
kind: warning
messages:
  - >-
    Grad strides do not match bucket view strides. This may indicate grad was not created according
    to the gradient layout contract, or that the param's strides changed since DDP was constructed.
    This is not an error, but may impair performance. grad.sizes() = {sizes}, strides() = {strides}
    bucket_view.sizes() = {bucket_sizes}, strides() = {bucket_strides}
summary: |
  A gradient is laid out in memory differently from the buffer that `DistributedDataParallel` (DDP)
  made for it. The message mentions only speed, but if a parameter's layout changed after the model
  was wrapped, its gradient can be wrong.

  Compare the two lists of strides. If they differ only at dimensions of size 1, both describe the
  same order in memory, and that gradient is right. The sizes tell you which parameter it is. The
  warning is given once, so there may be others.
causes:
  - id: permuted-input
    title: A convolution gets a permuted input
    sign: >-
      A permuted tensor goes into the convolution whose weight has these sizes, and no parameter's
      strides change after you wrap the model.
    remedy: >-
      Call `.clone(memory_format=torch.contiguous_format)` on the permuted tensor before it enters
      the convolution.
    explanation: |
      A block that switches between tokens and feature maps gives the convolution a tensor that is
      channels-last in memory. The weight's gradient can then come back channels-last too.

      `.contiguous()` is not enough for a tensor with one channel, which it leaves as it is. The
      copy is made in every step and can slow training, so measure the time with and without it.
    clues: [{sizes: "[*, *, 1, 1]"}, {sizes: "[*, 1, *, *]"}]
    repro: permuted-input/broken.py
    fix: permuted-input/fixed.py
    check: permuted-input/check.py
    torch: ">=1.13"
    needs: {torch: ">=1.6"}
    devices: [cpu]
  - id: class-token
    title: A class token is joined to a batch of one
    sign: >-
      The sizes are `[1, 1, width]`, the shape of your class token, a rank got a batch of one
      sample, and no parameter's strides change after you wrap the model.
    remedy: >-
      In `forward`, flatten the token before you expand it: `.flatten().expand(batch, 1, -1)`.
    explanation: |
      With one sample, the token's gradient is a slice of the whole sequence's gradient and keeps
      that tensor's first stride. A vector has no such stride. The parameter keeps its shape.
    clues: [{sizes: "[1, 1, *]"}]
    repro: class-token/broken.py
    fix: class-token/fixed.py
    check: class-token/check.py
    torch: ">=1.12"
    needs: {torch: ">=1.6"}
    devices: [cpu]
  - id: converted-after-wrapping
    title: The model is converted to channels-last after it was wrapped
    sign: >-
      You call `.to(memory_format=torch.channels_last)` on the model after wrapping it, whatever
      strides the message shows.
    remedy: Convert the model first, then wrap it.
    explanation: |
      DDP lays out its buffer like the parameters that it sees when it is built. After a later
      conversion, a weight's gradient can come back with its numbers in the wrong places. The one
      warning may be about a harmless 1x1 convolution, while another layer's gradient is wrong.
    clues: [{sizes: "[*, *, *, *]"}]
    repro: converted-after-wrapping/broken.py
    fix: converted-after-wrapping/fixed.py
    check: converted-after-wrapping/check.py
    needs: {torch: ">=1.6"}
    devices: [cpu]
sources:
  - https://github.com/pytorch/pytorch/issues/47163
  - https://github.com/facebookresearch/ConvNeXt/issues/142
  - https://github.com/huggingface/pytorch-image-models/pull/1212
