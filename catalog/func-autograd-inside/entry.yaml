# yaml-language-server: $schema=../entry.schema.json
title: backward() or requires_grad_() inside a torch.func transform
area: torch-func
kind: error
messages:
  - >-
    You are attempting to call Tensor.requires_grad_() (or perhaps using
    torch.autograd.functional.* APIs) inside of a function being transformed by a functorch
    transform. This is unsupported, please attempt to use the functorch transforms (e.g. grad, vjp,
    jacrev, jacfwd, hessian) or call requires_grad_() outside of a function being transformed
    instead.
  - >-
    backward() called inside a functorch transform. This is not supported, please use
    functorch.grad or functorch.vjp instead or call backward() outside of functorch transforms.
  - >-
    You are attempting to call Tensor.retain_grad() inside of a function being transformed by a
    functorch transform. This is unsupported, please attempt to use the functorch transforms (e.g.
    grad, vjp, jacrev, jacfwd, hessian) or call retain_grad() outside of a function being
    transformed instead.
summary: |
  The function that you gave to `vmap`, `grad` or another `torch.func` transform calls
  `requires_grad_()`, `backward()` or `retain_grad()`. These ask ordinary autograd to track a tensor
  or to fill its `.grad`. A transform tracks tensors by itself and returns the gradients, and one
  `.grad` could not hold a gradient for each mapped sample.
causes:
  - id: input-derivative
    title: The function calls requires_grad_() to differentiate its input
    sign: >-
      The function differentiates one number, or a sum, with `torch.autograd.grad` or
      `torch.autograd.functional`, and either passes `create_graph=True` or gives a result that you
      do not differentiate again.
    remedy: |
      Remove `requires_grad_()`, and apply `torch.func.grad` to a function that computes the whole
      result from its argument.
      - Training on the result, or differentiating it, can be wrong with no error [through
        LayerNorm, BatchNorm or InstanceNorm](../norm-layer-higher-derivative/).
      - [`jacrev` through `torch.cdist`](../cdist-wrong-jacobian/) can be wrong with no error.
    explanation: |
      Forces, PDE residuals and gradient penalties are often written this way. The functions of
      `torch.autograd.functional` also call `requires_grad_()`, so the call may not be in your own
      code. A part computed outside the function adds nothing to the derivative. The result of
      `torch.func.grad` can be differentiated again, as with `create_graph=True`.
    clues: ["autograd/functional.py"]
    repro: input-derivative/broken.py
    fix: input-derivative/fixed.py
    check: input-derivative/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: input-derivative/trap_flag_outside.py
        fails: other-error
        message: "element 0 of tensors does not require grad and does not have a grad_fn"
        harm: >-
          The message offers to move `requires_grad_()` outside. Under `vmap` that does not help,
          because `torch.autograd.grad` sees no graph on a mapped tensor.
  - id: backward-per-sample
    title: backward() is called under vmap to get per-sample gradients
    sign: The function that you give to `vmap` calls `backward()` and reads `.grad`.
    remedy: >-
      Map `torch.func.grad` of a function that computes the loss [from the weights in its
      argument](../func-input-not-tensor/#module-argument), not from the model's own. Through a
      `torch.cdist` whose inputs are the same for all samples, the result [can be wrong with no
      error](../cdist-wrong-jacobian/).
    explanation: |
      `backward()` adds into `weight.grad`, which has room for one gradient. `grad(loss_fn)` returns
      the gradient, so `vmap` can stack one for each sample.
    clues: ["backward() called inside"]
    repro: backward-per-sample/broken.py
    fix: backward-per-sample/fixed.py
    check: backward-per-sample/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: backward-per-sample/trap_backward_outside.py
        fails: wrong-values
        harm: >-
          One `backward()` on the summed losses gives the sum of the gradients, not one gradient for
          each sample.
  - id: transformers-checkpointing
    title: A Transformers model has gradient checkpointing on
    sign: The traceback ends in `make_inputs_require_grads`, in a file of `transformers/`.
    remedy: >-
      Call both `model.gradient_checkpointing_disable()` and `model.disable_input_require_grads()`
      before the transform. [Keep checkpointing off](../checkpoint-stale-closure/) for every pass
      that uses `functional_call`.
    explanation: |
      `gradient_checkpointing_enable()` also adds a hook that calls `requires_grad_()` on the
      embeddings, and `torch.func.grad` accepts neither the hook nor checkpointing. Without
      checkpointing the model needs more memory.
    clues: ["make_inputs_require_grad", "transformers/modeling_utils.py"]
    repro: transformers-checkpointing/broken.py
    fix: transformers-checkpointing/fixed.py
    check: transformers-checkpointing/check.py
    proves: values
    needs: {torch: ">=2.0", packages: [transformers]}
    devices: [cpu]
    alternatives:
      - script: transformers-checkpointing/fixed_never_enabled.py
        when: >-
          the error stays, as it does for a model that went through `get_peft_model` with
          checkpointing on
        remedy: Build the model without calling `gradient_checkpointing_enable()`.
    traps:
      - script: transformers-checkpointing/trap_checkpointing_only.py
        fails: same-error
        harm: Turning checkpointing off leaves the hook in place.
      - script: transformers-checkpointing/trap_hook_only.py
        fails: other-error
        message: "don't yet support saved tensor hooks"
        harm: >-
          Without the hook, the transform [stops at the checkpoint](../func-saved-tensor-hooks/).
  - id: embedding-hook
    title: A forward hook makes the embeddings require grad
    sign: >-
      The traceback ends in a forward hook of your own that calls `output.requires_grad_(True)` for
      the sake of gradient checkpointing.
    remedy: >-
      Call `handle.remove()` before the transform, on the handle that `register_forward_hook`
      returned, and register the hook again afterwards. While reentrant checkpointing is on,
      `torch.func.grad` then stops with [another
      error](../func-setup-context/#reentrant-checkpoint).
    explanation: |
      Such a hook lets reentrant checkpointing work when the embeddings are frozen, so ordinary
      training still needs it. `torch.func.grad` has no use for the hook.
    clues: ["output.requires_grad_("]
    repro: embedding-hook/broken.py
    fix: embedding-hook/fixed.py
    check: embedding-hook/check.py
    proves: values
    needs: {torch: ">=2.0"}
  - id: retained-activation
    title: retain_grad() is used to read an activation's gradient
    sign: The message names `retain_grad()`.
    remedy: >-
      Split the model at the activation, and apply `grad` to a function that computes everything
      after it, with the activation as its argument. If an in-place layer, such as a ReLU,
      overwrites the activation, split after that layer.
    explanation: |
      Saliency code such as Grad-CAM keeps the gradient of a hidden layer with `retain_grad()`. A
      transform returns gradients only for arguments. Every use of the activation, including a skip
      connection, has to read that argument, or its share of the gradient is missing.
    clues: ["call Tensor.retain_grad()"]
    repro: retained-activation/broken.py
    fix: retained-activation/fixed.py
    check: retained-activation/check.py
    proves: values
    needs: {torch: ">=2.0"}
  - id: constant-derivative
    title: An inner gradient is used as a constant in the loss
    sign: >-
      The function calls `torch.autograd.grad` without `create_graph=True`, and the result goes into
      a loss that you differentiate.
    remedy: >-
      If that gradient is meant to be a constant, remove `requires_grad_()`. Apply `torch.func.grad`
      to a function that computes the whole inner loss from its argument, and call `.detach()` on
      the result.
    explanation: |
      An adversarial perturbation and a first-order inner step are examples. Without
      `create_graph=True` the gradient was a constant, and `.detach()` keeps it one. This is wrong
      for a gradient penalty, which [must not be a constant](../penalty-without-create-graph/).
    repro: constant-derivative/broken.py
    fix: constant-derivative/fixed.py
    check: constant-derivative/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: constant-derivative/trap_not_detached.py
        fails: wrong-values
        harm: >-
          Without `.detach()` the outer gradient also flows through the perturbation, which the
          original code did not do.
  - id: functional-jacobian
    title: The function calls torch.autograd.functional.jacobian
    sign: >-
      The function calls `torch.autograd.functional.jacobian` on something with several output
      values, and either passes `create_graph=True` or gives a result that you do not differentiate
      again.
    remedy: |
      Use `torch.func.jacrev`, and list the position of every input in `argnums`.
      - Training on the result, or differentiating it, can be wrong with no error [through
        LayerNorm, BatchNorm or InstanceNorm](../norm-layer-higher-derivative/).
      - [`jacrev` through `torch.cdist`](../cdist-wrong-jacobian/) can be wrong with no error.
    explanation: |
      `jacobian` calls `requires_grad_()` on its inputs. It differentiates all of them, while
      `jacrev` takes only the first unless you set `argnums`.
    clues: ["autograd/functional.py", "in jacobian"]
    repro: functional-jacobian/broken.py
    fix: functional-jacobian/fixed.py
    check: functional-jacobian/check.py
    proves: values
    needs: {torch: ">=2.0"}
see_also: [func-grad-output, compile-autograd-inside, no-grad-fn]
sources:
  - https://github.com/pytorch/functorch/pull/849
