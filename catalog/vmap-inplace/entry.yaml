# yaml-language-server: $schema=../entry.schema.json
title: A mapped value is written into an unmapped tensor under vmap
area: torch-func
kind: error
messages:
  - >-
    vmap: {op}(self, *extra_args) is not possible because there exists a Tensor `other` in
    extra_args that has more elements than `self`. This happened due to `other` being vmapped over
    but `self` not being vmapped over {where}. Please try to use out-of-place operators instead of
    {name}. If said operator is being called inside the PyTorch framework, please file a bug report
    instead.
summary: |
  An in-place operation under `vmap` tried to store a value for each sample in a tensor that has
  room for only one sample. A tensor from `torch.zeros` or `torch.eye` has no batch dimension, even
  when it is made inside the function, and an in-place operation cannot add one.
causes:
  - id: filled-matrix
    title: A result is made with torch.zeros and filled in
    sign: >-
      The mapped function makes a tensor with `torch.zeros`, and the failing line fills it, or part
      of it: with `copy_`, with `fill_`, or by assignment, as in `matrix[0, 1] = value`.
    remedy: >-
      Make that tensor with `x.new_zeros(shape)`, where `x` has the dtype that you need and is
      mapped by every `vmap` that maps the values you write.
    explanation: |
      `new_zeros` takes the hidden batch dimension from `x`, so there is room for every sample. It
      also takes the dtype: if `x` holds integers, the values that you assign are cut to integers.
    repro: filled-matrix/broken.py
    fix: filled-matrix/fixed.py
    check: filled-matrix/check.py
    needs: {torch: ">=2.0"}
  - id: accumulator
    title: Values are accumulated into a fresh tensor
    sign: >-
      The failing line calls an in-place method that also exists without the underscore, such as
      `index_add_` or `scatter_add_`, on a tensor that the function has just made, not on a slice or
      view of it.
    remedy: >-
      Call the method without the underscore and keep the result, as in `totals =
      totals.index_add(...)`. Other names for the old tensor, and views of it, do not get the
      update.
    explanation: |
      The out-of-place form makes a new tensor, which takes the batch dimension of the values.
    clues: [{op: "*scatter*"}, {op: "*index_add*"}, "masked_fill_("]
    repro: accumulator/broken.py
    fix: accumulator/fixed.py
    check: accumulator/check.py
    needs: {torch: ">=2.0"}
see_also: [func-mutate-captured, vmap-batch-norm]
sources:
  - https://github.com/facebookresearch/theseus/issues/650
  - https://github.com/pytorch/functorch/issues/1025
