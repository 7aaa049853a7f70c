# yaml-language-server: $schema=../entry.schema.json
title: numpy() on a tensor that requires grad
area: conversions
kind: error
messages:
  - "Can't call numpy() on Tensor that requires grad. Use tensor.detach().numpy() instead."
  - "Can't call numpy() on Variable that requires grad. Use var.detach().numpy() instead."
summary: |
  A tensor that autograd is tracking was handed to NumPy, which cannot carry gradients. `backward()`
  does not see what is computed from the array, so PyTorch wants you to say that you accept this.
  The `detach()` in the message is right for plots, metrics, files and fixed targets. It is wrong
  for a value that the model should learn through: the error goes, and so does the gradient.
causes:
  - id: reporting
    title: A prediction is converted for a plot, a metric or a file
    sign: The failing line converts one tensor, and the array is only plotted, scored or saved.
    remedy: >-
      Use `tensor.detach().cpu().numpy()`, if neither the array nor the tensor changes afterwards. A
      weight does change, at every optimizer step.
    explanation: |
      A model's output requires grad because its weights do, and `model.eval()` does not change
      that. Where the numbers are only looked at, nothing is lost by detaching, and the original
      tensor can still go into a loss. On the CPU the array shares memory with the tensor, so a
      write to one also changes the other.
    clues: ["sklearn/", "imshow"]
    proves: values
    repro: reporting/broken.py
    fix: reporting/fixed.py
    check: reporting/check.py
    alternatives:
      - script: reporting/fixed_copy.py
        when: you change the array in place, or keep it while the tensor changes
        remedy: Use `tensor.detach().cpu().numpy().copy()`.
      - script: reporting/fixed_no_grad.py
        when: you are only evaluating, and nothing trains on this forward pass
        remedy: |
          Run the model under `with torch.no_grad():`.
          - Before PyTorch 2.11, keep that pass out of [the autocast block that
            trains](../no-grad-fn/#autocast-cache).
          - Under `no_grad`, a TransformerEncoder in eval mode can silently [give other
            values](../transformer-fast-path/).
      - script: reporting/fixed_bfloat16.py
        when: the tensor is `bfloat16`, which NumPy does not have
        remedy: Use `tensor.detach().float().cpu().numpy()`.
        needs: {torch: ">=1.12"}
    traps:
      - script: reporting/trap_eval.py
        fails: same-error
        harm: >-
          `eval()` switches dropout and BatchNorm to their test behaviour. It does not stop
          autograd.
  - id: list-of-losses
    title: A list of loss tensors goes to NumPy or Matplotlib
    sign: >-
      You append losses to a list for a report, and the failing line passes that list to NumPy or to
      a plot.
    remedy: Store numbers with `losses.append(loss.item())`, if you do not train on the list.
    explanation: |
      Your code need not have a `.numpy()`: `np.mean(losses)` calls it for each element, and the
      traceback ends in `__array__`. The line to change is the earlier `append`. A list of loss
      tensors also keeps each step's graph. In a validation loop, where no `backward()` frees the
      activations, memory then grows with every batch.
    clues: ["losses)", "losses,", "loss_list", "loss_history"]
    proves: values
    repro: list-of-losses/broken.py
    fix: list-of-losses/fixed.py
    check: list-of-losses/check.py
  - id: numpy-in-loss
    title: NumPy computes part of the model or the loss
    sign: >-
      What NumPy computes on the failing line goes into the loss, and the model should learn through
      that computation.
    remedy: |
      Write that part with torch operations, and compare its value with NumPy's. Detach only what
      should be constant, such as a target.
      - A comparison, `argmax` or rounding passes on no gradient, even when it is written in torch.
      - [A square root of 0](../nan-gradient/#sqrt-of-zero) can make the gradient NaN.
    explanation: |
      Autograd can differentiate only torch operations. They do not always give NumPy's values. Some
      defaults differ: `torch.std` divides by `n - 1`, and `np.std` by `n`.
    clues: ["in forward", "nn/modules/module.py", "_loss(", "criterion("]
    repro: numpy-in-loss/broken.py
    fix: numpy-in-loss/fixed.py
    check: numpy-in-loss/check.py
    alternatives:
      - script: numpy-in-loss/fixed_function.py
        when: the routine has no torch version, and you know its derivative
        remedy: |
          Call the routine inside a `torch.autograd.Function`, and give it
          `tensor.detach().cpu().numpy().copy()`. In `backward`, apply the derivative to the
          incoming gradient.
          - Every tensor that needs a gradient must be an argument of the `Function`.
          - If you take second derivatives, as in a gradient penalty, `backward` must work from the
            saved inputs with torch operations only.
          - Under autocast, `cast_inputs` makes `forward` save copies of the inputs, so [second
            derivatives are silently wrong](../once-differentiable/#opaque-backward).
    traps:
      - script: numpy-in-loss/trap_detach.py
        fails: wrong-values
        harm: >-
          The loss has the right value, but its data term is a constant. Here only the weight
          penalty has a gradient, so training shrinks the weights and ignores the targets.
      - script: numpy-in-loss/trap_no_grad.py
        fails: wrong-values
        harm: "`no_grad`, which is right for an evaluation, also makes the data term a constant."
  - id: numpy-target
    title: NumPy computes a target or a weight for the loss
    sign: >-
      What NumPy computes on the failing line should be a constant in the loss, such as a target, an
      advantage or a weight for each sample.
    remedy: >-
      Give NumPy `tensor.detach().cpu().numpy().copy()`. The rest of the loss keeps the original
      tensor.
    explanation: |
      No gradient should flow through such a value, so detaching loses nothing. Without the copy,
      the array of a CPU tensor changes whenever the tensor does. Here the critic's values go into
      the advantages as constants, and the critic learns from its own loss.
    repro: numpy-target/broken.py
    fix: numpy-target/fixed.py
    check: numpy-target/check.py
    traps:
      - script: numpy-target/trap_torch_operations.py
        fails: wrong-values
        harm: >-
          Written in torch without `detach()`, the advantages send the policy loss into the critic.
see_also: [scalar-conversion, export-requires-grad, no-grad-fn]
