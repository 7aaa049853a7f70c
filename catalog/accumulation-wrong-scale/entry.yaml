# yaml-language-server: $schema=../entry.schema.json
title: Accumulated gradients differ from those of the large batch
area: optimizers
kind: silent
symptoms:
  - "The loss diverges or oscillates"
  - "It trains, but worse than it should"
  - "Gradient accumulation gives another result than one large batch of the same size."
summary: |
  `backward()` adds gradients, so accumulating gives the gradient of the sum of the micro-batches'
  losses. A sum of means is not the mean over all the data. It is larger, and it gives each
  micro-batch the same weight, however much that holds.

  To test your loop, compare one accumulated gradient with that of the same samples, from all ranks,
  in a single batch in one process. Use a separate run in `eval()` mode, since dropout and BatchNorm
  make the two differ. The test does not work if the model or the loss still draws random numbers,
  or compares samples with each other, as a contrastive loss does.
causes:
  - id: not-divided
    title: Each micro-batch's mean loss is used as it is
    sign: >-
      Your loop, without DeepSpeed, calls `loss.backward()` on each micro-batch's mean loss,
      undivided, and the micro-batches hold equally many samples or tokens.
    remedy: Divide each loss by the number of micro-batches in that step, before `backward()`.
    explanation: |
      The gradient is too large by that number. For plain SGD that is the same as a higher learning
      rate. With class weights, each mean has its own divisor, so the fixed result still differs
      from that of the large batch.
    repro: not-divided/broken.py
    fix: not-divided/fixed.py
    check: not-divided/check.py
  - id: unequal-token-counts
    title: The micro-batches hold different numbers of tokens
    sign: >-
      You train on a mean cross-entropy in one process, without DeepSpeed, and the number of scored
      tokens differs between micro-batches.
    remedy: |
      Count the scored tokens in all micro-batches of the step, after any shift of the labels. Pass
      `reduction="sum"` to the loss, and divide by that count alone.
      - This is for a loop that calls `loss.backward()` itself.
      - The loss must be only the mean cross-entropy over tokens, with no class `weight`.
    explanation: |
      `cross_entropy` averages over the scored tokens, those whose label is not ignored. So a token
      in a micro-batch with few of them counts for more. The gradient then points in another
      direction, which no learning rate corrects.
    repro: unequal-token-counts/broken.py
    fix: unequal-token-counts/fixed.py
    check: unequal-token-counts/check.py
    alternatives:
      - script: unequal-token-counts/fixed_accelerate.py
        when: >-
          you call `accelerator.backward`
        remedy: |
          Divide the summed loss by the step's count of scored tokens, after any label shift.
          Multiply it by `accelerator.gradient_accumulation_steps`, since `accelerator.backward`
          divides by that. Loop over the micro-batches yourself, and step once after them.
          - Use no accumulate block. It can step too often when you read batches ahead.
          - The loss must be only the mean cross-entropy over tokens, with no class `weight`.
        needs: {packages: [accelerate]}
        devices: [cpu]
    traps:
      - script: unequal-token-counts/trap_counted_before_shift.py
        fails: wrong-values
        harm: >-
          The first label of each sequence is counted but never scored, so the gradient is too
          small.
  - id: divided-twice
    title: You divide the loss, and Accelerate divides it again
    sign: >-
      You set `gradient_accumulation_steps` on the `Accelerator`, and also divide the loss by it
      before `accelerator.backward`.
    remedy: Remove your own division.
    explanation: |
      `accelerator.backward` divides the loss by `gradient_accumulation_steps`. With both divisions,
      the gradient is too small by that number.
    needs: {packages: [accelerate]}
    devices: [cpu]
    repro: divided-twice/broken.py
    fix: divided-twice/fixed.py
    check: divided-twice/check.py
  - id: tokens-across-ranks
    title: The ranks hold different numbers of tokens
    sign: >-
      Under DDP, you call `loss.backward()` yourself on a mean cross-entropy, and the number of
      scored tokens varies.
    remedy: |
      Count the scored tokens in all the step's micro-batches, after any shift of the labels. Sum
      that count over the ranks with `dist.all_reduce`. Pass `reduction="sum"` to the loss, divide
      by the total alone, and multiply by the number of ranks.
      - The loss must be only the mean cross-entropy over tokens, with no class `weight`.
    explanation: |
      DDP averages the gradients of the ranks. If each rank divides by its own count, a token on a
      rank with few tokens counts for more. Multiplying by the number of ranks turns DDP's average
      into a sum.
    needs: {torch: ">=1.5"}
    devices: [cpu]
    repro: tokens-across-ranks/broken.py
    fix: tokens-across-ranks/fixed.py
    check: tokens-across-ranks/check.py
    traps:
      - script: tokens-across-ranks/trap_not_multiplied.py
        fails: wrong-values
        harm: >-
          DDP still divides by the number of ranks, so the gradient is too small by that number.
see_also: [zero-grad-before-step, missing-zero-grad]
