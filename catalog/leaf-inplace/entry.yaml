# yaml-language-server: $schema=../entry.schema.json
title: In-place operation on a leaf that requires grad
area: in-place
kind: error
messages:
  - "a leaf Variable that requires grad is being used in an in-place operation."
  - "a leaf Variable that requires grad has been used in an in-place operation."
summary: |
  You wrote into a leaf while autograd was recording. A leaf is a parameter, or another tensor on
  which `requires_grad` was switched on: the graph starts there, and `.grad` is collected there. A
  recorded write would make it a computed tensor, and destroy the value that its gradient refers to.

  The right fix depends on one question: should gradients flow through this write?
causes:
  - id: manual-update
    title: A weight is updated, initialised or clamped outside `no_grad`
    sign: >-
      The failing line gives a weight or an optimised input its next value, as in `w -= lr * w.grad`
      or `w.normal_()`, and no loss should be differentiated through that line.
    remedy: >-
      Put the write under `with torch.no_grad():`, if it only sets the value that the next forward
      pass starts from. No gradient flows through a write under `no_grad`.
    explanation: |
      An update or an initialisation is not part of the function that you differentiate. Under
      `no_grad` the write is not recorded, and the tensor stays the same leaf.
    clues:
      - ".grad"
      - ".normal_("
      - ".uniform_("
      - ".fill_("
      - ".clamp_("
      - ".copy_("
      - "in __init__"
      - "init_weights"
    proves: values
    repro: manual-update/broken.py
    fix: manual-update/fixed.py
    check: manual-update/check.py
    traps:
      - script: manual-update/trap_rebind.py
        fails: other-error
        message: "'NoneType' object has no attribute 'zero_'"
        harm: >-
          `weight = weight - ...` makes a new, computed tensor. It is
          [not a leaf](../non-leaf-grad/), so its `.grad` is `None`.
  - id: embeddings-made-leaf
    title: Frozen embeddings are made to require grad, and then edited in `forward`
    sign: >-
      The failing line is in code that you can edit, and writes into the output of a frozen
      embedding layer.
    remedy: >-
      Clone the embeddings after `requires_grad` is set and before the write, and use the clone from
      there on.
    explanation: |
      The output of a frozen embedding layer has no history. When a hook sets `requires_grad` on it,
      as Transformers' `enable_input_require_grads()` does, it becomes a leaf that requires grad.
      Scaling it with `*=`, or writing image features over placeholder tokens, then fails. A clone
      is a computed tensor, so the write is allowed and recorded.
    clues: ["peft/", "transformers/", "embeds", "embeddings +=", "embeddings *=", "embeddings["]
    repro: embeddings-made-leaf/broken.py
    fix: embeddings-made-leaf/fixed.py
    check: embeddings-made-leaf/check.py
    traps:
      - script: embeddings-made-leaf/trap_no_grad.py
        fails: wrong-values
        harm: >-
          This write is part of the model. Under `no_grad` the image features lose their history,
          and the projector gets no gradient.
  - id: library-model-with-lora
    title: With LoRA and gradient checkpointing, a library's model edits its embeddings
    sign: >-
      You use LoRA with gradient checkpointing, and the failing line writes into the embeddings in
      model code that you cannot edit.
    remedy: >-
      Before training, make the embedding layer return a clone:
      `model.get_input_embeddings().register_forward_hook(lambda module, inputs, output:
      output.requires_grad_().clone())`.
    explanation: |
      LoRA freezes the embedding layer, and gradient checkpointing adds a hook that makes its output
      require grad. That output is then a leaf. Your hook hands the model a clone, which may be
      written to. It calls `requires_grad_()` first, so it works whether it runs before or after
      the library's hook.
    clues: ["peft/", "transformers/", "embeds", "transformers_modules/", "modeling_"]
    needs: {packages: [transformers, accelerate, peft]}
    devices: [cpu]
    proves: values
    repro: library-model-with-lora/broken.py
    fix: library-model-with-lora/fixed.py
    check: library-model-with-lora/check.py
    traps:
      - script: library-model-with-lora/trap_disable_hook.py
        fails: same-error
        harm: >-
          `disable_input_require_grads()` removes the library's hook, but `Trainer` adds it again
          when its arguments have `gradient_checkpointing=True`.
  - id: loss-accumulator
    title: A running total is created with `requires_grad=True`
    sign: >-
      The failing line is `total += term`, and `total` was created with `requires_grad=True` only to
      add up the terms of one loss for one `backward()`.
    remedy: Remove `requires_grad=True` from the line that creates the total.
    explanation: |
      The flag asks for the gradient with respect to the starting zero. A sum does not need it: it
      requires grad as soon as one of its terms does. A sum with no terms
      [has no graph](../no-grad-fn/), so its `backward()` fails.
    clues: ["loss +=", "total +=", "reg +=", "penalty +="]
    repro: loss-accumulator/broken.py
    fix: loss-accumulator/fixed.py
    check: loss-accumulator/check.py
    alternatives:
      - script: loss-accumulator/fixed_plain_zero.py
        when: the terms are `float32` or `float64`
        remedy: Start the total at a plain `0.0`.
    traps:
      - script: loss-accumulator/trap_data.py
        fails: wrong-values
        harm: The printed loss is right and `backward()` runs, but no gradient reaches the model.
      - script: loss-accumulator/trap_no_grad.py
        fails: wrong-values
        harm: >-
          Under `no_grad` the terms are added without their history, so the model gets no gradient.
  - id: inplace-first-layer
    title: An in-place layer or Function is the first to get an input that requires grad
    sign: >-
      You set `requires_grad` on the model's input, and the error comes from the first layer, such
      as `nn.ReLU(inplace=True)`.
    remedy: Pass `x.clone()` to the model, and read the gradient from `x`.
    explanation: |
      An input that you set `requires_grad` on, as for a saliency map, is a leaf. The clone takes
      the write, and its gradient flows back to `x` unchanged.
    clues: ["relu_(", "autograd/function.py", "modules/activation.py"]
    repro: inplace-first-layer/broken.py
    fix: inplace-first-layer/fixed.py
    check: inplace-first-layer/check.py
  - id: differentiated-write
    title: A weight is overwritten with a value that the loss should be differentiated through
    sign: >-
      The failing line writes into a weight, and the gradient should flow back through that line,
      as through the inner step of MAML or a learnt mask.
    remedy: |
      Compute a new tensor, such as `adapted = weight - lr * gradient`. Use it in place of the
      weight in the loss and in any further inner steps.
      - To differentiate through `gradient` too, take it from `torch.autograd.grad` with
        `create_graph=True`.
      - If you differentiate through `gradient`, the result can be silently wrong with [weight
        normalization](../weight-norm-second-derivative/).
    explanation: |
      The weight stays a leaf with its old value and collects the gradient. The new tensor keeps the
      history of what it was computed from. A layer
      [does not accept it as its weight](../assign-tensor-as-parameter/).
    repro: differentiated-write/broken.py
    fix: differentiated-write/fixed.py
    check: differentiated-write/check.py
    traps:
      - script: differentiated-write/trap_no_grad.py
        fails: wrong-values
        harm: >-
          Under `no_grad` the inner step is missing from the gradient, and the starting weights are
          overwritten.
      - script: differentiated-write/trap_no_create_graph.py
        fails: wrong-values
        harm: >-
          [Without `create_graph=True`](../penalty-without-create-graph/) the inner gradient is a
          constant, so the second derivatives are missing.
see_also: [leaf-view-inplace, modified-inplace, non-leaf-grad]
sources:
  - https://github.com/huggingface/peft/pull/1372
  - https://github.com/huggingface/transformers/pull/35898
  - https://github.com/huggingface/transformers/pull/43418
