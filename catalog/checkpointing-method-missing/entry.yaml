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
  These are methods of a library's models, not of `nn.Module`, and the object that the message names
  is not such a model. If it is a Transformers model and the missing method is
  `enable_input_require_grads`, print `transformers.__version__`: releases before 4.27 lack it.
causes:
  - id: wrapped-model
    title: The Transformers model is inside a module of your own
    sign: >-
      The class in the message is yours, or a wrapper such as `DistributedDataParallel`, and it
      holds a Transformers model.
    remedy: >-
      Call the method on the Transformers model inside, with any `gradient_checkpointing_kwargs`
      that you had, and do not set `gradient_checkpointing=True` in the training arguments.
    explanation: |
      With that argument, `Trainer` calls the method on the outermost module.
    needs: {packages: [transformers, accelerate]}
    devices: [cpu]
    proves: values
    repro: wrapped-model/broken.py
    fix: wrapped-model/fixed.py
    check: wrapped-model/check.py
  - id: diffusers-name
    title: A diffusers model is given the name from Transformers
    sign: The class in the message comes from diffusers, such as `UNet2DConditionModel`.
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
see_also: [checkpointing-not-supported, checkpoint-no-input-grad]
sources:
  - https://github.com/zai-org/ChatGLM-6B/issues/375
  - https://github.com/yuanzhoulvpi2017/zero_nlp/issues/135
