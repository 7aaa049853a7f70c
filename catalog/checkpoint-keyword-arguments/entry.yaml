# yaml-language-server: $schema=../entry.schema.json
title: Keyword arguments under a reentrant checkpoint
area: checkpointing
kind: error
messages:
  - "Unexpected keyword arguments: {names}"
context:
  - "utils/checkpoint.py"
  - "utils.checkpoint"
  - " checkpoint("
  - "use_reentrant"
  - "gradient_checkpointing"
  - "gradient checkpointing"
summary: |
  `checkpoint` got keyword arguments that it does not know. Its reentrant form passes only
  positional arguments on to the function that it wraps.
causes:
  - id: keyword-for-block
    title: A mask or an option is passed to the block by name
    sign: The names in the message are arguments of the function or layer that you checkpoint.
    remedy: |
      Pass `use_reentrant=False` (PyTorch 1.13 or later), and pass the input tensor by position.
      - This is right only if [nothing that the block reads changes](../checkpoint-stale-closure/)
        from its call until the last backward pass, hooks and arguments included. Dropout is safe,
        unlike spectral norm.
      - `backward()` must [also work without checkpointing](../checkpoint-hides-inplace/).
    explanation: |
      You get the reentrant form with `use_reentrant=True`, and also if you leave the argument out.
      The non-reentrant form passes keyword arguments on, and reads them again in `backward()`.
      It looks only at the positional tensors to find the GPUs whose random state it must save.
    repro: keyword-for-block/broken.py
    fix: keyword-for-block/fixed.py
    check: keyword-for-block/check.py
    needs: {torch: ">=1.13"}
    alternatives:
      - script: keyword-for-block/fixed_positional.py
        when: >-
          you have to keep the reentrant form
        remedy: |
          Pass the arguments by position, writing out each default that you skipped. Give each
          tensor that requires a gradient its own argument.
          - At least one tensor argument must require a gradient. Otherwise [the block's weights get
            none](../checkpoint-no-input-grad/).
          - The block must return every result that the loss uses, as a tensor or a flat tuple of
            tensors.
          - Nothing that the block reads may change before `backward()`.
          - Under autocast, the block's weights must be used only inside checkpoints.
    traps:
      - script: keyword-for-block/trap_drop_keyword.py
        fails: wrong-values
        harm: >-
          Without the keyword the block uses its default. Training goes on without the mask, and the
          padding changes the gradients.
      - script: keyword-for-block/trap_skipped_argument.py
        fails: wrong-values
        harm: >-
          With only its name removed, the mask lands in the place of `bias`. It is added to the
          scores, and nothing is masked.
  - id: old-release
    title: Your PyTorch is older than use_reentrant
    sign: The name in the message is `use_reentrant` itself.
    remedy: |
      Remove `use_reentrant`.
      - At least one tensor argument must require a gradient. Otherwise [the block's weights get
        none](../checkpoint-no-input-grad/).
      - The block must return every result that the loss uses, as a tensor or a flat tuple of
        tensors.
      - Nothing that the block reads may change before `backward()`.
      - Under autocast, the block's weights must be used only inside checkpoints.
    explanation: |
      Before PyTorch 1.11 there is only the reentrant form. No gradient passes through tensors that
      it returns inside a list or a dict.
    clues: [{names: "*use_reentrant*"}]
    repro: old-release/broken.py
    fix: old-release/fixed.py
    check: old-release/check.py
    needs: {torch: "<1.11"}
see_also: [checkpoint-use-reentrant]
