# yaml-language-server: $schema=../entry.schema.json
title: An integer tensor is made to require grad
area: dtypes-devices
kind: error
messages:
  - "Only Tensors of floating point and complex dtype can require gradients"
  - "only Tensors of floating point and complex dtype can require gradients"
  - "only Tensors of floating point dtype can require gradients"
  - "Only Tensors of floating point dtype can require gradients"
  - "data set to a tensor that requires gradients must be floating point or complex dtype"
  - "Autograd not support dtype: {dtype}"
  - >-
    isDifferentiableType(variable.scalar_type()) INTERNAL ASSERT FAILED at {place}, please report a
    bug to PyTorch.
  - >-
    isDifferentiableType(grad.scalar_type()) INTERNAL ASSERT FAILED at {place}, please report a bug
    to PyTorch.
summary: |
  A tensor of integers or booleans was asked to track gradients. A gradient says what happens when a
  value changes by a tiny amount, and an integer cannot change by a tiny amount. What to do depends
  on what the integers are. Quantities can become floats. Indices and quantized weights have to stay
  integers, and get no gradient.
causes:
  - id: whole-numbers
    title: The values are quantities that happen to be written as whole numbers
    sign: >-
      The tensor holds quantities, such as coordinates, pixels or a starting value, and its `dtype`
      is an integer type.
    remedy: >-
      Give the tensor floating-point values before it requires grad: write `2.0` for `2`. This is
      not for token ids or other indices.
    explanation: |
      `torch.tensor([1, 2, 3])` and `torch.arange(5)` take their dtype from the numbers that you
      give them. `nn.Parameter(torch.tensor(1))` fails for the same reason, since a parameter
      requires grad by default.
    clues: ["torch.tensor(", "torch.arange("]
    repro: whole-numbers/broken.py
    fix: whole-numbers/fixed.py
    check: whole-numbers/check.py
    alternatives:
      - script: whole-numbers/fixed_float.py
        when: >-
          the integers come from data, are smaller than 16 million in size, and later code treats
          them the same as floats (some image code divides by 255 only for `uint8`)
        remedy: "Convert first and ask for gradients last: `x.float().requires_grad_()`."
  - id: unfreeze-for-lora
    title: A quantized model is unfrozen in order to train its LoRA adapter
    sign: >-
      You load a LoRA adapter on a 4-bit or 8-bit model, want to train only the adapter, and the
      failing line unfreezes all parameters.
    remedy: >-
      Delete the line that unfreezes the model, and load the adapter with
      `PeftModel.from_pretrained(..., is_trainable=True)`. If you use
      `prepare_model_for_kbit_training`, call it on the base model, before you load the adapter.
    explanation: |
      `PeftModel.from_pretrained` freezes the adapter by default, so there is nothing to train.
      Unfreezing everything then reaches the quantized weights, which are stored as `uint8` or
      `int8`. They can stay frozen: gradients pass through them to the adapter.
    clues: ["peft/", "PeftModel", "lora_", "bitsandbytes"]
    needs: {packages: [transformers, accelerate, peft, bitsandbytes]}
    devices: [cpu]
    repro: unfreeze-for-lora/broken.py
    fix: unfreeze-for-lora/fixed.py
    check: unfreeze-for-lora/check.py
    traps:
      - script: unfreeze-for-lora/trap_unfreeze_floats.py
        fails: wrong-values
        harm: >-
          Unfreezing every floating-point parameter also trains the base model's embeddings, norms
          and output layer.
      - script: unfreeze-for-lora/trap_prepare_afterwards.py
        fails: wrong-values
        harm: >-
          Called after the adapter is loaded, `prepare_model_for_kbit_training` freezes it again.
          Here `backward()` still runs, and no weight gets a gradient.
  - id: unfreeze-quantized
    title: Every parameter of a quantized model is unfrozen
    sign: >-
      The failing line unfreezes all parameters of a quantized model, and you want to train every
      one that can be trained.
    remedy: |
      Unfreeze only the floating-point parameters, before you set up the optimizer or DDP:
      `p.requires_grad = p.is_floating_point()`. That includes embeddings and norms, not only
      adapters.
      - Those parameters must be `float32` or `bfloat16`. In `float16`, one step of AdamW can make
        them NaN or infinite.
      - If 4-bit layers have biases, `bnb_4bit_compute_dtype` must not be `float16` either. The
        forward pass silently casts those biases to that dtype.
      - In `bfloat16`, small updates can be lost to rounding.
    explanation: |
      A model in 8 or 4 bits usually stores its large weights as `int8` or `uint8`. A loop over
      `model.parameters()`, or `model.requires_grad_(True)`, fails at the first of them. They cannot
      be trained in that form.
    clues: ["param.requires_grad", "parameter.requires_grad", "bitsandbytes", "8bit", "4bit"]
    repro: unfreeze-quantized/broken.py
    fix: unfreeze-quantized/fixed.py
    check: unfreeze-quantized/check.py
  - id: token-ids
    title: A saliency map or an attack asks for the gradient of token ids
    sign: The tensor holds token ids, which go into an embedding layer.
    remedy: |
      Take the gradient of the embeddings in place of the ids. Where the model looks them up, call
      `requires_grad_()` and `retain_grad()` on the result, and read its `.grad` after `backward()`.
      - The gradient is wrong if the model changes that result in place, as `x *= scale` does.
    explanation: |
      An id is a row number: token 7 is not a little more than token 6. The first continuous values
      in the model are the embedding vectors. `requires_grad_()` is for a frozen embedding layer and
      `retain_grad()` for one that trains, so with both the code works either way.
    clues: ["input_ids", "captum", "tokens.requires_grad"]
    repro: token-ids/broken.py
    fix: token-ids/fixed.py
    check: token-ids/check.py
    traps:
      - script: token-ids/trap_float_and_back.py
        fails: wrong-values
        harm: >-
          The ids can be marked once they are floats, but the embedding needs `.long()`, which cuts
          the graph. Their `.grad` stays `None`.
  - id: integer-parameter
    title: Indices or a counter are stored as an nn.Parameter
    sign: >-
      The failing line wraps indices, a mask or a counter in `nn.Parameter`, and these should not be
      learnt.
    remedy: Use `self.register_buffer(name, tensor)`.
    explanation: |
      Like a parameter, a buffer is saved in `state_dict()` and moves with the model. It is not
      among `parameters()`, so the optimizer does not get it.
    clues: ["randperm(", "dtype=torch.bool"]
    repro: integer-parameter/broken.py
    fix: integer-parameter/fixed.py
    check: integer-parameter/check.py
  - id: data-replaced
    title: A parameter's .data is replaced by quantized integers
    sign: >-
      Your code quantizes a weight, and assigns the integer tensor to the parameter's `.data`.
    remedy: >-
      Set `requires_grad = False` on the parameter first, if that weight no longer has to train.
      Frozen early layers can [break reentrant checkpoints](../checkpoint-no-input-grad/).
    explanation: |
      Assigning to `.data` swaps the values and the dtype but keeps `requires_grad`, which would
      leave an integer tensor that requires grad. From 1.13 the message begins "data set to a
      tensor". From 1.3 to 1.12 the assignment goes through, and `backward()` fails.
    clues: ["data set to a tensor that requires gradients", ".data ="]
    torch: ">=1.6"
    repro: data-replaced/broken.py
    fix: data-replaced/fixed.py
    check: data-replaced/check.py
  - id: integer-result
    title: A reduction is asked for an integer result from a tensor that requires grad
    sign: >-
      You call `sum` or `cumsum` with an integer `dtype=` on a tensor that requires grad, and no
      gradient should pass through the result, as with positions or a logged count.
    remedy: |
      Detach the input of that call.
      - An integer `dtype=` cuts off each value's fraction before the sum, so 0.9999 silently counts
        as 0.
    explanation: |
      `sum(dtype=torch.long)` and `cumsum(dtype=torch.long)` try to attach a `grad_fn` to their
      integer result. Older releases report this as an internal assertion. It happens where a
      predicted duration or a soft mask is turned into positions.
    clues: ["Autograd not support dtype", "isDifferentiableType(variable"]
    torch: ">=1.6"
    repro: integer-result/broken.py
    fix: integer-result/fixed.py
    check: integer-result/check.py
  - id: count-in-loss
    title: The loss penalizes a count of gates, which is summed as an integer
    sign: >-
      You sum gates of 0 and 1 with an integer `dtype=`, and a penalty on that count should train
      the gates.
    remedy: Sum with `dtype=torch.float32`, and keep the call's other arguments.
    explanation: |
      Straight-through gates have whole values and still carry a gradient. A floating-point sum
      passes the penalty's gradient on to them.
    clues: ["Autograd not support dtype", "isDifferentiableType(variable"]
    torch: ">=1.6"
    repro: count-in-loss/broken.py
    fix: count-in-loss/fixed.py
    check: count-in-loss/check.py
    traps:
      - script: count-in-loss/trap_detach.py
        fails: wrong-values
        torch: ">=1.6"
        harm: The loss has the right value, but the penalty gives the gates no gradient.
see_also: [input-without-grad, no-grad-fn]
sources:
  - https://github.com/pytorch/pytorch/issues/37680
  - https://github.com/huggingface/transformers/issues/37720
  - https://github.com/pytorch/pytorch/issues/95110
