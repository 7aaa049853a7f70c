# yaml-language-server: $schema=../entry.schema.json
title: Setting requires_grad on a computed tensor
area: leaves
kind: error
messages:
  - "you can only change requires_grad flags of leaf variables. If you want to use a computed variable in a subgraph that doesn't require differentiation use var_no_grad = var.detach()."
  - "you can only change requires_grad flags of leaf variables."
summary: |
  You set `requires_grad` on a tensor that is the result of a tracked operation. For such a tensor
  the flag is not a setting: it is `True` because an input requires grad, and the graph behind it
  exists already. The short message comes from assigning `True`. The one that goes on to suggest
  `detach()` comes from `False`.
causes:
  - id: iterated-input
    title: An attack or saliency loop sets the flag on the previous step's result
    sign: >-
      The line sets the flag to `True` on an input that your loop updates, and each step needs only
      the gradient at the current input.
    remedy: >-
      Start each step from a new leaf, `x = x.detach().requires_grad_()`, if no gradient has to
      reach the earlier steps or a network that made `x`.
    explanation: |
      `images.requires_grad = True` works in the first iteration, when the images are plain data.
      The update then computes new images from the tracked ones, and the same line fails in the
      second.
    clues: ["attack", "saliency"]
    proves: values
    repro: iterated-input/broken.py
    fix: iterated-input/fixed.py
    check: iterated-input/check.py
    traps:
      - script: iterated-input/trap_method.py
        fails: other-error
        message: "'NoneType' object has no attribute 'sign'"
        harm: >-
          `requires_grad_()` accepts a computed tensor and does nothing to it. It is still no leaf,
          so its `.grad` is `None`.
  - id: already-requires-grad
    title: The flag is set on the output of layers that train
    sign: >-
      The line sets the flag to `True` on a layer's output, and every loss that you compute from it
      should train that layer.
    remedy: Delete the line. The tensor requires grad already.
    explanation: |
      The line often stands before `torch.autograd.grad(score, features)`, which works on a computed
      tensor as it is. Such a tensor [gets no `.grad` by default](../non-leaf-grad/).
    repro: already-requires-grad/broken.py
    fix: already-requires-grad/fixed.py
    check: already-requires-grad/check.py
    traps:
      - script: already-requires-grad/trap_new_leaf.py
        fails: wrong-values
        harm: >-
          `detach().requires_grad_()` ends the error and cuts off the encoder, which gets no
          gradient.
  - id: gradient-penalty
    title: A GAN's gradient penalty sets the flag on a mix of real and generated samples
    sign: >-
      The line sets the flag to `True` on a tensor made from the generator's output, for a penalty
      that should train only the critic.
    remedy: >-
      Replace the line with `point = mixed.detach().requires_grad_()`, and compute the penalty from
      `point`. Any loss that trains the generator keeps using the original tensor.
    explanation: |
      The mix still has the generator's history. The penalty needs only the critic's gradient at
      that point, so the graph can start there.
    clues: ["gradient_penalty", "interpolates"]
    repro: gradient-penalty/broken.py
    fix: gradient-penalty/fixed.py
    check: gradient-penalty/check.py
    traps:
      - script: gradient-penalty/trap_delete_line.py
        fails: wrong-values
        harm: >-
          Without the line the penalty's gradient also reaches the generator. Unless it is cleared,
          it becomes part of the generator's next step.
  - id: freezing-an-output
    title: The flag is cleared on an output, to keep gradients out of a target
    sign: >-
      The line sets the flag to `False` on a target, and none of your losses should train anything
      through that tensor.
    remedy: >-
      Replace the line with `target = target.detach()`, and give this new tensor to the loss. If the
      loss takes its target from a list or another variable, store the new tensor there.
    explanation: |
      A teacher's logits or a bootstrapped value should be a constant in the loss. `detach()`
      returns such a constant and leaves the original as it is, so its result has to be assigned.
    clues: ["var_no_grad"]
    repro: freezing-an-output/broken.py
    fix: freezing-an-output/fixed.py
    check: freezing-an-output/check.py
    traps:
      - script: freezing-an-output/trap_unassigned.py
        fails: wrong-values
        harm: >-
          A bare `target.detach()` changes nothing, and the teacher gets gradients from the
          student's loss.
  - id: freezing-a-layer
    title: The flag is cleared on an output, to freeze the layer that made it
    sign: >-
      The line sets the flag to `False` on a layer's output, in order to freeze that layer's weights
      for the rest of training, also in any layer that shares them.
    remedy: |
      Delete the line. Set `requires_grad = False` and `grad = None` on that layer's parameters,
      before the forward pass and before DeepSpeed or DDP wraps the model.
      - This does not freeze BatchNorm's running statistics.
      - A reentrant checkpoint [gets no gradient](../checkpoint-no-input-grad/) once none of its
        inputs requires grad.
    explanation: |
      Freezing is a setting of the parameters, which are leaves. A frozen layer gets no new gradient
      from any loss, but still passes one on to the layers before it. Adam and SGD skip a parameter
      whose `.grad` is `None`, but LBFGS can still move it. So can DeepSpeed's ZeRO, if you freeze
      it after the engine is built.
    clues: ["var_no_grad"]
    proves: values
    repro: freezing-a-layer/broken.py
    fix: freezing-a-layer/fixed.py
    check: freezing-a-layer/check.py
    traps:
      - script: freezing-a-layer/trap_detach.py
        fails: wrong-values
        harm: >-
          The `detach()` that the message suggests also cuts off the layers before the frozen one.
      - script: freezing-a-layer/trap_gradient_left.py
        fails: wrong-values
        harm: >-
          The layer has trained before, and here its old gradient is filled with zeros, not removed.
          Adam's momentum keeps moving the frozen weights.
  - id: parameter-with-history
    title: A frozen parameter was updated in place from one that trains
    sign: >-
      The line freezes a parameter that your code updates in place, and `[n for n, p in
      model.named_parameters() if not p.is_leaf]` is not empty.
    remedy: >-
      Do the in-place update of that parameter under `torch.no_grad()`, if no gradient should flow
      through the update.
    explanation: |
      A frozen parameter may be written to with autograd on. If the values come from a trainable
      model, as in a moving average or a target network's update, the write is recorded. The
      parameter then has a `grad_fn`, and a graph that grows with every update.
    clues:
      - "var_no_grad"
      - "in requires_grad_"
      - "p.requires_grad = False"
      - "param.requires_grad"
      - "weight.requires_grad"
    proves: values
    repro: parameter-with-history/broken.py
    fix: parameter-with-history/fixed.py
    check: parameter-with-history/check.py
see_also: [non-leaf-grad, deepcopy-non-leaf]
sources:
  - https://github.com/Harry24k/adversarial-attacks-pytorch/issues/2
  - https://github.com/pytorch/pytorch/pull/163263
