# yaml-language-server: $schema=../entry.schema.json
title: The backward pass of an LSTM crashes on an Apple GPU
area: gpu-kernels
kind: error
messages:
  - >-
    error: input types '{first}' and '{second}' are not broadcast compatible LLVM ERROR: Failed to
    infer result type(s).
context: ["total derivative last state"]
summary: |
  In PyTorch 1.12 and 1.13, the MPS backward kernel of `nn.LSTM` mixes up the batch and the time
  dimension. The process ends without a Python traceback.
causes:
  - id: batch-first
    title: An LSTM with `batch_first=True` is trained on MPS in PyTorch 1.12 or 1.13
    sign: The line begins with `loc("total derivative last state"`.
    remedy: On these releases, train the model on the CPU.
    explanation: |
      This kernel is also reported to give wrong gradients where it does not crash.
    needs: {torch: ">=1.12,<2.0", hardware: an Apple GPU}
    repro: batch-first/broken.py
    fix: batch-first/fixed.py
    check: batch-first/check.py
see_also: [mps-backward-not-implemented]
sources:
  - https://github.com/pytorch/pytorch/issues/87579
  - https://github.com/pytorch/pytorch/issues/83144
  - https://github.com/pytorch/pytorch/pull/95137
