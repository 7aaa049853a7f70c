# yaml-language-server: $schema=../entry.schema.json
title: In-place operation on a view of a leaf
area: in-place
kind: error
messages:
  - "a view of a leaf Variable that requires grad is being used in an in-place operation."
summary: |
  You wrote into part of a leaf while autograd was recording. A leaf is a parameter, or another
  tensor on which `requires_grad` was switched on. `x[0]`, `x[:, a:b]`, `view`, `t()` and often
  `reshape` share memory with `x`, so a write to them changes `x` itself. Recording that would make
  `x` a computed tensor, which collects no `.grad`.
causes:
  - id: partial-initialisation
    title: Part of a parameter is initialised, updated or clamped
    sign: >-
      Before training or between steps, the failing line sets some entries of a parameter that is
      not a `DTensor`, and no loss should be differentiated through that line.
    remedy: >-
      Put the slicing and the write under `with torch.no_grad():`, if they only set the value that
      the next forward pass starts from. No gradient flows through a write under `no_grad`.
    explanation: |
      Examples are a detector's objectness bias, an LSTM's forget gate and the padding row of an
      embedding. Under `no_grad` the write changes the parameter's values, and the parameter stays a
      leaf.
    clues: ["in __init__", "initialize", "init_weights", "reset_parameters", ".bias[", ".weight["]
    torch: ">=1.8"
    proves: values
    repro: partial-initialisation/broken.py
    fix: partial-initialisation/fixed.py
    check: partial-initialisation/check.py
    traps:
      - script: partial-initialisation/trap_clone.py
        fails: wrong-values
        harm: The value is written into a copy that nothing uses, and the model keeps its old bias.
  - id: output-requires-grad
    title: A tensor for results is created with `requires_grad=True` and then filled
    sign: >-
      The tensor comes from a call such as `torch.zeros(..., requires_grad=True)`, only to be filled
      with the values for one `backward()`.
    remedy: |
      Create the tensor without `requires_grad`, anew for each `backward()`.
      - This is right only if you do not train the tensor or need its own `.grad`.
      - This is not for a memory bank, which must keep its earlier rows.
      - This is not for the input of a reentrant checkpoint.
    explanation: |
      The flag means "I want the gradient of this input". It is not needed to let gradients
      through. A plain `torch.zeros(...)` joins the graph when you assign it a value that requires
      grad, and `backward()` then reaches whatever produced that value. If you compute one row from
      another, you can get [another error](../modified-inplace/#slice-assignment) next.
    clues: ["in forward"]
    torch: ">=1.8"
    repro: output-requires-grad/broken.py
    fix: output-requires-grad/fixed.py
    check: output-requires-grad/check.py
    traps:
      - script: output-requires-grad/trap_no_grad.py
        fails: wrong-values
        harm: The matrix gets the values without their history, so the angle gets no gradient.
      - script: output-requires-grad/trap_created_once.py
        fails: other-error
        message: "Trying to backward through the graph a second time"
        harm: >-
          A tensor that is created before the loop keeps the graph of the first step, and here the
          second `backward()` [fails](../backward-second-time/).
  - id: reshaped-embeddings
    title: Embeddings that were made leaves are reshaped and then edited
    sign: The failing line writes into a slice or a reshape of a frozen embedding layer's output.
    remedy: >-
      Clone the whole embeddings after `requires_grad` is set and before you slice or reshape them.
      Use the clone from there on.
    explanation: |
      Some vision-language models flatten the text embeddings and write image features over the
      placeholder tokens. When the embedding layer is frozen and its output is made to require grad,
      as Transformers does for gradient checkpointing, that output is a leaf, and here `reshape`
      returns a view of it. If you cannot edit the model, see the LoRA cause of
      [the same write without the reshape](../leaf-inplace/).
    clues: ["in forward", "peft/", "transformers/", "embeds[", "embeds.", "embeddings["]
    torch: ">=1.8"
    repro: reshaped-embeddings/broken.py
    fix: reshaped-embeddings/fixed.py
    check: reshaped-embeddings/check.py
    traps:
      - script: reshaped-embeddings/trap_data.py
        fails: wrong-values
        harm: >-
          Through `.data` the features are copied as plain numbers, and the projector gets no
          gradient.
      - script: reshaped-embeddings/trap_no_grad.py
        fails: wrong-values
        harm: Under `no_grad` the features lose their history too.
      - script: reshaped-embeddings/trap_clone_the_view.py
        fails: wrong-values
        harm: >-
          A clone of the reshaped tensor takes the write alone. Here the loss reads the original, so
          it never sees the image.
  - id: edited-in-forward
    title: The forward pass edits part of a tensor that you train
    sign: >-
      The failing line is part of the forward pass, and writes into a parameter, or into an input
      whose `.grad` you need.
    remedy: |
      Clone the whole tensor before you slice it, and use the clone for the rest of the forward
      pass.
      - This is right only if the change should hold for this forward pass alone.
      - A layer that you call, such as `nn.Linear`, still reads its own weight, not the clone.
    explanation: |
      The clone takes the write, and the gradient flows both to the original tensor and to the
      values that were written. The original keeps its values.
    clues: ["in forward"]
    torch: ">=1.8"
    repro: edited-in-forward/broken.py
    fix: edited-in-forward/fixed.py
    check: edited-in-forward/check.py
    traps:
      - script: edited-in-forward/trap_no_grad.py
        fails: wrong-values
        harm: >-
          Under `no_grad` the write changes the parameter itself, and the projector gets no
          gradient.
      - script: edited-in-forward/trap_without_requires_grad.py
        fails: wrong-values
        harm: Without `requires_grad` the prompt is no longer trained.
  - id: sharded-parameter
    title: Part of a sharded parameter is initialised, updated or clamped
    sign: >-
      Before training or between steps, the failing line sets some entries of a `DTensor` parameter,
      as after `fully_shard`, and no loss should be differentiated through that line.
    remedy: >-
      On every rank, under `torch.no_grad()`, take `full = weight.full_tensor()` and write into
      `full`. Then call `weight.copy_(distribute_tensor(full, weight.device_mesh,
      weight.placements))` in the same block. With `no_grad` alone, the write can be lost with no
      error.
    explanation: |
      A slice along the sharded dimension can be a gathered copy, so a write to it never reaches the
      shards. The fix edits the whole tensor and shards it again, with the values of rank 0.
    needs: {torch: ">=2.8"}
    devices: [cpu]
    proves: values
    repro: sharded-parameter/broken.py
    fix: sharded-parameter/fixed.py
    check: sharded-parameter/check.py
    traps:
      - script: sharded-parameter/trap_no_grad.py
        fails: wrong-values
        harm: The error goes, but the row keeps its old values.
see_also: [leaf-inplace, no-grad-view-inplace, multi-view-inplace]
sources:
  - https://github.com/DataXujing/YOLO-v5/issues/23
  - https://github.com/OpenGVLab/InternVL/issues/586
