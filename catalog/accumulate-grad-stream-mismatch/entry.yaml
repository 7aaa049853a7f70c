# yaml-language-server: $schema=../entry.schema.json
title: A parameter's gradient is accumulated on another CUDA stream
area: gpu-kernels
kind: warning
messages:
  - >-
    The AccumulateGrad node's stream does not match the stream of the node that produced the incoming
    gradient. This may incur unnecessary synchronization and break CUDA graph capture if the
    AccumulateGrad node's stream is the default stream. This mismatch is caused by an AccumulateGrad
    node created prior to the current iteration being kept alive. This can happen if the autograd
    graph is still being kept alive by tensors such as the loss, or if you are using DDP, which will
    stash a reference to the node. To resolve the mismatch, delete all references to the autograd
    graph or ensure that DDP initialization is performed under the same stream as subsequent
    forwards. If the mismatch is intentional, you can use
    torch.autograd.graph.set_warn_on_accumulate_grad_stream_mismatch(False) to suppress this warning.
summary: |
  Each parameter has one node, `AccumulateGrad`, that adds to its `.grad`. The node runs on the stream
  on which it was made, and is reused while anything holds it. Autograd makes the two streams wait for
  each other, which costs time and can [break the capture of a CUDA
  graph](../cuda-graph-legacy-stream/).
causes:
  - id: ddp-built-on-side-stream
    title: DDP is built under another stream than the one you train on, as in Lightning 2.6
    sign: You use DDP, and it is built inside `with torch.cuda.stream(...)`, by you or by a library.
    remedy: >-
      Build `DistributedDataParallel` under the stream that the training steps use. Lightning builds
      it for you: subclass `DDPStrategy` and override `_setup_model` (in Fabric, `setup_module`).
    explanation: |
      DDP makes the nodes when it is built, and holds them for the whole run. Lightning 2.6.6 builds
      it on a new stream, in its DDP strategy.
    clues: ["lightning", "[rank"]
    needs: {gpus: 1, torch: ">=2.10"}
    devices: [cuda]
    repro: ddp-built-on-side-stream/broken.py
    fix: ddp-built-on-side-stream/fixed.py
    check: ddp-built-on-side-stream/check.py
  - id: old-loss-alive
    title: A loss from a step on another stream is still in a variable
    sign: You change streams between steps, as after a warm-up, and keep the last `loss` or output.
    remedy: >-
      Before the first forward pass on the new stream, delete or detach every tensor that earlier
      code computed from the parameters, as with `del loss`.
    explanation: |
      `backward()` frees the saved tensors, but the loss still holds the graph's nodes. So does any
      other tensor with a `grad_fn`, such as the `weight` that `nn.utils.weight_norm` stores on its
      layer.
    needs: {gpus: 1, torch: ">=2.10"}
    devices: [cuda]
    repro: old-loss-alive/broken.py
    fix: old-loss-alive/fixed.py
    check: old-loss-alive/check.py
see_also: [cuda-graph-legacy-stream]
sources:
  - https://github.com/Lightning-AI/pytorch-lightning/issues/21567
  - https://github.com/Lightning-AI/pytorch-lightning/pull/21746
  - https://github.com/NVIDIA/Megatron-LM/issues/3670
  - https://github.com/pytorch/pytorch/issues/137483
