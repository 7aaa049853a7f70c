# yaml-language-server: $schema=../entry.schema.json
title: Trainer is given a quantized model without an adapter
area: fine-tuning
kind: error
messages:
  - >-
    You cannot perform fine-tuning on purely quantized models. Please attach trainable adapters on
    top of the quantized model to correctly perform fine-tuning. Please see:
    https://huggingface.co/docs/transformers/peft for more details
summary: |
  The weights of the model's linear layers are stored as 4-bit or 8-bit integers, which [cannot have
  gradients](../integer-requires-grad/). A gradient can pass through such a layer, so what you can
  train is an adapter beside it.
causes:
  - id: no-adapter
    title: No adapter was added
    sign: You load the model with a `quantization_config`, and your code adds no adapter.
    remedy: >-
      Add one with `model = peft.get_peft_model(model, peft.LoraConfig())`. For a classifier, give
      the config `task_type="SEQ_CLS"`, or its new head stays frozen.
    explanation: |
      This is QLoRA. The quantized weights stay as they are, and the adapter's are trained.
    needs: {packages: [transformers, accelerate, peft, bitsandbytes]}
    devices: [cpu]
    proves: values
    repro: no-adapter/broken.py
    fix: no-adapter/fixed.py
    check: no-adapter/check.py
    traps:
      - script: no-adapter/trap_result_unused.py
        fails: same-error
        harm: >-
          `get_peft_model` adds the layers in place, but `Trainer` must be given the model that it
          returns.
  - id: adapter-merged
    title: A saved adapter is merged before training goes on
    sign: You call `merge_and_unload()` before you build the `Trainer`.
    remedy: >-
      Do not merge. Load the adapter with `PeftModel.from_pretrained(model, path,
      is_trainable=True)` and train that.
    explanation: |
      `merge_and_unload()` folds the adapter into the quantized weights and returns the model
      without it.
    clues: ["merge_and_unload"]
    needs: {packages: [transformers, accelerate, peft, bitsandbytes]}
    devices: [cpu]
    proves: values
    repro: adapter-merged/broken.py
    fix: adapter-merged/fixed.py
    check: adapter-merged/check.py
see_also: [integer-requires-grad, quantization-not-trainable]
sources:
  - https://github.com/BAAI-DCAI/Bunny/issues/112
