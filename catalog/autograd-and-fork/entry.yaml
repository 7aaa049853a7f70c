# yaml-language-server: $schema=../entry.schema.json
title: backward() in a process that was forked after a backward pass
area: backward-call
kind: error
messages:
  - "Unable to handle autograd's threading in combination with fork-based multiprocessing."
summary: |
  The parent process ran a backward pass, then forked, and now the child is running one too. A
  backward pass can start autograd's worker threads, and a fork copies their queues and locks but
  not the threads. The child could wait for them for ever, so it raises instead.

  The parent's call may be easy to miss: a warm-up, a gradient check, an earlier notebook cell.
causes:
  - id: gpu-machine
    title: Workers are forked after a backward pass, on a machine with a GPU
    sign: >-
      PyTorch can see a GPU, and the parent calls `backward()` or `autograd.grad()` before it starts
      the workers.
    remedy: |
      Start the workers before the parent's first backward pass.
      - Everything that the workers use must be ready by then. A forked worker does not see later
        changes to the parent's weights, data or settings, except in shared memory.
    explanation: |
      Autograd starts a thread for each accelerator that it can see, even if your tensors are on the
      CPU. So the program can work on a machine without a GPU and fail on one that has one.
    torch: ">=1.5"
    needs: {gpus: 1}
    devices: [cuda]
    proves: values
    repro: gpu-machine/broken.py
    fix: gpu-machine/fixed.py
    check: gpu-machine/check.py
    alternatives:
      - script: gpu-machine/fixed_spawn.py
        when: the parent's backward pass has to come first, and the parent waits while workers run
        remedy: |
          Use `multiprocessing.get_context("spawn")`, and put the top-level code under `if __name__
          == "__main__":`. Pass data, weights and settings as arguments.
          - Passed tensors are shared. A worker must `copy.deepcopy` any model or data that it
            changes for itself, and build its optimizer from the copy.
  - id: any-machine
    title: A pool is forked after a backward pass, on an older release
    sign: There is no GPU, and `torch.__version__` is older than 1.12.
    remedy: |
      Create the `multiprocessing.Pool` before the parent's first backward pass.
      - Everything that the workers use must be ready by then. A forked worker does not see later
        changes to the parent's weights, data or settings, except in shared memory.
    explanation: |
      These releases mark the process at its first backward pass, even without a GPU. Workers that
      were forked before that moment are not marked. A `ProcessPoolExecutor` forks only when it gets
      a job, so creating it early does not help.
    torch: ">=1.5,<1.12"
    devices: [cpu]
    proves: values
    repro: any-machine/broken.py
    fix: any-machine/fixed.py
    check: any-machine/check.py
    alternatives:
      - script: any-machine/fixed_spawn.py
        when: the parent's backward pass has to come first, and the parent waits while workers run
        remedy: |
          Use `multiprocessing.get_context("spawn")`, and put the top-level code under `if __name__
          == "__main__":`. Pass data, weights and settings as arguments.
          - Passed tensors are shared. A worker must `copy.deepcopy` any model or data that it
            changes for itself, and build its optimizer from the copy.
    traps:
      - script: any-machine/trap_shared_weight.py
        fails: wrong-values
        harm: >-
          The spawned worker trains the weight that it was passed, without a copy. That changes the
          parent's weight too.
sources:
  - https://github.com/pytorch/pytorch/pull/33885
  - https://github.com/pytorch/pytorch/issues/69839
  - https://github.com/pytorch/pytorch/issues/41639
