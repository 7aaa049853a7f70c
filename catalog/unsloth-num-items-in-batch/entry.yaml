# yaml-language-server: $schema=../entry.schema.json
title: The model's loss does not count the tokens of all accumulated batches
area: fine-tuning
kind: warning
messages:
  - >-
    Unsloth: Not an error, but {model} does not accept `num_items_in_batch`: its forward does not pass
    it to the loss. Using gradient accumulation will be very slightly less accurate.
  - >-
    Unsloth: Not an error, but {model} does not accept `num_items_in_batch`. Using gradient
    accumulation will be very slightly less accurate.
  - >-
    Unsloth: Not an error, but `num_items_in_batch` could not be counted for {model}'s labels, so each
    micro-batch loss is a mean.
summary: |
  With gradient accumulation, `Trainer` counts the labelled tokens of all micro-batches and passes the
  count to the model as `num_items_in_batch`. Without it, each micro-batch takes its own mean, so
  [tokens in short micro-batches weigh more](../accumulation-wrong-scale/). If all micro-batches have
  the same number of labelled tokens, nothing changes.
causes:
  - id: forward-without-kwargs
    title: The model's `forward` takes no `**kwargs`
    sign: >-
      Your causal language model's `forward` takes no `**kwargs`, and returns the loss of
      `super().forward` unchanged.
    remedy: |
      End the class's name with `ForCausalLM`. Add `**kwargs` to `forward`, and pass them to
      `super().forward`. With dropout off, test that passing 1 as `num_items_in_batch` changes the
      loss.
      - If the loss does not change, as with `BartForCausalLM`, undo the edit. It would silently
        multiply the gradient by the number of micro-batches.
      - This is right only if the loss is a mean over tokens and nothing else. Mixtral's loss is
        not.
      - This remedy is not for training with your own `compute_loss` or with label smoothing.
    explanation: |
      `Trainer` takes `**kwargs` as a promise that the loss is a sum over the tokens, divided by
      `num_items_in_batch`. A mean that you compute yourself does not keep that promise, and neither
      does Mixtral's router loss. The class's name tells `Trainer` not to count the first label of
      each row, which is never predicted.
    needs:
      gpus: 1
      packages: [unsloth, transformers, accelerate]
      hardware: an NVIDIA GPU that unsloth supports
    devices: [cuda]
    proves: values
    repro: forward-without-kwargs/broken.py
    fix: forward-without-kwargs/fixed.py
    check: forward-without-kwargs/check.py
    traps:
      - script: forward-without-kwargs/trap_kwargs_unused.py
        fails: wrong-values
        harm: >-
          If `forward` takes `**kwargs` and ignores them, `Trainer` adds up the micro-batches' means
          and does not divide them.
see_also: [accumulation-wrong-scale]
sources:
  - https://github.com/unslothai/unsloth/issues/3253
