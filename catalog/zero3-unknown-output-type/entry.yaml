# yaml-language-server: $schema=../entry.schema.json
title: ZeRO-3 cannot find the tensors in a module's inputs or outputs
area: sharding
kind: warning
messages:
  - >-
    A module has unknown inputs or outputs type ({type}) and the tensors embedded in it cannot be
    detected. The ZeRO-3 hooks designed to trigger before or after backward pass of the module
    relies on knowing the input and output tensors and therefore may not get triggered properly.
summary: |
  DeepSpeed's ZeRO stage 3 gathers a module's weights for the backward pass in a hook on the
  module's outputs. It finds tensors in tuples, lists and dicts, but not in the type that the
  message names. That does no harm if the object holds no tensor that needs a gradient, as with a
  `torch.device`.
causes:
  - id: own-output-class
    title: A module returns its tensors in an object of your own class
    sign: >-
      A module returns the class in the message, and it holds tensors that the loss depends on.
    remedy: >-
      Return the tensors from that module in a tuple. A dict also works, unless you made the module
      a ZeRO-3 leaf module.
    explanation: |
      Without the hook, the module's own weights [can be empty when the backward pass reads
      them](../zero3-parameter-released/).
    repro: own-output-class/broken.py
    fix: own-output-class/fixed.py
    check: own-output-class/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
see_also: [zero3-parameter-released]
sources:
  - https://github.com/deepspeedai/DeepSpeed/issues/1960
  - https://github.com/deepspeedai/DeepSpeed/issues/4808
