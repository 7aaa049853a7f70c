# yaml-language-server: $schema=../entry.schema.json
title: A parameter never gets a gradient
area: leaves
kind: silent
symptoms:
  - "A parameter's .grad is None after backward"
  - "Some weights never change"
  - "It trains, but worse than it should"
  - "backward() runs without an error but one layer's weights are not updating."
summary: |
  `backward()` fills `.grad` only for the parameters that it can reach from the loss, and this one
  is not among them. Nothing is raised, because something else in the loss still requires grad, and
  the optimizer skips a parameter whose `.grad` is `None`. The loss may still fall, since the other
  layers learn.

  Straight after the first `backward()`, print `[n for n, p in model.named_parameters() if
  p.requires_grad and p.grad is None]`. Then follow the output of those layers towards the loss.
  The print does not work [under DeepSpeed's ZeRO](../none-grad/#deepspeed-zero).
causes:
  - id: detached-activation
    title: An activation is detached on its way to the loss
    sign: >-
      Between the layer and the loss, its output passes through `.detach()`, `.data`, `.item()`,
      `.tolist()` or NumPy, only so that you can log or store it.
    remedy: >-
      Detach only the copy that you log or store, and pass the original tensor on. Keep a `detach()`
      that is there on purpose, as on a target.
    explanation: |
      Each of these keeps the numbers and drops their history. If the next layer reads the result,
      no gradient flows back past that point.
    repro: detached-activation/broken.py
    fix: detached-activation/fixed.py
    check: detached-activation/check.py
    traps:
      - script: detached-activation/trap_requires_grad.py
        fails: wrong-values
        harm: >-
          The tensor now says that it requires grad, but it is a new leaf. The gradient stops in
          `features.grad` and the encoder still gets none.
  - id: rewrapped-in-parameter
    title: A computed weight is wrapped in nn.Parameter
    sign: >-
      A tensor that is computed from the parameter gets wrapped in a new `nn.Parameter(...)`, and
      the loss should train the original parameter through it.
    remedy: |
      Compute the weight in every forward pass. Pass it to the layer's functional form, such as
      `F.conv1d`, with its bias and all its settings.
      - This is wrong if the layer does more than its functional form, as with a hook or a
        `padding_mode` other than `"zeros"`.
    explanation: |
      `nn.Parameter(tensor)` makes a new leaf with the same numbers and no history, so the mask,
      gain or hypernetwork that produced them is cut off. People usually add the wrapper because
      [a module refuses a plain tensor](../assign-tensor-as-parameter/) as its `weight`.
    repro: rewrapped-in-parameter/broken.py
    fix: rewrapped-in-parameter/fixed.py
    check: rewrapped-in-parameter/check.py
    alternatives:
      - script: rewrapped-in-parameter/fixed_functional_call.py
        when: >-
          no functional form fits, and you have torch 2.0 or later
        remedy: |
          Use `torch.func.functional_call(model, {name: weight}, (x,))`, with the full name from
          `model.named_parameters()`.
          - A wrong name can be silently ignored.
          - The model must hold each layer under only one name.
          - Layers that are tied to that weight get the new value too.
          - This is wrong for a model with gradient checkpointing inside, and for [MAML through
            `weight_norm`](../weight-norm-second-derivative/).
        needs: {torch: ">=2.0"}
    traps:
      - script: rewrapped-in-parameter/trap_data.py
        fails: wrong-values
        harm: >-
          Assigning to `.data` also copies only the numbers, so the gain gets no gradient.
      - script: rewrapped-in-parameter/trap_default_settings.py
        fails: wrong-values
        harm: >-
          Without `stride` and `padding` the functional form is another convolution. Here the
          pooling hides its other shape.
  - id: result-discarded
    title: A layer runs, but its result is never used
    sign: "`forward` calls the layer, but no later line reads its output."
    remedy: >-
      If the data should pass through the layer, give its output a new name, and use that name in
      the step that should follow the layer. A skip connection around the layer keeps the old name.
    explanation: |
      The call is not assigned, or the next line reads an older variable of the same shape, so the
      data flows around the layer. A forward hook on the layer still fires, which makes it look as
      if it were in use.
    repro: result-discarded/broken.py
    fix: result-discarded/fixed.py
    check: result-discarded/check.py
    traps:
      - script: result-discarded/trap_same_name.py
        fails: wrong-values
        harm: >-
          If the output takes the input's name, the skip connection reads it too, and no longer goes
          around the layer.
  - id: no-grad-downstream
    title: A frozen network after the parameter runs under no_grad
    sign: >-
      The loss should train the parameter through a later network that you never train, and that
      network is called under `torch.no_grad()`.
    remedy: |
      Move every step from the parameter to the loss out of the `no_grad` block, and leave the
      targets in it. Set `requires_grad = False` on the frozen network's parameters.
      - Under autocast before torch 2.11, also [clear autocast's
        cache](../no-grad-fn/#autocast-cache) after the `no_grad` block. Otherwise, weights that the
        block used can silently get no gradient.
    explanation: |
      A learnt prompt or an input adapter gets its gradient through the frozen network that follows
      it. `torch.no_grad()` records nothing, so it blocks that path too. A layer with `requires_grad
      = False` gets no gradient itself, but still passes one on.
    repro: no-grad-downstream/broken.py
    fix: no-grad-downstream/fixed.py
    check: no-grad-downstream/check.py
    traps:
      - script: no-grad-downstream/trap_remove_block.py
        fails: wrong-values
        harm: >-
          If you remove the whole block, the gradient also flows through the targets. Here that
          changes the head's gradient.
  - id: only-indices-used
    title: A layer's scores are used only to choose an index
    sign: >-
      The layer is a router, whose scores are used only to choose an expert, as with `argmax` or the
      indices of `topk`.
    remedy: >-
      Multiply each sample's output of the chosen expert by that expert's probability, from a
      softmax over all the scores. This changes the model's output.
    explanation: |
      Indices are integers and have no gradient, so a router that gives nothing else does not learn.
      Weighting the chosen expert by its probability, as mixtures of experts do, lets the loss say
      whether that choice should become more or less likely.
    repro: only-indices-used/broken.py
    fix: only-indices-used/fixed.py
    check: only-indices-used/check.py
    traps:
      - script: only-indices-used/trap_softmax_of_one.py
        fails: wrong-values
        harm: >-
          A softmax over the one chosen score is always 1. The router's `.grad` is no longer `None`,
          but it is zero.
  - id: computed-in-numpy
    title: A step of the model is computed in NumPy
    sign: >-
      Between the layer and the loss, NumPy or SciPy computes something from the layer's output, and
      the model goes on with that result.
    remedy: |
      If the layer should learn through that step, apply PyTorch's operations to the original
      tensor, such as `torch.cumsum` for `np.cumsum`.
      - Check that the values stay the same. For example, `std` has another default in PyTorch than
        in NumPy.
      - Check that [no gradient is NaN](../nan-gradient/).
      - If the step rounds, its gradient is zero, and it [needs one more
        change](../zero-gradient/#rounding).
    explanation: |
      Autograd records only operations on tensors. A tensor that is made from an array has no
      history, so the gradient stops there.
    repro: computed-in-numpy/broken.py
    fix: computed-in-numpy/fixed.py
    check: computed-in-numpy/check.py
    traps:
      - script: computed-in-numpy/trap_data.py
        fails: wrong-values
        harm: >-
          If you put the result back through `.data`, the encoder gets a gradient, but the NumPy
          step is missing from it.
  - id: cast-in-inference-mode
    title: A linear layer is built or cast in inference mode
    sign: >-
      `layer.weight.is_inference()` is `True`.
    remedy: >-
      Move all the code that builds, loads, moves or casts the model out of
      `torch.inference_mode()`.
    explanation: |
      A cast in inference mode makes the weight an inference tensor, although it still shows
      `requires_grad=True`. Here the bias gets a gradient and the weight gets none. A model with
      more layers usually [raises an error](../inference-tensor-saved/) instead.
    needs: {torch: ">=1.9"}
    repro: cast-in-inference-mode/broken.py
    fix: cast-in-inference-mode/fixed.py
    check: cast-in-inference-mode/check.py
see_also:
  - no-grad-fn
  - none-grad
  - parameter-not-in-optimizer
  - zero-gradient
  - constant-loss-term
  - non-leaf-grad
  - checkpoint-no-input-grad
