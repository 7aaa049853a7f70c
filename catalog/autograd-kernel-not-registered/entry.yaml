# yaml-language-server: $schema=../entry.schema.json
title: Backward passes through an operator without an autograd kernel
area: custom-functions
kind: warning
messages:
  - >-
    {op}: an autograd kernel was not registered to the Autograd key(s) but we are trying to
    backprop through it. This may lead to silently incorrect behavior. This behavior is deprecated
    and will be removed in a future version of PyTorch. If your operator is differentiable, please
    ensure you have registered an autograd kernel to the correct Autograd key (e.g.
    DispatchKey::Autograd, DispatchKey::CompositeImplicitAutograd). If your operator is not
    differentiable, or to squash this warning and use the previous behavior, please register
    torch::CppFunction::makeFallthrough() to DispatchKey::Autograd.
summary: |
  Backward passed through the operator named at the start of the message, and no derivative is
  registered for it. Backward continues, so your gradients may be wrong. The advice about dispatch
  keys is meant for the operator's author.
causes:
  - id: extension-operator
    title: An extension registers only a forward kernel
    sign: >-
      The operator in the message comes from an extension or from your own `torch.library` code, and
      its name does not contain `c10d`.
    remedy: >-
      Register its derivative with `torch.library.register_autograd`, which needs PyTorch 2.4 and an
      operator that does not write to its inputs.
    explanation: |
      The operator has a kernel for the forward pass and none for autograd. Its result requires
      grad, so nothing fails, but no gradient passes through a kernel that computes outside torch.
      With a residual connection around it, the earlier layers still get a gradient, and it is
      wrong.
    needs: {torch: ">=2.4"}
    repro: extension-operator/broken.py
    fix: extension-operator/fixed.py
    check: extension-operator/check.py
    alternatives:
      - script: extension-operator/fixed_composite.py
        when: the kernel can be written with differentiable torch operations alone
        remedy: >-
          Write it that way, and register it under `CompositeImplicitAutograd` in place of the keys
          that it has now.
    traps:
      - script: extension-operator/trap_register_fallthrough.py
        fails: wrong-values
        harm: >-
          The message's last suggestion only ends the warning. The gradient through this kernel is
          still missing.
      - script: extension-operator/trap_composite_numpy.py
        fails: wrong-values
        harm: >-
          With a kernel that computes in NumPy, `CompositeImplicitAutograd` ends the warning, and
          the gradient through it is still missing.
  - id: collective-in-loss
    title: The loss depends on the result of dist.all_reduce
    sign: >-
      The operator is `c10d::allreduce_`, the loss needs the sum over ranks, and each rank trains
      the whole model on its own data, with gradients averaged over ranks as under DDP.
    remedy: >-
      Wrap the sum in a `Function`, and use its result in place of the tensor. Its `forward` sums a
      clone of the input over ranks, and its `backward` sums a clone of the gradient over the same
      ranks.
    explanation: |
      `dist.all_reduce` overwrites the tensor, and backward treats it as if it had not run. After
      the sum, each rank's tensor affects the loss of every rank, but it gets only the gradient of
      its own rank's loss. Batch statistics that are shared between ranks go wrong this way. The new
      `backward` is a collective too, so every rank must run it.
    clues: ["c10d::allreduce_"]
    torch: ">=2.2"
    needs: {torch: ">=1.6"}
    devices: [cpu]
    proves: values
    repro: collective-in-loss/broken.py
    fix: collective-in-loss/fixed.py
    check: collective-in-loss/check.py
    traps:
      - script: collective-in-loss/trap_reduce_the_data.py
        fails: wrong-values
        harm: >-
          The warning goes, and each rank still gets only the gradient of its own loss.
      - script: collective-in-loss/trap_pass_gradient_through.py
        fails: wrong-values
        harm: >-
          A `backward` that returns the gradient unchanged is right for a layer that is split over
          ranks. Here it leaves out the other rank's loss.
      - script: collective-in-loss/trap_reduce_in_place.py
        fails: wrong-values
        harm: >-
          Without the clone, `all_reduce` overwrites a gradient that the addition also hands to its
          other term. Here that term's gradient is summed over ranks too.
  - id: reduced-for-logging
    title: The loss is reduced in place to log it
    sign: >-
      The operator is `c10d::allreduce_`, and you reduce the loss before `backward()` only to print
      or log it.
    remedy: >-
      Reduce a copy, `loss.detach().clone()`. If you divide the sum by the number of ranks, divide
      that copy instead of the loss. Call `backward()` on the rank's own loss.
    explanation: |
      `dist.all_reduce` works in place, so it changes the tensor that you then differentiate. Here
      the division by the number of ranks also becomes a part of the graph, and halves the gradient.
    clues: ["c10d::allreduce_"]
    torch: ">=2.2"
    needs: {torch: ">=1.6"}
    devices: [cpu]
    proves: values
    repro: reduced-for-logging/broken.py
    fix: reduced-for-logging/fixed.py
    check: reduced-for-logging/check.py
  - id: broadcast-parameters
    title: Parameters are broadcast with grad mode on
    sign: >-
      The operator is `c10d::broadcast_`, and you broadcast the parameters to give every rank the
      same weights.
    remedy: Broadcast the parameters under `torch.no_grad()`.
    explanation: |
      Copying the weights is not a step of the model, so it should not be differentiated. With grad
      mode on, PyTorch attaches the warning to the parameter, and it appears later, in `backward()`.
    clues: ["c10d::broadcast_"]
    torch: ">=2.2"
    needs: {torch: ">=1.6"}
    devices: [cpu]
    proves: values
    repro: broadcast-parameters/broken.py
    fix: broadcast-parameters/fixed.py
    check: broadcast-parameters/check.py
  - id: split-layer
    title: The parts of a split layer are summed with dist.all_reduce
    sign: >-
      The operator is `c10d::allreduce_`, each rank holds another part of one layer, and after the
      sum all ranks compute the same loss.
    remedy: |
      Sum a clone in a `Function` whose `backward` returns the gradient unchanged. Where a shared
      tensor enters a rank's part, add a second `Function`: `forward` returns a clone, and
      `backward` sums the gradient's clone over the same ranks.
      - A shared tensor is an input, a weight or a summed result that the ranks have in common.
      - Use the second `Function` only where a shared tensor enters a rank's part. On a skip
        connection, it silently counts the gradient once for each rank.
    explanation: |
      This is tensor parallelism. There is only one loss, and every rank already has the whole
      gradient of the sum, so nothing is left to add there. But each rank computes only its own part
      of the gradient of the split layers' input. The second `Function` adds those parts up for the
      earlier layers.
    clues: ["c10d::allreduce_"]
    torch: ">=2.2"
    needs: {torch: ">=1.6"}
    devices: [cpu]
    proves: values
    repro: split-layer/broken.py
    fix: split-layer/fixed.py
    check: split-layer/check.py
    traps:
      - script: split-layer/trap_reduce_the_gradient.py
        fails: wrong-values
        harm: >-
          Summing the gradient of the sum over ranks counts the one loss once for each rank. Here
          the split layer's gradient is twice the true one.
      - script: split-layer/trap_only_the_sum.py
        fails: wrong-values
        harm: >-
          The first `Function` alone ends the warning. The earlier layer still gets only this rank's
          part of the gradient through the split layer.
      - script: split-layer/trap_skip_connection.py
        fails: wrong-values
        harm: >-
          The skip connection also goes through the second `Function`, so its gradient is counted
          once for each rank.
see_also: [custom-op-no-formula]
sources:
  - https://github.com/lucidrains/vector-quantize-pytorch/issues/158
  - https://github.com/pytorch/pytorch/pull/105078
  - https://github.com/haotian-liu/LLaVA/issues/1893
