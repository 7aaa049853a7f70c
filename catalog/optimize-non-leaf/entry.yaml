# yaml-language-server: $schema=../entry.schema.json
title: The optimizer is given a computed tensor
area: optimizers
kind: error
messages:
  - "can't optimize a non-leaf Tensor"
  - "can't optimize a non-leaf Variable"
summary: |
  One of the tensors that you gave the optimizer is the result of an operation on a tensor that
  requires grad. `backward()` stores gradients on the original, the leaf, so the optimizer would
  find no `.grad` and would never move anything. The tensor at fault is the one whose `grad_fn` is
  not `None`, and that name tells you which operation made it.
causes:
  - id: moved-after-creation
    title: The tensor is moved or cast after requires_grad=True
    sign: >-
      You create the tensor to require grad and then move or cast it, so `print(tensor.grad_fn)`
      shows `ToCopyBackward0`, or `CopyBackwards` on old releases.
    remedy: |
      Pass the final `device=` and `dtype=` to the call that makes the values, and remove the move
      or cast.
      - A module's `nn.Parameter` is then among the model's parameters, so do not list it twice.
      - In bfloat16, small updates are lost.
      - In float16, Adam can [give NaN or infinity](../optimizer-state-mismatch/#half-after-step).
    explanation: |
      `.to()`, `.cuda()`, `.double()` and `.half()` on a tensor that requires grad return a copy
      that is not a leaf. When nothing has to change they return the tensor itself, so the same code
      can work on the CPU and fail on a GPU. The script casts, so that it fails anywhere.
    clues: [".cuda()", ".to(", "CopyBackwards", "ToCopyBackward"]
    proves: values
    repro: moved-after-creation/broken.py
    fix: moved-after-creation/fixed.py
    check: moved-after-creation/check.py
    alternatives:
      - script: moved-after-creation/fixed_flag_last.py
        when: the tensor has to be moved after it is created
        remedy: |
          Create it without `requires_grad=True`, and call `.requires_grad_()` after the move.
          - In bfloat16, small updates are lost.
          - In float16, Adam can [give NaN or
            infinity](../optimizer-state-mismatch/#half-after-step).
    traps:
      - script: moved-after-creation/trap_optimize_original.py
        fails: wrong-values
        harm: >-
          The optimizer now moves the original, but the loss reads a copy that was made once, before
          the loop. The loss stays where it began, while the original drifts further with every
          step.
  - id: scaled-initial-value
    title: The initial value is scaled or reshaped after requires_grad=True
    sign: >-
      The line that creates the tensor goes on with arithmetic or a reshape, as in `torch.randn(3,
      requires_grad=True) * 0.01`, only to set its first value.
    remedy: >-
      Do the arithmetic without `requires_grad=True`, and call `.requires_grad_()` on the result.
    explanation: |
      Here the leaf is the unscaled tensor, which has no name, and your variable is a product.
      `.view()`, `.unsqueeze()` and `.clone()` also return tensors that are not leaves.
    clues: ["MulBackward", "DivBackward"]
    proves: values
    repro: scaled-initial-value/broken.py
    fix: scaled-initial-value/fixed.py
    check: scaled-initial-value/check.py
    alternatives:
      - script: scaled-initial-value/fixed_parameter.py
        when: the tensor is an attribute of a module
        remedy: >-
          Do the arithmetic first, and wrap the result in `nn.Parameter`. It is then in
          `model.parameters()`, so give the optimizer that and do not list the tensor a second time.
    traps:
      - script: scaled-initial-value/trap_detach_in_list.py
        fails: wrong-values
        harm: >-
          The optimizer holds a detached tensor, which never gets a gradient. Every step is skipped,
          with no error.
  - id: constrained-value
    title: The optimizer is given a transformed parameter
    sign: >-
      You compute the tensor from a raw one with `exp`, `softplus` or `softmax`, to keep it positive
      or normalised.
    remedy: >-
      Optimize the raw tensor, and apply the transform again in every forward pass.
    explanation: |
      The raw tensor is the parameter. The transform belongs to the forward pass, so it has to run
      again after each step.
    clues: ["pyro", "ExpBackward", "SoftplusBackward"]
    proves: values
    repro: constrained-value/broken.py
    fix: constrained-value/fixed.py
    check: constrained-value/check.py
    traps:
      - script: constrained-value/trap_transform_once.py
        fails: other-error
        message: "Trying to backward through the graph a second time"
        harm: >-
          The right tensor is optimized, but `std` is still computed once. The second `backward()`
          goes through the `exp` whose saved values the first one freed.
      - script: constrained-value/trap_detach.py
        fails: wrong-values
        harm: >-
          Making the result a leaf removes the constraint. `log_std` never moves, and nothing keeps
          `std` positive.
  - id: slice-of-parameter
    title: The optimizer is given a slice of a parameter
    sign: You give the optimizer part of a weight, such as `embedding.weight[4:]`.
    remedy: |
      Freeze the weight, and copy the rows to train into an `nn.Parameter` of the model. Optimize
      and save that parameter. In each forward pass, join it to the fixed rows with `torch.cat`.
      - Use the joined tensor wherever the weight was used, tied layers included.
      - Keep the layer's settings, such as `padding_idx`.
      - With DDP, freeze the weight and add the parameter before you wrap the model.
    explanation: |
      Indexing is an operation, so `embedding.weight[4:]` is not a leaf. After the fix,
      `embedding.weight` keeps its old values, and the trained rows are in the new parameter.
      Unless you freeze it, the old weight collects a gradient that this optimizer never clears, and
      that counts when you clip the whole model.
    clues: ["weight[", "SliceBackward", "SelectBackward"]
    proves: values
    repro: slice-of-parameter/broken.py
    fix: slice-of-parameter/fixed.py
    check: slice-of-parameter/check.py
    traps:
      - script: slice-of-parameter/trap_old_output_weight.py
        fails: wrong-values
        harm: >-
          The tied output layer still reads the old weight, so the new rows learn from the input
          side alone.
      - script: slice-of-parameter/trap_outside_model.py
        fails: wrong-values
        harm: >-
          The model does not list the new parameter, so the model's `zero_grad()` misses it and its
          gradients add up.
  - id: network-output
    title: The optimizer is given a network's output as a starting point
    sign: >-
      The tensor is the output of a network, such as an encoded latent, and you want to change its
      values and not the network.
    remedy: |
      Make a leaf with the same values: `latent = encoder(image).detach().clone().requires_grad_()`.
      - If the latent is float16, Adam can [make it infinite or NaN](../optimizer-state-mismatch/).
      - If the latent is bfloat16, small updates are lost.
    explanation: |
      The output belongs to the encoder's graph. `detach()` cuts it from that graph, so the gradient
      is stored on the latent and the encoder gets none.
    clues: ["latent"]
    repro: network-output/broken.py
    fix: network-output/fixed.py
    check: network-output/check.py
see_also: [non-leaf-grad, parameter-not-in-optimizer, none-grad, frozen-weights-change]
sources:
  - https://github.com/pytorch/pytorch/issues/140469
  - https://github.com/vinsis/ternary-quantization/issues/4
  - https://forum.pyro.ai/t/try-to-understand-param-with-constraints/4761
