# yaml-language-server: $schema=../entry.schema.json
title: The method that switches checkpointing on is missing
area: fine-tuning
kind: error
messages:
  - "'{model}' object has no attribute 'gradient_checkpointing_enable'"
  - "'{model}' object has no attribute 'activation_checkpointing_enable'"
  - "'{model}' object has no attribute 'enable_input_require_grads'"
  - "'{model}' object has no attribute 'enable_gradient_checkpointing'"
summary: |
  These methods belong to the models of Transformers or of diffusers, not to `nn.Module`, and each
  library has its own names.

  If the message names a Transformers model, your release may be too old for the method.
  `enable_input_require_grads` came with 4.27. `activation_checkpointing_enable` is the new name of
  `gradient_checkpointing_enable`; 5.27 has both, and warns about the old one.
causes:
  - id: wrapped-model
    title: The Transformers model is inside a module of your own
    sign: >-
      The class in the message is yours, or a wrapper such as `DistributedDataParallel`, and it
      holds a Transformers model.
    remedy: |
      Call the method on the Transformers model inside. If the training arguments switch
      checkpointing on, remove that, and call `gradient_checkpointing_enable` on the model inside.
      Give it `gradient_checkpointing_kwargs={"use_reentrant": False}`.
      - Leave checkpointing off if you train with a key-value cache, as in prefix tuning.
      - Leave checkpointing off if you [switch adapters between a forward pass and its backward
        pass](../checkpoint-stale-closure/).
    explanation: |
      With checkpointing on in its arguments, `Trainer` calls the method on the outermost module.
      With reentrant checkpoints, the layers after frozen embeddings can
      [get no gradient](../checkpoint-no-input-grad/).
    needs: {packages: [transformers, accelerate]}
    devices: [cpu]
    proves: values
    repro: wrapped-model/broken.py
    fix: wrapped-model/fixed.py
    check: wrapped-model/check.py
    alternatives:
      - script: wrapped-model/fixed_new_name.py
        when: Transformers warns that the method is deprecated, as 5.27 does
        remedy: |
          Call `activation_checkpointing_enable` on the model inside, with
          `activation_checkpointing_kwargs={"use_reentrant": False}`.
          - Leave checkpointing off if you train with a key-value cache, as in prefix tuning.
          - Leave checkpointing off if you [switch adapters between a forward pass and its backward
            pass](../checkpoint-stale-closure/).
  - id: diffusers-name
    title: A diffusers model is given the name from Transformers
    sign: >-
      The missing name is `gradient_checkpointing_enable`, and the class is a diffusers model such
      as `UNet2DConditionModel`, not a pipeline.
    remedy: Call `enable_gradient_checkpointing()`.
    explanation: |
      The two libraries order the words differently. A text encoder comes from Transformers, so a
      script that trains both needs both names.
    clues: ["diffusers/", {model: "UNet*"}, {model: "*Transformer2DModel"}]
    needs: {packages: [diffusers]}
    devices: [cpu]
    repro: diffusers-name/broken.py
    fix: diffusers-name/fixed.py
    check: diffusers-name/check.py
  - id: transformers-name
    title: A Transformers model is given the name from diffusers
    sign: >-
      The class in the message comes from Transformers, and the missing method is
      `enable_gradient_checkpointing`.
    remedy: |
      Call `gradient_checkpointing_enable`, with `gradient_checkpointing_kwargs={"use_reentrant":
      False}`.
      - Leave checkpointing off if you train with a key-value cache, as in prefix tuning.
      - Leave checkpointing off if you [switch adapters between a forward pass and its backward
        pass](../checkpoint-stale-closure/).
    explanation: |
      Transformers puts the word `enable` last, and diffusers puts it first.
    needs: {packages: [transformers, accelerate]}
    devices: [cpu]
    repro: transformers-name/broken.py
    fix: transformers-name/fixed.py
    check: transformers-name/check.py
    alternatives:
      - script: transformers-name/fixed_new_name.py
        when: Transformers warns that this method is deprecated, as 5.27 does
        remedy: Call `activation_checkpointing_enable()`.
see_also: [checkpointing-not-supported, checkpoint-no-input-grad]
sources:
  - https://github.com/zai-org/ChatGLM-6B/issues/375
  - https://github.com/yuanzhoulvpi2017/zero_nlp/issues/135
