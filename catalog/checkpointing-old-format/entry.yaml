# yaml-language-server: $schema=../entry.schema.json
title: Model code switches checkpointing on in the old way
area: fine-tuning
kind: error
messages:
  - "'{module}' object has no attribute '_gradient_checkpointing_func'"
  - "_set_gradient_checkpointing() got an unexpected keyword argument '{argument}'"
  - >-
    You are using an old version of the checkpointing format that is deprecated (We will also
    silently ignore `{arguments}` in case you passed it).Please update to the new format on your
    modeling file. To use the new format, you need to completely remove the definition of the method
    `_set_gradient_checkpointing` in your model.
summary: |
  Gradient checkpointing used to be one flag on each block. Today Transformers and diffusers also
  give each block the function to checkpoint with, which holds settings such as `use_reentrant`.
  This code sets only the flag.
causes:
  - id: old-override
    title: The model's class defines `_set_gradient_checkpointing(self, module, value)`
    sign: >-
      The model is your own or comes with `trust_remote_code=True`, and its file defines
      `_set_gradient_checkpointing`.
    remedy: |
      Delete that method from the model's class. If it left layers out, set their
      `gradient_checkpointing` back to `False` after you switch checkpointing on.
      - If the model's code calls `torch.utils.checkpoint` directly, make those calls
        [non-reentrant](../checkpoint-use-reentrant/).
      - Leave checkpointing off if you train with a key-value cache, as in prefix tuning.
      - Leave checkpointing off if you [switch PEFT adapters between a forward pass and its backward
        pass](../checkpoint-stale-closure/). The gradients would be silently wrong.
    explanation: |
      The method that the class then inherits sets both the flag and the function, also on layers
      that the old method left out. Your settings do not reach direct calls of
      `torch.utils.checkpoint`, and a reentrant one after frozen layers can leave its block
      [without gradients](../checkpoint-no-input-grad/).
    clues: ["old version of the checkpointing format", "transformers_modules"]
    needs: {packages: [transformers, accelerate]}
    devices: [cpu]
    repro: old-override/broken.py
    fix: old-override/fixed.py
    check: old-override/check.py
  - id: old-diffusers-override
    title: A diffusers model's class defines the old method
    sign: The traceback goes through diffusers' `enable_gradient_checkpointing`.
    remedy: |
      Delete `_set_gradient_checkpointing` from the model's class. If it left layers out, set their
      `gradient_checkpointing` back to `False` after you switch checkpointing on.
      - If the model's code calls `torch.utils.checkpoint` directly, make those calls
        [non-reentrant](../checkpoint-use-reentrant/).
      - Leave checkpointing off if you [switch PEFT adapters between a forward pass and its backward
        pass](../checkpoint-stale-closure/). The gradients would be silently wrong.
    explanation: |
      diffusers now calls the method with the argument `enable`, which the old one does not take.
    clues: ["diffusers/"]
    needs: {packages: [diffusers]}
    devices: [cpu]
    repro: old-diffusers-override/broken.py
    fix: old-diffusers-override/fixed.py
    check: old-diffusers-override/check.py
  - id: flag-by-hand
    title: The flag is set by hand
    sign: >-
      Your code assigns `gradient_checkpointing = True` on a Transformers model or on its layers.
    remedy: |
      Call `model.gradient_checkpointing_enable()` in its place. If you left layers out, then set
      their `gradient_checkpointing` back to `False`.
      - Leave checkpointing off if you train with a key-value cache, as in prefix tuning.
      - Leave checkpointing off if you [switch PEFT adapters between a forward pass and its backward
        pass](../checkpoint-stale-closure/). The gradients would be silently wrong.
    explanation: |
      A layer that finds the flag set calls the function, and nothing has given it one.
    needs: {packages: [transformers, accelerate]}
    devices: [cpu]
    repro: flag-by-hand/broken.py
    fix: flag-by-hand/fixed.py
    check: flag-by-hand/check.py
    alternatives:
      - script: flag-by-hand/fixed_new_name.py
        when: Transformers warns that this method is deprecated, as 5.27 does
        remedy: Use `model.activation_checkpointing_enable()` for that call.
see_also: [checkpointing-not-supported, checkpoint-use-reentrant]
sources:
  - https://github.com/huggingface/transformers/issues/30544
  - https://github.com/huggingface/transformers/issues/27596
  - https://github.com/IBM/ModuleFormer/pull/7
