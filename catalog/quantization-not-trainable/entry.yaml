# yaml-language-server: $schema=../entry.schema.json
title: A quantization method that Trainer does not train through
area: fine-tuning
kind: error
messages:
  - >-
    The model you are trying to fine-tune is quantized with {method} but that quantization method do
    not support training. Please open an issue on GitHub: https://github.com/huggingface/transformers
    to request the support for training support for {again}
summary: |
  An adapter in an early layer gets its gradient through all the quantized layers after it.
  Transformers marks each quantization method as fit for that or not, and `Trainer` refuses this
  one. The mark depends on the release: Transformers 4.57 refuses FP8, and 5.27 accepts it.
causes:
  - id: made-for-inference
    title: The model is quantized for inference
    sign: "`model.hf_quantizer.is_trainable` is `False`."
    remedy: >-
      Load the model's checkpoint that is not quantized, with no `quantization_config`, and add the
      adapter to that.
    explanation: |
      A checkpoint with a name that ends in `-FP8` is quantized even if you pass no
      `quantization_config`. The weights that are not quantized need more memory.
    needs:
      gpus: 1
      hardware: an NVIDIA GPU with FP8, and Transformers 4.57
      packages: [transformers, accelerate, peft]
    devices: [cuda]
    proves: values
    repro: made-for-inference/broken.py
    fix: made-for-inference/fixed.py
    check: made-for-inference/check.py
see_also: [quantized-without-adapter]
sources:
  - https://github.com/huggingface/transformers/issues/37927
  - https://github.com/huggingface/transformers/issues/41516
  - https://github.com/huggingface/transformers/issues/46736
