# yaml-language-server: $schema=../entry.schema.json
title: An output of a CUDA graph is read after the next run
area: compile
kind: error
messages:
  - >-
    Error: accessing tensor output of CUDAGraphs that has been overwritten by a subsequent run.
    Stack trace: {trace}. To prevent overwriting, clone the tensor outside of torch.compile() or
    call torch.compiler.cudagraph_mark_step_begin() before each model invocation.
  - "Error: accessing tensor output of CUDAGraphs that has been overwritten by a subsequent run."
  - >-
    Error: accessing gradient tensor output of CUDAGraphs that has been overwritten by a subsequent
    run. Stack trace: {trace}. This can happen with torch.compile(mode='reduce-overhead') and
    gradient accumulation when a .grad tensor is allocated during CUDAGraph capture. If you need
    gradient accumulation, allocate stable .grad buffers outside CUDAGraph capture before the
    compiled backward runs, for example by running an eager warmup iteration or by preallocating
    zeroed .grad tensors. If you do not need gradient accumulation, set .grad to None before each
    backward.
summary: |
  You used a tensor from an earlier call of a function compiled with CUDA graphs, after a later call
  had reused its memory. With `mode="reduce-overhead"` or `"max-autotune"`, runs write to the same
  GPU memory again. PyTorch marks the old outputs as invalid, so that you do not read another
  batch's values.
causes:
  - id: kept-output
    title: Outputs are kept from one call to the next
    sign: >-
      You keep an output of the compiled function, for example in a list, and read it after the next
      call.
    remedy: >-
      Call `.clone()` on what you keep, outside the compiled function and before the next call.
    explanation: |
      Look for a list of predictions or losses, or a recurrent state. A clone has memory of its own,
      while the result of `.detach()` shares the memory of the output. The message also offers
      `cudagraph_mark_step_begin()`. That call starts a new iteration, and does not preserve the
      outputs of the last one.
    repro: kept-output/broken.py
    fix: kept-output/fixed.py
    check: kept-output/check.py
    proves: values
    needs: {torch: ">=2.1", gpus: 1}
    devices: [cuda]
  - id: accumulated-gradients
    title: Gradients are accumulated over several batches
    sign: >-
      You call `backward()` for several batches before one optimizer step, and `.grad` is `None`
      before the first of them.
    remedy: >-
      If every parameter gets a gradient in every step, set each one's `.grad` to
      `torch.zeros_like(parameter)` before training, and clear them with
      `zero_grad(set_to_none=False)`.
    explanation: |
      When `.grad` is `None`, autograd can keep the tensor that the compiled backward pass returned,
      which is in the CUDA graph's memory. The next run reuses that memory. A `.grad` that you
      allocated is only added to, so it stays valid. An optimizer skips a parameter whose `.grad` is
      `None`, but applies weight decay and momentum to one whose `.grad` is zero.
    clues: ["accessing gradient tensor output", "run_backward"]
    repro: accumulated-gradients/broken.py
    fix: accumulated-gradients/fixed.py
    check: accumulated-gradients/check.py
    needs: {torch: ">=2.4", gpus: 1}
    devices: [cuda]
see_also: [compile-donated-buffer]
sources:
  - https://github.com/pytorch/pytorch/issues/170604
  - https://github.com/pytorch/pytorch/pull/177192
  - https://github.com/pytorch/pytorch/issues/104435
