# yaml-language-server: $schema=../entry.schema.json
title: Every weight is frozen, and training runs without an error
area: optimizers
kind: silent
symptoms:
  - "The loss does not go down"
  - "Some weights never change"
  - "Trainer logs a grad_norm of 0 at every step, and the model learns nothing."
  - "The model has 0 trainable parameters, but backward() raises no error."
summary: |
  No parameter of the model requires grad, so `optimizer.step()` has nothing to apply.
  `print(any(p.requires_grad for p in model.parameters()))` shows `False`.

  Normally `backward()` would [raise an error](../no-grad-fn/) here. It does not, because the loss
  itself, or some other tensor that leads to it, requires grad, and that tensor receives the only
  gradient.
causes:
  - id: adapter-loaded-frozen
    title: A saved PEFT adapter is loaded frozen, and Trainer uses gradient checkpointing
    sign: >-
      You load a LoRA adapter with `PeftModel.from_pretrained`, and
      `model.print_trainable_parameters()` shows 0 trainable parameters.
    remedy: >-
      Pass `is_trainable=True` to `PeftModel.from_pretrained`. If you use
      `prepare_model_for_kbit_training`, run it before that call, or it freezes the adapter again.
    explanation: |
      By default PEFT loads an adapter for inference, with its weights frozen. With
      `gradient_checkpointing=True`, Transformers makes the output of the embeddings require grad,
      so `backward()` runs. `Trainer` then logs a `grad_norm` of 0 at every step.
    needs: {packages: [transformers, peft, accelerate]}
    devices: [cpu]
    proves: values
    repro: adapter-loaded-frozen/broken.py
    fix: adapter-loaded-frozen/fixed.py
    check: adapter-loaded-frozen/check.py
    traps:
      - script: adapter-loaded-frozen/trap_train_mode.py
        fails: wrong-values
        harm: "`train()` switches layers such as dropout to training mode. It unfreezes nothing."
      - script: adapter-loaded-frozen/trap_unfreeze_all.py
        fails: wrong-values
        harm: >-
          The base model now trains too. `save_pretrained` saves only the adapter, so those changes
          are lost.
  - id: loss-made-to-require-grad
    title: Everything is frozen, and the loss was made to require grad
    sign: >-
      No parameter requires grad, your code has `loss.requires_grad_()` or `loss.requires_grad =
      True`, and `print(loss.grad_fn)` shows `None`.
    remedy: |
      Delete the line that makes the loss require grad. Before you build the optimizer, unfreeze the
      parameters that should learn.
      - A frozen reference or teacher [needs its own copy of the
        model](../no-grad-fn/#reference-is-policy).
      - Frozen early layers can [break reentrant checkpoints](../checkpoint-no-input-grad/).
    explanation: |
      That line makes the loss a leaf that requires grad. `backward()` stores a gradient of 1 on the
      loss itself and goes no further. In the script, the loop that freezes the pretrained model
      also froze the new head.
    proves: values
    repro: loss-made-to-require-grad/broken.py
    fix: loss-made-to-require-grad/fixed.py
    check: loss-made-to-require-grad/check.py
  - id: input-requires-grad
    title: Everything is frozen, and an input requires grad
    sign: >-
      No parameter requires grad, `print(loss.grad_fn)` shows a node, and you call
      `requires_grad_()` on the inputs or `enable_input_require_grads()` on the model.
    remedy: >-
      Before you build the optimizer, call `requires_grad_()` on the parameters that should learn. A
      frozen reference or teacher [needs its own copy of the
      model](../no-grad-fn/#reference-is-policy).
    explanation: |
      The graph starts at the input, so `backward()` runs through the whole model and gives a
      gradient to the input alone. In the script, the loop that freezes the pretrained model also
      froze the new head.
    proves: values
    repro: input-requires-grad/broken.py
    fix: input-requires-grad/fixed.py
    check: input-requires-grad/check.py
see_also: [no-grad-fn, scaler-no-inf-checks, empty-parameter-list, parameter-not-in-optimizer]
