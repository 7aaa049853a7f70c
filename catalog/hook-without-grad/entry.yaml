# yaml-language-server: $schema=../entry.schema.json
title: A hook is registered on a tensor that needs no gradient
area: hooks
kind: error
messages:
  - "cannot register a hook on a tensor that doesn't require gradient"
summary: |
  `register_hook` was called on a tensor that does not require a gradient. Such a tensor gets no
  gradient, so PyTorch refuses a hook that would never run.

  Print `torch.is_grad_enabled()` at that line. If it is false, look for `no_grad`, `inference_mode`
  or gradient checkpointing. If it is true, look at where the tensor came from, for example frozen
  weights, a `detach()`, or a `no_grad` block that has already ended.
causes:
  - id: explaining-under-no-grad
    title: Grad-CAM or saliency code runs under no_grad
    sign: >-
      The hook is registered under `no_grad` or `inference_mode`, and you need this pass's gradient,
      as for Grad-CAM.
    remedy: |
      Replace the `no_grad` or `inference_mode` around that forward pass with `torch.enable_grad()`.
      Detach any outputs that you keep.
      - Do not do this if you are also training the model. This pass's `backward()` would silently
        add to the weights' `.grad`.
    explanation: |
      Grad-CAM and saliency maps need a backward pass, even in an evaluation loop. `model.eval()` is
      not the problem, because it does not turn gradients off.

      The block may be in a decorator or in a framework. `enable_grad` inside `inference_mode` does
      not bring the graph back.
    clues: ["torchcam", "gradcam", "grad_cam", "test_step", "predict_step"]
    repro: explaining-under-no-grad/broken.py
    fix: explaining-under-no-grad/fixed.py
    check: explaining-under-no-grad/check.py
    proves: values
    alternatives:
      - script: explaining-under-no-grad/fixed_autograd_grad.py
        when: you are also training the model, and the block is `no_grad`
        remedy: >-
          Run the pass under `torch.enable_grad()`, and give the later layers `features.clone()`.
          Get the gradient from `torch.autograd.grad(score, features)` in place of the hook and
          `backward()`.
      - script: explaining-under-no-grad/fixed_lightning.py
        when: the code is in Lightning's `test_step`
        remedy: >-
          Pass `inference_mode=False` to the `Trainer`, and run the pass under
          `torch.enable_grad()`.
        needs: {packages: [lightning]}
        devices: [cpu]
    traps:
      - script: explaining-under-no-grad/trap_require_grad_on_features.py
        fails: other-error
        message: "does not require grad and does not have a grad_fn"
        harm: >-
          The hook is accepted, but the layers after it still record nothing, so backward has no
          graph to run.
      - script: explaining-under-no-grad/trap_guard_the_hook.py
        fails: wrong-values
        harm: >-
          Skipping the hook and `backward()` when nothing requires a gradient leaves no gradient to
          draw a map from.
      - script: explaining-under-no-grad/trap_grad_without_clone.py
        fails: wrong-values
        harm: >-
          Here an in-place ReLU follows. Without the clone, `autograd.grad` gives the gradient after
          the ReLU, where the hook gets the one before it.
  - id: frozen-backbone
    title: Everything before the hooked layer is frozen
    sign: >-
      Gradients are on and nothing is detached, but every weight before the hooked activation is
      frozen on purpose, and the input is a floating-point tensor.
    remedy: Call `requires_grad_()` on the input before the forward pass.
    explanation: |
      Autograd records an operation only if one of its inputs requires a gradient. With a frozen
      backbone, neither the image nor a weight up to the hooked layer does. Once the image does,
      autograd records the backbone, and the frozen weights still get no gradient.
    clues: ["torchcam", "gradcam", "grad_cam"]
    repro: frozen-backbone/broken.py
    fix: frozen-backbone/fixed.py
    check: frozen-backbone/check.py
    proves: values
    traps:
      - script: frozen-backbone/trap_guard_the_hook.py
        fails: wrong-values
        harm: The hook is never registered, so there is no gradient to draw a map from.
  - id: validation-pass
    title: A hook meant for training is also registered during validation
    sign: >-
      `torch.is_grad_enabled()` is false at the hook, and you do not need a gradient from this pass.
    remedy: Register the hook only `if tensor.requires_grad`.
    explanation: |
      The `register_hook` call is in `forward` or in a forward hook, to clip or log gradients.
      Training runs, and the first validation batch fails. No backward pass follows that batch, so
      skipping the hook loses nothing.
    clues: ["validat", "in evaluate", "sanity_check"]
    repro: validation-pass/broken.py
    fix: validation-pass/fixed.py
    check: validation-pass/check.py
  - id: reentrant-checkpoint
    title: The hook is registered inside a checkpointed block
    sign: >-
      In a training step, `torch.is_grad_enabled()` is false at a hook inside `checkpoint`, and one
      of the arguments of `checkpoint` is a tensor that requires a gradient.
    remedy: >-
      Register the hook only `if torch.is_grad_enabled() and tensor.requires_grad`. If the block's
      input is also used outside it, as by a skip connection, move that input's hook out of the
      block. Inside, it gets only the block's share of the gradient.
    explanation: |
      With `use_reentrant=True`, the block first runs without gradients, and then again with them
      during `backward()`. The hook is registered in that second run, so it still gets the gradient.
    clues: ["utils/checkpoint.py"]
    repro: reentrant-checkpoint/broken.py
    fix: reentrant-checkpoint/fixed.py
    check: reentrant-checkpoint/check.py
    needs: {torch: ">=1.11"}
    traps:
      - script: reentrant-checkpoint/trap_requires_grad_alone.py
        fails: wrong-values
        harm: >-
          The block's input requires a gradient in both runs. If you test only `requires_grad`, it
          gets two hooks, and here its gradient is halved twice.
  - id: checkpoint-constant-input
    title: The hook is in a checkpointed block whose inputs need no gradient
    sign: >-
      In a training step, the hook follows a layer to train inside `checkpoint`, and none of the
      arguments of `checkpoint` is a tensor that requires a gradient.
    remedy: |
      Pass `use_reentrant=False` to `checkpoint`.
      - This is right only if [nothing that the block reads changes](../checkpoint-stale-closure/)
        from its call until the last backward pass. Dropout is safe, but spectral norm is not.
      - This is right only if `backward()` [also works without
        checkpointing](../checkpoint-hides-inplace/).
      - BatchNorm statistics then [update twice](../checkpoint-batchnorm-twice/).
    explanation: |
      With `use_reentrant=True`, the block runs without gradients, and `backward()` runs it again
      only if an input requires one. The batch itself and the output of frozen embeddings usually do
      not. With `use_reentrant=False`, the first run records the graph.
    clues: ["utils/checkpoint.py"]
    repro: checkpoint-constant-input/broken.py
    fix: checkpoint-constant-input/fixed.py
    check: checkpoint-constant-input/check.py
    needs: {torch: ">=1.11"}
    traps:
      - script: checkpoint-constant-input/trap_guard_the_hook.py
        fails: wrong-values
        harm: >-
          Skipping the hook ends the error, but the block's weights get no gradient. Only [a
          warning](../checkpoint-no-input-grad/) says so.
  - id: frozen-parameters
    title: A loop hooks every parameter, and some are frozen
    sign: >-
      The tensor is a parameter, from a loop that hooks all parameters, and you froze it on purpose.
    remedy: >-
      Skip the parameters whose `requires_grad` is false. This is right if they stay frozen: one
      that you unfreeze later has no hook.
    explanation: |
      `model.parameters()` includes frozen weights. So a loop that clips or logs gradients fails
      once you freeze an embedding or add adapters. Those weights have no gradient to clip.
    clues: ["param.register_hook", "parameter.register_hook", ".weight.register_hook"]
    repro: frozen-parameters/broken.py
    fix: frozen-parameters/fixed.py
    check: frozen-parameters/check.py
    traps:
      - script: frozen-parameters/trap_unfreeze_everything.py
        fails: wrong-values
        harm: >-
          The embedding that was meant to stay fixed now gets a gradient, and an optimizer that
          holds it will change it.
  - id: frozen-transformer
    title: A frozen Transformers model gets token ids
    sign: >-
      Gradients are on and nothing is detached, but you hook an activation of a Transformers model
      that is frozen on purpose, and whose input is token ids.
    remedy: Call `model.enable_input_require_grads()` before the forward pass.
    explanation: |
      Token ids are integers, so they cannot require a gradient. This method makes the output of the
      embedding layer require one. The weights stay frozen.
    clues: ["transformers/", "peft/"]
    repro: frozen-transformer/broken.py
    fix: frozen-transformer/fixed.py
    check: frozen-transformer/check.py
    proves: values
    needs: {packages: [transformers]}
    devices: [cpu]
  - id: cut-on-purpose
    title: The tensor is cut from the graph on purpose
    sign: >-
      Gradients are on, but the tensor comes from `detach()` or an earlier `no_grad` block, and this
      loss should not train the layers before it, as with a GAN's discriminator loss and its
      generator.
    remedy: >-
      Call `requires_grad_()` on the tensor before you register the hook and before later layers use
      it.
    explanation: |
      The tensor becomes the start of a new graph. Its hook gets the gradient from the later layers,
      and none passes on to the earlier ones. It is then a leaf, which [cannot be changed in
      place](../leaf-inplace/).
    repro: cut-on-purpose/broken.py
    fix: cut-on-purpose/fixed.py
    check: cut-on-purpose/check.py
    proves: values
    traps:
      - script: cut-on-purpose/trap_remove_the_cut.py
        fails: wrong-values
        harm: >-
          The backbone now gets gradients, and an optimizer that holds its weights will change them.
  - id: stray-detach
    title: The tensor is cut from the graph by mistake
    sign: >-
      Gradients are on, but the tensor comes from `detach()` or an earlier `no_grad` block, although
      this loss should train the layers before it through this tensor.
    remedy: |
      Compute this tensor outside the `no_grad` block. Leave in the block whatever should stay
      constant, such as a target.
      - Before torch 2.11, if one autocast block runs the same layers with and without gradients,
        also [clear its cache](../no-grad-fn/#autocast-cache). Otherwise their weights can silently
        get no gradient.
    explanation: |
      The cut keeps the gradient from the hook, and also from every layer that reaches the loss only
      through this tensor.
    repro: stray-detach/broken.py
    fix: stray-detach/fixed.py
    check: stray-detach/check.py
    proves: values
    alternatives:
      - script: stray-detach/fixed_detach.py
        when: the cut is a `detach()`
        remedy: >-
          Remove it for this use only. Keep `detach()` on each use that should stay constant, such
          as a target.
    traps:
      - script: stray-detach/trap_requires_grad.py
        fails: wrong-values
        harm: >-
          The hook runs and sees the right gradient, but the backbone still gets none and never
          learns.
      - script: stray-detach/trap_remove_the_block.py
        fails: wrong-values
        harm: >-
          Here the `no_grad` block also computed the target. Without the block, the loss trains the
          backbone through the target too.
see_also: [no-grad-fn, non-leaf-grad, full-hook-no-input-grad]
sources:
  - https://github.com/frgfm/torch-cam/issues/217
  - https://github.com/frgfm/torch-cam/issues/195
  - https://github.com/Comfy-Org/ComfyUI/issues/4246
