# yaml-language-server: $schema=../entry.schema.json
title: backward() reaches the default stream while a CUDA graph is captured
area: gpu-kernels
kind: error
messages:
  - "CUDA error: operation would make the legacy stream depend on a capturing blocking stream"
  - >-
    During CUDA graph capture, autograd node '{node}' has a stale reference to the default stream
    (stream 0) from warmup. This will invalidate the capture because cudaStreamWaitEvent on the
    default stream pulls a non-capturing stream into the graph.
summary: |
  A CUDA graph is captured on a side stream, and the default stream, which CUDA calls legacy, must not
  take part. Autograd runs each node on the stream on which the node was made. This backward pass
  reached a node that was made on the default stream, before the capture.
causes:
  - id: old-loss-alive
    title: The loss of an earlier step on the default stream is still in a variable
    sign: The model ran with gradients before the capture, and you still hold that `loss` or output.
    remedy: >-
      Before the capture, run `del loss`, and delete or detach every other tensor that earlier code
      computed from the parameters, even one that a layer stores.
    explanation: |
      The old loss holds each parameter's `AccumulateGrad` node, so the captured step reuses it. Once
      nothing holds it, a new one is made on the capturing stream.
    clues: [{node: "*AccumulateGrad"}]
    needs: {gpus: 1, torch: ">=1.10"}
    devices: [cuda]
    repro: old-loss-alive/broken.py
    fix: old-loss-alive/fixed.py
    check: old-loss-alive/check.py
  - id: sample-has-history
    title: A sample input for `make_graphed_callables` was computed by other layers
    sign: "`sample.grad_fn` is not `None` for a tensor that you pass to `make_graphed_callables`."
    remedy: Pass `sample.detach().clone().requires_grad_()`.
    explanation: |
      The sample shows the shape of later inputs, and whether they require grad. Each later input is
      copied into its memory, so it needs memory of its own. Gradients still reach the earlier
      layers when you call the graphed module on their real output.
    clues: ["make_graphed_callables"]
    needs: {gpus: 1, torch: ">=1.10"}
    devices: [cuda]
    repro: sample-has-history/broken.py
    fix: sample-has-history/fixed.py
    check: sample-has-history/check.py
    traps:
      - script: sample-has-history/trap_detach_only.py
        fails: wrong-values
        harm: >-
          If the sample does not require grad, the graph computes no gradient for its input, and the
          earlier layers get none.
see_also: [accumulate-grad-stream-mismatch, cuda-graph-backward-waits]
sources:
  - https://github.com/pytorch/pytorch/issues/102830
  - https://github.com/pytorch/pytorch/issues/15623
  - https://github.com/pytorch/pytorch/pull/180090
