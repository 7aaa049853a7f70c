# yaml-language-server: $schema=../entry.schema.json
title: A tensor of another shape is assigned to .grad
area: leaves
kind: error
messages:
  - >-
    attempting to assign a gradient of size '{given}' to a tensor of size '{expected}'. Please
    ensure that the gradient and the tensor are the same size
  - "assigned grad has data of a different size"
summary: |
  You set `.grad` by hand to a tensor whose shape is not exactly the parameter's. The assignment
  does not broadcast or reshape, because optimizers pair each element of a gradient with one element
  of the parameter. Print the two shapes. Equal numbers of elements do not prove that a reshape is
  right: the gradient may be transposed, or belong to another parameter.
causes:
  - id: flat-slice
    title: A piece of a flattened gradient is put back without its shape
    sign: You assign one-dimensional pieces of a vector that was made by flattening the gradients.
    remedy: |
      Give each piece its parameter's shape and memory layout:
      `torch.empty_like(parameter).copy_(piece.view_as(parameter))`.
      - This is a copy, so make it in each step, after your last change to the vector.
      - If the parameter is [a slice with
        gaps](../fused-optimizer-gradient-layout/#sliced-parameter), its layout is not copied. A
        fused optimizer on the CPU can then silently take a wrong step.
    explanation: |
      Gradient projection, compression and averaging often work on all the gradients as one long
      vector. The pieces of that vector are one-dimensional, so they fit a bias but not a weight
      matrix. The copy matters for a weight that is not contiguous, as with `channels_last`: an
      optimizer with `fused=True` needs the gradient
      [in the parameter's memory layout](../fused-optimizer-gradient-layout/).
    repro: flat-slice/broken.py
    fix: flat-slice/fixed.py
    check: flat-slice/check.py
    traps:
      - script: flat-slice/trap_through_data.py
        fails: other-error
        message: "must match the size of tensor"
        harm: >-
          Assigning to `.grad.data` skips the check. Here the optimizer then fails on the shape.
  - id: factor-adds-dimension
    title: A factor with one element broadcasts an extra dimension in
    sign: >-
      You multiply the gradient by a tensor with one element, and the product's shape has an extra
      leading `1`.
    remedy: |
      Turn the factor into a Python number with `.item()`, if no gradient has to flow through it.
      Assign a dense product [in the parameter's memory layout](../grad-layout-contract/):
      `torch.empty_like(parameter).copy_(product)`.
      - If the parameter is [a slice with
        gaps](../fused-optimizer-gradient-layout/#sliced-parameter), its layout is not copied. A
        fused optimizer on the CPU can then silently take a wrong step.
    explanation: |
      A TD error or a reward that comes out of a network often has the shape `[1, 1]`. Multiplying a
      weight matrix's gradient by it is harmless, but a bias's gradient comes out with two
      dimensions.
    clues:
      - {given: "[1, *", expected: "[?]"}
      - {given: "[1, *", expected: "[??]"}
      - {given: "[1, *", expected: "[128]"}
      - {given: "[1, *", expected: "[256]"}
      - {given: "[1, *", expected: "[512]"}
    repro: factor-adds-dimension/broken.py
    fix: factor-adds-dimension/fixed.py
    check: factor-adds-dimension/check.py
  - id: lists-out-of-step
    title: The gradients and the parameters come from different lists
    sign: >-
      You compute the gradients for one list of a model's parameters, and `zip` them with another
      list from the same model, not from a copy of it.
    remedy: |
      Keep the parameters that you train in one Python list, since an iterator is empty the second
      time. Compute the gradients for that list and zip them with it. Assign each dense one in its
      parameter's memory layout: `torch.empty_like(parameter).copy_(gradient)`.
      - If the parameter is [a slice with
        gaps](../fused-optimizer-gradient-layout/#sliced-parameter), its layout is not copied. A
        fused optimizer on the CPU can then silently take a wrong step.
    explanation: |
      Here the gradients were taken for the trainable parameters and are handed out over all of
      them, so each lands one place too early. `zip` accepts lists of unequal length. Where the
      shapes happen to agree there is no error, only a gradient on the wrong layer.
    repro: lists-out-of-step/broken.py
    fix: lists-out-of-step/fixed.py
    check: lists-out-of-step/check.py
  - id: transposed
    title: A gradient that was computed by hand is transposed
    sign: >-
      You computed the gradient yourself or in another library, and its two dimensions are the
      parameter's in reverse order.
    remedy: |
      Transpose it, and copy it into the parameter's memory layout:
      `torch.empty_like(parameter).copy_(gradient.t())`.
      - Do the same for square weights whose gradient is computed in the same way, although they
        raise no error.
      - If the parameter is [a slice with
        gaps](../fused-optimizer-gradient-layout/#sliced-parameter), its layout is not copied. A
        fused optimizer on the CPU can then silently take a wrong step.
    explanation: |
      `nn.Linear` stores its weight as outputs by inputs. A formula written for `inputs @ weight`
      gives the gradient as inputs by outputs. `.t()` alone leaves the numbers
      in another order in memory. On the CPU, Adam and SGD with `fused=True` then
      [take a wrong step](../fused-optimizer-gradient-layout/), and raise nothing.
    repro: transposed/broken.py
    fix: transposed/fixed.py
    check: transposed/check.py
    traps:
      - script: transposed/trap_view_as.py
        fails: wrong-values
        harm: "`view_as` gives the right shape, but puts the numbers in the wrong places."
see_also:
  - assigned-grad-type
  - assigned-grad-not-tensor
  - invalid-gradient-shape
sources:
  - https://github.com/pytorch/pytorch/issues/72515
