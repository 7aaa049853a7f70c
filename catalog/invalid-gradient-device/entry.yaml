# yaml-language-server: $schema=../entry.schema.json
title: A gradient is on another device, or of another type, than its tensor
area: dtypes-devices
kind: error
messages:
  - >-
    Function {node} returned an invalid gradient at index {index} - expected device {expected} but
    got {got}
  - "invalid gradient at index {index} - expected device {expected} but got {got}"
  - >-
    Function {node} returned an invalid gradient at index {index} - expected type {expected} but
    got {got}
  - "invalid gradient at index {index} - expected type {expected} but got {got}"
  - "Expected isFloatingType(grads[i].type().scalarType()) to be true, but got false."
  - "Expected isFloatingType(grads[i].scalar_type()) to be true, but got false."
summary: |
  A gradient arrived on another device than the tensor that it belongs to or, on old releases, with
  another dtype. Autograd notes each tensor's device in the forward pass and checks its gradient
  against that, because the gradient is about to be combined with values stored there.

  "Expected" describes the tensor, "got" the gradient, and "index" counts the operation's tensor
  inputs from 0. Old releases say "expected type" for both faults: `torch.FloatTensor` against
  `torch.cuda.FloatTensor` is the device, `FloatTensor` against `LongTensor` the dtype.
causes:
  - id: custom-function
    title: A custom backward builds its gradient on a fixed device
    sign: >-
      The message names a custom `Function`, whose `backward` starts its result from
      `torch.zeros(...)` or a similar call.
    remedy: >-
      Note the input's device on `ctx` in `forward`, and pass it to that call as
      `device=ctx.device`. Keep the call's other arguments.
    explanation: |
      `torch.zeros(...)` does not know where the input is, and uses the CPU by default. With the
      input on a GPU the message is "expected device cuda:0 but got cpu".

      The script uses `meta`, PyTorch's device for tensors without data, as a stand-in for the
      second device, so that the same check fails on a machine without a GPU.
    needs: {torch: ">=1.9"}
    repro: custom-function/broken.py
    fix: custom-function/fixed.py
    check: custom-function/check.py
  - id: computed-on-cpu
    title: A custom backward computes on the CPU and leaves the gradient there
    sign: >-
      The message names a custom `Function`, whose `backward` moves its tensors to the CPU to
      compute the gradient.
    remedy: >-
      Move the gradient to the input's device as you return it: `return result.to(input.device)`.
    explanation: |
      A function that wraps NumPy, SciPy or another CPU routine moves its output back in `forward`.
      Its `backward` has to do the same, because autograd does not record or undo the moves inside a
      `Function`. The code works on the CPU, and on a GPU fails with "expected device cuda:0 but got
      cpu".
    needs: {gpus: 1}
    devices: [cuda]
    repro: computed-on-cpu/broken.py
    fix: computed-on-cpu/fixed.py
    check: computed-on-cpu/check.py
    traps:
      - script: computed-on-cpu/trap_cuda.py
        fails: same-error
        harm: >-
          `.cuda()` on the gradient works only while the input is on the GPU. With a CPU input the
          error comes back, as "expected device cpu but got cuda:0".
  - id: cpu-scalar
    title: A scalar on the CPU requires grad and is used with CUDA tensors
    sign: >-
      Your PyTorch is older than 1.6, and the message names plain arithmetic, such as
      `DivBackward0`, with one CPU type and one CUDA type.
    remedy: >-
      Pass `device="cuda"` to the call that creates the scalar, and keep its value and
      `requires_grad=True`.
    explanation: |
      The scalar is often a learnt temperature or a loss weight. The forward pass does not raise,
      because a CPU tensor with no dimensions may be used with CUDA tensors, as a Python number may.
      Its gradient is computed from CUDA tensors and so lies on the GPU, where the check refuses it.
      Since 1.6 the engine itself moves a gradient with no dimensions to the right device.
    clues:
      - {node: "AddBackward*", got: "*float*"}
      - {node: "SubBackward*", got: "*float*"}
      - {node: "MulBackward*", got: "*float*"}
      - {node: "DivBackward*", got: "*float*"}
    torch: "<1.6"
    needs: {gpus: 1}
    devices: [cuda]
    repro: cpu-scalar/broken.py
    fix: cpu-scalar/fixed.py
    check: cpu-scalar/check.py
    traps:
      - script: cpu-scalar/trap_cuda_afterwards.py
        fails: wrong-values
        harm: >-
          `.cuda()` after `requires_grad=True` returns a copy that is not a leaf. The gradient goes
          to the CPU original, which no name refers to, and [your tensor's `.grad` stays
          `None`](../non-leaf-grad/).
  - id: integer-gradient
    title: The gradient passed to backward() is an integer tensor
    sign: >-
      Your PyTorch is older than 1.6, and you pass an integer tensor such as `torch.tensor(-1)` to
      `backward()`.
    remedy: >-
      Write `loss.new_tensor(-1)` for `torch.tensor(-1)`, with the same number as before. It takes
      the loss's dtype and device.
    explanation: |
      `torch.tensor(-1)` takes its dtype from the Python integer. The message is "expected type
      torch.cuda.FloatTensor but got torch.cuda.LongTensor", or one about `isFloatingType`. People
      often get here by [replacing `torch.ones(1)` to get a scalar's shape](../grad-output-shape/).
      From 1.6 autograd converts the gradient to the output's dtype.
    clues: [{got: "*LongTensor*"}, {got: "*IntTensor*"}, "isFloatingType"]
    torch: "<1.6"
    repro: integer-gradient/broken.py
    fix: integer-gradient/fixed.py
    check: integer-gradient/check.py
  - id: offloaded-model
    title: LoRA is trained on a model that `device_map` has offloaded
    sign: >-
      The message says "expected device meta", and `model.hf_device_map` shows layers that were
      offloaded to `"disk"`, or from a GPU to `"cpu"`.
    remedy: >-
      Load the model without offloading, with `device_map={"": device}`. The whole model has to fit
      on that device.
    explanation: |
      `device_map="auto"` offloads the layers that do not fit, and leaves `meta` placeholders, which
      hold no data, in their place. LoRA weights that PEFT adds to those layers end up on `meta`
      too. The forward pass runs, and the first `backward()` fails.
    clues: [{expected: "meta"}, "transformers/trainer.py", "peft/"]
    needs: {packages: [transformers, accelerate, peft]}
    devices: [cpu]
    repro: offloaded-model/broken.py
    fix: offloaded-model/fixed.py
    check: offloaded-model/check.py
  - id: weight-on-meta
    title: A trainable weight was left on the meta device
    sign: >-
      The message says "expected device meta", and your own code built a new layer on the `meta`
      device.
    remedy: Create the new layer on the device that the model computes on.
    explanation: |
      A `meta` tensor has a shape and no data. List such weights with `[n for n, p in
      model.named_parameters() if p.is_meta]`. Here the matrix product accepts the `meta` weight, so
      the forward pass returns numbers that this weight had no part in. Do not trust those outputs.
      Pretrained weights on `meta` [have to be loaded](../set-data-incompatible/).
    clues: [{expected: "meta"}]
    needs: {torch: ">=2.0"}
    devices: [cpu]
    repro: weight-on-meta/broken.py
    fix: weight-on-meta/fixed.py
    check: weight-on-meta/check.py
  - id: gradient-argument
    title: The gradient passed to backward() was made on another device than the output
    sign: >-
      The message names no function and shows two devices, and you pass a tensor to `backward()` or
      as `grad_outputs`.
    remedy: >-
      Start that tensor from `torch.zeros_like(output)`, then fill in the same values as before.
    explanation: |
      Grad-CAM and saliency code often fills a one-hot tensor from `torch.zeros(1, classes)`, which
      stays on the CPU when the model moves to a GPU. The message is then "expected device cuda:0
      but got cpu". In the script, `meta` is a stand-in for the device that the model is not on.
    clues: ["Error: invalid gradient at index"]
    needs: {torch: ">=1.9"}
    repro: gradient-argument/broken.py
    fix: gradient-argument/fixed.py
    check: gradient-argument/check.py
see_also: [grad-output-shape, invalid-gradient-shape]
sources:
  - https://github.com/pytorch/pytorch/pull/35286
  - https://github.com/pytorch/pytorch/issues/33870
  - https://github.com/ms5898/LaneNet-PyTorch/issues/6
  - https://github.com/MisaOgura/flashtorch/issues/2
  - https://github.com/ymcui/Chinese-LLaMA-Alpaca/issues/734
