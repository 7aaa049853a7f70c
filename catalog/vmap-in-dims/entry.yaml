# yaml-language-server: $schema=../entry.schema.json
title: vmap maps over an argument that has no batch dimension
area: torch-func
kind: error
messages:
  - >-
    vmap: Expected all tensors to have the same size in the mapped dimension, got sizes {sizes} for
    the mapped dimension
  - >-
    vmap({function}, in_dims={in_dims}, ...)(<inputs>): in_dims is not compatible with the structure
    of `inputs`. in_dims has structure {expected} but inputs has structure
  - >-
    vmap({function}, in_dims={in_dims}, ...)(<inputs>): Got in_dim={dim} for an input but the input
    is of type {type}. We cannot vmap over non-Tensor arguments, please use None as the respective
    in_dim
summary: |
  `in_dims` does not describe the arguments that the mapped function was called with. By default
  `vmap` slices every positional argument along its first dimension, including weights and settings.
  A tuple for `in_dims` has one item for each argument: the dimension that holds the batch, or
  `None` for an argument that all samples share.
causes:
  - id: shared-weights
    title: The weights are mapped along with the batch
    sign: >-
      One argument holds weights or other tensors that all samples share, and `in_dims` has no
      `None` for it.
    remedy: Put `None` in the weights' place in `in_dims`, as in `in_dims=(None, 0, 0)`.
    explanation: |
      The message lists the size of the mapped dimension of each tensor. One `None` covers a whole
      dictionary of parameters. If every weight's first dimension happens to equal the batch size,
      this error does not appear, and each sample gets one row of each weight.
    repro: shared-weights/broken.py
    fix: shared-weights/fixed.py
    check: shared-weights/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: shared-weights/trap_short_in_dims.py
        fails: same-error
        harm: The last item is not repeated. A tuple needs one item for every positional argument.
  - id: number-argument
    title: A number or a flag is passed by position
    sign: >-
      The message says "We cannot vmap over non-Tensor arguments", and names the type of a number, a
      flag or a module that you pass.
    remedy: |
      Pass that argument by keyword. If `in_dims` has an item for it, remove that item.
      - This is right only if all samples share the argument, since every sample gets the whole
        value.
      - The argument must be the last one, and the function must accept keywords.
    explanation: |
      Keyword arguments are not mapped and have no place in `in_dims`. Every sample gets the whole
      value, also of a batch or a list of labels that you pass by keyword.
    clues: ["cannot vmap over non-Tensor"]
    repro: number-argument/broken.py
    fix: number-argument/fixed.py
    check: number-argument/check.py
    proves: values
    needs: {torch: ">=2.0"}
    alternatives:
      - script: number-argument/fixed_in_dims.py
        when: >-
          all samples share that argument, and other arguments follow it or it has to stay
          positional, as with `jacrev`
        remedy: Put `None` in its place in `in_dims`.
see_also: [func-input-not-tensor]
