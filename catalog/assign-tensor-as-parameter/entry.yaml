# yaml-language-server: $schema=../entry.schema.json
title: A plain tensor is assigned to a parameter
area: leaves
kind: error
messages:
  - "cannot assign '{type}' as parameter '{name}' (torch.nn.Parameter or None expected)"
  - "cannot assign '{type}' object to parameter '{name}' (torch.nn.Parameter or None required)"
  - "Cannot assign non-leaf Tensor to parameter '{name}'. Model parameters must be created explicitly. To express '{name_again}' as a function of another Tensor, compute the value in the forward() method."
summary: |
  A module's attribute is a parameter, and you gave it something that is not an `nn.Parameter`. A
  tensor computed from a parameter is a plain tensor. If the module accepted it, the optimizer would
  go on updating a parameter that the model no longer uses. Wrapping the value in `nn.Parameter`
  ends the error but is often wrong: it makes a new leaf, which has no history and which no existing
  optimizer knows.
causes:
  - id: loading-values
    title: New values are assigned over a weight
    sign: >-
      The line stores new numbers in a weight to keep them there, such as pretrained or averaged
      values, and no gradient has to reach what they came from.
    remedy: |
      Use `layer.weight.copy_(values)` under `torch.no_grad()` and [outside any autocast
      block](../autocast-stale-weights/).
      - The shapes must match, and the weight must not be on the `meta` device.
      - This also overwrites whatever shares the weight's memory, such as a state dict that you kept
        without copying it.
    explanation: |
      With pretrained vectors, a clamped weight or an average of several models, you want the same
      parameter with other numbers in it. `copy_` keeps the object, so the optimizer and any layer
      tied to it still hold it. It also keeps the parameter's dtype, device and shape. A weight on
      `meta` stays empty, and [has to be replaced](../set-data-incompatible/).
    clues: ["torch.load(", "state_dict", "from_numpy", "pretrained"]
    proves: values
    repro: loading-values/broken.py
    fix: loading-values/fixed.py
    check: loading-values/check.py
    alternatives:
      - script: loading-values/fixed_new_shape.py
        when: the values have another shape, and no other layer shares the weight
        remedy: >-
          Assign `nn.Parameter(values.clone())` before you create the optimizer, and before you wrap
          the model in DDP. The new parameter is trainable, so first give `values` the dtype and
          device that you train in.
    traps:
      - script: loading-values/trap_new_parameter.py
        fails: wrong-values
        harm: >-
          The optimizer was built before this line and still holds the old parameter, so the new one
          never moves.
  - id: moved-by-assignment
    title: A weight is moved or cast by assigning to it
    sign: >-
      Outside `forward`, you write `layer.weight = layer.weight.to(...)`, or the same with
      `.cuda()`, `.half()` or `.double()`.
    remedy: >-
      Call `.to(...)` on the layer, not on its weight, and before you wrap the model in DDP. This
      converts the layer's other parameters and its buffers too.
    explanation: |
      When `.to()` has something to change, a parameter returns a computed copy of itself. A
      module's `.to()` converts its parameters and keeps them registered.
    clues: ["weight.to(", "weight.cuda(", "weight.half("]
    proves: values
    repro: moved-by-assignment/broken.py
    fix: moved-by-assignment/fixed.py
    check: moved-by-assignment/check.py
    traps:
      - script: moved-by-assignment/trap_new_parameter.py
        fails: wrong-values
        harm: >-
          An optimizer that was built before this line still holds the old parameter, so the new one
          never moves.
  - id: transformed-in-forward
    title: "`forward` stores a normalised or masked weight back in the parameter"
    sign: >-
      Your `forward` assigns to a parameter a normalised, masked or cast version of it, for this
      call only, and your own code then reads it, not a built-in layer.
    remedy: >-
      Keep the result in a local variable, and use that variable wherever the rest of `forward` read
      the parameter. Pass it on to helper methods that need it.
    explanation: |
      `self.weights = self.weights.softmax(0)` uses one name for both the thing that is learnt and a
      function of it. Leave the raw parameter alone and derive the constrained value in each call.
      The gradient then passes through the constraint. A call such as `self.linear(x)` reads the raw
      parameter, not your variable: for that, see the cause about a computed weight.
    clues: ["in forward"]
    repro: transformed-in-forward/broken.py
    fix: transformed-in-forward/fixed.py
    check: transformed-in-forward/check.py
    traps:
      - script: transformed-in-forward/trap_data.py
        fails: wrong-values
        harm: >-
          Written through `.data`, the softmax is missing from the gradient, and each call applies
          it again to its own result.
      - script: transformed-in-forward/trap_copy.py
        fails: wrong-values
        harm: >-
          `copy_` under `no_grad` is for loading values. Here it leaves the softmax out of the
          gradient.
  - id: generated-weights
    title: The weight is computed by another network or by an inner update
    sign: >-
      The value comes from another network, from an inner update, or from masking, normalising or
      transposing a built-in layer's weight, and the loss should train what it came from.
    remedy: |
      Compute the weight in each forward pass and give it to the layer's functional form, such as
      `F.conv1d`, with the bias and all settings.
      - The layer must do nothing but that call: no subclass code, no hooks, and no `padding_mode`
        other than `"zeros"`.
    explanation: |
      Hypernetworks and MAML need the gradient to flow through the weight to whatever produced it. A
      parameter is a leaf, so the gradient would stop there.
    clues: ["hypernet", "hyper_net", "meta_", "maml", "fast_weights"]
    repro: generated-weights/broken.py
    fix: generated-weights/fixed.py
    check: generated-weights/check.py
    alternatives:
      - script: generated-weights/fixed_functional_call.py
        when: >-
          no functional form fits, no layer is in the model under two names, and you have torch 2.0
          or later
        remedy: |
          Compute the weight in each pass, and use
          `torch.func.functional_call(model, {name: weight}, (x,))` with the full name from
          `model.named_parameters()`.
          - A wrong name can be silently ignored.
          - Tied layers get the new value too.
          - Gradient checkpointing inside the model can silently give wrong gradients.
          - MAML can get wrong gradients through [weight_norm](../weight-norm-second-derivative/),
            or under `vmap` through [a norm layer](../norm-layer-higher-derivative/).
        needs: {torch: ">=2.0"}
    traps:
      - script: generated-weights/trap_new_parameter.py
        fails: wrong-values
        harm: The gradient stops at the new parameter and the hypernetwork gets none.
      - script: generated-weights/trap_copy.py
        fails: wrong-values
        harm: >-
          `copy_` under `no_grad` copies only the numbers, so the hypernetwork gets no gradient.
      - script: generated-weights/trap_default_settings.py
        fails: wrong-values
        harm: >-
          Without `stride` and `padding` the functional form is another convolution. Here the mean
          hides its other shape.
  - id: registered-tensor
    title: "`register_parameter` is given a plain tensor"
    sign: You call `register_parameter` with a starting value that should be learnt.
    remedy: |
      Wrap a clone of the value, as the last step: `nn.Parameter(value.clone())`.
      - Register the parameter before you create the optimizer, and before you wrap the model in
        DDP.
      - After you register it, read it from the module, not from `value`.
    explanation: |
      `requires_grad=True` does not make a tensor a parameter. Only the class does.
      `nn.Parameter(x).to(device)` is a plain tensor again whenever the `.to()` has something to
      change.
    clues: ["object to parameter", "register_parameter("]
    repro: registered-tensor/broken.py
    fix: registered-tensor/fixed.py
    check: registered-tensor/check.py
    traps:
      - script: registered-tensor/trap_no_clone.py
        fails: wrong-values
        harm: >-
          `nn.Parameter` copies nothing. Here two parameters share the memory of one starting value,
          so each also gets the other's update.
  - id: registered-constant
    title: "`register_parameter` is given a constant"
    sign: >-
      You call `register_parameter` with a fixed tensor that should be saved with the model, but not
      learnt.
    remedy: Use `register_buffer(name, value.detach().clone())` in its place.
    explanation: |
      A buffer is saved in `state_dict()` and moves with the model. It is not among `parameters()`,
      so the optimizer does not get it.
    clues: ["object to parameter", "register_parameter("]
    repro: registered-constant/broken.py
    fix: registered-constant/fixed.py
    check: registered-constant/check.py
    traps:
      - script: registered-constant/trap_parameter.py
        fails: wrong-values
        harm: >-
          Wrapped in `nn.Parameter`, the constant gets a gradient and is trained with the rest of
          the model.
      - script: registered-constant/trap_not_detached.py
        fails: wrong-values
        harm: >-
          A buffer keeps its history. Here it is a clone of the weight, so the gradient also flows
          back through it and cancels the penalty.
see_also: [parameter-not-in-optimizer, leaf-inplace, weight-norm-second-derivative]
