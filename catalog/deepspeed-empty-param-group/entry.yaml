# yaml-language-server: $schema=../entry.schema.json
title: DeepSpeed drops an empty parameter group that the scheduler still counts
area: sharding
kind: error
messages:
  - "zip() argument 2 is longer than argument 1"
context: ["deepspeed", "_update_lr"]
summary: |
  The scheduler has more learning rates than the optimizer has parameter groups.
  `deepspeed.initialize` removes empty groups from the optimizer, and the scheduler was built before
  that. Older releases of PyTorch raise nothing, and can give a group the rate of another.
causes:
  - id: empty-no-decay-group
    title: The group without weight decay is empty, as with LoRA
    sign: >-
      Before `deepspeed.initialize`, `[len(g["params"]) for g in optimizer.param_groups]` holds a 0.
    remedy: >-
      Leave out the empty groups when you build the optimizer. The later groups move up, so adjust
      anything that goes by a group's position, such as a scheduler's list of rates.
    explanation: |
      Biases and norms usually go into a group without weight decay. LoRA trains none of them, so
      that group is empty.
    repro: empty-no-decay-group/broken.py
    fix: empty-no-decay-group/fixed.py
    check: empty-no-decay-group/check.py
    proves: values
    torch: ">=2.10"
    needs: {packages: [deepspeed]}
    devices: [cpu]
see_also: [deepspeed-nothing-to-reduce]
sources:
  - https://github.com/OpenRLHF/OpenRLHF/pull/1234
  - https://github.com/MakazhanAlpamys/Soup/issues/336
  - https://github.com/deepspeedai/DeepSpeedExamples/pull/756
