# yaml-language-server: $schema=../entry.schema.json
title: No input of a reentrant checkpoint requires a gradient
area: checkpointing
kind: warning
messages:
  - "None of the inputs have requires_grad=True. Gradients will be None"
summary: |
  A block runs under the reentrant form of `torch.utils.checkpoint`, and none of its arguments is a
  tensor that requires a gradient. Tensors inside a list do not count. That form decides from its
  arguments alone whether to run the block's backward pass. So the weights inside get no gradient
  from this call.

  This is serious if the block has weights that you train. It is harmless if you are only
  evaluating, or if an outer reentrant checkpoint runs the block again with an input that requires a
  gradient. If nothing else in the loss requires a gradient, [`backward()`
  fails](../no-grad-fn/). Otherwise the loss can still fall, which hides the problem.
causes:
  - id: trainer-lora
    title: A Transformers model with LoRA uses the reentrant form
    sign: >-
      The warning comes in a training step of a Transformers model with LoRA or other frozen layers,
      and gradient checkpointing is on.
    remedy: |
      In `TrainingArguments`, set `"use_reentrant": False` in `gradient_checkpointing_kwargs`.
      - This has no effect unless those arguments also turn checkpointing on.
      - This is right if the model, with its hooks and active adapter, [stays
        unchanged](../checkpoint-stale-closure/) from each forward pass to its backward pass.
        Otherwise, [turn checkpointing off](../checkpoint-stale-closure/#functional-call).
    explanation: |
      Nothing before the first layer is trained, so its input needs no gradient. The reentrant form
      then skips the adapters of that layer, and of each later layer that gets no other input with a
      gradient. The non-reentrant form records the graph as usual, so it finds them.

      When checkpointing is turned on, Transformers 5.27 makes the output of the token embeddings
      require a gradient. The example therefore passes `inputs_embeds`.
    clues: ["peft", "lora_", "_lora", "transformers/", "trl/", "trainable params"]
    repro: trainer-lora/broken.py
    fix: trainer-lora/fixed.py
    check: trainer-lora/check.py
    proves: values
    needs: {packages: [transformers, accelerate, peft]}
    devices: [cpu]
    alternatives:
      - script: trainer-lora/fixed_own_loop.py
        when: >-
          you turn checkpointing on yourself, not through `TrainingArguments`
        remedy: >-
          Call `model.gradient_checkpointing_enable(gradient_checkpointing_kwargs={"use_reentrant":
          False})`. This is right if the model, with its hooks and active adapter, [stays
          unchanged](../checkpoint-stale-closure/) from each forward pass to its backward pass.
      - script: trainer-lora/fixed_new_names.py
        when: you use the newer option `activation_checkpointing`
        remedy: >-
          Set `activation_checkpointing_kwargs={"use_reentrant": False}` in `TrainingArguments`.
          This is right if the model, with its hooks and active adapter, [stays
          unchanged](../checkpoint-stale-closure/) from each forward pass to its backward pass.
    traps:
      - script: trainer-lora/trap_enable_input_require_grads.py
        fails: same-error
        harm: >-
          `enable_input_require_grads()` acts on the output of the model's embedding layer. It does
          not reach `inputs_embeds` that were made elsewhere.
  - id: frozen-embeddings
    title: Adapters are trained inside checkpointed blocks, above frozen embeddings
    sign: >-
      In a training step, your own code passes the output of frozen layers to `checkpoint`, and the
      checkpointed layers have weights that this pass should train.
    remedy: |
      Pass `use_reentrant=False` (PyTorch 1.11 or later).
      - [Nothing that the block reads may change](../checkpoint-stale-closure/) from its call until
        the last backward pass, hooks and variables included. Dropout is safe, but spectral norm is
        not.
      - This is right only if `backward()` [also works without
        checkpointing](../checkpoint-hides-inplace/).
      - BatchNorm statistics then [update twice](../checkpoint-batchnorm-twice/).
    explanation: |
      The embeddings are frozen, so the hidden state that enters the first block needs no gradient.
      The block's output then needs none either, and so on through every block. The non-reentrant
      form records the graph as usual and only drops the saved activations, so it finds the
      adapters.
    clues: ["adapter"]
    repro: frozen-embeddings/broken.py
    fix: frozen-embeddings/fixed.py
    check: frozen-embeddings/check.py
    needs: {torch: ">=1.11"}
    alternatives:
      - script: frozen-embeddings/fixed_input_requires_grad.py
        when: >-
          you have to keep the reentrant form
        remedy: |
          Call `requires_grad_()` on the output of the frozen layers, before it enters the first
          checkpoint.
          - The block must return every result that the loss uses, as a tensor or a flat tuple of
            tensors.
          - [Nothing that the block reads may change](../checkpoint-stale-closure/) before
            `backward()`.
          - Under autocast, the block's weights must be used only inside checkpoints.
          - BatchNorm statistics then [update twice](../checkpoint-batchnorm-twice/).
    traps:
      - script: frozen-embeddings/trap_ignore_warning.py
        fails: wrong-values
        harm: The head learns, but the adapter never gets a gradient.
      - script: frozen-embeddings/trap_output_requires_grad.py
        fails: wrong-values
        harm: >-
          Setting `requires_grad` on the block's output starts a new graph after the block. The
          adapter inside still gets no gradient.
  - id: raw-input
    title: The first checkpointed segment is fed the batch itself
    sign: >-
      In a training step, the batch itself goes into `checkpoint` or `checkpoint_sequential`, and
      the checkpointed layers have weights that this pass should train.
    remedy: |
      Pass `use_reentrant=False` (PyTorch 2.0 or later).
      - [Nothing that the block reads may change](../checkpoint-stale-closure/) from its call until
        the last backward pass, hooks and variables included. Dropout is safe, but spectral norm is
        not.
      - This is right only if `backward()` [also works without
        checkpointing](../checkpoint-hides-inplace/).
      - BatchNorm statistics then [update twice](../checkpoint-batchnorm-twice/).
    explanation: |
      Images and token ids do not require a gradient, so a checkpoint around the first layers cuts
      those layers off. `checkpoint_sequential` runs its last segment normally, so here
      `backward()` succeeds and only that segment is trained.

      In either form, `checkpoint_sequential` skips the repeats of a module that stands in an
      `nn.Sequential` more than once. In the non-reentrant form, a checkpointed segment that starts
      with a layer that has `inplace=True` raises [the in-place error](../modified-inplace/).
    clues: ["checkpoint_sequential"]
    repro: raw-input/broken.py
    fix: raw-input/fixed.py
    check: raw-input/check.py
    needs: {torch: ">=2.0"}
    alternatives:
      - script: raw-input/fixed_batch_requires_grad.py
        when: >-
          you have to keep the reentrant form, and the batch has a floating-point dtype
        remedy: |
          Pass `inputs.detach().requires_grad_()` in place of the batch.
          - The block must return every result that the loss uses, as a tensor or a flat tuple of
            tensors.
          - [Nothing that the block reads may change](../checkpoint-stale-closure/) before
            `backward()`.
          - Under autocast, the block's weights must be used only inside checkpoints.
          - BatchNorm statistics then [update twice](../checkpoint-batchnorm-twice/).
  - id: evaluation
    title: Checkpointing stays on during evaluation
    sign: >-
      The warning comes from a pass under `torch.no_grad()`, such as validation or a teacher's pass.
    remedy: >-
      Call `checkpoint` only when `torch.is_grad_enabled()` is true, and call the block directly
      otherwise.
    explanation: |
      Activations that are computed under `torch.no_grad()` do not require a gradient, so the
      checkpoint warns. The predictions are right. But Python shows this warning only once by
      default, so a harmless one can hide a later one from training.
    clues: ["Running Evaluation", "Validation DataLoader", "Sanity Checking"]
    repro: evaluation/broken.py
    fix: evaluation/fixed.py
    check: evaluation/check.py
    proves: values
see_also: [no-grad-fn, parameter-without-gradient, checkpoint-use-reentrant]
sources:
  - https://github.com/microsoft/LoRA/issues/120
  - https://github.com/lm-sys/FastChat/issues/581
  - https://github.com/oumi-ai/oumi/pull/107
