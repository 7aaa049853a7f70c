# yaml-language-server: $schema=../entry.schema.json
title: DDP is given a model with no trainable parameter
area: ddp
kind: error
messages:
  - >-
    DistributedDataParallel is not needed when a module doesn't have any parameter that requires a
    gradient.
summary: |
  The module that you passed to `DistributedDataParallel` (DDP) has no parameter with
  `requires_grad=True`. DDP picks the parameters to average once, when it is built, so this wrapper
  would average nothing, even for weights that you unfreeze later.
causes:
  - id: frozen-teacher
    title: A frozen teacher, reference model or feature extractor is wrapped too
    sign: The model that you wrap at this line is not meant to learn, and you train another one.
    remedy: |
      Do not wrap the frozen model, and call it directly. Its names then lack the `module.` prefix,
      so remove that from the keys that you load into it.
      - This is right if the frozen model has the same weights and buffers on every rank.
    explanation: |
      A frozen model has no gradients to average. Without the wrapper, nothing copies its weights
      from rank 0, so a model that starts from random weights can differ between ranks.
    clues: ["teacher", "ref_model", "ema_model"]
    repro: frozen-teacher/broken.py
    fix: frozen-teacher/fixed.py
    check: frozen-teacher/check.py
    torch: ">=1.4"
    needs: {torch: ">=1.2"}
    devices: [cpu]
    traps:
      - script: frozen-teacher/trap_unfreeze.py
        fails: wrong-values
        harm: >-
          The teacher now gets gradients from the student's loss, and an optimizer that holds its
          weights will change them.
  - id: adapter-loaded-frozen
    title: A saved PEFT adapter is loaded frozen
    sign: You want to train an adapter that you loaded with `PeftModel.from_pretrained`.
    remedy: |
      Pass `is_trainable=True` to `PeftModel.from_pretrained`.
      - If you use `prepare_model_for_kbit_training`, run it before you load the adapter, or it
        freezes the adapter again.
      - This is for adapters such as LoRA. PEFT refuses `is_trainable=True` for prompt tuning,
        prefix tuning and p-tuning.
    explanation: |
      PEFT loads a saved adapter frozen unless you ask otherwise. So training a new adapter works,
      and going on from a saved one fails.
    clues: ["peft", "lora_", "trl/", "transformers/trainer.py"]
    repro: adapter-loaded-frozen/broken.py
    fix: adapter-loaded-frozen/fixed.py
    check: adapter-loaded-frozen/check.py
    needs: {packages: [transformers, accelerate, peft]}
    devices: [cpu]
    traps:
      - script: adapter-loaded-frozen/trap_unfreeze_all.py
        fails: wrong-values
        harm: >-
          `requires_grad_()` on the whole model unfreezes the base model too, so you no longer train
          the adapter alone.
  - id: everything-frozen
    title: The rule that picks the layers to train matches none
    sign: >-
      This model should learn, and your own code sets `requires_grad` by the names of its
      parameters.
    remedy: >-
      Correct the rule so that it matches the layers to train, as `named_parameters()` names them.
    explanation: |
      Freezing by name leaves nothing to train if the name is misspelled or belongs to another
      architecture.
    repro: everything-frozen/broken.py
    fix: everything-frozen/fixed.py
    check: everything-frozen/check.py
    torch: ">=1.4"
    needs: {torch: ">=1.2"}
    devices: [cpu]
see_also: [ddp-unfinished-reduction]
