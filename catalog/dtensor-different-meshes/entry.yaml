# yaml-language-server: $schema=../entry.schema.json
title: Gradients on different device meshes are combined
area: sharding
kind: error
messages:
  - "All operands in {operator} must have the same mesh, but got {first} and {second}."
  - "DTensor does not support cross-mesh operation on {operator}! Got meshes: {meshes}"
  - "{operator}: DTensor does not support cross-mesh operation yet!"
  - "Could not run pointwise computation across different mesh: Found {first} and {second}!"
summary: |
  One operation got `DTensor`s that are split over different device meshes. In training this is
  often `clip_grad_norm_`, which stacks the norms of all gradients.
causes:
  - id: clipping-two-meshes
    title: >-
      Some layers use tensor or expert parallelism as well as FSDP2, and all are clipped together
    sign: >-
      The traceback passes through `clip_grad_norm_` with its default `norm_type`, and `{getattr(p,
      "device_mesh", None) for p in model.parameters()}` holds more than one mesh, and no `None`.
    remedy: |
      Replace that call. Set each clipped gradient to
      `p.grad.redistribute(placements=p.placements)`, then take `p.grad.norm().full_tensor()`. With
      `total` as the norm of those norms, assign `p.grad = p.grad * min(1.0, max_norm / (total +
      1e-6))` for each.
      - This is right only if each parameter's mesh spans all ranks. Otherwise `total` silently
        leaves out weights that only other ranks hold, such as their experts.
    explanation: |
      `full_tensor()` adds up each norm over its own mesh and gives a plain tensor, and plain
      tensors can be stacked. Every rank must make these calls. The result is clipping by the
      2-norm, the default of `clip_grad_norm_`. The gradient of a `SequenceParallel` layer can still
      be in parts that the ranks have to add up, which `redistribute` does. Without it, PyTorch 2.8
      silently gives too large a norm.
    repro: clipping-two-meshes/broken.py
    fix: clipping-two-meshes/fixed.py
    check: clipping-two-meshes/check.py
    proves: values
    needs: {torch: ">=2.8"}
    devices: [cpu]
    traps:
      - script: clipping-two-meshes/trap_clip_apart.py
        fails: wrong-values
        harm: >-
          Each mesh's gradients are scaled by another factor, so the update changes direction and
          its norm can exceed the limit.
see_also: [dtensor-mixed-tensors]
sources:
  - https://github.com/pytorch/pytorch/issues/180346
  - https://github.com/meta-pytorch/torchtune/issues/2420
