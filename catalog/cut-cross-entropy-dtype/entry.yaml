# yaml-language-server: $schema=../entry.schema.json
title: Cut Cross-Entropy's backward pass gets a float32 input
area: gpu-kernels
kind: error
messages:
  - "Backwards requires embeddings to be bf16 or fp16"
  - "Backwards requires classifier to be bf16 or fp16"
summary: |
  The package `cut_cross_entropy`, which unsloth uses, computes the output layer and the loss in one
  kernel. Its backward pass takes only 16-bit inputs. "Embeddings" in the message are the last
  hidden states, and "classifier" is the output layer's weight.
causes:
  - id: float32-hidden-states
    title: The last hidden states or the output layer's weight are float32
    sign: The first or second argument of `linear_cross_entropy` has the dtype `torch.float32`.
    remedy: >-
      In the call, cast the hidden states and the output layer's weight with `.bfloat16()`. Your GPU
      has to support that dtype.
    explanation: |
      The casts are part of the graph, so float32 weights still get float32 gradients. Under unsloth
      the call is in unsloth's own code.
    needs:
      gpus: 1
      packages: [cut-cross-entropy]
      hardware: an NVIDIA GPU with bfloat16
    devices: [cuda]
    repro: float32-hidden-states/broken.py
    fix: float32-hidden-states/fixed.py
    check: float32-hidden-states/check.py
see_also: [autocast-custom-backward]
sources:
  - https://github.com/unslothai/unsloth/issues/2127
  - https://github.com/timothelaborie/text_classification_scripts/issues/13
