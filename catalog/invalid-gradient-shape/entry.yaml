# yaml-language-server: $schema=../entry.schema.json
title: A gradient's shape does not fit its input
area: custom-functions
kind: error
messages:
  - >-
    Function {node} returned an invalid gradient at index {index} - got {got} but expected shape
    compatible with {expected}
  - >-
    Function {node} returned an invalid gradient at index {index} - expected shape {expected} but
    got {got}
summary: |
  A step of the backward pass produced a gradient whose shape does not fit the shape that autograd
  recorded for that input. Autograd sums over dimensions that broadcasting could have added. It
  refuses other differences, because it cannot tell which number belongs to which element.

  In the message, the name after "Function" is the node of the graph. "Index" counts its tensor
  inputs from 0, skipping numbers and flags. "Got" is the gradient's shape and "expected" is the
  input's.
causes:
  - id: reshape-not-undone
    title: A custom backward does not undo a reshape or a transpose
    sign: >-
      The node is named after a custom `Function` whose `forward` reshapes or transposes, and both
      shapes have the same number of elements, above zero.
    remedy: In `backward`, undo each reshape and transpose of `forward`, in reverse order.
    explanation: |
      `forward` changed the layout of its input, and `backward` returned the gradient in that
      layout. A `reshape` is undone by a `reshape` to the shape before it. A `transpose` or
      `permute` is undone by its inverse, which for a `permute` can have another order of
      dimensions.
    repro: reshape-not-undone/broken.py
    fix: reshape-not-undone/fixed.py
    check: reshape-not-undone/check.py
    traps:
      - script: reshape-not-undone/trap_reshape_to_fit.py
        fails: wrong-values
        harm: >-
          The shape fits, but `reshape` does not undo a transpose. The gradients land on the wrong
          elements.
  - id: resized-parameter
    title: A parameter is pruned or grown through .data while an old graph is alive
    sign: >-
      The node is one of PyTorch's own, such as `TBackward0`, and your code gave a parameter another
      size through `.data` without resizing its optimizer state.
    remedy: |
      Make a new `nn.Parameter` with the same `requires_grad` and hooks, and any resized `.grad`.
      Replace the old one everywhere: in layers, `optimizer.param_groups` and your lists. Remove the
      old one from `optimizer.state`.
      - This is not enough with anything that keeps its own list of parameters, such as `LBFGS` or
        DDP. That list still holds the old one.
      - With a fused optimizer, [make each resized tensor
        contiguous](../fused-optimizer-gradient-layout/), or its steps can be silently wrong.
      - This is not enough with an older `Adagrad`. On PyTorch 2.5, it raises a KeyError for the new
        parameter.
    explanation: |
      Autograd records a parameter's shape in the node that fills its `.grad`, and reuses that node
      while any graph refers to it. The `loss` of the previous step is enough. Assigning to `.data`
      changes the tensor but not that record, so a new forward pass is still checked against the old
      shape.

      A new `nn.Parameter` gets a node of its own. It starts without momentum, hooks or `.grad`,
      and `step()` skips a parameter without `.grad`. `LBFGS`, DDP and `ZeroRedundancyOptimizer`
      keep their own lists of the old parameters.
    clues:
      - {node: "TBackward*"}
      - {node: "*ConvolutionBackward*"}
      - {node: "NativeBatchNormBackward*"}
      - {node: "CudnnBatchNormBackward*"}
      - {node: "NativeLayerNormBackward*"}
      - {node: "EmbeddingBackward*"}
      - {node: "BroadcastBackward"}
      - {node: "AddBackward*"}
      - {node: "MulBackward*"}
      - {node: "CatBackward*"}
      - {node: "NormBackward*"}
      - "prune"
      - "pruning"
    repro: resized-parameter/broken.py
    fix: resized-parameter/fixed.py
    check: resized-parameter/check.py
    traps:
      - script: resized-parameter/trap_old_optimizer.py
        fails: wrong-values
        harm: >-
          The error goes, but the old optimizer still holds the old tensor. The new parameter gets
          gradients and is never updated.
      - script: resized-parameter/trap_new_optimizer.py
        fails: wrong-values
        harm: >-
          The scheduler still belongs to the old optimizer, so the new one does not follow the
          schedule. Here its step is twice as large as intended.
  - id: resized-with-state
    title: A parameter is resized through .data together with its optimizer state
    sign: >-
      The node is one of PyTorch's own, such as `TBackward0`, and your code resized both a
      parameter, through `.data`, and its tensors in `optimizer.state`.
    remedy: |
      Make a new `nn.Parameter` with the same `requires_grad` and hooks, and any resized `.grad`.
      Replace the old one everywhere: in layers, `optimizer.param_groups` and your lists. Move its
      resized `optimizer.state` entry to the new one.
      - This is not enough with anything that keeps its own list of parameters, such as `LBFGS` or
        DDP. That list still holds the old one.
      - With a fused optimizer, [make each resized tensor
        contiguous](../fused-optimizer-gradient-layout/), or its steps can be silently wrong.
    explanation: |
      A graph from an earlier step keeps the record of the old shape alive, and a new `nn.Parameter`
      gets a record of its own. The optimizer looks its state up by parameter, so the momentum that
      you kept must be stored under the new one.
    clues:
      - {node: "TBackward*"}
      - {node: "*ConvolutionBackward*"}
      - {node: "NativeBatchNormBackward*"}
      - {node: "CudnnBatchNormBackward*"}
      - {node: "NativeLayerNormBackward*"}
      - {node: "EmbeddingBackward*"}
      - {node: "BroadcastBackward"}
      - {node: "AddBackward*"}
      - {node: "MulBackward*"}
      - {node: "CatBackward*"}
      - {node: "NormBackward*"}
      - "prune"
      - "pruning"
    repro: resized-with-state/broken.py
    fix: resized-with-state/fixed.py
    check: resized-with-state/check.py
    traps:
      - script: resized-with-state/trap_drop_the_state.py
        fails: wrong-values
        harm: The error goes, but the remaining rows lose the momentum that you kept for them.
  - id: other-build
    title: Another build of an extension is installed
    sign: >-
      The node belongs to a compiled extension, and you installed another version or fork of it than
      the one that the calling code was written for.
    remedy: Install the build of the extension that the calling code was written for.
    explanation: |
      "Got" is the shape that the installed kernel works with. Gaussian splatting projects meet this
      when two forks of the rasterizer install under the same package name. The script imitates the
      two builds in Python.
    clues: [{node: "*Rasterize*"}]
    repro: other-build/broken.py
    fix: other-build/fixed.py
    check: other-build/check.py
    traps:
      - script: other-build/trap_cut_the_input.py
        fails: wrong-values
        harm: >-
          The shapes fit, but the model now computes something else. Here its third scale is ignored
          and gets a gradient of zero.
  - id: kernel-layout
    title: An extension is given a layout that its kernel was not written for
    sign: >-
      The node belongs to a compiled extension, you have the right build of it, and "expected" is
      not the shape that its documentation asks for.
    remedy: >-
      Pass the layout that the extension documents, and call `.contiguous()` on it. Cut values off
      only if your model does not use them.
    explanation: |
      A kernel that does not check its arguments reads the memory as if it had the shape that it was
      written for. The forward pass then returns wrong numbers without an error, and backward
      returns a gradient in the kernel's shape. The script imitates such a kernel in Python, and its
      third column is only padding.
    repro: kernel-layout/broken.py
    fix: kernel-layout/fixed.py
    check: kernel-layout/check.py
    traps:
      - script: kernel-layout/trap_pad_the_gradient.py
        fails: wrong-values
        harm: >-
          The error goes, but the kernel still reads every row after the first from the wrong place.
      - script: kernel-layout/trap_slice_only.py
        fails: wrong-values
        harm: >-
          A slice has the right shape, but shares the old memory. This kernel ignores strides, so it
          still reads the padding.
  - id: empty-input
    title: A custom backward mishandles an empty input
    sign: >-
      The node is named after a custom `Function`, the expected shape in the message starts with 0,
      and that input is data, not a parameter.
    remedy: >-
      If an empty input is valid in your data, make `backward` return `torch.zeros_like(input)` for
      it.
    explanation: |
      No points, boxes or tokens were left in this step, and `backward` returned a placeholder
      without the input's other dimensions. Autograd checks the shape even when there are no
      elements.

      An image without objects is valid. If the input should never be empty, the real fault is
      earlier, and this change only hides it. In Gaussian splatting, an expected shape of
      `[0, 16, 3]` says that the rasterizer was given no Gaussians.
    clues: [{expected: "[0*"}, {got: "[0*"}]
    repro: empty-input/broken.py
    fix: empty-input/fixed.py
    check: empty-input/check.py
  - id: reduction-not-undone
    title: A custom backward does not undo a sum or a mean
    sign: >-
      The node is named after a custom `Function` whose `forward` is a plain sum or mean of its
      input, and "got" is the shape of its result.
    remedy: >-
      Give `grad_output` a dimension of size one wherever `forward` removed one, and `expand` it to
      the input's shape. After a mean, `backward` must also divide, once, by the number of elements
      that were averaged.
    explanation: |
      `grad_output` has the shape of the result, and `backward` must return the shape of the input.
      Every element of a sum gets the whole gradient of that sum. Every element of a mean gets an
      equal share. This alone is not the gradient if `forward` also masks, weighs or squares the
      elements.
    repro: reduction-not-undone/broken.py
    fix: reduction-not-undone/fixed.py
    check: reduction-not-undone/check.py
    traps:
      - script: reduction-not-undone/trap_expand_only.py
        fails: wrong-values
        harm: >-
          That is the gradient of a sum. After a mean it is too large, here by a factor of three.
  - id: linear-width
    title: A linear layer has the wrong input width, on a GPU under PyTorch 1.9
    sign: >-
      You use PyTorch 1.9 on a GPU, and on the CPU the same batch fails in the forward pass with
      "mat1 and mat2 shapes cannot be multiplied".
    remedy: Set the layer's `in_features` to the last dimension of the tensor that it is given.
    explanation: |
      This is an ordinary shape mistake, for example after flattening a feature map of another size.
      It should fail in the forward pass. According to its bug reports, PyTorch 1.9.0 lacks that
      check on CUDA, so the mistake shows only in backward, at `MmBackward` or `AddmmBackward`.
    clues: [{node: "MmBackward"}, {node: "AddmmBackward"}]
    torch: ">=1.9,<1.10"
    needs: {gpus: 1}
    devices: [cuda]
    repro: linear-width/broken.py
    fix: linear-width/fixed.py
    check: linear-width/check.py
  - id: zero3-empty-parameter
    title: Under DeepSpeed ZeRO-3, the loss reads parameters outside their module
    sign: >-
      The gradient's shape in the message is `[0]`, you use ZeRO stage 3, and your loss has a term
      over `model.parameters()`, such as an L2 penalty.
    remedy: |
      For an L2 penalty of `rate * p.square().sum()`, remove it from the loss, and add `2 * rate` to
      the `weight_decay` of those parameters.
      - This is right only if you use `torch.optim.SGD` without gradient clipping.
      - DeepSpeed's configuration must say `"gradient_clipping": 0`.
    explanation: |
      Outside its module's forward pass a sharded parameter is [an empty
      tensor](../zero3-parameter-released/), so it adds nothing to the term and its gradient is
      empty. That entry has the fix for a term that is multiplied by zero.

      The optimizer works on the real shards. It adds the weight decay after clipping, whereas a
      penalty in the loss would be clipped too. The `weight_decay` of `AdamW` is not this penalty,
      and gives other weights.
    clues: [{got: "[0]"}, "deepspeed/"]
    repro: zero3-empty-parameter/broken.py
    fix: zero3-empty-parameter/fixed.py
    check: zero3-empty-parameter/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
see_also: [gradient-count, grad-output-shape, invalid-gradient-device]
sources:
  - https://github.com/ucbrise/actnn/issues/26
  - https://github.com/yanghr/BSQ/issues/3
  - https://github.com/VainF/Torch-Pruning/issues/121
  - https://github.com/hbb1/2d-gaussian-splatting/issues/43
  - https://github.com/cvlab-kaist/RAIN-GS/issues/17
  - https://github.com/Onion12138/CasRelPyTorch/issues/2
  - https://github.com/pytorch/pytorch/issues/62562
