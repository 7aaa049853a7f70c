# yaml-language-server: $schema=../entry.schema.json
title: Weights that should be frozen keep changing
area: optimizers
kind: silent
symptoms:
  - "Frozen weights keep changing"
  - "It trains, but worse than it should"
  - "I set requires_grad to False but the layer is still updated."
summary: |
  `optimizer.step()` updates every parameter that it holds whose `.grad` is not `None`, whatever
  `requires_grad` says. Even a gradient of zeros lets momentum and weight decay move it. Buffers,
  such as BatchNorm's running statistics, are changed by the forward pass, with no optimizer
  involved. So is the weight of an embedding with `max_norm`.

  To see what moves, compare a deep copy of `state_dict()` from before a step with the one after it.
causes:
  - id: flag-on-module
    title: The flag is set on the module, or misspelt
    sign: >-
      You set the flag on a module or misspell it, and `print([p.requires_grad for p in
      layer.parameters()])` shows `True` for the layer that you froze.
    remedy: |
      Set `requires_grad` on each parameter to freeze it. Unfreeze the same way, but only the
      parameters that should learn.
      - A layer that you freeze during training, or after DeepSpeed wraps the model, [can still
        move](#momentum-on-zero-gradient).
      - [An optimizer](../parameter-not-in-optimizer/#unfrozen-later) or [a DDP
        wrapper](../ddp-gradients-not-averaged/#unfrozen-after-wrapping) that was built while the
        layer was frozen can silently miss it after you unfreeze it.
      - If you freeze a layer after DDP wraps the model, DDP [raises an
        error](../ddp-unfinished-reduction/) unless it looks for unused parameters.
      - Freezing early layers can leave the weights in [a reentrant
        checkpoint](../checkpoint-no-input-grad/) without a gradient.
      - Under FSDP2, if you freeze a layer right after a pass without gradients, it may not stay
        frozen.
    explanation: |
      Python lets you put a new attribute on a module or a tensor. `module.requires_grad = False`
      and `parameter.require_grad = False` both succeed, and neither freezes anything.
    proves: values
    repro: flag-on-module/broken.py
    fix: flag-on-module/fixed.py
    check: flag-on-module/check.py
    alternatives:
      - script: flag-on-module/fixed_method.py
        when: >-
          every parameter of the module should learn whenever you unfreeze it
        remedy: |
          Freeze with `module.requires_grad_(False)`, and unfreeze with
          `module.requires_grad_(True)`.
          - A layer that you freeze during training, or after DeepSpeed wraps the model, [can still
            move](#momentum-on-zero-gradient).
          - [An optimizer](../parameter-not-in-optimizer/#unfrozen-later) or [a DDP
            wrapper](../ddp-gradients-not-averaged/#unfrozen-after-wrapping) that was built while
            the layer was frozen can silently miss it after you unfreeze it.
          - If you freeze a layer after DDP wraps the model, DDP [raises an
            error](../ddp-unfinished-reduction/) unless it looks for unused parameters.
          - Freezing early layers can leave the weights in [a reentrant
            checkpoint](../checkpoint-no-input-grad/) without a gradient.
          - Under FSDP2, if you freeze a layer right after a pass without gradients, it may not stay
            frozen.
        needs: {torch: ">=1.2"}
    traps:
      - script: flag-on-module/trap_eval_mode.py
        fails: wrong-values
        harm: "`eval()` changes how dropout and BatchNorm behave. It does not freeze any weight."
      - script: flag-on-module/trap_misspelt.py
        fails: wrong-values
        harm: Without its `s` the name is just a new attribute.
  - id: batchnorm-statistics
    title: A frozen BatchNorm layer is still in training mode
    sign: >-
      What changes in the frozen part is `running_mean` and `running_var`, not a weight.
    remedy: >-
      Call `.eval()` on the frozen part before training, and again after every `model.train()`. A
      TransformerEncoder in it can then [give other values](../transformer-fast-path/).
    explanation: |
      The running mean and variance are buffers. Each forward pass in training mode updates them,
      whatever `requires_grad` says. `model.train()` switches every submodule back, so the order of
      the two calls matters. In `eval()` mode the frozen part normalises with its stored statistics,
      and its dropout is off.
    proves: values
    repro: batchnorm-statistics/broken.py
    fix: batchnorm-statistics/fixed.py
    check: batchnorm-statistics/check.py
    alternatives:
      - script: batchnorm-statistics/fixed_override_train.py
        when: a library calls `model.train()` for you
        remedy: |
          Call `.eval()` on the frozen part before training. Also override the model's `train`
          method, so that it calls `super().train(mode)`, then that `.eval()`, and returns `self`.
          - A TransformerEncoder in the frozen part can then silently [give other
            values](../transformer-fast-path/).
    traps:
      - script: batchnorm-statistics/trap_no_grad.py
        fails: wrong-values
        harm: >-
          `no_grad` stops the graph from being recorded. The statistics are not updated through the
          graph, so they change as before.
      - script: batchnorm-statistics/trap_eval_once.py
        fails: wrong-values
        harm: One `eval()` before the loop is undone by the next `model.train()`.
  - id: momentum-on-zero-gradient
    title: A layer that is frozen during training is still moved by its momentum
    sign: >-
      You froze the layer after some steps, so its `requires_grad` is `False`, but just before its
      own optimizer's `step()` its `.grad` is not `None`.
    remedy: >-
      Set `parameter.grad = None` for each parameter when you freeze it. This does not stop LBFGS or
      DeepSpeed's ZeRO from moving it.
    explanation: |
      With a gradient of zeros, momentum, Adam's averages and weight decay all go on acting. Here
      the zeros come from `zero_grad(set_to_none=False)`, which was the default before PyTorch 2.0.
      SGD and Adam skip a parameter whose `.grad` is `None`.
    needs: {torch: ">=1.7"}
    proves: values
    repro: momentum-on-zero-gradient/broken.py
    fix: momentum-on-zero-gradient/fixed.py
    check: momentum-on-zero-gradient/check.py
  - id: decay-on-masked-rows
    title: Part of a tensor is frozen by zeroing its gradient, under weight decay
    sign: >-
      You freeze some rows of a tensor by zeroing their gradient from the first step on, and the
      `weight_decay` of its group in `optimizer.param_groups` is not 0.
    remedy: >-
      With SGD, Adam or AdamW, move that tensor to a parameter group of its own, with
      `weight_decay=0` and its other settings unchanged. If you set the learning rate by hand, set
      it for this group too.
    explanation: |
      Weight decay is applied inside `step()`, after you have zeroed the gradient, and it pulls
      those rows toward zero every time. `AdamW` decays by default, so the setting may not appear in
      your code. After the fix, the trained rows of that tensor are not decayed either.
    proves: values
    repro: decay-on-masked-rows/broken.py
    fix: decay-on-masked-rows/fixed.py
    check: decay-on-masked-rows/check.py
see_also: [parameter-not-in-optimizer, optimize-non-leaf, checkpoint-batchnorm-twice]
