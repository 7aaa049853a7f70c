# yaml-language-server: $schema=../entry.schema.json
title: DDP is still waiting for gradients from the previous iteration
area: ddp
kind: error
messages:
  - >-
    Expected to have finished reduction in the prior iteration before starting a new one. This error
    indicates that your module has parameters that were not used in producing loss. You can enable
    unused parameter detection by passing the keyword argument `find_unused_parameters=True` to
    `torch.nn.parallel.DistributedDataParallel`, and by making sure all `forward` function outputs
    participate in calculating loss. If you already have done the above, then the distributed data
    parallel module wasn't able to locate the output tensors in the return value of your module's
    `forward` function. Please include the loss function and the structure of the return value of
    `forward` of your module when reporting this issue (e.g. list, dict, iterable).
  - >-
    Expected to have finished reduction in the prior iteration before starting a new one. This error
    indicates that your module has parameters that were not used in producing loss. Since
    `find_unused_parameters=True` is enabled, this likely means that not all `forward` outputs
    participate in computing loss. You can fix this by making sure all `forward` function outputs
    participate in calculating loss. If you already have done the above, then the distributed data
    parallel module wasn't able to locate the output tensors in the return value of your module's
    `forward` function. Please include the loss function and the structure of the return value of
    `forward` of your module when reporting this issue (e.g. list, dict, iterable).
  - >-
    Expected to have finished reduction in the prior iteration before starting a new one. This error
    indicates that your module has parameters that were not used in producing loss. You can enable
    unused parameter detection by (1) passing the keyword argument `find_unused_parameters=True` to
    `torch.nn.parallel.DistributedDataParallel`; (2) making sure all `forward` function outputs
    participate in calculating loss. If you already have done the above two steps, then the
    distributed data parallel module wasn't able to locate the output tensors in the return value of
    your module's `forward` function. Please include the loss function and the structure of the
    return value of `forward` of your module when reporting this issue (e.g. list, dict, iterable).
  - >-
    Parameter indices which did not receive grad for rank {rank}: {indices} In addition, you can set
    the environment variable TORCH_DISTRIBUTED_DEBUG to either INFO or DETAIL to print out
    information about which particular parameters did not receive gradient on this rank as part of
    this error
  - >-
    It looks like your LightningModule has parameters that were not used in producing the loss
    returned by training_step. If this is intentional, you must enable the detection of unused
    parameters in DDP, either by setting the string value
    `strategy='ddp_find_unused_parameters_true'` or by setting the flag in the strategy with
    `strategy=DDPStrategy(find_unused_parameters=True)`.
summary: |
  In the last `backward()`, a parameter that requires a gradient did not get one, so
  `DistributedDataParallel` (DDP) did not finish averaging the gradients. If training went on, each
  rank would step with its own gradients, and the copies of the model would drift apart.

  The traceback shows the next forward pass, not the cause. To list the parameters, run with
  `TORCH_DISTRIBUTED_DEBUG=DETAIL`, or print this after each `backward()`, with the gradients set to
  `None` before it: `[n for n, p in model.named_parameters() if p.requires_grad and p.grad is
  None]`. Then decide whether they should learn. `find_unused_parameters=True` does not make them
  learn.
causes:
  - id: unused-layer
    title: A layer that should not learn still requires a gradient
    sign: >-
      The same parameters are listed in every run, and they belong to a layer that you do not mean
      to train.
    remedy: >-
      Freeze each listed parameter with `requires_grad_(False)` before you wrap the model. Do this
      only if it should never learn.
    explanation: |
      A typical case is the classifier or pooler of a pretrained backbone that you use only for its
      features. DDP does not wait for parameters that are frozen when it is built.
    repro: unused-layer/broken.py
    fix: unused-layer/fixed.py
    check: unused-layer/check.py
    needs: {torch: ">=1.2"}
    devices: [cpu]
    alternatives:
      - script: unused-layer/fixed_find_unused.py
        when: the layer should not learn, and you cannot freeze it
        remedy: >-
          Pass `find_unused_parameters=True` to DDP. Never call `backward()` twice without a forward
          pass between.
    traps:
      - script: unused-layer/trap_freeze_after_wrapping.py
        fails: same-error
        harm: >-
          DDP lists the parameters to wait for once, when it is built, so it still waits for this
          one.
      - script: unused-layer/trap_bypass_wrapper.py
        fails: wrong-values
        harm: >-
          Calling `model.module(...)` skips the wrapper, so gradients are never averaged. The error
          is gone, and each rank trains a model of its own.
      - script: unused-layer/trap_freeze_tied_layer.py
        fails: wrong-values
        harm: >-
          Freezing the whole layer also freezes a weight that it shares with another layer. Here the
          encoder's weight stops learning, with no error.
  - id: branch-depends-on-data
    title: A branch runs only for some batches
    sign: >-
      The listed parameters belong to a layer that `forward` runs for some batches and skips for
      others.
    remedy: |
      Pass `find_unused_parameters=True` to DDP.
      - On every rank, each backward pass must reach a trainable parameter of the model. Otherwise
        the ranks hang, or silently average gradients of different steps.
      - Never call `backward()` twice without a forward pass between. The second gradient can
        [silently go unaveraged](../ddp-gradients-not-averaged/#second-backward).
    explanation: |
      Examples are one head for each task, experts that get no token, and layer drop. The error can
      come after many good steps, and on one rank only.

      With the flag, DDP searches the graph from the outputs of `forward`. A parameter that it does
      not find counts as zero in this rank's share of the average. With a reentrant checkpoint, two
      forward passes for one `backward()`, or a `forward` that returns a distribution, the flag can
      give [another error](../ddp-marked-ready-twice/).
    clues: ["layerdrop", "experts."]
    repro: branch-depends-on-data/broken.py
    fix: branch-depends-on-data/fixed.py
    check: branch-depends-on-data/check.py
    proves: values
    needs: {torch: ">=1.2"}
    devices: [cpu]
    alternatives:
      - script: branch-depends-on-data/fixed_trainer.py
        when: you use Hugging Face's `Trainer`
        remedy: |
          Set `ddp_find_unused_parameters=True` in `TrainingArguments`.
          - On every rank, each backward pass must reach a trainable parameter of the model.
            Otherwise the ranks hang, or silently average gradients of different steps.
        needs: {packages: [transformers, accelerate]}
        devices: [cpu]
      - script: branch-depends-on-data/fixed_lightning.py
        when: you use Lightning
        remedy: |
          Pass `strategy=DDPStrategy(find_unused_parameters=True)` to its `Trainer`.
          - On every rank, each backward pass must reach a trainable parameter of the model.
            Otherwise the ranks hang, or silently average gradients of different steps.
        needs: {packages: [lightning]}
        devices: [cpu]
  - id: cut-graph
    title: A stray detach or no_grad cuts off layers that should learn
    sign: >-
      The listed layers should learn, but a `detach()`, `.data` or `torch.no_grad()` that your
      method does not call for lies between them and the loss.
    remedy: >-
      Remove the `detach()`, `.data` or `no_grad` that cuts those layers off from the loss. Do not
      remove a cut that is meant, as on a GAN's fakes or in a straight-through estimator.
    explanation: |
      Without DDP this bug [raises nothing](../parameter-without-gradient/) as long as a later layer
      still learns. A [reentrant checkpoint whose inputs need no
      gradient](../checkpoint-no-input-grad/) makes the same cut.
    clues: ["None of the inputs have requires_grad"]
    repro: cut-graph/broken.py
    fix: cut-graph/fixed.py
    check: cut-graph/check.py
    needs: {torch: ">=1.2"}
    devices: [cpu]
    traps:
      - script: cut-graph/trap_find_unused.py
        fails: wrong-values
        harm: This is the message's own advice. Training runs, but the encoder never learns.
      - script: cut-graph/trap_zero_times_parameters.py
        fails: wrong-values
        harm: >-
          Adding zero times every parameter to the loss gives DDP a gradient of zero. The encoder
          still learns nothing.
      - script: cut-graph/trap_freeze.py
        fails: wrong-values
        harm: Freezing the listed layers ends the error, and the encoder never learns.
  - id: missing-loss-term
    title: The loss of one head is left out of the total
    sign: >-
      The listed parameters belong to a head that should learn together with the layers before it,
      but no `backward()` call includes its loss.
    remedy: Add that head's loss to the total before `backward()`.
    explanation: |
      The head gets no gradient, and the layers before it learn nothing from its task. Without DDP
      this raises no error.
    repro: missing-loss-term/broken.py
    fix: missing-loss-term/fixed.py
    check: missing-loss-term/check.py
    needs: {torch: ">=1.2"}
    devices: [cpu]
    traps:
      - script: missing-loss-term/trap_freeze.py
        fails: wrong-values
        harm: Freezing the listed head ends the error, and its task is never learned.
      - script: missing-loss-term/trap_find_unused.py
        fails: wrong-values
        torch: ">=1.10"
        harm: With `find_unused_parameters=True` training runs, but the head never learns.
  - id: two-networks-one-wrapper
    title: A generator and a discriminator share one wrapper and train in turns
    sign: >-
      One DDP wrapper, or one `LightningModule`, holds two networks that take turns to train, as in
      a GAN, with a new forward pass before each `backward()`.
    remedy: |
      Wrap each network in its own `DistributedDataParallel`, and remove the shared wrapper.
      - Call each network through its wrapper, or its gradients are not averaged, with no error.
      - Every parameter that trains must be inside one of the new wrappers, or its gradient is not
        averaged, with no error.
    explanation: |
      In the discriminator's turn the generator gets no gradient, so the shared wrapper goes on
      waiting for it. With a wrapper for each network, each is averaged on its own.
    clues: ["discriminator", "generator_step"]
    repro: two-networks-one-wrapper/broken.py
    fix: two-networks-one-wrapper/fixed.py
    check: two-networks-one-wrapper/check.py
    needs: {torch: ">=1.2"}
    devices: [cpu]
    alternatives:
      - script: two-networks-one-wrapper/fixed_lightning.py
        when: you use Lightning, which wraps the whole `LightningModule`
        remedy: Pass `strategy=DDPStrategy(find_unused_parameters=True)` to its `Trainer`.
        needs: {packages: [lightning]}
        devices: [cpu]
  - id: loss-bypasses-output
    title: The flag is on, but the loss is not computed from what forward returns
    sign: >-
      `find_unused_parameters=True` is already set, the listed layers are not meant to learn, and
      the loss uses a tensor that was stored on the module or caught by a hook.
    remedy: >-
      Make `forward` return the tensors that the loss uses, in place of those that it ignores, and
      compute the loss from that return value.
    explanation: |
      The search for unused parameters starts at the return value of `forward`. DDP therefore waits
      for every layer that leads to that value, and here the classifier never gets a gradient.
    clues: ["is enabled, this likely"]
    repro: loss-bypasses-output/broken.py
    fix: loss-bypasses-output/fixed.py
    check: loss-bypasses-output/check.py
    needs: {torch: ">=1.2"}
    devices: [cpu]
  - id: replaced-after-wrapping
    title: A layer or a parameter is replaced after the model was wrapped
    sign: >-
      After wrapping the model in DDP, and before training, you replace one of its layers or
      parameters, such as the head.
    remedy: |
      Replace the layer or parameter before you wrap the model and build the optimizer.
      - Loading or freezing that came before the replacement must stay before it. Check that the
        loaded keys still match.
      - Do not follow the message's advice instead. With `find_unused_parameters=True`, the
        gradients of the new weights are not averaged, with no error.
    explanation: |
      DDP waits for the old parameters. They are no longer in the model, so `named_parameters()`
      does not list them. For a change in the middle of training, [wrap the model
      again](../ddp-gradients-not-averaged/#replaced-after-wrapping).
    repro: replaced-after-wrapping/broken.py
    fix: replaced-after-wrapping/fixed.py
    check: replaced-after-wrapping/check.py
    proves: values
    needs: {torch: ">=1.5"}
    devices: [cpu]
    traps:
      - script: replaced-after-wrapping/trap_find_unused.py
        fails: wrong-values
        harm: The error goes, and the new head gets only its own rank's gradient.
see_also:
  - parameter-without-gradient
  - ddp-find-unused-needless
  - ddp-marked-ready-twice
  - ddp-static-graph-changed
sources:
  - https://github.com/ImprintLab/MedSegDiff/issues/27
  - https://github.com/open-mmlab/mmdetection/pull/4742
  - https://github.com/open-mmlab/mmcv/pull/1547
  - https://github.com/speechbrain/speechbrain/issues/2340
  - https://github.com/huggingface/transformers/issues/30633
