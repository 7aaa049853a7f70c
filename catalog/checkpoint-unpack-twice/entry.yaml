# yaml-language-server: $schema=../entry.schema.json
title: A saved tensor is read twice inside a checkpoint
area: checkpointing
kind: error
messages:
  - >-
    torch.utils.checkpoint: Unpack is being triggered for a tensor that was already unpacked once.
    If you are calling ctx.saved_tensors in backward, make sure to do so only once. Otherwise please
    open an issue with details on your use case.
summary: |
  A non-reentrant checkpoint hands out each recomputed tensor once in a backward pass, and something
  asked for one a second time. The checkpoint drops each tensor as it is read, to save memory, so
  there is nothing left to return.
causes:
  - id: saved-tensors-read-twice
    title: A custom Function's backward reads ctx.saved_tensors more than once
    sign: >-
      The `backward` of a custom `Function` in the traceback uses `ctx.saved_tensors` more than
      once.
    remedy: Unpack `ctx.saved_tensors` into local variables once, at the top of `backward`.
    explanation: |
      `ctx.saved_tensors` is a property that unpacks all the tensors each time that you use it. So
      `ctx.saved_tensors[0]` followed by `ctx.saved_tensors[1]` reads each of them twice. Without
      checkpointing, the same code runs.
    repro: saved-tensors-read-twice/broken.py
    fix: saved-tensors-read-twice/fixed.py
    check: saved-tensors-read-twice/check.py
    needs: {torch: ">=2.1"}
