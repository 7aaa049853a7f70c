# yaml-language-server: $schema=../entry.schema.json
title: The optimizer is given a tensor or a set instead of a list
area: optimizers
kind: error
messages:
  - >-
    params argument given to the optimizer should be an iterable of Tensors or dicts, but got {type}
  - >-
    optimizer parameters need to be organized in ordered collections, but the ordering of tensors in
    sets will change between runs. Please use a list instead.
summary: |
  An optimizer's first argument is a collection, even when there is only one tensor. It refuses a
  bare tensor there, because looping over that would give its rows, which never get a `.grad`. It
  refuses a set as a group's `"params"`, because saved state is matched to the parameters by
  position.
causes:
  - id: single-tensor
    title: One tensor is passed without brackets
    sign: The message says that the argument should be an iterable, and you passed one tensor.
    remedy: >-
      Put brackets around it, as in `[image]`. Check that its `requires_grad` is `True`, or the
      optimizer skips it with no error.
    explanation: |
      It comes up when you optimize an input, a latent code or one layer's `weight` instead of
      `model.parameters()`. Parentheses without a comma, `(image)`, are not a tuple and change
      nothing.
    clues: ["should be an iterable"]
    proves: values
    repro: single-tensor/broken.py
    fix: single-tensor/fixed.py
    check: single-tensor/check.py
    traps:
      - script: single-tensor/trap_list_call.py
        fails: other-error
        message: "can't optimize a non-leaf"
        harm: >-
          `list(image)` splits the tensor into its rows, and those are [not
          leaves](../optimize-non-leaf/).
      - script: single-tensor/trap_no_requires_grad.py
        fails: wrong-values
        harm: >-
          The optimizer accepts an image that does not require grad, and never changes it.
          `backward()` still runs, because the network's weights require grad.
  - id: set-difference
    title: A parameter group is made by subtracting sets
    sign: The message mentions sets, and the `"params"` of one of your groups is a `set`.
    remedy: |
      Build the group as a list, and use a set only to test membership. With `in_head` as the set to
      leave out, that is `[p for p in model.parameters() if p not in in_head]`.
      - Keep any other filter that you had.
    explanation: |
      The order of a set of tensors depends on their addresses, which can differ from run to run.
      `list(the_set)` removes the error and keeps that order, so after a restart a parameter can be
      given another one's momentum.
    clues: ["ordered collections"]
    proves: values
    repro: set-difference/broken.py
    fix: set-difference/fixed.py
    check: set-difference/check.py
see_also: [optimizer-non-tensor, optimize-non-leaf, optimizer-load-mismatch]
sources:
  - https://github.com/KaiyangZhou/Dassl.pytorch/issues/67
