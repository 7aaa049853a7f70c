# yaml-language-server: $schema=../entry.schema.json
title: A parameter's .data is replaced by another kind of tensor
area: dtypes-devices
kind: error
messages:
  - >-
    Attempted to call `variable.set_data(tensor)`, but `variable` and `tensor` have incompatible
    tensor type.
summary: |
  `parameter.data = tensor` swaps the contents of an existing tensor object, and these two tensors
  are of different kinds. The swap cannot turn a `meta` placeholder into real data, or a dense
  tensor into a sparse one. The fixes replace the parameter itself, so they have to come before you
  create the optimizer, which would go on holding the old one.
causes:
  - id: meta-parameter
    title: Weights are loaded into a model that was built on the meta device
    sign: "`print(parameter.is_meta)` shows `True` just before the failing line."
    remedy: |
      Call `model.load_state_dict(weights, assign=True)` before you create the optimizer. Then
      rebuild each tensor of the model that `weights` lacks, and set the parameters' ties, hooks and
      custom attributes again.
      - The tensors in `weights` must have the training dtype, and nothing else may use them,
        because training changes them.
      - This needs torch 2.3 or later. In 2.1 and 2.2, `assign=True` also unfreezes frozen
        parameters.
    explanation: |
      A model that is built on the `meta` device has shapes and no data. `assign=True` puts the
      checkpoint's own tensors in place of the placeholders, with their dtype and device, so
      training changes them. A non-persistent buffer or a plain tensor attribute is not in the
      checkpoint and stays on `meta`. A missing parameter is an error, unless you add
      `strict=False`.
    needs: {torch: ">=2.1"}
    repro: meta-parameter/broken.py
    fix: meta-parameter/fixed.py
    check: meta-parameter/check.py
    alternatives:
      - script: meta-parameter/fixed_clone.py
        when: the weights come from another model, or you use them again
        remedy: >-
          Follow the remedy above, but load a dictionary that holds a `clone()` of each tensor.
    traps:
      - script: meta-parameter/trap_no_assign.py
        fails: other-error
        message: "meta"
        harm: Without `assign=True` nothing is loaded, and the parameters stay on `meta`.
      - script: meta-parameter/trap_untied.py
        fails: wrong-values
        harm: >-
          Two layers that shared a weight now have a parameter each, and each gets only its own part
          of the gradient.
      - script: meta-parameter/trap_left_on_meta.py
        fails: wrong-values
        harm: >-
          A tensor that the checkpoint lacks is still on `meta`. Here `+=` accepts it and adds
          nothing.
  - id: sparse-weight
    title: A pruned weight is converted to a sparse tensor
    sign: >-
      The tensor that you assign to `.data` is sparse, as the result of `to_sparse()` is, and no
      other layer shares that weight.
    remedy: >-
      Before you create the optimizer, replace the parameter: `layer.weight =
      nn.Parameter(weight.to_sparse(), requires_grad=layer.weight.requires_grad)`. To train it,
      multiply with `torch.sparse.mm`.
    explanation: |
      A sparse tensor keeps indices and values where a dense one has strides, so one cannot take
      over the other's contents. With `torch.mm` or `F.linear`, `backward()` or SGD's step can
      fail. Adam and SparseAdam cannot update a sparse parameter.
    clues: ["sparse"]
    torch: ">=1.2"
    repro: sparse-weight/broken.py
    fix: sparse-weight/fixed.py
    check: sparse-weight/check.py
    traps:
      - script: sparse-weight/trap_unfrozen.py
        fails: wrong-values
        harm: >-
          A new parameter requires grad by default, so a layer that was frozen gets a gradient
          again.
see_also: [integer-requires-grad, parameter-not-in-optimizer]
sources:
  - https://github.com/Meituan-AutoML/Lenna/issues/14
  - https://github.com/deepspeedai/DeepSpeed/pull/7073
