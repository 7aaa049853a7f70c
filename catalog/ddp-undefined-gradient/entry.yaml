# yaml-language-server: $schema=../entry.schema.json
title: DDP has no gradient for a parameter that it noted as used
area: ddp
kind: error
messages:
  - >-
    Encountered gradient which is undefined, but still allreduced by DDP reducer. This indicates a
    bug in DDP implementation, please report a bug with a repro to PyTorch.
summary: |
  `DistributedDataParallel` (DDP) remembers that a parameter got a gradient since the last
  averaging, but its `.grad` is now `None`. The message blames DDP, but your own loop can cause it,
  by clearing a gradient that DDP has not averaged.
causes:
  - id: zero-grad-between-micro-batches
    title: zero_grad runs for every micro-batch
    sign: >-
      You accumulate gradients under `no_sync()` with one optimizer, whose `zero_grad()` runs for
      every micro-batch while `step()` runs only after several of them.
    remedy: Call `zero_grad()` once for each optimizer step, before the first micro-batch.
    explanation: |
      With `find_unused_parameters=True`, DDP notes each parameter that a micro-batch under
      `no_sync()` has used. If `zero_grad()` sets its gradient to `None` and the last micro-batch
      takes another branch, DDP has nothing to send. Without branches or without `no_sync()`, the
      same loop raises nothing, and learns from the last micro-batch alone.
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
  - id: two-backward-calls
    title: Two losses from one forward pass are backpropagated one after the other
    sign: >-
      You call `backward()` on two losses from one forward pass, with no argument but
      `retain_graph=True`.
    remedy: |
      Add the losses and call `backward()` once.
      - This is right only if no hook, and no code between the two calls, uses or changes the
        gradients or the parameters.
    explanation: |
      With `find_unused_parameters=True`, DDP averages during the first `backward()`, and does not
      average the second. It still notes the parameters that the second one reaches. In the next
      iteration, the first `backward()` leaves some of those without a gradient. Without the flag,
      two calls can give [another error](../ddp-marked-ready-twice/#two-backward-calls).
    repro: two-backward-calls/broken.py
    fix: two-backward-calls/fixed.py
    check: two-backward-calls/check.py
    clues: ["retain_graph=True"]
    torch: ">=2.4"
    needs: {torch: ">=1.11"}
    devices: [cpu]
    traps:
      - script: two-backward-calls/trap_zero_not_none.py
        fails: wrong-values
        harm: >-
          `set_to_none=False` gives DDP zeros to send. The error goes, but each rank adds its own
          gradient of the second loss, which is not averaged.
see_also: [ddp-unfinished-reduction]
