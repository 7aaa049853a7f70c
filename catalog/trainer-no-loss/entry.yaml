# yaml-language-server: $schema=../entry.schema.json
title: The model gives Trainer no loss
area: fine-tuning
kind: error
messages:
  - >-
    The model did not return a loss from the inputs, only the following keys: {keys}. For reference,
    the inputs it received are {inputs}.
summary: |
  `Trainer` calls `backward()` on the `"loss"` item of the model's output, and there is none. A
  model such as Llama computes a loss when it has a head for a task and is given labels. The message
  lists what the model returned and what it was given.
causes:
  - id: no-labels
    title: The text for a causal language model has no labels
    sign: >-
      You train a decoder-only language model such as Llama or GPT-2 (not BERT or `BartForCausalLM`)
      on only the tokenizer's columns, and the keys in the message include `logits`.
    remedy: >-
      Pad the rows on the right to one length. Then add a `labels` column that is a copy of
      `input_ids`, with -100 at each row's first token and where `attention_mask` is 0.
    explanation: |
      These models shift the labels by one position themselves, and leave each -100 out of the loss.
      Do not do this for a masked language model such as BERT, or for `BartForCausalLM`, which does
      not shift them: it would only learn to copy its input.

      The shift drops each row's first label. With GPT-2, `Trainer` in Transformers 5.27 still
      counts it unless it is -100, which makes the gradient too small.
    needs: {packages: [transformers, accelerate]}
    devices: [cpu]
    proves: values
    repro: no-labels/broken.py
    fix: no-labels/fixed.py
    check: no-labels/check.py
    traps:
      - script: no-labels/trap_shifted.py
        fails: wrong-values
        harm: >-
          Labels that you shift are shifted twice. The model learns to predict the token after the
          next one.
      - script: no-labels/trap_padding_counts.py
        fails: wrong-values
        harm: A plain copy of `input_ids` also trains the model to predict the padding.
  - id: column-name
    title: The label column has another name
    sign: >-
      You train a Transformers classifier with one class number for each sample, and the message
      does not list that column, such as `category`, among the inputs.
    remedy: >-
      Rename that column to `labels`. If you accumulate gradients, also set
      `trainer.model_accepts_loss_kwargs = False`, or they can be too large.
    explanation: |
      By default, `Trainer` drops a column such as `category`, because the model's `forward` has no
      argument of that name.
    needs: {packages: [transformers, accelerate]}
    devices: [cpu]
    proves: values
    repro: column-name/broken.py
    fix: column-name/fixed.py
    check: column-name/check.py
  - id: no-head
    title: The model was loaded without a head
    sign: The keys in the message include `last_hidden_state`, and not `logits`.
    remedy: |
      Use the class for your task, such as `AutoModelForCausalLM`, in place of `AutoModel`.
      - With PEFT, [set the adapter's task type](../quantized-without-adapter/#encoder-head), or a
        classifier's new head stays frozen.
      - Check that every new layer is trainable. PEFT still leaves some frozen unless
        `modules_to_save` lists them: `classification_head` in BART and T5, and `pooler` in DeBERTa.
    explanation: |
      `AutoModel` gives the body alone. It computes no loss, with or without labels.
    clues: [{keys: "last_hidden_state*"}]
    needs: {packages: [transformers, accelerate]}
    devices: [cpu]
    proves: values
    repro: no-head/broken.py
    fix: no-head/fixed.py
    check: no-head/check.py
see_also: [non-scalar-backward, loss-not-a-tensor]
