# yaml-language-server: $schema=../entry.schema.json
title: Reading .grad of a tensor that is not a leaf
area: leaves
kind: warning
messages:
  - "The .grad attribute of a Tensor that is not a leaf Tensor is being accessed. Its .grad attribute won't be populated during autograd.backward(). If you indeed want the .grad field to be populated for a non-leaf Tensor, use .retain_grad() on the non-leaf Tensor. If you access the non-leaf Tensor by mistake, make sure you access the leaf Tensor instead. See github.com/pytorch/pytorch/pull/30531 for more information"
  - "The .grad attribute of a Tensor that is not a leaf Tensor is being accessed. Its .grad attribute won't be populated during autograd.backward(). If you indeed want the gradient for a non-leaf Tensor, use .retain_grad() on the non-leaf Tensor. If you access the non-leaf Tensor by mistake, make sure you access the leaf Tensor instead. See github.com/pytorch/pytorch/pull/30531 for more information"
summary: |
  Your code, or a library that it calls, read `.grad` of a tensor that was computed from another,
  and got `None`. By default `backward()` stores gradients only on leaves: parameters, and other
  tensors that require grad and have no `grad_fn`. The gradients in between are passed on and freed,
  to save memory. Print the tensor's `grad_fn` to see the operation that made it. Before 1.5 you get
  the same `None` without a warning.
causes:
  - id: converted-after-creation
    title: The tensor is moved, cast or scaled after `requires_grad=True`
    sign: >-
      You create a plain tensor (no `nn.Parameter`) with `requires_grad=True`, then move, cast,
      reshape or scale it, and from there on use only the result.
    remedy: >-
      Create it in its final form, so that `requires_grad=True` comes last: `torch.randn(4,
      dtype=torch.float64, requires_grad=True)`.
    explanation: |
      In `torch.randn(4, requires_grad=True).to(torch.float64)` the leaf is the tensor before the
      dot, and your variable holds a recorded copy of it. A move to another device, `.view()` and `*
      0.01` also give a computed tensor. A `.to(device)` that has nothing to change returns the
      tensor itself, so such code can work on the CPU and fail on a GPU.
    torch: ">=1.5"
    repro: converted-after-creation/broken.py
    fix: converted-after-creation/fixed.py
    check: converted-after-creation/check.py
    alternatives:
      - script: converted-after-creation/fixed_mark_last.py
        when: the tensor has to be converted or scaled after it is made
        remedy: >-
          In the line that creates it, remove `requires_grad=True`, convert it, and end with
          `.requires_grad_()`.
  - id: intermediate-gradient
    title: You want the gradient of an activation
    sign: The tensor is the output of a layer, and you want to look at its gradient.
    remedy: |
      Call `activation.retain_grad()` after the tensor is computed and before `backward()`.
      - Several backward passes, such as one for each class, add up in `activation.grad`, even if
        you clear the model's gradients between them.
      - In a compiled model, call it inside `forward`, or inside a forward hook that you register
        before the model's first call. Otherwise `.grad` can stay `None`.
    explanation: |
      Grad-CAM and a search for vanishing gradients need a gradient from the middle of the network.
      Call `retain_grad()` on the very tensor that the later layers use, and in every forward pass,
      since each pass makes a new one. A slice or a copy that the loss does not use gets no
      gradient. If `ReLU(inplace=True)` then changes the tensor, torch 1.13 and later give you the
      gradient of the changed values.
    clues: ["gradcam", "grad_cam", "activation", "hidden", "features"]
    torch: ">=1.5"
    repro: intermediate-gradient/broken.py
    fix: intermediate-gradient/fixed.py
    check: intermediate-gradient/check.py
    traps:
      - script: intermediate-gradient/trap_new_leaf.py
        fails: wrong-values
        harm: >-
          `detach().requires_grad_()` gives the activation its gradient, but passes none on to the
          layers before it, so they cannot train.
  - id: rebound-in-loop
    title: An update replaces the leaf with a computed tensor
    sign: >-
      After an update such as `x = x - rate * x.grad`, which no gradient has to flow back through,
      `.grad` is `None` from the second iteration on.
    remedy: |
      End each update with a new leaf: `x = (x - rate * x.grad).detach().requires_grad_()`.
      - This is right only if later steps use `x` through that name alone, and not through a model,
        an optimizer or a list.
    explanation: |
      After the update the name `x` belongs to the result of a subtraction, and the next gradient
      goes to the old tensor behind it. The `None` usually leads to a `TypeError` or an
      `AttributeError` about `NoneType`. The new leaf starts without a gradient, so there is nothing
      to clear.
    clues: ["x = x -", "x = x +", "w = w -", "weights = weights -"]
    torch: ">=1.5"
    proves: values
    repro: rebound-in-loop/broken.py
    fix: rebound-in-loop/fixed.py
    check: rebound-in-loop/check.py
    alternatives:
      - script: rebound-in-loop/fixed_in_place.py
        when: >-
          something else, such as a model or an optimizer, holds the tensor, so it has to stay the
          same object
        remedy: |
          Update in place under `torch.no_grad()`, then set `x.grad = None`.
          - This also changes a tensor that shares memory with `x`, such as the image that it was
            detached from.
          - No autocast block may stay open across the update: it [keeps the old
            values](../autocast-stale-weights/).
    traps:
      - script: rebound-in-loop/trap_retain_grad.py
        fails: growth
        harm: >-
          The steps come out right, but each `x` keeps the chain of all the earlier ones, and every
          `backward()` walks the whole of it.
      - script: rebound-in-loop/trap_not_cleared.py
        fails: wrong-values
        harm: >-
          An update in place keeps the tensor, and so keeps its gradient. If you do not clear it,
          each step also applies all earlier gradients.
  - id: parameter-converted
    title: An `nn.Parameter` is moved, cast or scaled in the line that creates it
    sign: >-
      The line that creates the weight goes on after `nn.Parameter(...)`, as in
      `nn.Parameter(t).to(device)`, only to set its device, dtype or first value.
    remedy: >-
      Do the move, cast or scaling inside the parentheses, as in `nn.Parameter(t.double())`.
    explanation: |
      When the conversion changes something, it returns a computed tensor. That tensor gets no
      `.grad`, and the module [does not list it as a parameter](../parameter-not-in-optimizer/).
    torch: ">=1.5"
    repro: parameter-converted/broken.py
    fix: parameter-converted/fixed.py
    check: parameter-converted/check.py
    traps:
      - script: parameter-converted/trap_plain_tensor.py
        fails: wrong-values
        harm: >-
          A plain tensor with `requires_grad=True` gets its gradient, but it is not in
          `model.parameters()`, so an optimizer that is built from those never updates it.
  - id: unrolled-updates
    title: A later loss has to be differentiated through the updates
    sign: >-
      An inner loss serves only for updates such as `x = x - rate * x.grad`, and a later loss should
      train the first `x` through them, as in MAML.
    remedy: |
      Remove the inner `backward()`, and use `torch.autograd.grad(inner_loss, x,
      create_graph=True)[0]` in place of `x.grad`. Take the gradients of all such tensors before you
      update any of them.
      - A custom `Function` needs [a differentiable `backward`](../once-differentiable/).
      - Weight normalization can silently give [wrong second
        derivatives](../weight-norm-second-derivative/).
    explanation: |
      `torch.autograd.grad` returns the gradient of a computed tensor too, and adds nothing to the
      `.grad` of the first weights. With `create_graph=True`, the later loss is also differentiated
      through that gradient.
    clues: ["maml", "fast_weights", "inner_loss"]
    torch: ">=1.5"
    repro: unrolled-updates/broken.py
    fix: unrolled-updates/fixed.py
    check: unrolled-updates/check.py
    traps:
      - script: unrolled-updates/trap_new_leaf.py
        fails: wrong-values
        harm: >-
          With a new leaf after each update, the later loss does not reach the first weights. They
          keep the gradient of the first inner loss.
      - script: unrolled-updates/trap_in_place.py
        fails: wrong-values
        harm: >-
          An update in place overwrites the first weights, and leaves the updates out of their
          gradient.
see_also: [none-grad, optimize-non-leaf, retain-grad-without-grad, leaf-inplace]
sources:
  - https://discuss.pytorch.org/t/how-to-define-a-leaf-tensor-in-pytorch-0-4-1/28461
