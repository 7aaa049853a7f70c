# yaml-language-server: $schema=../entry.schema.json
title: backward() on a loss that is not a scalar
area: backward-call
kind: error
messages:
  - "grad can be implicitly created only for scalar outputs"
  - "backward should be called only on a scalar (i.e. 1-element tensor) or with gradient w.r.t. the variable"
summary: |
  You called `backward()` or `torch.autograd.grad()` on a tensor that does not hold exactly one
  number. A backward pass computes the gradient of one number. Autograd does not guess how to
  combine several, because their sum and their mean give different gradients.

  Print `loss.shape` just before the call. If it is `[N, N]` for a batch of N and you do not compare
  pairs of samples, [two shapes were broadcast](../loss-broadcasts/), and a mean would hide that.
causes:
  - id: per-sample-loss
    title: The model returns one loss for each sample, as under Hugging Face's Trainer
    sign: >-
      `loss.shape` shows one loss for each sample, each comes from that sample's own prediction, and
      your method averages over all the samples.
    remedy: |
      Take `.mean()` of the loss, where it is computed.
      - Under `Trainer`, the gradient can be silently too large if your `forward` takes `**kwargs`.
        The alternative below is for that case.
      - Under `Trainer`, the gradient can also be silently too large if you pass [a
        `compute_loss_func`](#compute-loss-func).
    explanation: |
      Look for `reduction="none"`, or a hand-written loss that ends in `.sum(dim=1)`. With class
      weights, `.mean()` differs from `cross_entropy`'s own mean, which divides by the sum of the
      samples' weights.

      Under `Trainer` the traceback does not show your model. `Trainer` calls `backward()` on what
      the model returned: the `"loss"` item of a dictionary, or the first item of a tuple.
    clues: ["transformers/trainer.py"]
    proves: values
    repro: per-sample-loss/broken.py
    fix: per-sample-loss/fixed.py
    check: per-sample-loss/check.py
    alternatives:
      - script: per-sample-loss/fixed_trainer.py
        when: >-
          you use `Trainer`, and your `forward` takes `**kwargs`
        remedy: >-
          Take the mean in `forward`, and set `trainer.model_accepts_loss_kwargs = False`. Without
          that, the gradient is too large with gradient accumulation, and with DDP.
        needs: {packages: [transformers, accelerate]}
        devices: [cpu]
      - script: per-sample-loss/fixed_compute_loss.py
        when: you use `Trainer` and cannot change the model
        remedy: >-
          Override `compute_loss` so that it takes the `.mean()` of the model's loss, and set
          `trainer.model_accepts_loss_kwargs = False`.
        needs: {packages: [transformers, accelerate]}
        devices: [cpu]
    traps:
      - script: per-sample-loss/trap_ones_gradient.py
        fails: wrong-values
        harm: >-
          A gradient of ones adds the losses up. The gradient is then the mean's gradient times the
          batch size.
      - script: per-sample-loss/trap_first_element.py
        fails: wrong-values
        harm: Trains on the first sample of each batch and ignores the others.
  - id: masked-loss
    title: A masked loss is not reduced
    sign: >-
      The loss has one element for each token, pixel or sample, and your method averages over only
      those that a mask or `ignore_index` has not set to 0, as with padding.
    remedy: |
      Average over the elements that count, where `mask` is 1 or `True`:
      `loss.float().sum() / mask.expand_as(loss).float().sum().clamp(min=1)`.
      - If micro-batches or DDP ranks have [unequal
        counts](../accumulation-wrong-scale/#unequal-token-counts) of these elements, the gradient
        is still wrong, with no error.
      - Under `Trainer`, the gradient can be silently too large with [`**kwargs` in
        `forward`](#per-sample-loss) or [a `compute_loss_func`](#compute-loss-func).
    explanation: |
      Masking makes the loss of the padding 0, but keeps its elements. They must not count in the
      average. `.float()` keeps a `float16` sum from overflowing, and the `clamp` avoids a division
      by zero when everything is masked. With class weights, the result differs from
      `cross_entropy`'s own mean.
    clues: ["transformers/trainer.py"]
    repro: masked-loss/broken.py
    fix: masked-loss/fixed.py
    check: masked-loss/check.py
    traps:
      - script: masked-loss/trap_mean.py
        fails: wrong-values
        harm: >-
          `.mean()` divides by the masked elements too. The more padding a batch has, the smaller
          its gradient.
  - id: logits-as-loss
    title: Trainer gets no labels, and takes the logits for the loss
    sign: >-
      Under `Trainer` with no `compute_loss_func`, your `forward` returns a tuple, and
      `print(labels)` inside it shows `None`.
    remedy: >-
      Use the name `labels` for both the label column and the argument of `forward` that takes it.
      If `forward` takes `**kwargs` and returns a plain mean, it [needs one more
      setting](#per-sample-loss), or the gradient can be too large.
    explanation: |
      By default `Trainer` drops the columns that `forward` has no argument for. Without labels the
      model computes no loss, and its tuple starts with the logits. `Trainer` takes the first item
      for the loss. An argument called `label` does not get its column either, because the default
      collator renames that one to `labels`.
    clues: ["transformers/trainer.py"]
    needs: {packages: [transformers, accelerate]}
    devices: [cpu]
    proves: values
    repro: logits-as-loss/broken.py
    fix: logits-as-loss/fixed.py
    check: logits-as-loss/check.py
    traps:
      - script: logits-as-loss/trap_mean.py
        fails: wrong-values
        harm: >-
          The mean of the logits is a scalar, so training runs. It minimises that mean, and never
          sees a label.
  - id: compute-loss-func
    title: Trainer's compute_loss_func returns one loss for each label
    sign: >-
      You pass `compute_loss_func` to `Trainer`, its `labels` hold class indices, and it returns one
      loss for each of them.
    remedy: |
      Return `loss.float().sum() / num_items_in_batch.clamp(min=1)`, not the mean, and set
      `trainer._loss_shifts_labels = False`.
      - Every label that your loss leaves out must be `-100` in the batch, or `Trainer` counts it.
      - If your loss shifts the labels, it leaves out each text's first label, so that one must be
        `-100` too.
    explanation: |
      `Trainer` does not divide this function's result by the number of accumulation steps. It
      counts the labels that are not `-100` in all the micro-batches of a step, and leaves the
      division to you. It does not know your loss's `ignore_index`, which must be `-100` too. The
      `clamp` avoids a division by zero when every label of a step is `-100`.

      For a causal language model, `Trainer` can skip the first label of each row when it counts,
      even if your loss uses that label. `_loss_shifts_labels`, a private attribute, controls this.
    clues: ["transformers/trainer.py", "compute_loss_func"]
    needs: {packages: [transformers, accelerate]}
    devices: [cpu]
    proves: values
    repro: compute-loss-func/broken.py
    fix: compute-loss-func/fixed.py
    check: compute-loss-func/check.py
    traps:
      - script: compute-loss-func/trap_mean.py
        fails: wrong-values
        harm: >-
          The means of the micro-batches are added up. Here there are two, so the gradient is about
          twice as large as it should be.
      - script: compute-loss-func/trap_shifted_count.py
        fails: wrong-values
        harm: >-
          Without the attribute, `Trainer` counts too few labels for this loss, so the gradient is
          too large.
  - id: compute-loss-func-soft-labels
    title: Trainer's compute_loss_func returns one loss for each row of soft labels
    sign: >-
      You pass `Trainer` a `compute_loss_func` that returns one loss for each row of `labels`, where
      each row holds one sample's class probabilities.
    remedy: >-
      Return `loss.float().sum() * labels.size(-1) / num_items_in_batch`, and set
      `trainer._loss_shifts_labels = False`.
    explanation: |
      `num_items_in_batch` counts the elements of `labels` in all the micro-batches of a step. With
      soft or one-hot labels, that is the number of samples times the number of classes. For a causal
      language model, `Trainer` can leave the first class out of the count, unless that private
      attribute is `False`.
    clues: ["transformers/trainer.py", "compute_loss_func"]
    needs: {packages: [transformers, accelerate]}
    devices: [cpu]
    proves: values
    repro: compute-loss-func-soft-labels/broken.py
    fix: compute-loss-func-soft-labels/fixed.py
    check: compute-loss-func-soft-labels/check.py
    traps:
      - script: compute-loss-func-soft-labels/trap_count.py
        fails: wrong-values
        harm: Without `labels.size(-1)`, the gradient is divided by the number of classes too.
      - script: compute-loss-func-soft-labels/trap_shifted_count.py
        fails: wrong-values
        harm: >-
          Without the attribute, `Trainer` counts two of the three classes here, so the gradient is
          50% too large.
  - id: data-parallel
    title: DataParallel gathers one loss from each GPU
    sign: You use `nn.DataParallel`, and `loss.shape` shows the number of GPUs.
    remedy: |
      Call `.mean()` on the loss that the `DataParallel` wrapper returns.
      - Your `forward` must return a mean, for the result to be the mean over the batch.
      - Each GPU's mean must divide by the same number. Padding or class weights can silently break
        this.
    explanation: |
      The program works on one GPU and fails on several, often after the warning ["Was asked to
      gather along dimension 0"](../data-parallel-gather-scalars/). Every replica returns a scalar,
      and the wrapper joins them into a vector. With padding or an uneven split, the mean of their
      means can differ from the mean over the batch.
    clues: ["Was asked to gather along dimension 0", "nn.DataParallel", "parallel/data_parallel.py"]
    needs: {gpus: 2}
    devices: [cuda]
    repro: data-parallel/broken.py
    fix: data-parallel/fixed.py
    check: data-parallel/check.py
    traps:
      - script: data-parallel/trap_sum.py
        fails: wrong-values
        harm: Multiplies the gradient by the number of GPUs.
  - id: empty-loss
    title: The loss is empty when every label in a batch is ignored
    sign: The error comes on a batch in which every label is ignored, and there `loss.numel()` is 0.
    remedy: |
      In the branch for that batch, return the `.sum()` of the empty tensor.
      - Check that such a batch gives gradients of zero, not NaN.
      - An optimizer step on that batch still applies momentum and weight decay.
    explanation: |
      A segmentation loss first drops the pixels whose label is `ignore_index`. If none is left, a
      shortcut such as `return probas * 0`, in some Lovász-Softmax code, returns an empty tensor.
      That is not a scalar, so `backward()` refuses it.
    clues: ["lovasz"]
    repro: empty-loss/broken.py
    fix: empty-loss/fixed.py
    check: empty-loss/check.py
    traps:
      - script: empty-loss/trap_mean.py
        fails: wrong-values
        harm: The mean of an empty tensor is NaN, so the epoch's loss is NaN from that batch on.
  - id: gaussian-likelihood
    title: A hand-written log-likelihood reads one row, and is not reduced
    sign: >-
      Your loss formula reads the mean and the variance from `output[0]`, although `output` has one
      row for each sample and two columns.
    remedy: >-
      Read each sample's parameters from the columns, `output[:, 0]` and `output[:, 1]`. Give the
      targets the shape of one column, with `view_as`. Then average the loss over the batch.
    explanation: |
      A formula from a paper describes one sample, so it gives one value for each target. There is a
      second fault here: `output[0]` is the first sample's row, not the first column. Its mean and
      variance broadcast against all the targets, and the predictions for the other samples go
      unused.
    clues: ["gaussian", "likelihood"]
    repro: gaussian-likelihood/broken.py
    fix: gaussian-likelihood/fixed.py
    check: gaussian-likelihood/check.py
    traps:
      - script: gaussian-likelihood/trap_mean_only.py
        fails: wrong-values
        harm: >-
          The error goes, but every target is still scored against the first sample's prediction.
      - script: gaussian-likelihood/trap_broadcast.py
        fails: wrong-values
        harm: >-
          Without `view_as`, targets of shape `[N, 1]` broadcast against the columns, so each
          prediction is scored against all the targets.
  - id: class-scores
    title: A saliency map is taken from all the class scores at once
    sign: >-
      You call `backward()` on the model's class scores, not on a loss, to see which inputs matter.
    remedy: >-
      Pick one score for each sample, and sum them: `scores.gather(1, classes[:, None]).sum()`,
      where `classes` holds the class to explain for each sample. This is right if the model treats
      samples separately, which BatchNorm in training mode does not.
    explanation: |
      The model's output has a score for each class and each sample. If each sample's score depends
      on that sample alone, the gradient of their sum gives each sample its own map.
    clues: ["saliency", "gradcam", "grad_cam", "captum", "scores.backward(", "logits.backward("]
    repro: class-scores/broken.py
    fix: class-scores/fixed.py
    check: class-scores/check.py
    traps:
      - script: class-scores/trap_ones_gradient.py
        fails: wrong-values
        harm: >-
          Differentiates the sum over all classes. After a softmax, as here, that sum is always 1,
          and the map holds only rounding noise.
      - script: class-scores/trap_columns.py
        fails: wrong-values
        harm: >-
          `scores[:, classes]` takes all of those classes for every sample, so each map mixes them.
  - id: derivative-at-each-point
    title: autograd.grad() is asked for the derivative at each point
    sign: >-
      You call `torch.autograd.grad(u, x)` to get the derivative at each point, and `u` has one
      value for each point.
    remedy: >-
      Write `u.sum()` in place of `u` in that call. This is right when each value of `u` depends
      only on its own row of `x`.
    explanation: |
      Physics-informed networks and gradient penalties need one derivative for each sample. If the
      samples do not affect each other, the gradient of their sum holds exactly those. BatchNorm in
      training mode makes them affect each other.
    repro: derivative-at-each-point/broken.py
    fix: derivative-at-each-point/fixed.py
    check: derivative-at-each-point/check.py
    traps:
      - script: derivative-at-each-point/trap_mean.py
        fails: wrong-values
        harm: >-
          Every derivative is divided by the number of points, so the model solves another equation.
  - id: vector-output
    title: The output really is a vector, and its gradient comes from elsewhere
    sign: Other code has already given you the gradient of the loss with respect to this output.
    remedy: Add that gradient to your `backward()` call, as `gradient=upstream`.
    explanation: |
      The loss is computed outside this graph, by a simulator, a renderer or the next stage of a
      pipeline. Autograd continues the chain rule from the gradient that you pass. It must have [the
      output's shape](../grad-output-shape/).
    repro: vector-output/broken.py
    fix: vector-output/fixed.py
    check: vector-output/check.py
    traps:
      - script: vector-output/trap_sum.py
        fails: wrong-values
        harm: Throws the simulator's gradient away, and minimises the sum of the outputs instead.
see_also: [grad-output-shape]
sources:
  - https://github.com/huggingface/transformers/issues/9448
  - https://github.com/huggingface/transformers/issues/6749
  - https://github.com/muzairkhattak/PromptSRC/issues/6
  - https://github.com/ChenHongruixuan/ChangeMamba/issues/26
  - https://github.com/bermanmaxim/LovaszSoftmax/pull/14
