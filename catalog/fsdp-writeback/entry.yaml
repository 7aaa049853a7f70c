# yaml-language-server: $schema=../entry.schema.json
title: A parameter was given new data after FSDP flattened it
area: sharding
kind: error
messages:
  - "Cannot writeback when the parameter shape changes Expects {expected} but got {got}"
  - "Cannot writeback when the gradient shape changes Expects {expected} but got {got}"
  - "FSDP does not support changing the parameters between forward and backward for {strategy}"
summary: |
  With `use_orig_params=True`, each parameter and its gradient are views into flat tensors that
  `FullyShardedDataParallel` (FSDP) owns. One of yours now points to other memory. FSDP tried to
  copy it back, so that the change would not be lost, and could not.
causes:
  - id: cast-on-one-rank
    title: The model is cast after wrapping, in a run on one GPU
    sign: >-
      You run in one process or with `NO_SHARD`, and your code or Accelerate's mixed precision casts
      a half-precision model to float32 after it is wrapped.
    remedy: Cast the model to float32 before you wrap it, not afterwards.
    explanation: |
      A cast gives the parameters new memory. Without sharding they keep their shape, which older
      releases of FSDP do not expect when they copy them back. The cast need not be yours: under
      mixed precision, Accelerate can make it after it has wrapped the model.
    clues: ["accelerate/"]
    repro: cast-on-one-rank/broken.py
    fix: cast-on-one-rank/fixed.py
    check: cast-on-one-rank/check.py
    proves: values
    torch: "<2.9"
    needs: {torch: ">=2.5"}
    devices: [cpu]
  - id: full-weight-assigned
    title: A whole weight is assigned to a sharded parameter
    sign: >-
      After wrapping, your code assigns to a weight or its `.data` only to change its values (not to
      freeze or tie it), and `weight.shape` has one dimension just before that.
    remedy: >-
      Copy the same values in on every rank with `weight.copy_(...)`, inside
      `FSDP.summon_full_params(model)` and `torch.no_grad()`. Do it before the forward pass or after
      `backward()`: between the two, it can give wrong gradients without an error.
    explanation: |
      Outside forward and backward, a parameter holds only this rank's flat piece.
      `summon_full_params` gathers the whole weight, and shards your change when the block ends.
    repro: full-weight-assigned/broken.py
    fix: full-weight-assigned/fixed.py
    check: full-weight-assigned/check.py
    proves: values
    needs: {torch: ">=2.8"}
    devices: [cpu]
sources:
  - https://github.com/pytorch/pytorch/issues/151223
  - https://github.com/Lightning-AI/litgpt/issues/491
  - https://github.com/pytorch/pytorch/issues/104504
