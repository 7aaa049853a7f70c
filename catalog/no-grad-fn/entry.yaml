# yaml-language-server: $schema=../entry.schema.json
title: The loss does not require grad
area: backward-call
kind: error
messages:
  - "element {index} of tensors does not require grad and does not have a grad_fn"
  - "element {index} of variables does not require grad and does not have a grad_fn"
  - "there are no graph nodes that require computing gradients"
summary: |
  The tensor that you asked autograd to differentiate, usually the loss, has no recorded link to
  anything that requires grad. The graph was cut, or nothing was recorded, or no weight is
  trainable. Without this error, training would run and learn nothing.

  Do not set `requires_grad` on the loss. That hides the error, and the weights still get no
  gradient from it.
causes:
  - id: checkpoint-frozen-embeddings
    title: Gradient checkpointing runs on top of frozen embeddings, as with LoRA
    sign: Gradient checkpointing is on, and the error goes away when you switch it off.
    remedy: |
      Pass `use_reentrant=False` to `checkpoint`.
      - This is right only if `backward()` [also works without
        checkpointing](../checkpoint-hides-inplace/).
      - The checkpointed block must [change no setting and give the same result when it runs
        again](../checkpoint-stale-closure/).
      - Dropout is safe in a checkpointed block. Spectral norm, a hook that is removed before
        `backward()`, and a lambda that reads a loop variable are not.
    explanation: |
      The warning ["None of the inputs have requires_grad=True"](../checkpoint-no-input-grad/) comes
      first. A reentrant checkpoint joins the graph only if one of its *inputs* requires grad. It
      cannot see the adapters inside. With LoRA the embeddings and the output layer are usually
      frozen, so nothing else links the loss to a trainable weight. The non-reentrant checkpoint
      records the block's operations and finds the adapters.
    clues:
      - "None of the inputs have requires_grad"
      - "gradient checkpointing"
      - "gradient_checkpointing"
      - "activation checkpointing"
      - "activation_checkpointing"
      - "utils/checkpoint.py"
      - "/peft/"
      - "/trl/"
      - "transformers/trainer.py"
    needs: {torch: ">=1.11"}
    proves: values
    repro: checkpoint-frozen-embeddings/broken.py
    fix: checkpoint-frozen-embeddings/fixed.py
    check: checkpoint-frozen-embeddings/check.py
    alternatives:
      - script: checkpoint-frozen-embeddings/fixed_trainer.py
        when: you train with `Trainer` from Transformers
        remedy: >-
          Pass `gradient_checkpointing=True` and `gradient_checkpointing_kwargs={"use_reentrant":
          False}` to `TrainingArguments`. The model, with its hooks and active adapter, must not
          change between a forward pass and its backward pass.
        needs: {packages: [transformers, accelerate, peft]}
        devices: [cpu]
      - script: checkpoint-frozen-embeddings/fixed_transformers.py
        when: you train a Transformers model in your own loop
        remedy: >-
          Call `model.gradient_checkpointing_enable(gradient_checkpointing_kwargs={"use_reentrant":
          False})`. The model, with its hooks and active adapter, must not change between a forward
          pass and its backward pass.
        needs: {packages: [transformers, accelerate, peft]}
        devices: [cpu]
      - script: checkpoint-frozen-embeddings/fixed_input_grads.py
        when: >-
          you must keep the reentrant form, and your Transformers model has no separate image or
          audio encoder
        remedy: |
          Call `model.enable_input_require_grads()`.
          - This helps only the layers that come after the input embeddings.
          - The model, with its hooks and active adapter, must not change between a forward pass and
            its backward pass.
        needs: {packages: [transformers, accelerate, peft]}
        devices: [cpu]
    traps:
      - script: checkpoint-frozen-embeddings/trap_unfreeze_head.py
        fails: wrong-values
        harm: >-
          The loss now has a graph, but only the head learns. The adapters inside the checkpoint
          still get no gradient.
      - script: checkpoint-frozen-embeddings/trap_requires_grad.py
        fails: wrong-values
        harm: >-
          Setting `requires_grad` on the loss lets training run, but the adapters get no gradient.
  - id: rebuilt-loss
    title: The loss is rebuilt from plain numbers
    sign: >-
      On the way to the loss, the prediction that should learn goes through `torch.tensor(...)`,
      `.item()`, Python's `float(...)` or NumPy.
    remedy: >-
      Compute the loss from that prediction with torch operations only. For a list of single
      numbers, replace `torch.tensor(losses)` with `torch.stack(losses).view(-1)`. Do not change
      what should be constant: targets, rewards, baselines and PPO's old log-probabilities.
    explanation: |
      These calls keep a value and drop its history. The usual place is a list of losses that is
      turned into a tensor to average it. `torch.stack` is a recorded operation, so the gradient
      reaches each item.
    repro: rebuilt-loss/broken.py
    fix: rebuilt-loss/fixed.py
    check: rebuilt-loss/check.py
    traps:
      - script: rebuilt-loss/trap_requires_grad.py
        fails: wrong-values
        harm: >-
          The loss becomes a leaf of its own. `backward()` stops there, and no weight gets a
          gradient. `Variable(loss, requires_grad=True)` does the same.
      - script: rebuilt-loss/trap_broadcast.py
        fails: wrong-values
        harm: >-
          Without `.view(-1)`, items of shape `[1]` stack to `[N, 1]`. Here that
          [broadcasts](../loss-broadcasts/) against the weights, so every loss meets every weight.
  - id: hard-prediction
    title: The loss is computed from argmax or a threshold
    sign: >-
      The prediction goes through `argmax`, the indices of `max`, or a comparison such as `> 0.5`
      before the loss.
    remedy: |
      Leave that step out. For labels that pick one of several logits, give `cross_entropy` the
      logits, with classes in dimension 1.
      - [Yes-or-no labels need another loss](#thresholded-logit), a binary cross-entropy.
      - Dice and IoU must compare a class's probability with that class's mask of zeros and ones.
        The two must have the same shape.
    explanation: |
      These steps return integers or booleans, which cannot carry a gradient, and `.float()` does
      not bring it back. A common source is a Dice or IoU metric that is reused as a loss. On
      probabilities, the same formula has a gradient.
    clues: ["argmax", "dice_loss", "DiceLoss"]
    repro: hard-prediction/broken.py
    fix: hard-prediction/fixed.py
    check: hard-prediction/check.py
    traps:
      - script: hard-prediction/trap_round.py
        fails: wrong-values
        harm: "`round()` keeps a `grad_fn`, so nothing is raised, but its gradient is always zero."
      - script: hard-prediction/trap_logits.py
        fails: wrong-values
        harm: Logits can be negative, so the Dice formula on them no longer measures an overlap.
      - script: hard-prediction/trap_all_classes.py
        fails: wrong-values
        harm: >-
          Here the probabilities of both classes broadcast against the mask. They always add up to
          1, so the loss is constant and the gradient is only rounding noise.
  - id: thresholded-logit
    title: A yes-or-no prediction is thresholded before the loss
    sign: >-
      The model gives one score for each yes-or-no label, and that score goes through a comparison
      such as `> 0.5` before a binary cross-entropy.
    remedy: >-
      Give `binary_cross_entropy_with_logits` the logits, from before the threshold and before any
      sigmoid. Keep your loss's other arguments, such as its weights.
    explanation: |
      A comparison returns booleans, which cannot carry a gradient. This loss applies the sigmoid
      itself. The threshold belongs in metrics such as accuracy.
    repro: thresholded-logit/broken.py
    fix: thresholded-logit/fixed.py
    check: thresholded-logit/check.py
    traps:
      - script: thresholded-logit/trap_cross_entropy.py
        torch: ">=1.10"
        fails: wrong-values
        harm: >-
          `cross_entropy` takes a softmax over the one logit, which is always 1. Here the loss and
          the gradients are 0.
      - script: thresholded-logit/trap_sigmoid_twice.py
        fails: wrong-values
        harm: The sigmoid is applied twice, so the loss never sees a probability below 0.5.
  - id: stray-detach
    title: The prediction is detached on its way to the loss
    sign: >-
      The output of the model that should learn goes through `.detach()`, `.data` or `Variable(...)`
      before the loss.
    remedy: >-
      Remove that call, but only for the loss that should train this model. Keep it where the output
      is a constant: in a target, or in the fake samples that train a GAN's discriminator.
    explanation: |
      The `detach()` was often added to end another error, or it stands in a helper that serves both
      the prediction and the target. In old code, `x.data` and wrapping a result in `Variable` again
      cut the graph in the same way.
    repro: stray-detach/broken.py
    fix: stray-detach/fixed.py
    check: stray-detach/check.py
    traps:
      - script: stray-detach/trap_other_detach.py
        fails: wrong-values
        harm: >-
          Taking the `detach()` off the target also ends the error. Here the gradient then goes to
          the teacher alone, and the student gets none.
  - id: forward-under-no-grad
    title: The forward pass of a training step runs under no_grad
    sign: >-
      A training step calls the model that should learn inside `torch.no_grad()`, or through a
      function with that decorator.
    remedy: |
      Move everything from the first layer that should learn, up to the loss, out of
      `torch.no_grad()`. Set `requires_grad = False` on each parameter that should stay fixed.
      - Keep `no_grad` for targets and old log-probabilities.
      - Under autocast before torch 2.11, also [clear the autocast cache](#autocast-cache), or
        weights can silently get no gradient.
      - With pruning or the old weight or spectral norm, a `no_grad` pass rebuilds `layer.weight`
        without a graph. A penalty computed from it then silently gives no gradient.
    explanation: |
      The parameters require grad, but nothing is recorded inside the block. The `no_grad` is often
      out of sight: a decorator on a `predict`, `act` or `encode` method that training reuses, or on
      `generate` in Transformers.
    repro: forward-under-no-grad/broken.py
    fix: forward-under-no-grad/fixed.py
    check: forward-under-no-grad/check.py
    traps:
      - script: forward-under-no-grad/trap_requires_grad.py
        fails: wrong-values
        harm: >-
          The graph now begins at the prediction. `backward()` runs, and no weight of the network
          gets a gradient.
      - script: forward-under-no-grad/trap_backbone_inside.py
        fails: wrong-values
        harm: >-
          The fixed backbone stays under `no_grad`. The head after it learns, but the adapter before
          it gets no gradient.
  - id: validation-step
    title: A validation step needs gradients, but runs under no_grad
    sign: >-
      An evaluation step needs a gradient for its result, and there `torch.is_grad_enabled()` and
      `torch.is_inference_mode_enabled()` are both `False`.
    remedy: |
      Put everything from the first use of the input to the gradient call inside
      `with torch.enable_grad():`. Detach the results that you keep.
      - If you need only the input's gradient, take it with `torch.autograd.grad`. `backward()`
        would also add to the weights' `.grad`, with no error.
    explanation: |
      Training works and evaluation fails. Forces from an energy, a physics residual, a saliency map
      or an adversarial example need autograd at test time too, and evaluation loops switch
      recording off. `enable_grad()` must enclose the *forward* pass, since that is when the graph
      is recorded. During `fit()`, Lightning runs `validation_step` under `no_grad`.
    clues: ["validation_step", "_run_sanity_check", "on_validation", "in evaluate", "in validate"]
    proves: values
    repro: validation-step/broken.py
    fix: validation-step/fixed.py
    check: validation-step/check.py
    traps:
      - script: validation-step/trap_train_mode.py
        fails: same-error
        harm: "`train()` and `eval()` switch dropout and BatchNorm. Neither affects recording."
      - script: validation-step/trap_backward.py
        fails: wrong-values
        harm: >-
          `backward()` gives the same forces, but it also adds the validation data's gradient to the
          weights' `.grad`.
  - id: inference-mode
    title: A test step needs gradients, but runs in inference mode
    sign: >-
      An evaluation step needs a gradient for its result, and there
      `torch.is_inference_mode_enabled()` is `True`.
    remedy: |
      Replace `torch.inference_mode()` with `torch.no_grad()`. In the step, put everything from the
      first use of the input to the gradient call inside `with torch.enable_grad():`. Detach the
      results that you keep.
      - If you need only the input's gradient, take it with `torch.autograd.grad`. `backward()`
        would also add to the weights' `.grad`, with no error.
    explanation: |
      Inference mode is stricter than `no_grad`, and `enable_grad()` does not lift it. By default,
      Lightning's `validate()`, `test()` and `predict()` use inference mode, so a step can work
      during `fit()` and fail afterwards.
    clues:
      - "test_step"
      - "predict_step"
      - "_test_impl"
      - "_validate_impl"
      - "trainer.validate("
      - "_evaluation_loop.run("
      - "torch.inference_mode"
    needs: {torch: ">=1.9"}
    proves: values
    repro: inference-mode/broken.py
    fix: inference-mode/fixed.py
    check: inference-mode/check.py
    alternatives:
      - script: inference-mode/fixed_lightning.py
        when: Lightning runs the step
        remedy: |
          Pass `inference_mode=False` to its `Trainer`. In the step, put everything from the first
          use of the input to the gradient call inside `with torch.enable_grad():`. Detach the
          results that you keep.
          - If you need only the input's gradient, take it with `torch.autograd.grad`. `backward()`
            would also add to the weights' `.grad`, with no error.
        needs: {packages: [lightning]}
        devices: [cpu]
    traps:
      - script: inference-mode/trap_backward.py
        fails: wrong-values
        harm: >-
          `backward()` gives the same forces, but it also adds the test data's gradient to the
          weights' `.grad`.
  - id: everything-frozen
    title: Every parameter is frozen
    sign: >-
      Your own code freezes this model to train only a part of it, and `any(p.requires_grad for p in
      model.parameters())` is `False`.
    remedy: >-
      Freeze only the layers that should stay fixed, and leave the part that should learn out of
      that loop.
    explanation: |
      Often the loop that freezes the backbone runs after the head was replaced, and freezes the new
      head too. Or layers are picked by a name that none of them has.
    repro: everything-frozen/broken.py
    fix: everything-frozen/fixed.py
    check: everything-frozen/check.py
    traps:
      - script: everything-frozen/trap_input_requires_grad.py
        fails: wrong-values
        harm: The gradient now flows to the images, and still to no weight.
  - id: adapter-loaded-frozen
    title: A saved PEFT adapter is loaded frozen
    sign: >-
      You load a LoRA adapter with `PeftModel.from_pretrained`, and
      `model.print_trainable_parameters()` shows 0 trainable parameters.
    remedy: >-
      Add `is_trainable=True` to that call. If you use `prepare_model_for_kbit_training`, run it
      before that call, or it freezes the adapter again.
    explanation: |
      By default PEFT loads a saved adapter for inference, with its weights frozen. `model.train()`
      does not unfreeze them. PEFT refuses `is_trainable=True` for prompt learning, such as prefix
      tuning.
    clues:
      - "PeftModel.from_pretrained"
      - "trainable params: 0 ||"
      - "trainable%: 0.0000"
      - "Number of trainable parameters = 0"
      - "transformers/trainer.py"
    needs: {packages: [transformers, accelerate, peft]}
    devices: [cpu]
    repro: adapter-loaded-frozen/broken.py
    fix: adapter-loaded-frozen/fixed.py
    check: adapter-loaded-frozen/check.py
    traps:
      - script: adapter-loaded-frozen/trap_input_grads.py
        fails: wrong-values
        harm: >-
          `enable_input_require_grads()` gives the loss a graph. Training runs, and the adapter gets
          no gradient.
      - script: adapter-loaded-frozen/trap_unfreeze_all.py
        fails: wrong-values
        harm: The base model is unfrozen too, so you no longer train the adapter alone.
  - id: input-not-marked
    title: The model is frozen on purpose, and the input does not require grad
    sign: >-
      You want the gradient of an input, not of the weights, and that input's `requires_grad` is
      `False`.
    remedy: >-
      Before the forward pass, call `requires_grad_()` on the tensor whose gradient you will read.
      It cannot be an integer tensor, such as token ids.
    explanation: |
      An attack, a saliency map or style transfer wants the gradient of the input, and freezes the
      weights to save work. Then nothing requires grad, so no graph is recorded. In a loop,
      `detach()` gives a new input without the flag in each round.
    repro: input-not-marked/broken.py
    fix: input-not-marked/fixed.py
    check: input-not-marked/check.py
    traps:
      - script: input-not-marked/trap_marked_too_late.py
        fails: same-error
        harm: The graph is recorded during the forward pass, which is over by then.
  - id: backward-in-validation
    title: Validation runs the training update
    sign: >-
      Validation shares its code with training, so it calls `backward()` although it needs no
      gradient.
    remedy: >-
      Call `zero_grad()`, `backward()` and the optimizer's `step()` only when training. Do the same
      with the rest of the update, such as a scheduler that steps after each batch.
    explanation: |
      The `no_grad` block is right here. The error has kept the model from training on the
      validation data.
    clues: ["in evaluate", "in validate"]
    repro: backward-in-validation/broken.py
    fix: backward-in-validation/fixed.py
    check: backward-in-validation/check.py
    traps:
      - script: backward-in-validation/trap_enable_grad.py
        fails: wrong-values
        harm: >-
          With recording on, the optimizer trains on the validation data, and later validation
          scores cannot be trusted.
  - id: grad-mode-left-off
    title: Recording was switched off and never switched on again
    sign: "`torch.is_grad_enabled()` is `False` in the training loop, outside any `no_grad` block."
    remedy: >-
      Replace the bare `torch.set_grad_enabled(False)` with a `with torch.no_grad():` block around
      the evaluation. In a notebook that has already run the old line, also call
      `torch.set_grad_enabled(True)` once.
    explanation: |
      The first epoch trains and the second fails, or a notebook fails after you ran an inference
      cell. As a bare statement, `torch.set_grad_enabled(False)` stays in force after the function
      returns, and `model.train()` does not undo it.
    repro: grad-mode-left-off/broken.py
    fix: grad-mode-left-off/fixed.py
    check: grad-mode-left-off/check.py
    alternatives:
      - script: grad-mode-left-off/fixed_switch_on.py
        when: you cannot change the code that switches it off
        remedy: Call `torch.set_grad_enabled(True)` each time before training goes on.
  - id: gradient-without-graph
    title: A gradient is differentiated again, but was taken without create_graph
    sign: >-
      What you differentiate is computed from a result of `torch.autograd.grad`, and that call has
      no `create_graph=True`.
    remedy: |
      Pass `create_graph=True` to every `torch.autograd.grad` call whose result you differentiate
      again, directly or through the loss.
      - Leave it off where the result should be a constant, such as a target.
      - Gradients can still be silently wrong through [a custom
        `Function`](../once-differentiable/).
      - Training on [a Laplacian through a norm layer](../norm-layer-higher-derivative/) can give
        silently wrong gradients. So can [MAML through
        weight_norm](../weight-norm-second-derivative/).
    explanation: |
      This happens with a second derivative or a gradient penalty. By default the backward pass is
      not recorded, so its result is a constant.

      If the error stays, do not assume that the second derivative is zero. It is for `3 * x`, but
      the `backward` of a custom `Function` can also cut the graph.
    proves: values
    repro: gradient-without-graph/broken.py
    fix: gradient-without-graph/fixed.py
    check: gradient-without-graph/check.py
    traps:
      - script: gradient-without-graph/trap_retain_graph.py
        fails: same-error
        harm: "`retain_graph` keeps the forward graph. It does not record the backward pass."
      - script: gradient-without-graph/trap_first_call_only.py
        fails: wrong-values
        harm: >-
          With the flag on the first call alone, the second derivative has the right value but is a
          constant in the loss. Here training runs with a wrong gradient.
  - id: reference-is-policy
    title: The reference model is the policy itself, as in hand-written DPO
    sign: >-
      You froze a reference or teacher model that should have weights of its own, but
      `next(reference.parameters()) is next(policy.parameters())` is `True`.
    remedy: |
      Write `reference = copy.deepcopy(reference)` as soon as both models exist, before you freeze
      the reference.
      - A checkpoint that you load after that line reaches only the model that you load it into.
      - Make the copy before anything compiles or replaces `forward`. A later copy can still run the
        policy, with no error.
    explanation: |
      `reference = policy` gives one model a second name. Freezing the reference therefore freezes
      the policy. DPO needs a reference that keeps the first weights while the policy moves away
      from them.
    repro: reference-is-policy/broken.py
    fix: reference-is-policy/fixed.py
    check: reference-is-policy/check.py
    traps:
      - script: reference-is-policy/trap_unfreeze.py
        fails: wrong-values
        harm: >-
          Unfreezing the policy ends the error, but the reference still moves with it. The two
          always agree, so here the loss stays at ln 2, or 0.693.
  - id: constant-fallback
    title: A batch with nothing to learn from returns a constant loss
    sign: >-
      The error comes only on a batch with nothing to learn from, for which your loss function
      returns a constant such as `torch.tensor(0.0)`.
    remedy: |
      For that batch return `logits[:0].sum()`, where `logits` is the model's raw output. With
      several heads, add such a 0 for each.
      - An optimizer step on that batch still applies momentum and weight decay.
      - Check that such a batch gives gradients of zero, not NaN.
    explanation: |
      Examples are an image without objects, a batch with no valid triplet, and a mask that is all
      false. No weight took part in the constant, so it has no graph. An empty slice is a 0 that has
      one. If the model itself averages over an empty mask, or takes the square root of 0, the
      gradients can be NaN although the loss is 0.
    repro: constant-fallback/broken.py
    fix: constant-fallback/fixed.py
    check: constant-fallback/check.py
    alternatives:
      - script: constant-fallback/fixed_skip.py
        when: >-
          you train in a single process, without a `GradScaler`
        remedy: Skip `backward()` for a batch that has nothing to learn from.
    traps:
      - script: constant-fallback/trap_times_zero.py
        fails: wrong-values
        harm: >-
          `logits.sum() * 0` is NaN if a logit is `-inf`, as masked ones often are. The epoch's loss
          is then NaN too.
      - script: constant-fallback/trap_slice_late.py
        fails: wrong-values
        harm: >-
          Here the slice is taken after a division by the number of labels, which is 0. The loss is
          0, but the gradients are NaN.
  - id: autocast-cache
    title: One autocast block runs the model under no_grad, and then for training
    sign: >-
      Inside one `torch.autocast` block you call the model under `torch.no_grad()` and then without
      it, and `torch.__version__` is older than 2.11.
    remedy: >-
      Call `torch.clear_autocast_cache()` after the `no_grad` block, before the forward pass that
      should train.
    explanation: |
      Autocast keeps the half-precision copy of a weight until its block ends. A copy that was made
      under `no_grad` has no link to the weight, and the training pass uses it again. If another
      layer, such as a LayerNorm, still gets a gradient, nothing is raised, and the copied weights
      get none.
    torch: "<2.11"
    needs: {torch: ">=1.10"}
    devices: [cpu]
    repro: autocast-cache/broken.py
    fix: autocast-cache/fixed.py
    check: autocast-cache/check.py
see_also: [checkpoint-no-input-grad, parameter-without-gradient, input-without-grad, unused-input]
sources:
  - https://github.com/huggingface/peft/issues/1142
  - https://github.com/lm-sys/FastChat/issues/581
  - https://github.com/Lightning-AI/pytorch-lightning/issues/19910
  - https://github.com/Lightning-AI/pytorch-lightning/issues/10287
