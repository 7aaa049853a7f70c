# yaml-language-server: $schema=../entry.schema.json
title: The optimizer was built before fully_shard, and updates nothing
area: sharding
kind: silent
symptoms:
  - "The loss does not go down with FSDP2"
  - "The weights do not change after fully_shard"
summary: |
  FSDP2's `fully_shard` replaces each parameter of the model with a new, sharded one. An optimizer
  that was built earlier still holds the old tensors. They get no gradient, so `step()` skips them
  without a word. An optimizer that is built after the first forward pass can fail the same way.
causes:
  - id: built-too-early
    title: The optimizer is built before the model is sharded, or after its first call
    sign: >-
      With `fully_shard`, after `backward()`, the optimizer's `param_groups` hold weights of the
      model as plain `Parameter`s, while `model.parameters()` gives `DTensor`s.
    remedy: >-
      Move the code that collects the parameters and builds the optimizer and its scheduler. Run it
      once the model is sharded and its weights are loaded, and before the model's first call.
    explanation: |
      The optimizer keeps the tensors themselves, not their names. A list of parameters that you
      made before sharding holds the old ones too, and `load_state_dict` with `assign=True` replaces
      them again. After a forward pass, `model.parameters()` can give gathered copies of the
      outermost module's weights. Then only the layers with their own `fully_shard` call train.
    repro: built-too-early/broken.py
    fix: built-too-early/fixed.py
    check: built-too-early/check.py
    proves: values
    needs: {torch: ">=2.8"}
    devices: [cpu]
    traps:
      - script: built-too-early/trap_old_list.py
        fails: wrong-values
        harm: >-
          The optimizer is built last, but from a list of the old parameters. The model still does
          not train.
      - script: built-too-early/trap_after_forward.py
        fails: wrong-values
        harm: >-
          The optimizer is built after a validation pass, which left the weights gathered. It holds
          those copies, and the model still does not train.
see_also: [parameter-not-in-optimizer]
