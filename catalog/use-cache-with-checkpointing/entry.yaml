# yaml-language-server: $schema=../entry.schema.json
title: The key-value cache is switched off by gradient checkpointing
area: fine-tuning
kind: warning
messages:
  - "`use_cache=True` is incompatible with gradient checkpointing. Setting `use_cache=False`."
  - "Caching is incompatible with gradient checkpointing in {layer}. Setting `{setting}`."
  - >-
    `use_cache=True` is incompatible with `config.gradient_checkpointing=True`. Setting
    `use_cache=False`...
# Alone, the line is in most fine-tuning logs and does no harm.
context: ["generate(", "past_key_value", "prefix_tuning", "PrefixTuning", "grpo", "ppo_trainer"]
summary: |
  A Transformers model in training mode was asked for a key-value cache while gradient checkpointing
  is on. Checkpointing runs each layer again during backward, which would [add to the cache a second
  time](../checkpoint-recompute-mismatch/), so the model switches the cache off.

  In an ordinary training step this does no harm. It does when your code relies on the cache: the
  layers drop the `past_key_values` that you pass, which can change the gradients without an error.
causes:
  - id: cache-left-on
    title: An ordinary training step runs with the model's default, `use_cache=True`
    sign: >-
      You use neither prefix tuning nor `past_key_values`, and do not call `generate()` during
      training.
    remedy: Set `model.config.use_cache = False` before training.
    explanation: |
      The gradients are the same with and without the warning.
    needs: {packages: [transformers, accelerate]}
    devices: [cpu]
    repro: cache-left-on/broken.py
    fix: cache-left-on/fixed.py
    check: cache-left-on/check.py
    alternatives:
      - script: cache-left-on/fixed_argument.py
        when: >-
          you call the model yourself and the warning stays, as it does for LLaVA
        remedy: Pass `use_cache=False` in the call.
  - id: generate-in-training-mode
    title: "`generate()` is called in training mode, as in a loop for GRPO or PPO"
    sign: You call `generate()` between training steps, and `model.training` is `True` there.
    remedy: >-
      Call `model.eval()` before `generate()`, and `model.train()` after it. If you kept a part of
      the model in `eval()`, call `eval()` on that part again.
    explanation: |
      The model skips checkpointing in eval mode, so generation keeps its cache. Eval mode also
      switches dropout off while the text is generated. In Transformers 5.27, a checkpointed GPT-2
      in training mode loses its cache and generates the wrong text, without this warning.
    clues: ["generation/utils.py", "grpo", ".generate("]
    needs: {packages: [transformers, accelerate]}
    devices: [cpu]
    repro: generate-in-training-mode/broken.py
    fix: generate-in-training-mode/fixed.py
    check: generate-in-training-mode/check.py
    traps:
      - script: generate-in-training-mode/trap_no_cache.py
        fails: wrong-values
        harm: >-
          `use_cache=False` ends the warning, but the text is still generated with dropout on.
      - script: generate-in-training-mode/trap_train_all.py
        fails: wrong-values
        harm: >-
          `model.train()` alone also switches dropout on in the block that was kept in `eval()`.
  - id: prefix-tuning
    title: Prefix tuning passes its prefix through the cache
    sign: You use PEFT's `PrefixTuningConfig`.
    remedy: Switch gradient checkpointing off. TRL's `SFTConfig` has it on by default.
    explanation: |
      The trained prefix reaches the layers as their cache, and a checkpointed layer drops it. The
      attention mask is then longer than the keys, and an error about tensor sizes follows. PEFT
      [refuses this combination](../prefix-tuning-checkpointing/) when checkpointing is switched on
      before `get_peft_model`.
    clues: ["prefix_tuning", "PrefixTuning"]
    needs: {packages: [transformers, accelerate, peft]}
    devices: [cpu]
    repro: prefix-tuning/broken.py
    fix: prefix-tuning/fixed.py
    check: prefix-tuning/check.py
see_also: [prefix-tuning-checkpointing, checkpoint-recompute-mismatch]
sources:
  - https://github.com/huggingface/transformers/issues/28056
  - https://github.com/huggingface/transformers/issues/36051
  - https://github.com/huggingface/trl/issues/2878
  - https://github.com/huggingface/peft/issues/869
