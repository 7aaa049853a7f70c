# yaml-language-server: $schema=../entry.schema.json
title: A tensor that backward needs is overwritten unnoticed
area: in-place
kind: silent
symptoms:
  - "Gradients disagree with finite differences"
  - "It trains, but worse than it should"
  - "A gradient is exactly zero"
  - "Using .data made the in-place error go away, but now the gradients are wrong."
  - "With fused=True the optimizer raises no in-place error, but the gradients are wrong."
summary: |
  A value from the forward pass was changed before `backward()` used it, in a way that autograd does
  not notice. Normally a write raises the tensor's version counter, and `backward()` then gives the
  [in-place error](../modified-inplace/). A write through `.data` or a NumPy array, or by a fused
  optimizer, does not raise the counter, and a tensor stored on `ctx` is not checked. The loss is
  computed from the old values and the gradient from the new ones.
causes:
  - id: written-through-data
    title: The tensor is changed through .data
    sign: >-
      Between the forward pass and `backward()`, you change an input, weight or result in place
      through `.data`, as in `y.data -= 1` or `y.data.round_()`, or assign to an input's or weight's
      `.data`.
    remedy: |
      Compute the result out of place from `.detach()`, as in `probs.detach().round()`.
      - This is right only if the result is just for a metric or a log.
      - A write that is part of the model, or updates a weight, needs a fix from the [in-place
        error](../modified-inplace/), which `.data` hides.
    explanation: |
      `.data` shares the tensor's memory but has a version counter of its own. Here a metric rounds
      the probabilities in place, and the sigmoid's backward, which reads them, finds only zeros
      and ones. Assigning to a weight's `.data` can do harm too: it changes the input's gradient for
      `nn.Conv1d`, but not for `nn.Linear`.
    repro: written-through-data/broken.py
    fix: written-through-data/fixed.py
    check: written-through-data/check.py
    traps:
      - script: written-through-data/trap_detach.py
        fails: other-error
        message: "modified by an inplace operation"
        harm: >-
          A detached tensor is still the same memory. It shares the version counter too, so the
          write now gives an error.
  - id: numpy-buffer-reused
    title: The NumPy array behind an input is filled again
    sign: >-
      An input is made from a NumPy array of the same dtype with `torch.from_numpy`,
      `torch.as_tensor`, `torch.Tensor` or `torch.FloatTensor`, and that array is written to again
      before `backward()`.
    remedy: >-
      Each time the array has been filled, copy it into a new tensor with `torch.tensor(buffer)`.
    explanation: |
      `torch.from_numpy` shares the array's memory, and so do the other three when they have
      nothing to convert. A linear layer saves its input to compute the gradient of its weight. When
      a simulator reuses one array for every observation, all the saved inputs become the last one.
    devices: [cpu]
    repro: numpy-buffer-reused/broken.py
    fix: numpy-buffer-reused/fixed.py
    check: numpy-buffer-reused/check.py
  - id: stored-on-ctx
    title: A custom Function keeps its input as an attribute of ctx
    sign: >-
      Your `Function` keeps an input with `ctx.x = x` in `forward`, and code after the call changes
      that tensor in place.
    remedy: >-
      Save all the tensors in one call of `ctx.save_for_backward`, and read them from
      `ctx.saved_tensors`. Pass `apply` a copy of the input that is changed later, as in
      `hidden.clone()`.
    explanation: |
      `ctx.x = x` keeps a plain reference, so `backward` sees whatever a later `+=` left there.
      Autograd checks the version of tensors in `ctx.saved_tensors`, but not of attributes.
      `gradcheck` on the `Function` alone passes, because the write is in the code around it.
    repro: stored-on-ctx/broken.py
    fix: stored-on-ctx/fixed.py
    check: stored-on-ctx/check.py
    traps:
      - script: stored-on-ctx/trap_only_save.py
        fails: other-error
        message: "modified by an inplace operation"
        harm: "`save_for_backward` alone reports the write, and does not undo it."
  - id: fused-optimizer-step
    title: A fused optimizer steps between a forward pass and its backward
    sign: >-
      An optimizer has `fused=True`, and a `backward()` after its `step()` uses a forward pass from
      before that step.
    remedy: |
      For each loss, run its forward pass, its optimizer's `zero_grad()`, `backward()`, then
      `step()` outside autocast. In a GAN, use `fake.detach()` in the discriminator's loss, and
      score `fake` again for the generator's.
      - This is right only if two networks step on every batch, each from its own loss only.
      - Other loops, such as PPO or two losses on shared layers, need a fix from the [in-place
        error](../modified-inplace/), which the fused step hides.
    explanation: |
      With `fused=True`, `SGD`, `Adam` and `AdamW` change the weights without raising their version
      counters (run on the CPU, from torch 2.5 on). Here the generator's gradient then mixes the old
      scores with the discriminator's new weights.
    needs: {torch: ">=2.4"}
    repro: fused-optimizer-step/broken.py
    fix: fused-optimizer-step/fixed.py
    check: fused-optimizer-step/check.py
    traps:
      - script: fused-optimizer-step/trap_not_fused.py
        fails: other-error
        message: "modified by an inplace operation"
        harm: >-
          Without `fused=True` the same fault gives an error. That shows it, and does not mend it.
see_also:
  - modified-inplace
  - leaf-inplace
  - wrong-custom-gradient
