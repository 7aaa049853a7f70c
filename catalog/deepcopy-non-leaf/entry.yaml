# yaml-language-server: $schema=../entry.schema.json
title: deepcopy of a computed tensor
area: conversions
kind: error
messages:
  - "Only Tensors created explicitly by the user (graph leaves) support the deepcopy protocol at the moment. If you were attempting to deepcopy a module, this may be because of a torch.nn.utils.weight_norm usage, see"
  - "Only Tensors created explicitly by the user (graph leaves) support the deepcopy protocol at the moment"
summary: |
  `copy.deepcopy` reached a tensor that has a `grad_fn`, on its own or somewhere inside a model. A
  true copy would need a copy of the graph behind it, which PyTorch cannot make. Today's message
  mentions `weight_norm` whatever the cause.

  To list such attributes of a model, run `[(n, k) for n, m in model.named_modules() for k, v in
  vars(m).items() if torch.is_tensor(v) and v.grad_fn]`. It misses buffers, and tensors inside
  another object, such as a list.
causes:
  - id: cached-activation
    title: "`forward` keeps an activation on the module"
    sign: >-
      You copy a model whose `forward` stores a computed value on `self`, for a plot or as a running
      mean, and no loss should train the model through that attribute.
    remedy: >-
      Store it detached: `self.attention = attention.detach()`. Where the rest of `forward` should
      learn through the value, it must use `attention`, not `self.attention`.
    explanation: |
      An attention map or a feature map is kept to be looked at, and the model is copied later for a
      moving average or as the best so far. The copy works on a fresh model, and fails after a
      training step has left a computed tensor on it.
    clues: ["in _reconstruct"]
    repro: cached-activation/broken.py
    fix: cached-activation/fixed.py
    check: cached-activation/check.py
    alternatives:
      - script: cached-activation/fixed_memo.py
        when: >-
          you cannot change `forward`, and the attribute is the tensor itself and is not a buffer
        remedy: >-
          Give `deepcopy` detached copies of the computed attributes: `copy.deepcopy(model, {id(v):
          v.detach().clone() for m in model.modules() for v in vars(m).values() if
          torch.is_tensor(v) and v.grad_fn})`.
      - script: cached-activation/fixed_state_dict.py
        when: >-
          you cannot change `forward`, and `state_dict()` holds every stored tensor that the output
          is computed from
        remedy: >-
          Build a second model in the same way. Give it the first one's dtype, device, training
          mode, frozen layers and any attribute that you changed. Then fill it with
          `load_state_dict(model.state_dict())`.
    traps:
      - script: cached-activation/trap_shallow_copy.py
        fails: wrong-values
        harm: "`copy.copy` shares the parameters, so the snapshot goes on changing with the model."
  - id: cached-loss
    title: "`forward` keeps a term of the loss on the module"
    sign: >-
      You copy a model whose `forward` stores a value on `self`, and a loss should train the model
      through that attribute.
    remedy: >-
      Return the value from `forward` with the output, and stop storing it on the module. Every loss
      that read the attribute must now use the returned value.
    explanation: |
      A KL term or a router's auxiliary loss is often left on the module for the training loop to
      pick up. It needs its graph, so it cannot be stored detached.
    clues: ["in _reconstruct"]
    repro: cached-loss/broken.py
    fix: cached-loss/fixed.py
    check: cached-loss/check.py
    traps:
      - script: cached-loss/trap_detach.py
        fails: wrong-values
        harm: Stored detached, the term still adds to the loss but gives no gradient.
  - id: weight-norm
    title: The model uses the old `torch.nn.utils.weight_norm`
    sign: >-
      You copy a model whose `state_dict()` has a weight's name with `_g` and with `_v` added, such
      as `weight_g` and `weight_v`.
    remedy: |
      Use `torch.nn.utils.parametrizations.weight_norm`, with the same `name` and `dim`. It exists
      from PyTorch 2.1.
      - Update any code that picks parameters by name. The new names end in original0 for weight_g,
        and in original1 for weight_v.
      - This does not work for a recurrent layer. An LSTM, GRU or RNN still cannot be copied after a
        training step.
    explanation: |
      The old function replaces `weight` by a plain attribute that is computed from `weight_g` and
      `weight_v`, so the copy can fail even before a forward pass. The new one computes the weight
      when it is read. It loads checkpoints with the old keys, but `remove_weight_norm` and
      `torch.save(model)` raise an error. Calling `remove_parametrizations` on a copy breaks the
      original.
    clues: ["in _reconstruct", "weight_norm.py", "weight_norm` is deprecated"]
    needs: {torch: ">=2.1"}
    proves: values
    repro: weight-norm/broken.py
    fix: weight-norm/fixed.py
    check: weight-norm/check.py
    alternatives:
      - script: weight-norm/fixed_memo.py
        when: >-
          the layer is recurrent, you save the whole model object, or you have to keep the old
          `weight_norm`
        remedy: |
          Give `deepcopy` detached copies of the computed attributes: `copy.deepcopy(model, {id(v):
          v.detach().clone() for m in model.modules() for v in vars(m).values() if
          torch.is_tensor(v) and v.grad_fn})`.
          - In the copy, a computed weight trains only if its layer is called. For example,
            MultiheadAttention does not call its out_proj, so that weight does not train.
  - id: spectral-norm
    title: The model uses the old `torch.nn.utils.spectral_norm`, or pruning
    sign: You copy a model whose `state_dict()` has keys that end in `_orig`, such as `weight_orig`.
    remedy: |
      Give `deepcopy` detached copies of the computed attributes: `copy.deepcopy(model, {id(v):
      v.detach().clone() for m in model.modules() for v in vars(m).values() if torch.is_tensor(v)
      and v.grad_fn})`.
      - In the copy, a computed weight trains only if its layer is called. For example,
        MultiheadAttention does not call its out_proj, so that weight does not train.
    explanation: |
      Both keep the parameter as `weight_orig`. Before each forward pass they compute `weight` from
      it, and leave the result on the layer as a plain attribute.
    clues: ["in _reconstruct"]
    proves: values
    repro: spectral-norm/broken.py
    fix: spectral-norm/fixed.py
    check: spectral-norm/check.py
    traps:
      - script: spectral-norm/trap_shallow_copy.py
        fails: wrong-values
        harm: "`copy.copy` shares the parameters, so the snapshot goes on changing with the model."
  - id: copied-output
    title: "`deepcopy` is used to copy an output"
    sign: You pass an output to `deepcopy`, and a loss on the copy should train the model.
    remedy: Use `x.clone()`.
    explanation: |
      `clone()` gives new memory that you may edit. It is recorded like any other operation, so the
      gradient flows back through the copy.
    clues: ["deepcopy(out", "deepcopy(logits", "deepcopy(pred", "deepcopy(x)"]
    repro: copied-output/broken.py
    fix: copied-output/fixed.py
    check: copied-output/check.py
    traps:
      - script: copied-output/trap_detach.py
        fails: wrong-values
        harm: The loss term on the copy becomes a constant.
  - id: copied-target
    title: "`deepcopy` is used to keep an output as a constant"
    sign: >-
      You pass an output to `deepcopy` to keep its values as a constant, such as a target or old
      log-probabilities.
    remedy: Use `x.detach().clone()`.
    explanation: |
      `detach()` drops the graph, and `clone()` gives the copy its own memory.
    clues: ["deepcopy(log_prob", "deepcopy(target", "deepcopy(loss"]
    repro: copied-target/broken.py
    fix: copied-target/fixed.py
    check: copied-target/check.py
    traps:
      - script: copied-target/trap_clone.py
        fails: wrong-values
        harm: >-
          With `clone()` alone the gradient also flows through the old log-probabilities. Here the
          two paths cancel, and the policy's gradient is zero.
see_also: [copy-construct, serialize-non-leaf]
sources:
  - https://github.com/pytorch/pytorch/issues/28594
  - https://github.com/pytorch/pytorch/issues/102981
