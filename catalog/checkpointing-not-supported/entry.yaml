# yaml-language-server: $schema=../entry.schema.json
title: A model that has no gradient checkpointing
area: fine-tuning
kind: error
messages:
  - "{model} does not support activation checkpointing."
  - "{model} does not support gradient checkpointing."
  - >-
    {model} is not compatible with gradient checkpointing. Make sure all the architecture support it
    by setting a boolean attribute `gradient_checkpointing` to modules of the model that uses
    checkpointing.
  - >-
    {model} does not support gradient checkpointing. Please make sure to set the boolean attribute
    `_supports_gradient_checkpointing` to `True` in the class definition.
summary: |
  In Transformers and diffusers, switching checkpointing on only marks the blocks, and the model's
  own code must act on that. This model's class does not declare that it does, or none of its blocks
  has the flag to set.
causes:
  - id: switched-on
    title: Checkpointing is switched on for an architecture that lacks it
    sign: >-
      You call `gradient_checkpointing_enable()` or `activation_checkpointing_enable()` yourself, or
      switch checkpointing on in the training arguments.
    remedy: Leave gradient checkpointing off.
    explanation: |
      Checkpointing is there to save memory. Without it a step needs more, and its gradients are
      right.
    needs: {packages: [transformers, accelerate]}
    devices: [cpu]
    repro: switched-on/broken.py
    fix: switched-on/fixed.py
    check: switched-on/check.py
    alternatives:
      - script: switched-on/fixed_wrap_layers.py
        when: >-
          you need the memory that checkpointing saves
        remedy: |
          Wrap the `forward` of each block yourself, with `functools.partial(checkpoint,
          block.forward, use_reentrant=False)`.
          - The blocks, hooks included, must not change from the start of the forward pass until
            `backward()`. A key-value cache, BatchNorm and spectral norm change them.
          - Do not [switch PEFT adapters between a forward pass and its backward
            pass](../checkpoint-stale-closure/). The gradients can be silently wrong.
    traps:
      - script: switched-on/trap_set_flag.py
        fails: same-error
        harm: >-
          `supports_gradient_checkpointing = True` adds no checkpointing to the layers, so the model
          still refuses.
  - id: kbit-default
    title: "`prepare_model_for_kbit_training` switches it on by default"
    sign: The traceback goes through `prepare_model_for_kbit_training`.
    remedy: Pass it `use_gradient_checkpointing=False`.
    explanation: |
      For a quantized model, PEFT's helper also switches checkpointing on unless you tell it not to.
    clues: ["prepare_model_for_kbit_training", "prepare_model_for_int8_training"]
    needs: {packages: [transformers, accelerate, peft, bitsandbytes]}
    devices: [cpu]
    repro: kbit-default/broken.py
    fix: kbit-default/fixed.py
    check: kbit-default/check.py
  - id: trl-default
    title: TRL switches it on by default
    sign: You use a TRL trainer, such as `SFTTrainer`, and your code does not ask for checkpointing.
    remedy: Set `gradient_checkpointing=False` in its configuration, such as `SFTConfig`.
    explanation: |
      `TrainingArguments` leaves checkpointing off by default, and `SFTConfig` does not.
      Transformers 5.27 still takes this argument, and warns that its new name is
      `activation_checkpointing`.
    clues: ["sft_trainer.py"]
    needs: {packages: [transformers, accelerate, trl]}
    devices: [cpu]
    proves: values
    repro: trl-default/broken.py
    fix: trl-default/fixed.py
    check: trl-default/check.py
see_also: [checkpointing-method-missing, checkpointing-old-format]
sources:
  - https://github.com/huggingface/transformers/issues/9113
