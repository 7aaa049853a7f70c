# yaml-language-server: $schema=../entry.schema.json
title: Prefix tuning with gradient checkpointing
area: fine-tuning
kind: error
messages:
  - "{method} does not work with gradient checkpointing."
summary: |
  `get_peft_model` was asked for prefix tuning on a model that has gradient checkpointing switched
  on. The trained prefix reaches the layers as their key-value cache, and a checkpointed layer
  [drops its cache](../use-cache-with-checkpointing/).
causes:
  - id: checkpointing-on
    title: Checkpointing was switched on before `get_peft_model`
    sign: >-
      `model.is_gradient_checkpointing` is already `True` before you call `get_peft_model`, and
      before any call of `prepare_model_for_kbit_training`.
    remedy: >-
      Do not switch gradient checkpointing on, in the training arguments either. TRL's `SFTConfig`
      has it on by default.
    explanation: |
      Without checkpointing the layers keep their activations, so a step needs more memory.
      Transformers 5.27 still has the `gradient_checkpointing` names used here, and warns that they
      now say `activation_checkpointing`.
    needs: {packages: [transformers, accelerate, peft]}
    devices: [cpu]
    repro: checkpointing-on/broken.py
    fix: checkpointing-on/fixed.py
    check: checkpointing-on/check.py
    alternatives:
      - script: checkpointing-on/fixed_disable.py
        when: code that you cannot change switches it on
        remedy: >-
          Call `model.gradient_checkpointing_disable()` before `get_peft_model`, and keep
          checkpointing off in the training arguments.
    traps:
      - script: checkpointing-on/trap_enable_afterwards.py
        fails: other-error
        message: "The size of tensor a ({first}) must match the size of tensor b ({second})"
        harm: >-
          Switching checkpointing on after `get_peft_model` avoids this message. The layers then
          drop the prefix, and here the attention mask no longer fits the keys.
  - id: kbit-default
    title: "`prepare_model_for_kbit_training` switches it on by default"
    sign: You call `prepare_model_for_kbit_training` before `get_peft_model`.
    remedy: >-
      Pass it `use_gradient_checkpointing=False`. Keep checkpointing off in the training arguments
      too: TRL's `SFTConfig` has it on by default.
    explanation: |
      For a quantized model, PEFT's helper also switches checkpointing on unless you tell it not to.
    needs: {packages: [transformers, accelerate, peft, bitsandbytes]}
    devices: [cpu]
    repro: kbit-default/broken.py
    fix: kbit-default/fixed.py
    check: kbit-default/check.py
see_also: [use-cache-with-checkpointing]
sources:
  - https://github.com/huggingface/peft/issues/869
  - https://github.com/huggingface/peft/pull/2191
