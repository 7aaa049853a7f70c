# yaml-language-server: $schema=../entry.schema.json
title: resize_() on a tensor that requires grad
area: in-place
kind: error
messages:
  - "cannot resize variables that require grad"
summary: |
  `resize_()` or `resize_as_()` was called on a tensor that requires grad. These change the storage:
  they can drop elements or expose uninitialised memory, and they have no derivative. The error
  comes under `torch.no_grad()` too.
causes:
  - id: meant-reshape
    title: "`resize_` is used to change a shape"
    sign: >-
      The new shape has the same number of elements as the old one, and they should keep their
      order, as when you flatten.
    remedy: |
      Use `x = x.reshape(...)`.
      - Other names for the tensor keep the old shape, so return the result if a caller needs the
        new shape.
      - If you optimize `x` or read its `.grad`, keep the name `x` for the original tensor, and give
        the result another name.
    explanation: |
      `reshape` keeps the history, so the gradient reaches the layers before it. It raises an error
      if the number of elements does not fit.
    repro: meant-reshape/broken.py
    fix: meant-reshape/fixed.py
    check: meant-reshape/check.py
    traps:
      - script: meant-reshape/trap_detach.py
        fails: wrong-values
        harm: The head trains, but the layer before the resize gets no gradient.
  - id: growing-parameter
    title: A parameter is resized to add classes or tokens
    sign: >-
      The failing line adds rows to a weight or a bias that no other layer shares.
    remedy: >-
      Replace the parameter with a new `nn.Parameter` that holds the old rows followed by the new
      ones. Do this before you attach anything to the parameter, such as an optimizer, DDP or a
      hook.
    explanation: |
      `torch.cat` keeps the trained rows and lets you choose the starting values of the new ones,
      which are zeros here.
    clues: ["weight.resize_", "bias.resize_"]
    proves: values
    repro: growing-parameter/broken.py
    fix: growing-parameter/fixed.py
    check: growing-parameter/check.py
    traps:
      - script: growing-parameter/trap_old_optimizer.py
        fails: wrong-values
        harm: >-
          An optimizer that was built earlier holds the old parameter, and
          [does not train the new one](../parameter-not-in-optimizer/).
  - id: meant-interpolate
    title: "`resize_` is used to scale an image"
    sign: You want an image or a feature map at another height and width.
    remedy: >-
      Use `torch.nn.functional.interpolate` with the new height and width and a mode such as
      `"bilinear"`, on a tensor of shape `[batch, channels, height, width]`.
    explanation: |
      `resize_` does not scale a picture. It keeps the first numbers in memory and lays them out in
      the new shape. `interpolate` computes the new pixels from the old ones, and has a derivative.
    repro: meant-interpolate/broken.py
    fix: meant-interpolate/fixed.py
    check: meant-interpolate/check.py
see_also: [metadata-change-on-detached]
