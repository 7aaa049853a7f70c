# yaml-language-server: $schema=../entry.schema.json
title: DDP got a parameter's gradient twice in one iteration
area: ddp
kind: error
messages:
  - >-
    Expected to mark a variable ready only once. This error is caused by one of the following
    reasons: 1) Use of a module parameter outside the `forward` function. Please make sure model
    parameters are not shared across multiple concurrent forward-backward passes. or try to use
    _set_static_graph() as a workaround if this module graph does not change during training loop.2)
    Reused parameters in multiple reentrant backward passes. For example, if you use multiple
    `checkpoint` functions to wrap the same part of your model, it would result in the same set of
    parameters been used by different reentrant backward passes multiple times, and hence marking a
    variable ready multiple times. DDP does not support such use cases in default. You can try to
    use _set_static_graph() as a workaround if your module graph does not change over iterations.
  - >-
    Parameter at index {index} with name {name} has been marked as ready twice. This means that
    multiple autograd engine hooks have fired for this particular parameter during this iteration.
  - >-
    Parameter at index {index} has been marked as ready twice. This means that multiple autograd
    engine hooks have fired for this particular parameter during this iteration. You can set the
    environment variable TORCH_DISTRIBUTED_DEBUG to either INFO or DETAIL to print parameter names
    for further debugging.
  - >-
    Expected to mark a variable ready only once. This error is caused by one of the following
    reasons: 1) Use of a module parameter outside the `forward` function. Please make sure model
    parameters are not shared across multiple concurrent forward-backward passes2) Reused parameters
    in multiple reentrant backward passes. For example, if you use multiple `checkpoint` functions
    to wrap the same part of your model, it would result in the same set of parameters been used by
    different reentrant backward passes multiple times, and hence marking a variable ready multiple
    times. DDP does not support such use cases yet.
  - >-
    Expected to mark a variable ready only once. This error is caused by use of a module parameter
    outside the `forward` function. The return value of the `forward` function is inspected by the
    distributed data parallel wrapper to figure out if any of the module's parameters went unused.
summary: |
  `DistributedDataParallel` (DDP) had already counted a parameter's gradient as complete when more
  of it arrived. DDP starts to average gradients while the backward pass is still running, so the
  late part would stay on one rank.

  Using a layer twice in an ordinary graph is fine, because autograd adds up both parts first. The
  late part comes from a second backward pass, which each reentrant checkpoint starts, or belongs to
  a parameter that DDP wrongly took for unused.
causes:
  - id: trainer-lora
    title: Trainer runs LoRA with reentrant checkpointing
    sign: >-
      You train a PEFT model, such as LoRA, with Hugging Face's `Trainer` and gradient
      checkpointing.
    remedy: >-
      In `TrainingArguments`, set `gradient_checkpointing=True`, and `"use_reentrant": False` in
      `gradient_checkpointing_kwargs`, if the blocks meet [the conditions for that
      form](../checkpoint-use-reentrant/). The second option does nothing without the first.
    explanation: |
      For a PEFT model, `Trainer` turns on `find_unused_parameters` unless you set it yourself. A
      reentrant checkpoint hides the adapters from that search, so DDP counts them as unused, and
      then their real gradients arrive. The non-reentrant form keeps them in the graph.
    clues: ["transformers/trainer.py", "lora_", "peft/", "trl/"]
    repro: trainer-lora/broken.py
    fix: trainer-lora/fixed.py
    check: trainer-lora/check.py
    proves: values
    needs: {packages: [transformers, accelerate, peft]}
    devices: [cpu]
    alternatives:
      - script: trainer-lora/fixed_no_search.py
        when: >-
          every trainable parameter is used in every step, and no checkpointed weight is used again
          outside its one `checkpoint` call before `backward()`
        remedy: Set `ddp_find_unused_parameters=False` in `TrainingArguments`.
  - id: checkpoint-with-find-unused
    title: Reentrant checkpointing is combined with find_unused_parameters=True
    sign: >-
      Your own code passes `find_unused_parameters=True`, and the traceback goes through
      `torch/utils/checkpoint.py`.
    remedy: |
      Pass `use_reentrant=False` to `checkpoint`.
      - The block must meet [the conditions for the non-reentrant
        form](../checkpoint-use-reentrant/).
      - A training call of the DDP wrapper must come between any two `backward()` calls.
      - If you call the model twice with different heads before `backward()`, also [run both passes
        in one call](../ddp-marked-ready-twice/#two-forward-calls).
    explanation: |
      A reentrant checkpoint hides its block from the graph. DDP's search takes the weights inside
      for unused and marks them ready. Their real gradient then marks them a second time.

      If a checkpointed layer runs twice, as with two forward passes for one loss, turning the
      search off can end the error and [leave the gradients
      unaveraged](../ddp-gradients-not-averaged/).
    clues: ["utils/checkpoint.py", "lora_"]
    repro: checkpoint-with-find-unused/broken.py
    fix: checkpoint-with-find-unused/fixed.py
    check: checkpoint-with-find-unused/check.py
    needs: {torch: ">=1.11"}
    devices: [cpu]
    alternatives:
      - script: checkpoint-with-find-unused/fixed_no_search.py
        when: >-
          forward passes and `backward()` calls take turns, each `backward()` reaches every
          trainable parameter, and no checkpointed weight is used outside its one `checkpoint` call
        remedy: Remove `find_unused_parameters=True`.
  - id: block-checkpointed-twice
    title: The same weights are inside two reentrant checkpoints
    sign: The same layer runs under `checkpoint` more than once before one `backward()`.
    remedy: |
      Pass `use_reentrant=False` to every such `checkpoint` call.
      - The block must meet [the conditions for the non-reentrant
        form](../checkpoint-use-reentrant/).
      - A training call of the DDP wrapper must come between any two `backward()` calls.
    explanation: |
      This happens with layers that share weights, and with an encoder that runs on two views, or on
      a query and a document. Each reentrant checkpoint runs a backward pass of its own and marks
      the parameter ready. The non-reentrant form leaves everything in one graph.
    clues: ["utils/checkpoint.py"]
    repro: block-checkpointed-twice/broken.py
    fix: block-checkpointed-twice/fixed.py
    check: block-checkpointed-twice/check.py
    needs: {torch: ">=1.11"}
    devices: [cpu]
    traps:
      - script: block-checkpointed-twice/trap_static_graph.py
        fails: other-error
        message: "Your training graph has changed in this iteration"
        harm: >-
          The message advises a static graph. DDP then expects each parameter as many times as in
          the first iteration. Here the depth varies, so the second iteration fails.
  - id: parameter-outside-forward
    title: A parameter is used outside forward, with find_unused_parameters=True
    sign: >-
      `find_unused_parameters=True` is set, and your loss uses a parameter or a layer outside
      `forward`, as in `model.module.logit_scale`.
    remedy: >-
      Move that computation into `forward`, and return its result. This is right if a training call
      of the wrapper comes between any two `backward()` calls.
    explanation: |
      Typical are a learned temperature, class centers, and a head that is called as
      `model.module.head(...)`. DDP searches the graph when `forward` returns. It does not find
      these parameters there, so it marks them as unused before their gradient arrives.
    clues: [{name: "*logit_scale*"}, {name: "*temperature*"}]
    repro: parameter-outside-forward/broken.py
    fix: parameter-outside-forward/fixed.py
    check: parameter-outside-forward/check.py
    needs: {torch: ">=1.2"}
    devices: [cpu]
    alternatives:
      - script: parameter-outside-forward/fixed_no_search.py
        when: >-
          a training call of the wrapper comes between any two `backward()` calls, each `backward()`
          reaches every trainable parameter, and the model has no reentrant checkpoint
        remedy: Remove `find_unused_parameters=True`.
  - id: two-forward-calls
    title: Two forward passes use different layers, with find_unused_parameters=True
    sign: >-
      With `find_unused_parameters=True`, you call the model twice before `backward()`, and the
      second call skips a layer that the first uses, such as another head.
    remedy: >-
      Run both passes inside one call of the model's `forward`, and return both results. This is
      right if a training call of the wrapper comes between any two `backward()` calls.
    explanation: |
      DDP keeps only the search of the last call. It marks the first call's head as unused, and then
      that head's gradient arrives. One call lets the search start from both results.
    repro: two-forward-calls/broken.py
    fix: two-forward-calls/fixed.py
    check: two-forward-calls/check.py
    proves: values
    needs: {torch: ">=1.5"}
    devices: [cpu]
    alternatives:
      - script: two-forward-calls/fixed_no_search.py
        when: >-
          the calls together use every trainable parameter in every step, there is one `backward()`,
          and the model has no reentrant checkpoint
        remedy: Remove `find_unused_parameters=True`.
    traps:
      - script: two-forward-calls/trap_bypass_wrapper.py
        fails: wrong-values
        harm: With `model.module(...)` for both calls the error goes, and no gradient is averaged.
  - id: two-backward-calls
    title: Two losses from one forward pass are backpropagated one after the other
    sign: >-
      You call `backward()` on two losses from one forward pass, with no argument but
      `retain_graph=True`.
    remedy: |
      Add the losses and call `backward()` once.
      - This is right only if the code between the two calls does nothing but compute the second
        loss, and reads no `.grad`.
      - If a layer runs twice under reentrant checkpoints, also [make those checkpoints
        non-reentrant](../ddp-marked-ready-twice/#block-checkpointed-twice).
    explanation: |
      Here the first `backward()` marks the shared layers ready and leaves DDP waiting for the other
      head. The second marks the shared layers again. The gradient of the sum is the sum of the two
      gradients.
    clues: ["retain_graph=True"]
    repro: two-backward-calls/broken.py
    fix: two-backward-calls/fixed.py
    check: two-backward-calls/check.py
    needs: {torch: ">=1.6"}
    devices: [cpu]
see_also:
  - checkpoint-use-reentrant
  - ddp-unfinished-reduction
  - ddp-static-graph-changed
  - ddp-gradients-not-averaged
sources:
  - https://github.com/huggingface/peft/issues/313
  - https://github.com/huggingface/transformers/pull/4659
  - https://github.com/pytorch/pytorch/issues/24005
  - https://github.com/OFA-Sys/Chinese-CLIP/issues/13
  - https://github.com/huggingface/trl/issues/921
