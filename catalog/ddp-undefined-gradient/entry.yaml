# yaml-language-server: $schema=../entry.schema.json
title: A gradient was cleared in the middle of DDP's accumulation
area: ddp
kind: error
messages:
  - >-
    Encountered gradient which is undefined, but still allreduced by DDP reducer. This indicates a
    bug in DDP implementation, please report a bug with a repro to PyTorch.
summary: |
  `DistributedDataParallel` (DDP) remembers that a parameter got a gradient since the last
  averaging, but its `.grad` is now `None`. The message blames DDP, but your own loop causes it if
  it clears the gradients that it accumulated under `no_sync()`. With `find_unused_parameters=True`,
  [two `backward()` calls after one forward pass](../ddp-marked-ready-twice/#two-backward-calls) can
  also raise it, in the next iteration.
causes:
  - id: zero-grad-between-micro-batches
    title: zero_grad runs for every micro-batch
    sign: >-
      `zero_grad()` runs for every micro-batch, and `step()` only after several of them.
    remedy: Call `zero_grad()` once for each optimizer step, before the first micro-batch.
    explanation: |
      With `find_unused_parameters=True`, DDP notes each parameter that any micro-batch has used. If
      `zero_grad()` sets its gradient to `None` and the last micro-batch takes another branch, DDP
      has nothing to send. Without branches the same loop raises nothing, and learns from the last
      micro-batch alone.
    repro: zero-grad-between-micro-batches/broken.py
    fix: zero-grad-between-micro-batches/fixed.py
    check: zero-grad-between-micro-batches/check.py
    torch: ">=2.4"
    needs: {torch: ">=1.11"}
    devices: [cpu]
    traps:
      - script: zero-grad-between-micro-batches/trap_zero_not_none.py
        fails: wrong-values
        harm: >-
          `set_to_none=False` gives DDP zeros to send. The error goes, and the earlier micro-batches
          are still discarded.
see_also: [ddp-unfinished-reduction]
