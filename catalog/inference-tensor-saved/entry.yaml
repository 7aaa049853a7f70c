# yaml-language-server: $schema=../entry.schema.json
title: A tensor made in inference mode is used in training
area: inference-mode
kind: error
messages:
  - >-
    Inference tensors cannot be saved for backward. Please do not use Tensors created in inference
    mode in computation tracked by autograd. To work around this, you can make a clone to get a
    normal tensor and use it in autograd, or use `torch.no_grad()` instead of
    `torch.inference_mode()`.
  - >-
    Inference tensors cannot be saved for backward. To work around you can make a clone to get a
    normal tensor and use it in autograd.
summary: |
  A tensor that was created under `torch.inference_mode()` has reached an operation that must save
  it for the backward pass. Such a tensor has no version counter, so autograd could not notice if
  it were overwritten before `backward()`.

  The traceback shows where the tensor is used, not where it was made. To find it, print
  `.is_inference()` for each tensor in the failing line, the weights included.
causes:
  - id: frozen-model-output
    title: A frozen encoder or teacher runs in inference mode and feeds the trained model
    sign: >-
      The inference tensor is the output of a model that you run under `inference_mode`, such as
      features or a teacher's logits, and no gradient should flow back into that model or its input.
    remedy: |
      Replace that `torch.inference_mode()` with `torch.no_grad()`.
      - Before torch 2.11, this [can be wrong](../no-grad-fn/#autocast-cache) if the same autocast
        block also runs that model for training.
      - With pruning or the old weight or spectral norm, a `no_grad` pass rebuilds `layer.weight`
        without a graph. A penalty computed from it then silently gives no gradient.
    explanation: |
      These outputs need no gradient themselves, but the layer or the loss that takes them saves
      them to compute other gradients. The mode may be a decorator, `@torch.inference_mode()`, on
      the method that you call. `no_grad` records no graph either, and its results are ordinary
      tensors.
    repro: frozen-model-output/broken.py
    fix: frozen-model-output/fixed.py
    check: frozen-model-output/check.py
    needs: {torch: ">=1.9"}
    alternatives:
      - script: frozen-model-output/fixed_clone.py
        when: you cannot edit the code that runs the model, and no gradient should flow through it
        remedy: >-
          Clone its output after the `inference_mode` block has ended. Before torch 2.11, that
          model's weights can get no gradient if the same autocast block also runs it for training.
    traps:
      - script: frozen-model-output/trap_detach.py
        fails: same-error
        harm: "`.detach()` shares the memory, and its result is still an inference tensor."
      - script: frozen-model-output/trap_clone_inside.py
        fails: same-error
        harm: A clone that is made inside the block is a new inference tensor.
  - id: gradient-through-frozen-model
    title: A frozen model runs in inference mode, and a layer before it should learn
    sign: >-
      Under `inference_mode` you run a model whose own weights no loss trains, but the gradient
      should flow back through that call to an adapter, a prompt or a generator.
    remedy: |
      Remove `torch.inference_mode()` from that call, and do not use `no_grad` there. Freeze only
      the weights that should not learn, as with `encoder.requires_grad_(False)`.
      - Do not do this for a call that computes a fixed target, as in Q-learning. There, [no
        gradient should flow back](#frozen-model-output).
    explanation: |
      The gradient has to pass through the frozen model to reach the layers before it, so its
      forward pass must be recorded. Frozen weights let the gradient pass and get none themselves.
    repro: gradient-through-frozen-model/broken.py
    fix: gradient-through-frozen-model/fixed.py
    check: gradient-through-frozen-model/check.py
    needs: {torch: ">=1.9"}
    traps:
      - script: gradient-through-frozen-model/trap_no_grad.py
        fails: wrong-values
        harm: With `no_grad` the error goes and the head trains, but the adapter gets no gradient.
      - script: gradient-through-frozen-model/trap_clone.py
        fails: wrong-values
        harm: A clone of the output has no link to the adapter either, which gets no gradient.
  - id: cache-filled-in-validation
    title: A module fills its cache during validation and reuses it in training
    sign: >-
      You validate under your own `inference_mode` block, and the inference tensor is a constant
      table that a module keeps between calls, such as a rotary table or a mask.
    remedy: >-
      Validate under `torch.no_grad()` in place of `torch.inference_mode()`, if every tensor that
      training reuses from validation is such a constant. A cached value that is computed from
      trained weights would pass them no gradient.
    explanation: |
      Such tables are often built on first use, or rebuilt when a longer input arrives. If that
      happens during validation, the cache keeps an inference tensor, and the next training step
      fails where it uses the table.
    clues: ["rotary", "rotate_half", "cos_cached"]
    repro: cache-filled-in-validation/broken.py
    fix: cache-filled-in-validation/fixed.py
    check: cache-filled-in-validation/check.py
    needs: {torch: ">=1.9"}
    alternatives:
      - script: cache-filled-in-validation/fixed_ordinary_cache.py
        when: the table is constant, and you would rather change the module than the validation code
        remedy: Build the table inside `with torch.inference_mode(False):`.
  - id: lightning-validate
    title: Lightning validates in inference mode, and training then reuses a cache from there
    sign: >-
      You call Lightning's `trainer.validate()`, `test()` or `predict()`, and a later `fit()` fails
      on a constant table that a module keeps between calls.
    remedy: >-
      Set `Trainer(inference_mode=False)`, if every tensor that training reuses from those calls is
      such a constant. A cached value that is computed from trained weights would pass them no
      gradient.
    explanation: |
      By default these calls run in inference mode, although your code never mentions it. With this
      setting Lightning uses `torch.no_grad()`, which makes ordinary tensors.
    clues: ["lightning/", "training_step"]
    repro: lightning-validate/broken.py
    fix: lightning-validate/fixed.py
    check: lightning-validate/check.py
    needs: {packages: [lightning]}
    devices: [cpu]
  - id: model-loaded-in-inference-mode
    title: The model is built, moved or cast in inference mode and trained later
    sign: >-
      `any(p.is_inference() for p in model.parameters())` is `True` for the model that you train, or
      for a frozen one that the gradient passes through.
    remedy: >-
      Replace `torch.inference_mode()` with `torch.no_grad()` in all the code that builds, loads,
      moves or casts the model.
    explanation: |
      A loading function with `@torch.inference_mode()` makes the weights themselves inference
      tensors. They still show `requires_grad=True`, and evaluation under `no_grad` works.
      Weights that are built under `no_grad` can train, and a copy of them that the loader keeps
      stays a constant.

      Not every such layer raises this error. An `nn.Linear` whose input needs no gradient, such as
      the first layer here, runs without it, and its weight
      [gets no gradient](../parameter-without-gradient/).
    clues: ["comfy"]
    repro: model-loaded-in-inference-mode/broken.py
    fix: model-loaded-in-inference-mode/fixed.py
    check: model-loaded-in-inference-mode/check.py
    needs: {torch: ">=1.9"}
    alternatives:
      - script: model-loaded-in-inference-mode/fixed_inside_host.py
        when: an application that you cannot change runs your code in inference mode
        remedy: >-
          Build and train the model inside `with torch.inference_mode(False):`, and clone there each
          tensor that the application gives you.
    traps:
      - script: model-loaded-in-inference-mode/trap_clone_input.py
        fails: same-error
        harm: The inference tensors are the weights, and a clone of the batch does not change them.
      - script: model-loaded-in-inference-mode/trap_only_failing_layer.py
        fails: wrong-values
        harm: >-
          If you build only the failing layer again, `backward()` runs. Here the first layer's
          weight is still an inference tensor, and gets no gradient.
  - id: cache-from-weights
    title: A value that is computed from trained weights is cached during validation
    sign: >-
      The inference tensor is a module's cache of a value that is computed from parameters that you
      train, and does not depend on earlier batches or steps.
    remedy: Do not cache it. Compute it from the parameters in every forward pass.
    explanation: |
      A value from validation has no link to the parameters that it came from, and it does not
      follow their updates.
    repro: cache-from-weights/broken.py
    fix: cache-from-weights/fixed.py
    check: cache-from-weights/check.py
    needs: {torch: ">=1.9"}
    traps:
      - script: cache-from-weights/trap_no_grad.py
        fails: wrong-values
        harm: >-
          Validating under `no_grad` ends the error, but the cached value is then a constant, and
          the parameters behind it get no gradient.
  - id: state-from-validation
    title: A recurrent state is carried from validation into training
    sign: >-
      The inference tensor is a recurrent state, such as an RNN's `hidden`, that each batch replaces
      with a new tensor, in a variable that validation and training share.
    remedy: >-
      Give validation a state of its own. Before it, put the training state aside and start a new
      one. After it, put the training state back.
    explanation: |
      The last validation batch left its state behind, and the next training batch starts from it.
    repro: state-from-validation/broken.py
    fix: state-from-validation/fixed.py
    check: state-from-validation/check.py
    needs: {torch: ">=1.9"}
    traps:
      - script: state-from-validation/trap_no_grad.py
        fails: wrong-values
        harm: >-
          Validating under `no_grad` ends the error, but training then continues from the state of
          the validation data.
see_also: [inference-tensor-inplace, inference-tensor-requires-grad, no-grad-fn]
sources:
  - https://github.com/Dao-AILab/flash-attention/pull/299
  - https://github.com/snowflakedb/ArcticTraining/pull/265
  - https://github.com/pytorch/pytorch/pull/161164
