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
  train is an adapter beside it. If PEFT asks for `target_modules`, as it does for Phi-3 and
  DistilBERT, [pass `target_modules="all-linear"`](../quantized-without-adapter/#no-adapter) to
  `LoraConfig`.
causes:
  - id: no-adapter
    title: No adapter was added
    sign: >-
      You load a quantized language model with its own pretrained head, and your code adds no
      adapter.
    remedy: >-
      Add one with `model = peft.get_peft_model(model, peft.LoraConfig())`. Only the adapter then
      learns: the embeddings of any tokens that you added stay untrained.
    explanation: |
      This is QLoRA: the adapter's weights are floats, so they can have gradients.
    needs: {packages: [transformers, accelerate, peft, bitsandbytes]}
    devices: [cpu]
    proves: values
    repro: no-adapter/broken.py
    fix: no-adapter/fixed.py
    check: no-adapter/check.py
    alternatives:
      - script: no-adapter/fixed_all_linear.py
        when: PEFT asks for `target_modules`, as it does for Phi-3
        remedy: >-
          Give `get_peft_model` the config `peft.LoraConfig(target_modules="all-linear")`. The
          embeddings of any tokens that you added still stay untrained.
    traps:
      - script: no-adapter/trap_result_unused.py
        fails: same-error
        harm: >-
          `get_peft_model` adds the layers in place, but `Trainer` must be given the model that it
          returns.
  - id: adapter-merged
    title: A saved adapter is merged before training goes on
    sign: >-
      You want to go on training a saved adapter, and call `merge_and_unload()` before you build the
      `Trainer`.
    remedy: |
      Do not merge. Pass the model through `peft.prepare_model_for_kbit_training`, then load the
      adapter with `PeftModel.from_pretrained(model, path, is_trainable=True)` and train that. After
      you create the trainer, cast the trainable parameters to float32.
      - A head that was saved with the adapter must [stay
        unquantized](../quantized-without-adapter/#encoder-head).
    explanation: |
      `merge_and_unload()` folds the adapter into the quantized weights and returns the model
      without it. The preparation casts an unquantized head to float32. With `bf16=True`, TRL's
      `SFTTrainer` casts it to bfloat16, which the last step undoes.
    clues: ["merge_and_unload"]
    needs: {packages: [transformers, accelerate, peft, bitsandbytes]}
    devices: [cpu]
    proves: values
    repro: adapter-merged/broken.py
    fix: adapter-merged/fixed.py
    check: adapter-merged/check.py
    traps:
      - script: adapter-merged/trap_bfloat16_head.py
        fails: wrong-values
        harm: >-
          Without the preparation, a head that was saved with the adapter gets the checkpoint's
          dtype. Here that is bfloat16, in which a small update rounds to nothing.
  - id: classifier
    title: A classifier with a new head has no adapter
    sign: >-
      Your quantized model has no adapter, and `print(model)` shows the head that has to learn as
      one plain `Linear` named `score`, as in `LlamaForSequenceClassification`.
    remedy: >-
      Pass the model through `peft.prepare_model_for_kbit_training`, then through
      `peft.get_peft_model`. Give the `LoraConfig` the `task_type` of your head, such as
      `"SEQ_CLS"`. After you create the trainer, cast the trainable parameters to float32.
    explanation: |
      The task type makes PEFT train the head beside the adapter. `prepare_model_for_kbit_training`
      casts the head, and the other weights that are not quantized, to float32. The last step is for
      TRL's trainers, which can cast the head to bfloat16.
    repro: classifier/broken.py
    fix: classifier/fixed.py
    check: classifier/check.py
    needs: {packages: [transformers, accelerate, peft, bitsandbytes]}
    devices: [cpu]
    proves: values
    traps:
      - script: classifier/trap_no_task_type.py
        fails: wrong-values
        harm: Without `task_type`, training runs and the head stays frozen.
      - script: classifier/trap_bfloat16_head.py
        fails: wrong-values
        harm: >-
          Without the preparation, the head keeps the checkpoint's dtype. Here that is bfloat16, in
          which a small update rounds to nothing.
  - id: encoder-head
    title: A model such as BERT has a new head and no adapter
    sign: >-
      Your quantized model has no adapter, and `print(model)` shows that the head that has to learn
      is quantized or is not named `score`, as in BERT.
    remedy: |
      Give the full names of all modules after the encoder to `BitsAndBytesConfig` as
      `llm_int8_skip_modules`, and to `LoraConfig` as `modules_to_save`, beside your `task_type`.
      Apply `peft.prepare_model_for_kbit_training`, then `peft.get_peft_model`. After you create the
      trainer, cast the trainable parameters to float32.
      - For a BERT classifier, the names are `"bert.pooler"` and `"classifier"`. With `task_type`
        alone, the pooler silently stays frozen.
    explanation: |
      BERT's pooler and classifier are quantized too unless you skip them, and then they cannot
      learn. `llm_int8_skip_modules` also applies to 4-bit models.
    repro: encoder-head/broken.py
    fix: encoder-head/fixed.py
    check: encoder-head/check.py
    needs: {packages: [transformers, accelerate, peft, bitsandbytes]}
    devices: [cpu]
    proves: values
    traps:
      - script: encoder-head/trap_pooler_frozen.py
        fails: wrong-values
        harm: With `task_type` alone, training runs and the new pooler keeps its random weights.
see_also: [integer-requires-grad, quantization-not-trainable]
sources:
  - https://github.com/BAAI-DCAI/Bunny/issues/112
