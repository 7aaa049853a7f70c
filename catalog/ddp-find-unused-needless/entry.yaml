# yaml-language-server: $schema=../entry.schema.json
title: find_unused_parameters is on, but every parameter was used
area: ddp
kind: warning
messages:
  - >-
    find_unused_parameters=True was specified in DDP constructor, but did not find any unused
    parameters in the forward pass. This flag results in an extra traversal of the autograd graph
    every iteration, which can adversely affect performance. If your model indeed never has any
    unused parameters in the forward pass, consider turning this flag off. Note that this warning
    may be a false positive if your model has flow control causing later iterations to have unused
    parameters.
  - >-
    find_unused_parameters=True was specified in DDP constructor, but did not find any unused
    parameters. This flag results in an extra traversal of the autograd graph every iteration, which
    can adversely affect performance. If your model indeed never has any unused parameters, consider
    turning this flag off. Note that this warning may be a false positive your model has flow
    control causing later iterations to have unused parameters.
summary: |
  `DistributedDataParallel` (DDP) searched the graph for parameters that the forward pass did not
  use, and found none. The search takes time in every iteration, and it would hide a layer that is
  [cut off by mistake](../ddp-unfinished-reduction/).

  The warning is given once, for the first iteration that used every parameter. It says nothing
  about other iterations: a model that skips a layer for some batches still needs the search.
causes:
  - id: trainer-default
    title: Trainer turns the search on by default
    sign: >-
      You use Hugging Face's `Trainer`, and your loss uses every trainable layer for every batch.
    remedy: >-
      Set `ddp_find_unused_parameters=False` in `TrainingArguments`. This is right if each backward
      pass reaches every trainable parameter.
    explanation: |
      If you do not set this option, `Trainer` turns the search on, except for a `PreTrainedModel`
      with gradient checkpointing.
    clues: ["transformers/", "Running training", "trainable params"]
    repro: trainer-default/broken.py
    fix: trainer-default/fixed.py
    check: trainer-default/check.py
    proves: values
    needs: {packages: [transformers, accelerate]}
    devices: [cpu]
  - id: flag-not-needed
    title: The flag is set, but no layer is ever skipped
    sign: >-
      You pass `find_unused_parameters=True` to DDP yourself, and your loss uses every trainable
      layer for every batch.
    remedy: >-
      Remove `find_unused_parameters=True`. This is right if each backward pass reaches every
      trainable parameter.
    explanation: |
      Without the search, DDP waits for the gradient of every trainable parameter. If one does not
      come, training [stops with an error](../ddp-unfinished-reduction/) or hangs.
    clues: ["DistributedDataParallel("]
    repro: flag-not-needed/broken.py
    fix: flag-not-needed/fixed.py
    check: flag-not-needed/check.py
    torch: ">=1.8"
    needs: {torch: ">=1.2"}
    devices: [cpu]
  - id: lightning-strategy
    title: Lightning's strategy turns the search on
    sign: >-
      Your Lightning strategy turns on `find_unused_parameters`, and your loss uses every trainable
      layer for every batch.
    remedy: >-
      Give Lightning's `Trainer` a `DDPStrategy` with `find_unused_parameters=False`, and keep the
      strategy's other options. This is right if each backward pass reaches every trainable
      parameter.
    explanation: |
      `DDPStrategy` passes this option on to DDP. A strategy name that ends in
      `find_unused_parameters_true` sets it too.
    clues: ["lightning", "distributed_backend="]
    repro: lightning-strategy/broken.py
    fix: lightning-strategy/fixed.py
    check: lightning-strategy/check.py
    needs: {packages: [lightning]}
    devices: [cpu]
  - id: output-not-in-loss
    title: forward returns an output that the loss ignores
    sign: >-
      `forward` returns the output of a head that the loss ignores, and every parameter of that head
      has a `.grad` of `None` after `backward()`.
    remedy: >-
      If that head should never learn, and shares no weight with another layer such as the
      embeddings, freeze it with `requires_grad_(False)` before you wrap the model. Then remove the
      flag if each backward pass reaches every trainable parameter.
    explanation: |
      Here DDP warns with the flag and fails without it. The search starts from everything that
      `forward` returns, so it counts the ignored head as used. If the head should learn, [its loss
      is missing](../ddp-unfinished-reduction/).
    clues: ["Expected to have finished reduction"]
    repro: output-not-in-loss/broken.py
    fix: output-not-in-loss/fixed.py
    check: output-not-in-loss/check.py
    needs: {torch: ">=1.11"}
    devices: [cpu]
    traps:
      - script: output-not-in-loss/trap_flag_off.py
        fails: other-error
        message: "Expected to have finished reduction in the prior iteration"
        harm: If you only remove the flag, DDP waits for the ignored head's gradient and fails.
see_also: [ddp-unfinished-reduction]
