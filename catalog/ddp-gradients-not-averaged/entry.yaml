# yaml-language-server: $schema=../entry.schema.json
title: DDP does not average the gradients
area: ddp
kind: silent
symptoms:
  - "It trains, but worse than it should"
  - >-
    With DistributedDataParallel, the ranks have different gradients and their weights drift apart.
summary: |
  After a call of the wrapper outside `no_sync()`, `DistributedDataParallel` (DDP) averages each
  gradient once, during `backward()`. A gradient that no such averaging includes before the
  optimizer's step stays on its own rank. An ordinary step does not copy the weights between ranks,
  so the ranks then drift apart.

  To test for it, print `p.grad.norm()` for each trained weight on every rank, just before the
  optimizer's step. The norms should be equal.
causes:
  - id: wrapper-bypassed
    title: The forward pass calls the inner module
    sign: >-
      The forward pass that you backpropagate calls `model.module`, one of its methods, or the model
      from before the wrapping.
    remedy: |
      Make that call through the wrapper, as `model(inputs)`. The wrapper runs your model's
      `forward`, so that is where the computation has to be.
      - Run two towers, such as an image and a text encoder, in one `forward`. Calling the wrapper
        once for each can [raise an error](../ddp-marked-ready-twice/).
      - If a layer [runs twice under reentrant
        checkpoints](../ddp-gradients-not-averaged/#reentrant-twice), its gradients can still differ
        between the ranks, with no error.
    explanation: |
      The wrapper does not have your model's own methods, so `model.compute_loss(...)` fails.
      `model.module.compute_loss(...)` runs, but DDP does not see that pass and averages nothing.
    repro: wrapper-bypassed/broken.py
    fix: wrapper-bypassed/fixed.py
    check: wrapper-bypassed/check.py
    proves: values
    needs: {torch: ">=1.5"}
    devices: [cpu]
  - id: second-backward
    title: A second backward pass follows one forward pass
    sign: >-
      You call `backward()` on two losses, without `inputs=`, and do not call the wrapper between
      the two calls.
    remedy: |
      Add the losses and call `backward()` once. A constant that you passed to `backward()`, such as
      -1, becomes a factor of its loss.
      - This is right only if the code between the two calls does nothing but compute the second
        loss. It must not read any `.grad`.
      - If a layer [runs twice under reentrant
        checkpoints](../ddp-gradients-not-averaged/#reentrant-twice), its gradients can still differ
        between the ranks, with no error.
    explanation: |
      If the first `backward()` reaches every trainable parameter, DDP averages those gradients and
      is done. Each rank then adds its own second gradient on top.
    repro: second-backward/broken.py
    fix: second-backward/fixed.py
    check: second-backward/check.py
    proves: values
    needs: {torch: ">=1.5"}
    devices: [cpu]
    traps:
      - script: second-backward/trap_plain_sum.py
        fails: wrong-values
        harm: The ranks now agree, but the sum has lost the -1, so the reward is minimised.
  - id: reentrant-twice
    title: All trainable weights run twice under reentrant checkpoints
    sign: >-
      A layer runs twice under reentrant checkpoints for one loss, as on a query and a document.
    remedy: >-
      Pass `use_reentrant=False` to `checkpoint`, if the block meets [the conditions for that
      form](../checkpoint-use-reentrant/).
    explanation: |
      Each reentrant checkpoint runs a backward pass of its own. Here DDP has a gradient for every
      trainable parameter after one of the two runs. It averages those, and each rank adds the
      gradient of the other run on top. In other models the same mistake can [raise an
      error](../ddp-marked-ready-twice/).
    repro: reentrant-twice/broken.py
    fix: reentrant-twice/fixed.py
    check: reentrant-twice/check.py
    proves: values
    needs: {torch: ">=1.11"}
    devices: [cpu]
  - id: unfrozen-after-wrapping
    title: A layer is unfrozen after the model was wrapped
    sign: You unfreeze a layer that was frozen when you wrapped the model in DDP.
    remedy: >-
      Right after unfreezing, wrap `model.module` in a new `DistributedDataParallel` with the same
      arguments, on every rank. Train through the new wrapper from then on.
    explanation: |
      DDP averages the gradients of the parameters that required grad when it was built. The
      unfrozen layer gets only its own rank's gradient. It also does not learn unless [the optimizer
      holds it](../parameter-not-in-optimizer/).
    repro: unfrozen-after-wrapping/broken.py
    fix: unfrozen-after-wrapping/fixed.py
    check: unfrozen-after-wrapping/check.py
    proves: values
    needs: {torch: ">=1.5"}
    devices: [cpu]
  - id: replaced-after-wrapping
    title: A layer or a parameter is replaced or added after the model was wrapped
    sign: >-
      After wrapping the model in DDP, you give it a new layer or `nn.Parameter`, or call
      `load_state_dict` with `assign=True`.
    remedy: >-
      Move the lines that wrap the model and build the optimizer to after that change. Before the
      wrapping, names lack the `module.` prefix, so remove it from the keys that you load there.
    explanation: |
      DDP averages the gradients of the parameter objects that it saw when it was built. A new one
      gets only its own rank's gradient, even if it has the name of an old one. Here
      `find_unused_parameters=True` hides the fault. Without it, DDP waits for the old head and
      [raises an error](../ddp-unfinished-reduction/#replaced-after-wrapping).
    repro: replaced-after-wrapping/broken.py
    fix: replaced-after-wrapping/fixed.py
    check: replaced-after-wrapping/check.py
    proves: values
    needs: {torch: ">=1.5"}
    devices: [cpu]
    alternatives:
      - script: replaced-after-wrapping/fixed_wrap_again.py
        when: the change has to come in the middle of training
        remedy: >-
          Right after it, wrap `model.module` in a new `DistributedDataParallel` with the same
          arguments, on every rank, and train through that. The new parameters do not learn unless
          [the optimizer holds them](../parameter-not-in-optimizer/).
  - id: cast-after-wrapping
    title: The parameters are cast to another dtype after the model was wrapped
    sign: >-
      After wrapping the model in DDP, you change the dtype of its trainable parameters, as with
      `model.float()` or `p.data = p.data.float()`.
    remedy: >-
      Cast the parameters first, then wrap the model. Keep that dtype from then on, [even for
      validation](../unscale-fp16-gradients/#validation-casts-model).
    explanation: |
      DDP puts a hook on the autograd node that collects each parameter's gradient. A change of
      dtype gives the parameter a new node, without the hook. Casting back does not restore it.
    repro: cast-after-wrapping/broken.py
    fix: cast-after-wrapping/fixed.py
    check: cast-after-wrapping/check.py
    proves: values
    needs: {torch: ">=1.5"}
    devices: [cpu]
see_also: [ddp-unfinished-reduction, accumulation-wrong-scale, ddp-marked-ready-twice]
