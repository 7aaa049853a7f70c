# yaml-language-server: $schema=../entry.schema.json
title: An operation has no backward kernel on Apple GPUs
area: gpu-kernels
kind: error
messages:
  - >-
    The operator '{op}_backward{variant}' is not currently implemented for the MPS device. If you want
    this op to be considered for addition please comment on
    https://github.com/pytorch/pytorch/issues/141287 and mention use-case, that resulted in missing op
    as well as commit hash {commit}. As a temporary fix, you can set the environment variable
    `PYTORCH_ENABLE_MPS_FALLBACK=1` to use the CPU as a fallback for this op. WARNING: this will be
    slower than running natively on MPS.
  - >-
    The operator '{op}_backward{variant}' is not currently implemented for the MPS device. If you want
    this op to be added in priority during the prototype phase of this feature, please comment on
    https://github.com/pytorch/pytorch/issues/77764. As a temporary fix, you can set the environment
    variable `PYTORCH_ENABLE_MPS_FALLBACK=1` to use the CPU as a fallback for this op. WARNING: this
    will be slower than running natively on MPS.
  - >-
    The operator '{op}_backward{variant}' is not currently supported on the MPS backend and will fall
    back to run on the CPU. This may have performance implications.
summary: |
  An operation's forward and backward kernels are written separately, and on MPS this one has only
  the first. So inference works and training fails. Which kernels exist depends on the release.

  The variable that the message names is read once, when `torch` is imported. With it, the error
  becomes the warning that the operator "will fall back to run on the CPU".
causes:
  - id: forward-only
    title: The model uses an operation such as `grid_sample`
    sign: The operator's name in the message holds `backward`.
    remedy: >-
      Call `.cpu()` on each input of that one operation, and move its result back with `.to("mps")`.
    explanation: |
      Copies between devices are part of the graph, so the gradient passes through them.
    needs: {torch: ">=2.0", hardware: "an Apple GPU, and a release that lacks this kernel, such as 2.6"}
    repro: forward-only/broken.py
    fix: forward-only/fixed.py
    check: forward-only/check.py
    traps:
      - script: forward-only/trap_detach.py
        fails: wrong-values
        harm: >-
          Detaching the result ends the error, and the layers before the operation get no gradient.
see_also: [derivative-not-implemented, mps-lstm-backward-crash]
sources:
  - https://github.com/pytorch/pytorch/issues/77764
  - https://github.com/pytorch/pytorch/issues/141287
