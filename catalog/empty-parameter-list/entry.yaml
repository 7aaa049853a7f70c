# yaml-language-server: $schema=../entry.schema.json
title: The optimizer is given no parameters
area: optimizers
kind: error
messages:
  - "optimizer got an empty parameter list"
summary: |
  What you passed to the optimizer holds no tensors, so every `step()` would do nothing. Print
  `len(list(model.parameters()))`. If that is 0, the module has not registered its weights. If not,
  they were lost on the way, in a filter or in an iterator that had been used already.
causes:
  - id: layers-in-list
    title: All the layers are in a Python list
    sign: "`print(model)` shows no layers, and `__init__` keeps them in a Python list."
    remedy: >-
      Wrap each such list in `nn.ModuleList`. Then print the model and look for missing layers.
    explanation: |
      `parameters()` finds the modules that are attributes of the model. It does not look into
      lists, tuples or dicts.
    proves: values
    repro: layers-in-list/broken.py
    fix: layers-in-list/fixed.py
    check: layers-in-list/check.py
    traps:
      - script: layers-in-list/trap_dummy_parameter.py
        fails: wrong-values
        harm: >-
          The list is no longer empty, so the error goes, and [the real layers are never
          updated](../parameter-not-in-optimizer/).
  - id: everything-frozen
    title: Everything is frozen, so a filter on requires_grad leaves nothing
    sign: >-
      The model has parameters, your own code freezes it to train only a part of it, and
      `print(any(p.requires_grad for p in model.parameters()))` shows `False`.
    remedy: >-
      If you add a new head, move the freezing loop up, so that it runs before you add the head or
      any other new layer. Frozen early layers can [break reentrant
      checkpoints](../checkpoint-no-input-grad/).
    explanation: |
      The freezing loop also caught the part that should learn. A layer that you build after that
      loop requires grad, but a copy of a frozen layer is frozen too.
    clues: [".requires_grad", "filter(", "trainable"]
    proves: values
    repro: everything-frozen/broken.py
    fix: everything-frozen/fixed.py
    check: everything-frozen/check.py
    alternatives:
      - script: everything-frozen/fixed_unfreeze.py
        when: the part to train is already in the model
        remedy: |
          After the freezing loop, set `requires_grad = True` on that part's parameters.
          - Frozen early layers can [break reentrant checkpoints](../checkpoint-no-input-grad/).
          - A frozen reference or teacher [needs its own copy of the
            model](../no-grad-fn/#reference-is-policy).
    traps:
      - script: everything-frozen/trap_drop_filter.py
        fails: other-error
        message: "does not require grad and does not have a grad_fn"
        harm: >-
          The optimizer accepts frozen parameters, so the failure only moves to
          [`backward()`](../no-grad-fn/).
  - id: adapter-loaded-frozen
    title: A saved PEFT adapter is loaded frozen
    sign: >-
      You load a LoRA adapter with `PeftModel.from_pretrained`, and
      `model.print_trainable_parameters()` shows 0 trainable parameters.
    remedy: >-
      Pass `is_trainable=True` to `PeftModel.from_pretrained`. If you use
      `prepare_model_for_kbit_training`, run it before that call, or it freezes the adapter again.
    explanation: |
      By default PEFT loads an adapter for inference, with its weights frozen. The base model is
      frozen too, so a filter on `requires_grad` leaves nothing.
    clues: ["peft", "lora_", "_lora"]
    needs: {packages: [peft]}
    devices: [cpu]
    proves: values
    repro: adapter-loaded-frozen/broken.py
    fix: adapter-loaded-frozen/fixed.py
    check: adapter-loaded-frozen/check.py
  - id: plain-tensors
    title: The weights are plain tensors, not nn.Parameter
    sign: >-
      `print(type(model.weight))`, with the name of your own weight, shows `torch.Tensor` and not
      `Parameter`.
    remedy: >-
      Compute each weight's first value, on its device, and wrap it in `nn.Parameter` last.
      Arithmetic that must run in every step, such as an exponential that keeps a value positive,
      belongs in `forward` instead.
    explanation: |
      `requires_grad=True` makes autograd compute a gradient, but a module lists a tensor among its
      parameters only if it is an `nn.Parameter`. A move to another device after the wrapping, as in
      `nn.Parameter(...).to(device)`, gives a plain tensor again.
    proves: values
    repro: plain-tensors/broken.py
    fix: plain-tensors/fixed.py
    check: plain-tensors/check.py
  - id: iterator-used-up
    title: The parameters() iterator has been used already
    sign: >-
      You keep `model.parameters()` or a `filter` of it in a variable, and something loops over that
      before the optimizer does.
    remedy: >-
      Put `list(...)` around the whole expression. Make that list just before you build the
      optimizer, after the model is loaded, moved and sharded: it does not follow later changes to
      the model.
    explanation: |
      `parameters()`, `filter` and `itertools.chain` can be looped over only once. Counting the
      parameters or building a first optimizer leaves nothing for the next loop.
    proves: values
    repro: iterator-used-up/broken.py
    fix: iterator-used-up/fixed.py
    check: iterator-used-up/check.py
see_also:
  - parameter-not-in-optimizer
  - nothing-trainable
  - optimize-non-leaf
  - clip-empty-generator
  - no-grad-fn
sources:
  - https://github.com/lxztju/pytorch_classification/issues/13
  - https://github.com/YanaiEliyahu/AdasOptimizer/issues/2
