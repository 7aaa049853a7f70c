# yaml-language-server: $schema=../entry.schema.json
title: The ranks built different models
area: ddp
kind: error
messages:
  - >-
    DDP expects same model across all ranks, but Rank {rank} has {count} params, while rank
    {other_rank} has inconsistent {other_count} params.
  - >-
    params[{index}] in this process with sizes {sizes} appears not to match sizes of the same param
    in process 0.
  - >-
    params[{index}] in this process with sizes {sizes} appears not to match strides of the same
    param in process 0.
  - >-
    replicas[0][{index}] in this process with strides {strides} appears not to match strides of the
    same param in process 0.
  - >-
    replicas[0][{index}] in this process with sizes {sizes} appears not to match sizes of the same
    param in process 0.
  - >-
    replicas[0][{index}] in this process with sizes {sizes} appears not to match strides of the same
    param in process 0.
summary: |
  When `DistributedDataParallel` (DDP) was built, it compared the trainable parameters of all ranks,
  and they differ in number, shape or memory layout. DDP averages gradients position by position, so
  it would add up numbers that belong to different weights.

  If the message says that a rank has 0 params, your models may be equal. Public reports show that
  count when the ranks failed to communicate. Look for an earlier error in the log of every rank.
causes:
  - id: changed-on-one-rank
    title: Layers are frozen or added on the main rank only
    sign: >-
      The message gives two different numbers of params, and code under a test such as `if rank ==
      0` freezes or adds layers.
    remedy: Make the same change to the model on every rank, before you wrap it.
    explanation: |
      The message counts the parameter tensors that require a gradient, so freezing a layer changes
      the count too. DDP copies the values of rank 0 to the other ranks, but not its layers or
      `requires_grad`.
    clues: ["expects same model"]
    repro: changed-on-one-rank/broken.py
    fix: changed-on-one-rank/fixed.py
    check: changed-on-one-rank/check.py
    needs: {torch: ">=1.12"}
    devices: [cpu]
  - id: size-from-local-data
    title: A layer's size comes from the rank's own share of the data
    sign: >-
      The message says that the sizes do not match, and each rank counts the classes or words in its
      own share of the data.
    remedy: >-
      Take the classes or the vocabulary from the whole data set, so that every rank has the same
      number of them and gives each the same index.
    explanation: |
      A share that lacks a rare class or word can give a smaller head or embedding. Equal sizes are
      not enough: DDP cannot notice that an index means another class on another rank. The sizes in
      the message are those of the rank that raised it.
    clues: ["match sizes"]
    repro: size-from-local-data/broken.py
    fix: size-from-local-data/fixed.py
    check: size-from-local-data/check.py
    torch: ">=1.9"
    needs: {torch: ">=1.6"}
    devices: [cpu]
  - id: layout-from-loading
    title: One rank's weight is stored transposed
    sign: >-
      The message says that the strides do not match, and some ranks assign a transposed tensor to a
      weight, as in `weight.data = saved.t()`.
    remedy: >-
      Copy the values into the existing weight, as in `weight.data.copy_(saved.t())`. Rank 0 must be
      among the ranks that do this.
    explanation: |
      The assignment gives the weight the strides of the transposed tensor, on that rank only.
      `copy_()` keeps the weight's own strides, and DDP then sends the values of rank 0 to the other
      ranks.
    clues: ["match strides"]
    repro: layout-from-loading/broken.py
    fix: layout-from-loading/fixed.py
    check: layout-from-loading/check.py
    needs: {torch: ">=1.6"}
    devices: [cpu]
sources:
  - https://github.com/pytorch/pytorch/issues/102438
  - https://github.com/huggingface/accelerate/issues/1481
