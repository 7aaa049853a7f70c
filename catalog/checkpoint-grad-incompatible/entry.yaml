# yaml-language-server: $schema=../entry.schema.json
title: torch.autograd.grad through a reentrant checkpoint
area: checkpointing
kind: error
messages:
  - >-
    When use_reentrant=True, torch.utils.checkpoint is incompatible with .grad() or passing an
    `inputs` parameter to .backward(). To resolve this error, you can either set
    use_reentrant=False, or call .backward() without passing the `inputs` argument.
  - >-
    Checkpointing is not compatible with .grad() or when an `inputs` parameter is passed to
    .backward(). Please use .backward() and do not pass its `inputs` argument.
  - "Checkpointing is not compatible with .grad(), please use .backward() if possible"
summary: |
  You asked for the gradients of chosen tensors only, and the path to them leads through a reentrant
  checkpoint. That form recomputes its block and calls a full `backward()` on it. This would add to
  the `.grad` of the weights inside, which `torch.autograd.grad` and `backward(inputs=...)` must
  leave alone.
causes:
  - id: gradient-penalty
    title: A gradient penalty or a force is computed through a checkpointed block
    sign: >-
      Your code calls `checkpoint`, and also `torch.autograd.grad` with `create_graph=True`, on
      PyTorch 1.11 or later.
    remedy: |
      Pass `use_reentrant=False` to `checkpoint`.
      - This is right only if [nothing that the block reads changes](../checkpoint-stale-closure/)
        from its call until the last backward pass, hooks and variables included.
      - By default dropout is safe, but spectral norm or `functional_call` can silently give wrong
        gradients.
      - `backward()` must [also work without checkpointing](../checkpoint-hides-inplace/).
      - In training mode, a BatchNorm layer in the block [updates its statistics
        again](../checkpoint-batchnorm-twice/) in each recomputation.
    explanation: |
      Gradient penalties, forces from an energy model and physics-informed losses put a gradient
      into the loss. The non-reentrant form keeps the real graph, so autograd can differentiate it
      for chosen tensors, and differentiate the result again.
    clues: ["create_graph=True"]
    repro: gradient-penalty/broken.py
    fix: gradient-penalty/fixed.py
    check: gradient-penalty/check.py
    needs: {torch: ">=1.11"}
    alternatives:
      - script: gradient-penalty/fixed_direct.py
        when: >-
          something that the block reads changes before the last backward pass
        remedy: Call it directly, without `checkpoint`. Its activations then stay in memory.
    traps:
      - script: gradient-penalty/trap_backward_instead.py
        fails: wrong-values
        harm: >-
          The message suggests `.backward()`. Here that puts the gradient of the scores themselves
          into the critic, and the penalty adds nothing to it.
  - id: transformers-model
    title: A Transformers model uses the reentrant form
    sign: >-
      Checkpointing is turned on by a Transformers model's `gradient_checkpointing_enable`, not by a
      `checkpoint` call of your own.
    remedy: |
      Set `"use_reentrant": False` in the `gradient_checkpointing_kwargs` that
      `model.gradient_checkpointing_enable` gets.
      - This is right only if the model, with its hooks and active adapter, [stays
        unchanged](../checkpoint-stale-closure/) from each forward pass to its backward pass.
      - If the model does change, as with `functional_call`, [run it without
        checkpointing](../checkpoint-grad-incompatible/#gradient-penalty).
    explanation: |
      The model passes these options to `checkpoint` for each of its layers.
    clues: ["transformers/", "peft/", "trl/", "gradient_checkpointing"]
    repro: transformers-model/broken.py
    fix: transformers-model/fixed.py
    check: transformers-model/check.py
    proves: values
    needs: {packages: [transformers]}
    devices: [cpu]
  - id: backward-with-inputs
    title: An attack or a saliency map asks for the input's gradient alone
    sign: >-
      Your code calls `checkpoint`, and asks for chosen gradients without `create_graph=True`, on
      PyTorch 1.11 or later.
    remedy: |
      Pass `use_reentrant=False` to `checkpoint`.
      - This is right only if [nothing that the block reads changes](../checkpoint-stale-closure/)
        from its call until the last backward pass, hooks and variables included.
      - By default dropout is safe, but spectral norm or `functional_call` can silently give wrong
        gradients.
      - `backward()` must [also work without checkpointing](../checkpoint-hides-inplace/).
      - In training mode, a BatchNorm layer in the block [updates its statistics
        again](../checkpoint-batchnorm-twice/) in each recomputation.
    explanation: |
      The non-reentrant form gives the input's gradient and leaves the `.grad` of the weights alone.
      It works for `backward(inputs=[images])` too.
    clues: ["saliency", "attack", "captum/"]
    repro: backward-with-inputs/broken.py
    fix: backward-with-inputs/fixed.py
    check: backward-with-inputs/check.py
    needs: {torch: ">=1.11"}
    traps:
      - script: backward-with-inputs/trap_plain_backward.py
        fails: wrong-values
        harm: >-
          With plain `backward()` the input's gradient is right, but the weights collect gradients
          too. A training step that follows can then use them.
  - id: old-release
    title: Your PyTorch has no other form of checkpoint
    sign: >-
      `print(torch.__version__)` shows a release before 1.11.
    remedy: >-
      In the pass that you differentiate this way, call the block directly, without `checkpoint`.
    explanation: |
      These releases have only the reentrant form. Without the checkpoint, that pass keeps the
      block's activations in memory.
    clues: ["please use .backward() if possible"]
    repro: old-release/broken.py
    fix: old-release/fixed.py
    check: old-release/check.py
    needs: {torch: "<1.11"}
see_also: [checkpoint-use-reentrant]
