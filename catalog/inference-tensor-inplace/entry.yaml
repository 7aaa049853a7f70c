# yaml-language-server: $schema=../entry.schema.json
title: A tensor made in inference mode is changed in place afterwards
area: inference-mode
kind: error
messages:
  - >-
    Inplace update to inference tensor outside InferenceMode is not allowed.You can make a clone to
    get a normal tensor before doing inplace update.See https://github.com/pytorch/rfcs/pull/17 for
    more details.
summary: |
  A tensor that was created under `torch.inference_mode()` is written to after that block has ended,
  by `/=`, `x[i] = ...`, `copy_()` or the like. Outside inference mode a write must raise the
  tensor's version counter, which is how autograd finds overwritten values, and an inference tensor
  has no counter. The rule holds even if nothing requires a gradient.
causes:
  - id: average-after-block
    title: A validation total is divided after the inference-mode block
    sign: >-
      The failing line changes a result, such as a total or a prediction, after the
      `inference_mode` block that computed it.
    remedy: >-
      Compute a new tensor, such as `total = total / len(loader)`, if later code reads the result
      only through that name.
    explanation: |
      `total = 0` is a plain number, but the first `total += loss` turns it into a tensor that was
      made in inference mode. The later `total /= len(loader)` is an in-place operation on that
      tensor.
    clues: ["/=", "*="]
    repro: average-after-block/broken.py
    fix: average-after-block/fixed.py
    check: average-after-block/check.py
    needs: {torch: ">=1.9"}
    proves: values
    alternatives:
      - script: average-after-block/fixed_item.py
        when: you only need a number
        remedy: Add up Python numbers, `total += loss.item()`.
      - script: average-after-block/fixed_clone.py
        when: the write has to stay in place, as with `boxes[:, 0] *= width`
        remedy: >-
          Clone the whole result right after the block has ended, before you slice it or pass it on.
          Use only the clone from there on.
    traps:
      - script: average-after-block/trap_indent_too_far.py
        fails: wrong-values
        harm: >-
          If the division moves into the loop, it runs after every batch and the reported loss is
          too low.
      - script: average-after-block/trap_no_grad.py
        fails: same-error
        harm: A write under `torch.no_grad()` still needs a version counter.
  - id: state-replaced-in-validation
    title: A buffer is replaced during validation and updated in training
    sign: >-
      The failing line updates a counter or statistic that needs no gradient, whose attribute got a
      new tensor inside your own `inference_mode` block, as by `self.total = torch.zeros(...)` in
      `reset()`.
    remedy: >-
      For a reset to zeros of the same shape and dtype, write `self.total.zero_()`, and detach what
      you add to it. This is wrong if other code keeps the old tensor for its values.
    explanation: |
      A reset that runs in inference mode puts an inference tensor in the attribute, and the next
      training step cannot add to it. Writing into an ordinary tensor is allowed in inference mode,
      and leaves it an ordinary tensor.
    clues: ["torchmetrics/", "in update"]
    repro: state-replaced-in-validation/broken.py
    fix: state-replaced-in-validation/fixed.py
    check: state-replaced-in-validation/check.py
    needs: {torch: ">=1.9"}
    proves: values
    alternatives:
      - script: state-replaced-in-validation/fixed_no_grad.py
        when: the attribute has to get a new tensor, or you cannot edit that code
        remedy: >-
          Validate under `torch.no_grad()` in place of `torch.inference_mode()`. If training reuses
          a value that validation computed from trained weights, they [get no gradient through
          it](../inference-tensor-saved/#cache-from-weights).
  - id: weights-made-in-inference-mode
    title: Weights are loaded into a model that was built in inference mode
    sign: >-
      The failing line writes into the model's weights, as `load_state_dict` does, and
      `any(p.is_inference() for p in model.parameters())` is `True`.
    remedy: >-
      Replace `torch.inference_mode()` with `torch.no_grad()` in all the code that builds, loads,
      moves or casts the model.
    explanation: |
      A model that is built in inference mode has inference tensors as its weights.
      `load_state_dict` copies into them, and reports this error after "While copying the parameter
      named". The two shapes in that report are equal, and are not the problem.
    clues:
      - "load_state_dict"
      - "While copying the parameter named"
      - "batchnorm.py"
      - "torch/optim/"
      - "comfy"
    repro: weights-made-in-inference-mode/broken.py
    fix: weights-made-in-inference-mode/fixed.py
    check: weights-made-in-inference-mode/check.py
    needs: {torch: ">=1.9"}
    proves: values
  - id: lightning-validate
    title: Lightning validates in inference mode, and training then updates a tensor from there
    sign: >-
      You call Lightning's `trainer.validate()`, `test()` or `predict()`, and the error comes in a
      later `fit()`.
    remedy: >-
      Set `Trainer(inference_mode=False)`. If training reuses a value that validation computed from
      trained weights, they [get no gradient through
      it](../inference-tensor-saved/#cache-from-weights).
    explanation: |
      By default these calls run in inference mode, although your code never mentions it. Here a
      counter is given a new tensor during validation, and the first training step cannot add to it.
      With this setting Lightning uses `torch.no_grad()`, which makes ordinary tensors.
    clues: ["lightning/", "torchmetrics/", "training_step"]
    repro: lightning-validate/broken.py
    fix: lightning-validate/fixed.py
    check: lightning-validate/check.py
    needs: {packages: [lightning]}
    devices: [cpu]
see_also: [inference-tensor-saved]
sources:
  - https://github.com/mrdbourke/pytorch-deep-learning/issues/397
  - https://github.com/sgl-project/sglang/issues/33470
