# yaml-language-server: $schema=../entry.schema.json
title: backward() is called on something that is not a tensor
area: backward-call
kind: error
messages:
  - "'{type}' object has no attribute 'backward'"
summary: |
  What you call the loss is a Python number, a tuple or another object that has no `backward()`. The
  message names its type. A number has no record of how it was computed, so wrapping it in a tensor
  again cannot bring the gradient back.
causes:
  - id: item-too-early
    title: The loss was turned into a number before backward()
    sign: >-
      The type is `float` or a NumPy type, and the loss went through `.item()`, `float()` or NumPy.
    remedy: >-
      Keep the loss and all its terms as tensors until `backward()`. To log the loss, call `.item()`
      on a separate line. Do not change values that should be constant, such as rewards and
      baselines.
    explanation: |
      `.item()`, `float(loss)`, `math` functions and NumPy all drop the graph. A line such as `loss
      += criterion(...).item()` is often copied from an evaluation loop, where it is right.
    clues: [{type: "*float*"}, {type: "numpy.*"}]
    repro: item-too-early/broken.py
    fix: item-too-early/fixed.py
    check: item-too-early/check.py
    traps:
      - script: item-too-early/trap_wrap_in_tensor.py
        fails: wrong-values
        harm: >-
          The new tensor is a leaf with the loss's value and no link to the model. No weight gets a
          gradient.
      - script: item-too-early/trap_skip.py
        fails: wrong-values
        harm: Here the loss is never a tensor, so skipping `backward()` in that case trains nothing.
  - id: empty-sum
    title: The loss starts at 0 and nothing is added to it
    sign: >-
      The loss starts as `0` or `0.0`, and the error comes only on batches that add no term to it.
    remedy: >-
      If you train in a single process without a `GradScaler`, skip `backward()` for a batch that
      had no terms.
    explanation: |
      `loss = 0` becomes a tensor when the first term is added. On a batch with no boxes or no
      positive pairs the loop adds nothing. `sum([])` is the integer 0 too.
    clues: [{type: "int"}]
    repro: empty-sum/broken.py
    fix: empty-sum/fixed.py
    check: empty-sum/check.py
    alternatives:
      - script: empty-sum/fixed_graph_zero.py
        when: you use DDP or a `GradScaler`
        remedy: |
          Start from `output[:0].sum()` on each raw model output with a batch dimension. Add with
          `loss = loss + ...`.
          - An optimizer step on a batch without terms still applies momentum and weight decay.
          - Check that a batch without terms gives gradients of zero, not NaN.
    traps:
      - script: empty-sum/trap_zero_tensor.py
        fails: other-error
        message: "does not require grad and does not have a grad_fn"
        harm: A constant tensor has a `backward()`, but [no graph to run it on](../no-grad-fn/).
  - id: several-results
    title: The function returns the loss together with other things
    sign: >-
      The type is a tuple, list, dictionary or model output, and one of its items is the whole loss.
    remedy: Take that item out, by unpacking or by its key, and call `backward()` on it.
    explanation: |
      Many criteria return `(loss, accuracy)`, and many models return an object with a `loss`. A
      stray comma at the end of a line makes a tuple too.
    clues: [{type: "tuple"}, {type: "*dict"}, {type: "list"}, {type: "*Output*"}]
    repro: several-results/broken.py
    fix: several-results/fixed.py
    check: several-results/check.py
  - id: dictionary-of-terms
    title: The model returns a dictionary of loss terms
    sign: >-
      The type is a dictionary whose items are all terms of the loss, and none of them is the total.
    remedy: >-
      Add the terms up: `sum(losses.values()).backward()`. This is right if the terms need no
      further weights.
    explanation: |
      Detection models often return one loss for the classes and another for the boxes, and leave
      the sum to you.
    clues: [{type: "*dict"}]
    repro: dictionary-of-terms/broken.py
    fix: dictionary-of-terms/fixed.py
    check: dictionary-of-terms/check.py
    traps:
      - script: dictionary-of-terms/trap_one_term.py
        fails: wrong-values
        harm: Only that term is trained. Here the model learns nothing about the boxes.
  - id: missing-return
    title: The loss function returns nothing
    sign: The type is `NoneType`, and your own loss function has a path without a `return`.
    remedy: Return the loss on every path through the function.
    explanation: |
      A Python function that ends without `return` gives `None`. The `return` is missing, or is in a
      branch that this call did not take.
    clues: [{type: "NoneType"}]
    repro: missing-return/broken.py
    fix: missing-return/fixed.py
    check: missing-return/check.py
  - id: no-labels
    title: A Transformers model is called without labels
    sign: >-
      The type is `NoneType`, and you read `outputs.loss` from a Transformers model that you called
      without `labels`.
    remedy: >-
      Pass `labels`, in the form that your model's documentation gives. To train `LlamaForCausalLM`
      or `GPT2LMHeadModel` on all of the text, pad on the right. The labels are then the
      `input_ids`, with `-100` where `attention_mask` is 0.
    explanation: |
      Without targets the model computes no loss. Llama and GPT-2 shift the labels themselves, and
      skip those that are `-100`. With padding on the left, they would also learn to predict the
      first token from the padding. Not every model shifts its labels.
    clues: [{type: "NoneType"}, "outputs.loss.backward"]
    needs: {packages: [transformers]}
    devices: [cpu]
    repro: no-labels/broken.py
    fix: no-labels/fixed.py
    check: no-labels/check.py
    traps:
      - script: no-labels/trap_padding.py
        fails: wrong-values
        harm: >-
          With `labels=input_ids` on a padded batch, the model is also trained to predict the
          padding.
see_also: [no-grad-fn]
sources:
  - https://github.com/ghimiredhikura/Complex-YOLOv3/issues/8
  - https://github.com/bnu-wangxun/Deep_Metric/issues/26
  - https://github.com/diptamath/Nonhomogeneous_Image_Dehazing/issues/2
