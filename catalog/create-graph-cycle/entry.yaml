# yaml-language-server: $schema=../entry.schema.json
title: backward(create_graph=True) ties each parameter to its own gradient
area: higher-order
kind: warning
messages:
  - >-
    Using backward() with create_graph=True will create a reference cycle between the parameter and
    its gradient which can cause a memory leak. We recommend using autograd.grad when creating the
    graph to avoid this. If you have to use this function, make sure to reset the .grad fields of
    your parameters to None after use to break the cycle and avoid the leak.
summary: |
  With `create_graph=True`, the `.grad` that `backward()` stores has a graph of its own, and that
  graph can refer back to the parameter. The two then keep each other alive, together with the saved
  activations, until `.grad` is set to `None`. Python's garbage collector does not free them. The
  warning is about memory only, and it is given even if you clear the gradients.

  With or without this warning, PyTorch's weight normalization can give [wrong second
  derivatives](../weight-norm-second-derivative/) for its parameters.
causes:
  - id: gradient-in-the-loss
    title: A first gradient is taken with backward() in order to differentiate it again
    sign: >-
      You read a `.grad` that holds the result of just one `backward(create_graph=True)`, build a
      loss term from it, and call `backward()` again.
    remedy: |
      Replace the first call with `torch.autograd.grad(loss, tensors, create_graph=True)`, and use
      what it returns in place of those tensors' `.grad`. Then call `backward()` once, on the sum of
      all terms that you train on.
      - If you train on the first loss, include it in that sum. Otherwise the model silently stops
        training on it.
    explanation: |
      `autograd.grad` returns the gradient and stores nothing in `.grad`, so there is no cycle. This
      also means that the first call no longer adds the gradient of `loss` to any parameter.
    torch: ">=1.10"
    repro: gradient-in-the-loss/broken.py
    fix: gradient-in-the-loss/fixed.py
    check: gradient-in-the-loss/check.py
    traps:
      - script: gradient-in-the-loss/trap_drop_create_graph.py
        fails: wrong-values
        harm: >-
          With `retain_graph=True` in its place the warning goes away, but the penalty is a constant
          that adds nothing to the gradient.
      - script: gradient-in-the-loss/trap_penalty_alone.py
        fails: wrong-values
        harm: >-
          `autograd.grad` does not fill `.grad`. With `backward()` on the penalty alone, the model
          is no longer trained on the loss.
  - id: meant-retain-graph
    title: create_graph is used only to keep the graph for another pass
    sign: >-
      You never differentiate a gradient, and the flag is there so that a second `backward()` can
      use the same graph.
    remedy: >-
      Pass `retain_graph=True` in place of `create_graph=True`. If you keep a `.grad` for later,
      keep a `.clone()` of it, because the next pass now adds to it in place.
    explanation: |
      `create_graph=True` turns on `retain_graph=True`, so it also stops the error ["backward
      through the graph a second time"](../backward-second-time/). But it records the whole backward
      pass as well, which you do not need here.
    torch: ">=1.10"
    repro: meant-retain-graph/broken.py
    fix: meant-retain-graph/fixed.py
    check: meant-retain-graph/check.py
    traps:
      - script: meant-retain-graph/trap_no_clone.py
        fails: wrong-values
        harm: Without the clone, the kept gradient of the first task becomes the sum of both tasks.
  - id: hessian-product
    title: A gradient is differentiated again to measure curvature
    sign: >-
      After one `backward(create_graph=True)` you pass the `.grad` fields to `torch.autograd.grad`
      for a Hessian-vector product, and nothing else, such as an optimizer, reads them.
    remedy: |
      Take the first gradients with `torch.autograd.grad(loss, params, create_graph=True)`, and use
      the returned tensors in place of `.grad`.
      - `params` must list only the trainable parameters that the loss uses.
      - With [weight normalization](../weight-norm-second-derivative/), the product can be silently
        wrong.
    explanation: |
      The returned gradients are not stored on the parameters, so their graph is freed with your
      last reference to it. `.grad` is not filled, so an optimizer step would not see this loss.
    torch: ">=1.10"
    repro: hessian-product/broken.py
    fix: hessian-product/fixed.py
    check: hessian-product/check.py
    proves: values
  - id: second-order-optimizer
    title: A second-order optimizer differentiates the gradients in step()
    sign: >-
      Your optimizer asks for `backward(create_graph=True)`, because its `step()` differentiates
      `.grad`.
    remedy: |
      Call `torch.autograd.grad(loss, params, create_graph=True)` on the trainable parameters that
      the loss uses. Assign a `.clone()` of each result to `.grad`, and set `.grad` to `None` after
      the step.
      - Each step must have only one backward pass. The assignment silently replaces an earlier
        gradient, where `backward()` adds to it.
      - Nothing may be attached to the backward pass, such as DDP, `GradScaler` or hooks. DDP does
        not average the assigned gradient over the ranks.
    explanation: |
      This optimizer needs the graph in `.grad`, so the cycle exists during the step. Setting
      `.grad` to `None` ends it, and `autograd.grad` only avoids the warning. It can return the same
      tensor for two parameters, so each needs a clone.
    torch: ">=1.10"
    repro: second-order-optimizer/broken.py
    fix: second-order-optimizer/fixed.py
    check: second-order-optimizer/check.py
    proves: values
    traps:
      - script: second-order-optimizer/trap_no_clone.py
        fails: wrong-values
        harm: >-
          Without the clone, the two biases share one gradient tensor, and clipping scales it twice.
see_also: [backward-second-time, penalty-without-create-graph]
sources:
  - https://github.com/pytorch/pytorch/issues/4661
  - https://github.com/pytorch/pytorch/issues/7343
  - https://github.com/amirgholami/PyHessian/issues/25
