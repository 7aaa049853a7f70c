# yaml-language-server: $schema=../entry.schema.json
title: Every step's graph stays in memory
area: graph-lifetime
kind: silent
symptoms:
  - "Memory grows with every step"
  - "Training or validation runs out of memory after many iterations, not in the first one."
summary: |
  A tensor with a `grad_fn` keeps alive the whole graph that made it, and something in your loop
  holds on to one from every step. Where `backward()` has freed the saved activations, the graph's
  nodes still pile up. Where no `backward()` runs, as in validation, the activations stay too, and
  memory fills much faster.
causes:
  - id: running-total
    title: The loss tensor is added to a running total
    sign: >-
      In training, a total or a list of losses that you keep only for logging shows a `grad_fn` when
      you print it.
    remedy: Add or append `loss.item()` in place of `loss`.
    explanation: |
      `total += loss` is a differentiable sum, so the total's graph gains a branch for each step. A
      list of losses holds the same graphs.
    proves: values
    repro: running-total/broken.py
    fix: running-total/fixed.py
    check: running-total/check.py
    alternatives:
      - script: running-total/fixed_detach.py
        when: you want the total to stay a tensor on the loss's device
        remedy: >-
          Add `loss.detach().float()`. Without `.float()`, a total in `bfloat16` can stop growing.
    traps:
      - script: running-total/trap_delete_loss.py
        fails: growth
        harm: >-
          `del` removes one name, while the total still refers to the graph. `gc.collect()` and
          `torch.cuda.empty_cache()` cannot free it either.
  - id: evaluation-with-grad
    title: Predictions are collected without no_grad
    sign: >-
      An evaluation loop collects outputs or adds up losses, and they show a `grad_fn` when you
      print them.
    remedy: |
      If the evaluation needs no gradient, run it under `torch.no_grad()`.
      - PyTorch's Transformer layers can then take a [fast path](../transformer-fast-path/) that
        gives other predictions, with no error.
      - Keep the evaluation outside any [autocast block that also holds a training
        pass](../no-grad-fn/#autocast-cache). Before torch 2.11, weights can silently get no
        gradient there.
    explanation: |
      No `backward()` follows, so nothing frees the activations that each batch saved, and the list
      or the total keeps all of them. `model.eval()` does not switch recording off.
    proves: values
    repro: evaluation-with-grad/broken.py
    fix: evaluation-with-grad/fixed.py
    check: evaluation-with-grad/check.py
    alternatives:
      - script: evaluation-with-grad/fixed_transformer.py
        needs: {torch: ">=2.3"}
        when: the model has `nn.MultiheadAttention`, as PyTorch's Transformer layers do
        remedy: |
          If the evaluation needs no gradient, call
          `torch.backends.mha.set_fastpath_enabled(False)`, then evaluate under `torch.no_grad()`.
          The fast path can give other values with a float mask or with padding.
          - Keep the evaluation outside any [autocast block that also holds a training
            pass](../no-grad-fn/#autocast-cache). Before torch 2.11, weights can silently get no
            gradient there.
    traps:
      - script: evaluation-with-grad/trap_move_to_cpu.py
        fails: growth
        harm: >-
          The result of `.cpu()` still has a `grad_fn`, so it keeps the graph and the saved
          activations.
  - id: moving-average
    title: A moving average is updated from a tensor that requires grad
    sign: A running average that is not part of the loss shows a `grad_fn` after its update.
    remedy: >-
      Put only the arithmetic that updates the average under `torch.no_grad()`. Keep calls of the
      model outside that block.
    explanation: |
      Each average is computed from the one before, so they form one chain back to the first step.
      It happens with running statistics in hand-written layers, class prototypes and averaged
      weights. `register_buffer` does not prevent it.
    proves: values
    repro: moving-average/broken.py
    fix: moving-average/fixed.py
    check: moving-average/check.py
see_also:
  - backward-second-time
  - constant-loss-term
  - create-graph-cycle
