# yaml-language-server: $schema=../entry.schema.json
title: .grad is None where the code expects a tensor
area: leaves
kind: error
messages:
  - "'NoneType' object has no attribute 'data'"
  - "'NoneType' object has no attribute 'zero_'"
  - "'NoneType' object has no attribute 'sign'"
  - "'NoneType' object has no attribute 'norm'"
  - "'NoneType' object has no attribute 'abs'"
  - "'NoneType' object has no attribute 'detach'"
  - "unsupported operand type(s) for *: '{number}' and 'NoneType'"
context: [".grad"]
summary: |
  Your code used a tensor's `.grad`, and that is `None` because no gradient is stored there. The
  error is Python's, not autograd's. `.grad` starts as `None`. By default `backward()` fills it only
  on leaves that require grad and that the loss depends on, so
  [a layer's output has none](../non-leaf-grad/).
causes:
  - id: frozen-or-unused
    title: A loop over all parameters meets one that is frozen or unused
    sign: >-
      Straight after `backward()`, `[n for n, p in model.named_parameters() if p.grad is None]`
      lists some parameters, and all of those are frozen or not used by this loss.
    remedy: >-
      If the loop only updates or logs each parameter on its own, skip the parameters whose `.grad`
      is `None`.
    explanation: |
      Hand-written updates and norm logging often assume that every parameter has a gradient. A
      frozen layer gets none, and neither does a head that this loss does not use. Adam and SGD skip
      them. If a layer that should be learning is on the list, skipping it only hides that it is
      [cut off from the loss](../parameter-without-gradient/).
    clues: ["p.grad", "param.grad", "parameter.grad", "parameters()"]
    proves: values
    repro: frozen-or-unused/broken.py
    fix: frozen-or-unused/fixed.py
    check: frozen-or-unused/check.py
    traps:
      - script: frozen-or-unused/trap_unfreeze_all.py
        fails: wrong-values
        harm: >-
          Every parameter has a gradient now, so the pretrained layer that was meant to stay fixed
          is trained too.
  - id: before-first-backward
    title: The gradient is zeroed before the first backward()
    sign: >-
      The failing line zeroes the gradient, and comes before the first `backward()`.
    remedy: Clear it with `weights.grad = None`, which works whether or not there is a gradient.
    explanation: |
      No gradient tensor exists until `backward()` has made one, so in the first iteration there is
      nothing to fill with zeros.
    clues: [".zero_()", "attribute 'zero_'", "grad.data.zero_()", "grad.data.fill_("]
    proves: values
    repro: before-first-backward/broken.py
    fix: before-first-backward/fixed.py
    check: before-first-backward/check.py
    traps:
      - script: before-first-backward/trap_delete_the_line.py
        fails: wrong-values
        harm: >-
          Nothing clears the gradient any more, so [each step applies all earlier ones
          again](../missing-zero-grad/).
  - id: rebound-by-update
    title: The update makes a new tensor under the old name
    sign: >-
      Your loop has an update such as `weights = weights - lr * weights.grad`, the error comes after
      it has run once, and no gradient has to flow back through the updates.
    remedy: |
      Make the update in place under `torch.no_grad()`, as in `weights -= lr * weights.grad`. Set
      `weights.grad = None` after each update.
      - This overwrites the tensor, so it is right only if no other code needs the old values.
      - No autocast block may stay open across the update: it silently [keeps the old
        values](../autocast-stale-weights/).
    explanation: |
      The update leaves the leaf as it was, and gives its name to the result. In the second
      iteration the gradient flows through that result to the old leaf. Under `no_grad` the same
      line gives a tensor that does not require grad at all, and a `weights.grad.zero_()` after it
      fails.
    clues: [{number: "float"}, "is not a leaf Tensor"]
    proves: values
    repro: rebound-by-update/broken.py
    fix: rebound-by-update/fixed.py
    check: rebound-by-update/check.py
    alternatives:
      - script: rebound-by-update/fixed_new_leaf.py
        when: >-
          other code needs the old values, as an attack needs the original image, and later steps
          use the new values only through that name
        remedy: >-
          Keep the update, and end each step with `weights = weights.detach().requires_grad_()`. The
          new leaf has no gradient to clear.
    traps:
      - script: rebound-by-update/trap_in_place_with_grad.py
        fails: other-error
        message: "a leaf Variable that requires grad"
        harm: >-
          In place is half of the fix. Outside `no_grad`, autograd [refuses to overwrite a
          leaf](../leaf-inplace/).
      - script: rebound-by-update/trap_not_cleared.py
        fails: wrong-values
        harm: >-
          An update in place keeps the tensor, and so keeps its gradient. If you do not clear it,
          each step also applies all earlier gradients.
      - script: rebound-by-update/trap_guard.py
        fails: wrong-values
        harm: >-
          Skipping the update when `.grad` is `None` ends the error, and the training stops after
          one step.
  - id: input-not-leaf
    title: The input is reshaped or moved after requires_grad_()
    sign: >-
      You call `requires_grad_()` on an input, then reshape, move or normalise it, and
      `print(image.is_leaf)` shows `False` before the first update.
    remedy: |
      Call `requires_grad_()` only after you reshape, move or normalise the input, on the tensor
      whose gradient you read.
      - After a normalisation, that gradient is for the normalised values, not for the original
        pixels.
      - This is right only if nothing needs the earlier tensor's gradient. An optimizer that updates
        the earlier tensor needs it.
    explanation: |
      This is common in adversarial attacks and saliency maps. After `image = image.unsqueeze(0)`
      the name refers to a computed tensor, and the gradient lands on the earlier one. From 1.5
      PyTorch [warns about reading it](../non-leaf-grad/) just before the error.
    clues:
      - "is not a leaf Tensor"
      - "sign()"
      - "image.grad"
      - "images.grad"
      - "input.grad"
      - "inputs.grad"
      - "data.grad"
    repro: input-not-leaf/broken.py
    fix: input-not-leaf/fixed.py
    check: input-not-leaf/check.py
    traps:
      - script: input-not-leaf/trap_guard.py
        fails: wrong-values
        harm: >-
          Skipping the step when `.grad` is `None` leaves the image as it was, so the model only
          seems to withstand the attack.
  - id: read-after-zero-grad
    title: The gradient is read after zero_grad()
    sign: "`zero_grad()` runs between `backward()` and the line that reads the gradient."
    remedy: >-
      If the line only logs the gradient, move it up to just before `zero_grad()`. It then shows
      `.grad` as clipping and the optimizer have left it.
    explanation: |
      Since PyTorch 2.0, `zero_grad()` sets gradients to `None` by default, instead of filling them
      with zeros. Logging code that comes after it used to report zeros and now crashes, so this one
      often appears after an upgrade.
    clues: ["grad.norm(", "grad.data.norm("]
    torch: ">=2.0"
    proves: values
    repro: read-after-zero-grad/broken.py
    fix: read-after-zero-grad/fixed.py
    check: read-after-zero-grad/check.py
    traps:
      - script: read-after-zero-grad/trap_keep_zeros.py
        fails: wrong-values
        harm: With `set_to_none=False` the crash goes away, and the logged norm is always zero.
  - id: deepspeed-zero
    title: DeepSpeed's ZeRO has moved the gradients out of .grad
    sign: You use DeepSpeed's ZeRO, and every `.grad` is `None` after `engine.backward()`.
    remedy: >-
      To read a gradient, call `deepspeed.utils.safe_get_full_grad(p)` on every rank, straight after
      `engine.backward()`. With accumulation, do so for the last batch of an update.
    explanation: |
      ZeRO keeps the gradients in buffers of its own, in pieces over the ranks, and this call
      gathers them. For accumulation, float16 and clipping, see
      [`.grad` under ZeRO](../deepspeed-grad-is-none/).
    clues: ["deepspeed"]
    repro: deepspeed-zero/broken.py
    fix: deepspeed-zero/fixed.py
    check: deepspeed-zero/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
  - id: joined-into-vector
    title: All gradients are joined into one vector, and a loss does not use every parameter
    sign: >-
      You join the gradients of all parameters into one vector in order to compare two losses, and
      each loss has a head that the other does not use.
    remedy: |
      Put `torch.zeros_like(p)` into the vector for each parameter whose `.grad` is `None`.
      - If you write a vector back into `.grad`, skip the parameters that neither loss trains.
        Momentum and weight decay would silently move them.
      - If you write a vector back into `.grad`, [keep each parameter's
        layout](../fused-optimizer-gradient-layout/). Otherwise a fused optimizer on the CPU can
        silently make wrong updates.
    explanation: |
      The gradient of a parameter that the loss does not use is zero, but PyTorch stores nothing for
      it. With the zeros, each position stands for the same parameter in both vectors.
    proves: values
    repro: joined-into-vector/broken.py
    fix: joined-into-vector/fixed.py
    check: joined-into-vector/check.py
    traps:
      - script: joined-into-vector/trap_skip.py
        fails: wrong-values
        harm: >-
          If you skip those parameters, the later ones move up. Here the vectors still have the same
          length, and one head is compared with the other.
see_also:
  - non-leaf-grad
  - parameter-without-gradient
  - leaf-inplace
  - optimize-non-leaf
sources:
  - https://github.com/jcjohnson/pytorch-examples/issues/7
  - https://github.com/yizt/Grad-CAM.pytorch/issues/27
  - https://github.com/ironjr/grokfast/pull/3
  - https://github.com/huggingface/transformers/issues/4103
