# yaml-language-server: $schema=../entry.schema.json
title: torch.tensor() around an existing tensor
area: conversions
kind: warning
messages:
  - "To copy construct from a tensor, it is recommended to use sourceTensor.detach().clone() or sourceTensor.detach().clone().requires_grad_(True), rather than torch.tensor(sourceTensor)."
  - "To copy construct from a tensor, it is recommended to use sourceTensor.detach().clone() or sourceTensor.detach().clone().requires_grad_(True), rather than tensor.new_tensor(sourceTensor)."
  - "To copy construct from a tensor, it is recommended to use sourceTensor.clone().detach() or sourceTensor.clone().detach().requires_grad_(True), rather than torch.tensor(sourceTensor)."
  - "To copy construct from a tensor, it is recommended to use sourceTensor.clone().detach() or sourceTensor.clone().detach().requires_grad_(True), rather than tensor.new_tensor(sourceTensor)."
summary: |
  `torch.tensor(x)` or `new_tensor(x)` was given something that is already a tensor, and made a copy
  without its history. For data, or for a target that should be constant, that is harmless. For a
  value that the model should learn through, it cuts the graph. The replacement that the warning
  recommends cuts the graph too, without a warning. Whatever you write in its place, keep the
  `dtype` and `device` of the call's result. `y.new_tensor(x)` takes its dtype from `y` by default.
causes:
  - id: data-already-tensor
    title: Data that is already a tensor is converted again
    sign: >-
      The argument is data that does not require grad, and the call has no `requires_grad=True`.
    remedy: |
      Use `torch.as_tensor(x)` with the call's `dtype` and `device`.
      - It may make no copy, so both `x` and the result must only be read afterwards. It is wrong
        for the starting value of a parameter.
      - `x` must not have been made in inference mode.
    explanation: |
      The line is often in a dataset's `__getitem__`, after a tokenizer or a transform that already
      returns tensors. No gradient is lost, and the results so far are right. `as_tensor` takes
      lists, arrays and tensors. It makes no copy of a tensor that already has the right dtype and
      device. So if an environment reuses one tensor for its observations, every one that you store
      becomes the latest.
    clues: ["label", "val[idx]", "dataset"]
    repro: data-already-tensor/broken.py
    fix: data-already-tensor/fixed.py
    check: data-already-tensor/check.py
    alternatives:
      - script: data-already-tensor/fixed_copy.py
        when: >-
          `x` or the result is changed in place later, as by an optimizer or an environment, or `x`
          was made in inference mode
        remedy: >-
          Use `x.detach().clone().to(...)`, with the call's `dtype` and `device`.
  - id: cast-in-the-model
    title: A computed value is cast or moved with `torch.tensor(...)`
    sign: >-
      The argument requires grad and the gradient should flow back to it, usually because it is the
      output of layers that should learn from the result.
    remedy: |
      Use `x.clone().to(...)`, with the call's `dtype` and `device`, and without `requires_grad`.
      - Make the copy in every forward pass, since it does not follow later changes to `x`.
      - The copy keeps the history if the dtype is a floating-point one.
    explanation: |
      The line is between the model and the loss. The layers before it get no gradient through it,
      even if the call has `requires_grad=True`.
    clues: ["logits", "output", "does not require grad"]
    repro: cast-in-the-model/broken.py
    fix: cast-in-the-model/fixed.py
    check: cast-in-the-model/check.py
    traps:
      - script: cast-in-the-model/trap_follow_the_warning.py
        fails: wrong-values
        harm: >-
          This is the form that the warning recommends. It makes a new leaf, so the warning goes and
          the encoder still has no gradient.
  - id: constant-target
    title: A computed target is made constant with `torch.tensor(...)`
    sign: >-
      The argument requires grad, but the copy should be a constant, as a target, an advantage or a
      snapshot of a weight is.
    remedy: >-
      Use `x.detach().clone()`, as the warning says. Add `.to(...)` for the call's `dtype` and
      `device`.
    explanation: |
      `torch.tensor(x)` has been detaching the value for you, and the results so far are right. The
      replacement has to detach it too.
    clues: ["advantage", "q_target", "target_q", "td_target"]
    repro: constant-target/broken.py
    fix: constant-target/fixed.py
    check: constant-target/check.py
    traps:
      - script: constant-target/trap_as_tensor.py
        fails: wrong-values
        harm: >-
          `as_tensor` and `.to()` keep the history. The warning goes, and the gradient now flows
          through the target too.
  - id: new-leaf
    title: A tensor is copied to get a new leaf
    sign: >-
      The call has `requires_grad=True`, and you want the gradient of the copy only, not of what it
      came from.
    remedy: >-
      Use `x.detach().clone().requires_grad_(True)`, as the warning says. Put `.to(...)` for the
      call's `dtype` and `device` before `requires_grad_`.
    explanation: |
      Saliency maps and adversarial attacks start from such a copy of the input. The results so far
      are right, and the replacement makes the same new leaf.
    repro: new-leaf/broken.py
    fix: new-leaf/fixed.py
    check: new-leaf/check.py
    traps:
      - script: new-leaf/trap_as_tensor.py
        fails: wrong-values
        harm: "`as_tensor` cannot take `requires_grad`. Without it the copy gets no gradient."
      - script: new-leaf/trap_cast_last.py
        fails: wrong-values
        harm: >-
          A cast after `requires_grad_` returns a computed tensor, [whose `.grad` stays
          `None`](../non-leaf-grad/).
see_also: [scalar-conversion, parameter-without-gradient]
